// The REST calls that answer one interaction. They carry its token, and not the bot's.
// https://discord.com/developers/docs/interactions/receiving-and-responding
import {
  type APIInteraction,
  type APIMessage,
  InteractionResponseType,
  MessageFlags,
  RequestMethod,
  type RouteLike,
  Routes,
} from 'discord.js';
import type { Message, MessageHandle, Modal } from '../../protocol/reply.js';
import { NotDelivered } from '../rest/failures.js';
import { messageJson, type Outgoing } from '../rest/message-body.js';
import {
  COSTLY_TO_REPEAT,
  isLarge,
  type Rest,
  type RetryPolicy,
  SAFE_TO_REPEAT,
  UNSAFE_TO_REPEAT,
} from '../rest/rest.js';
import type { Timing } from '../rest/timing.js';

/** `public` and `private` show "thinking…". `update` shows nothing, and lets the pressed message be edited. */
export type Deferral = 'public' | 'private' | 'update';

export const ORIGINAL = '@original';
const MAX_SUGGESTIONS = 25;

/** Makes exactly one first response. What comes after it becomes an edit or a follow-up. */
export class Exchange {
  readonly interaction: APIInteraction;
  readonly arrivedAt = performance.now();
  readonly #rest: Rest;
  readonly #timing: Timing;
  #timer: NodeJS.Timeout | undefined;
  #deferAs: Deferral | undefined;
  /** `waiting` is deferred, with "thinking…" or the pressed message still to be edited. */
  #state: 'fresh' | 'waiting' | 'answered' = 'fresh';
  #deferral: Promise<void> | undefined;

  constructor(rest: Rest, timing: Timing, interaction: APIInteraction) {
    this.#rest = rest;
    this.#timing = timing;
    this.interaction = interaction;
  }

  /** Until Discord has a first response, it takes nothing else. */
  get hasResponded(): boolean {
    return this.#state !== 'fresh';
  }

  /** The deferral, if one has been sent or is on its way. */
  get deferral(): Promise<void> | undefined {
    return this.#deferral;
  }

  /** Chooses how to defer, unless that is done already, and does so if no answer comes in time. */
  deferWhenLate(deferAs: Deferral): void {
    if (this.#deferral) return;
    this.#deferAs = deferAs;
    this.#timer ??= setTimeout(() => this.defer().catch(() => {}), this.#timing.deferAfterMs);
  }

  /** Defers now. If that fails, so does every later call. */
  defer(): Promise<void> {
    const response =
      this.#deferAs === 'update'
        ? { type: InteractionResponseType.DeferredMessageUpdate }
        : {
            type: InteractionResponseType.DeferredChannelMessageWithSource,
            data: flagsFor(this.#deferAs === 'private'),
          };
    this.#deferral ??= this.#respond(response, 'waiting').catch((error: unknown) => {
      // Assume that an unconfirmed deferral landed, or the member could see "thinking…" for good.
      const isUnsure = error instanceof NotDelivered && error.mayHaveLanded;
      if (!isUnsure || error.failure === 'gone') throw error;
      this.#state = 'waiting';
    });
    return this.#deferral;
  }

  openModal(modal: Modal): Promise<void> {
    return this.#respond({ type: InteractionResponseType.Modal, data: modal }, 'answered');
  }

  suggest(values: readonly string[]): Promise<void> {
    const choices = values.slice(0, MAX_SUGGESTIONS).map((value) => ({ name: value, value }));
    const type = InteractionResponseType.ApplicationCommandAutocompleteResult;
    return this.#respond({ type, data: { choices } }, 'answered');
  }

  /** Returns the message's id for `edit`. */
  async update(outgoing: Outgoing): Promise<string> {
    await this.#deferralFor(outgoing);
    const data = messageJson(outgoing.message);
    const response = { type: InteractionResponseType.UpdateMessage, data };
    if (this.#state === 'waiting') await this.edit(ORIGINAL, outgoing);
    else await this.#respond(response, 'answered', outgoing);
    return ORIGINAL;
  }

  /** Returns the message's id for `edit`. `placeholder` replaces a "thinking…" that is too public. */
  async post(outgoing: Outgoing, isPrivate: boolean, placeholder: () => Message): Promise<string> {
    await this.#deferralFor(outgoing);
    const json = Object.assign(messageJson(outgoing.message), flagsFor(isPrivate));
    if (this.#state === 'fresh') {
      const response = { type: InteractionResponseType.ChannelMessageWithSource, data: json };
      await this.#respond(response, 'answered', outgoing);
      return ORIGINAL;
    }
    if (this.#state === 'waiting' && this.#deferAs !== 'update') {
      // The first follow-up to a public "thinking…" would replace it, and be public too.
      const fits = this.#deferAs === 'private' || !isPrivate;
      await this.edit(ORIGINAL, fits ? outgoing : { message: placeholder() });
      if (fits) return ORIGINAL;
    }
    const { application_id, token } = this.interaction;
    const route = Routes.webhook(application_id, token);
    // With a note or an apology after it, this stays within the five follow-ups of a user install.
    const policy = isPrivate ? COSTLY_TO_REPEAT : UNSAFE_TO_REPEAT;
    const sent = await this.#send(RequestMethod.Post, route, json, outgoing, policy);
    return (sent as APIMessage).id;
  }

  async edit(messageId: string, outgoing: Outgoing): Promise<void> {
    const { application_id, token } = this.interaction;
    const route = Routes.webhookMessage(application_id, token, messageId);
    const policy = isLarge(outgoing.file) ? COSTLY_TO_REPEAT : SAFE_TO_REPEAT;
    await this.#send(RequestMethod.Patch, route, messageJson(outgoing.message), outgoing, policy);
    this.#state = 'answered';
  }

  handleOf(messageId: string): MessageHandle {
    return { token: this.interaction.token, messageId };
  }

  /** Defers first if the file might not be uploaded within the deadline of a first response. */
  #deferralFor({ file }: Outgoing): Promise<void> | undefined {
    const isAtRisk = file && (isLarge(file) || this.#rest.isLineSlow());
    return isAtRisk && this.#state === 'fresh' ? this.defer() : this.#deferral;
  }

  #send(
    method: RequestMethod,
    route: RouteLike,
    json: object,
    { file }: Outgoing,
    policy: RetryPolicy,
  ): Promise<unknown> {
    const deadline = this.arrivedAt + this.#timing.uploadWithinMs;
    return this.#rest.send({ method, route, json, file, auth: 'interaction' }, policy, deadline);
  }

  async #respond(json: object, next: 'waiting' | 'answered', outgoing?: Outgoing): Promise<void> {
    clearTimeout(this.#timer);
    const route = Routes.interactionCallback(this.interaction.id, this.interaction.token);
    try {
      await this.#rest.send(
        { method: RequestMethod.Post, route, json, file: outgoing?.file, auth: 'interaction' },
        SAFE_TO_REPEAT,
        this.arrivedAt + this.#timing.callbackWithinMs,
      );
    } catch (error) {
      const hasEarlierAttemptLanded =
        error instanceof NotDelivered &&
        error.failure === 'answered-already' &&
        error.mayHaveLanded;
      if (!hasEarlierAttemptLanded) throw error;
    }
    this.#state = next;
  }
}

function flagsFor(isPrivate: boolean): { flags?: MessageFlags } {
  return isPrivate ? { flags: MessageFlags.Ephemeral } : {};
}
