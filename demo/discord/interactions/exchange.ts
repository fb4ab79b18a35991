// https://discord.com/developers/docs/interactions/receiving-and-responding
import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  type APIMessage,
  type APIUser,
  ApplicationIntegrationType,
  InteractionResponseType as Callback,
  InteractionType,
  MessageFlags,
  MessageType,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import { installOwners, isForcedPrivate, type Seat } from '../client/seat.js';
import { modalFaults, suggestionFaults } from '../limits.js';
import { Refusal, refuseFaults } from '../refusal.js';
import type { NextId } from '../snowflake.js';
import { APPLICATION_ID } from '../state/identity.js';
import {
  blankMessage,
  type Draft,
  isPrivate,
  isThinking,
  type Messages,
} from '../state/messages.js';
import { type Answer, type Choice, FollowUps, type Modal, NoResponseError } from './answer.js';

const TOKEN_LIFE_MS = 15 * 60_000;
const MAX_FOLLOW_UPS_OF_USER_INSTALL = 5;

/** What a member did. */
export interface Action {
  type: InteractionType;
  data: object;
  /** The message whose component began this. */
  message?: APIMessage | undefined;
  /** Such as `hanoi count`. */
  commandName?: string;
  /** Resolve at a defer, without waiting for an edit: a deferred update need not be followed by one. */
  until?: 'acknowledged' | undefined;
}

export interface ExchangeContext {
  bot: APIUser;
  messages: Messages;
  nextId: NextId;
  deadlineMs: number;
  now(): number;
}

/** One interaction, from the member's action to the bot's last follow-up. */
export class Exchange {
  readonly id: string;
  readonly answer: Promise<Answer>;
  private readonly startedAt = performance.now();
  private readonly expiresAt: number;
  private readonly followUps = new FollowUps();
  private readonly deadline: NodeJS.Timeout;
  private resolve!: (answer: Answer) => void;
  private reject!: (error: Error) => void;
  private first: { type: Callback; latencyMs: number } | undefined;
  private original: APIMessage | undefined;
  private late = false;
  private lastRefusal = '';

  constructor(
    private readonly context: ExchangeContext,
    private readonly seat: Seat,
    readonly action: Action,
  ) {
    this.id = context.nextId();
    this.expiresAt = context.now() + TOKEN_LIFE_MS;
    this.answer = new Promise<Answer>((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    }).then(onceConfirmed);
    this.deadline = setTimeout(
      () => this.abandon(`The application did not respond within ${context.deadlineMs} ms.`),
      context.deadlineMs,
    );
  }

  abandon(reason: string): void {
    clearTimeout(this.deadline);
    this.late = true;
    this.reject(new NoResponseError(reason + this.lastRefusal));
  }

  /** The first response. Returns the message that it made or changed. */
  respond(type: Callback, draft: Draft): APIMessage | undefined {
    if (this.first) throw new Refusal('answeredAlready');
    if (this.late) throw new Refusal('unknownInteraction', ['the first response came too late']);
    try {
      this.original = this.carryOut(type, draft);
    } catch (error) {
      if (error instanceof Refusal) this.lastRefusal = ` A response was refused: ${error.message}`;
      throw error;
    }
    clearTimeout(this.deadline);
    this.first = { type, latencyMs: performance.now() - this.startedAt };
    if (type === Callback.Modal) this.settle(undefined, { modal: draft.body as Modal });
    else if (type === Callback.ApplicationCommandAutocompleteResult)
      this.settle(undefined, draft.body as { choices: Choice[] });
    else if (!this.deferred || this.action.until) this.settle(this.original);
    return this.original;
  }

  read(messageId: string): APIMessage {
    this.requireWebhook();
    const known =
      messageId === '@original'
        ? this.original
        : [this.original, ...this.followUps.received].find((it) => it?.id === messageId);
    if (!known) throw new Refusal('unknownMessage');
    return this.context.messages.current(known);
  }

  edit(messageId: string, draft: Draft): APIMessage {
    const message = this.write(this.read(messageId), draft);
    if (message.id === this.original?.id) this.original = message;
    this.settle(message);
    return message;
  }

  remove(messageId: string): void {
    const { id } = this.read(messageId);
    this.context.messages.delete(id);
    if (id === this.original?.id) this.original = undefined;
  }

  /** A follow-up to a deferred reply replaces the "thinking" message, and is private if that was. */
  followUp(draft: Draft): APIMessage {
    this.requireWebhook();
    const isServers = ApplicationIntegrationType.GuildInstall in installOwners(this.seat);
    if (!isServers && this.followUps.received.length >= MAX_FOLLOW_UPS_OF_USER_INSTALL) {
      throw new Refusal('tooManyFollowUps');
    }
    const message =
      this.original && isThinking(this.original)
        ? this.edit('@original', draft)
        : this.create(draft);
    this.followUps.add(message);
    this.settle(message);
    return message;
  }

  private get deferred(): boolean {
    const type = this.first?.type;
    return (
      type === Callback.DeferredChannelMessageWithSource || type === Callback.DeferredMessageUpdate
    );
  }

  private requireWebhook(): void {
    if (!this.first) throw new Refusal('unknownWebhook', ['there was no first response']);
    if (this.context.now() >= this.expiresAt) throw new Refusal('expiredToken');
  }

  private carryOut(type: Callback, draft: Draft): APIMessage | undefined {
    const { messages } = this.context;
    if (this.action.type === InteractionType.ApplicationCommandAutocomplete) {
      const isResult = type === Callback.ApplicationCommandAutocompleteResult;
      refuseFaults(isResult ? suggestionFaults(draft.body) : ['autocomplete takes only choices']);
      return undefined;
    }
    switch (type) {
      case Callback.ChannelMessageWithSource:
        return this.create(draft);
      case Callback.DeferredChannelMessageWithSource:
        return messages.post(this.blank(draft, MessageFlags.Loading));
      case Callback.DeferredMessageUpdate:
        return this.source();
      case Callback.UpdateMessage:
        return this.write(messages.current(this.source()), draft);
      case Callback.Modal:
        if (this.action.type === InteractionType.ModalSubmit) {
          throw new Refusal('invalidBody', ['a modal cannot answer a modal']);
        }
        refuseFaults(modalFaults(draft.body));
        return undefined;
      default:
        throw new Refusal('invalidBody', [`type ${type} does not answer this interaction`]);
    }
  }

  private source(): APIMessage {
    if (this.action.message) return this.action.message;
    throw new Refusal('invalidBody', ['an update needs an interaction that came from a message']);
  }

  private create(draft: Draft): APIMessage {
    this.checkUploads(draft);
    return this.context.messages.create(this.blank(draft), draft, this.seat.channel);
  }

  private write(base: APIMessage, draft: Draft): APIMessage {
    this.checkUploads(draft);
    return this.context.messages.write(base, draft);
  }

  private checkUploads(draft: Draft): void {
    for (const { name, bytes } of draft.uploads.values()) {
      if (!(this.seat.appPermissions & PermissionFlagsBits.AttachFiles)) {
        throw new Refusal('missingPermissions', [`${name} needs Attach Files`]);
      }
      if (bytes.length > this.seat.attachmentSizeLimit) throw new Refusal('fileTooLarge', [name]);
    }
  }

  private blank({ body }: Draft, extraFlags = 0): APIMessage {
    const { nextId, bot } = this.context;
    const { type, commandName, message } = this.action;
    const metadata = {
      id: this.id,
      type,
      user: this.seat.user,
      authorizing_integration_owners: installOwners(this.seat, message),
      ...(commandName && { name: commandName }),
      ...(message && { interacted_message_id: message.id }),
    };
    const isHidden = isPrivate(body) || isForcedPrivate(this.seat);
    return {
      ...blankMessage(nextId(), this.seat.channel, bot),
      type: commandName ? MessageType.ChatInputCommand : MessageType.Default,
      application_id: APPLICATION_ID,
      webhook_id: APPLICATION_ID,
      interaction_metadata: metadata as APIMessage['interaction_metadata'],
      flags: (isHidden ? MessageFlags.Ephemeral : 0) | extraFlags,
    };
  }

  /** Only the first call counts, as with any promise. */
  private settle(message: APIMessage | undefined, { modal, choices }: Partial<Answer> = {}): void {
    if (!this.first) return;
    const { followUps, deferred } = this;
    this.resolve({
      ...this.first,
      deferred,
      message,
      modal,
      choices,
      followUps: followUps.received,
      nextFollowUp: () => followUps.next().then(onceConfirmed),
    });
  }
}

/**
 * Delays a result by two iterations of the event loop, so that a bot in this process reads Discord's
 * confirmation first. Otherwise a test could advance its clock before the bot records the delivery.
 */
async function onceConfirmed<Seen>(seen: Seen): Promise<Seen> {
  await nextTurn();
  return nextTurn(seen);
}
