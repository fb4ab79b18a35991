// Speaking first, with the bot's own token.
// https://discord.com/developers/docs/resources/message#create-message

import { setMaxListeners } from 'node:events';

import { type APIMessage, RESTJSONErrorCodes, RequestMethod, Routes } from 'discord.js';
import PQueue from 'p-queue';
import type { Logger } from 'pino';
import type { Renderer } from '../../protocol/attachment.js';
import type { ChannelMessage } from '../../protocol/card.js';
import type { Message } from '../../protocol/reply.js';
import { NotDelivered } from '../rest/failures.js';
import { fileOf, messageJson } from '../rest/message-body.js';
import { type Rest, SAFE_TO_REPEAT } from '../rest/rest.js';
import { type Timing, USUAL_TIMING } from '../rest/timing.js';

export interface ChannelPosterParts {
  readonly rest: Rest;
  readonly render: Renderer;
  readonly log: Logger;
  /** This process's part of the global limit, where several processes share the token. */
  readonly requestsASecond?: number | undefined;
  readonly timing?: Partial<Timing> | undefined;
}

export interface ChannelPost {
  readonly channelId: string;
  readonly message: Message;
  /** Up to 25 characters. For a few minutes, Discord answers a repeat with the first message. */
  readonly nonce: string;
  /** The one role whose mention in the message's content may ping. */
  readonly roleId?: string | null | undefined;
}

/** After `unsure` the message may be there, and after `failed` it is not. Either may pass. */
export type ChannelFailure = 'channel-gone' | 'forbidden' | 'unsure' | 'failed';

export type PostResult =
  { readonly kind: 'posted'; readonly messageId: string } | { readonly kind: ChannelFailure };

/** Discord's global limit is 50, and logging in and registering count towards it too. */
export const REQUESTS_A_SECOND = 40;
/** On a slow line, more at once would crowd out members' moves. */
const REQUESTS_AT_ONCE = 16;
/** A post is repeated for this many times `requestMs`, which is well within a nonce's life. */
const POST_TIME_FACTOR = 3;

const FORBIDDING = new Set<unknown>([
  RESTJSONErrorCodes.MissingAccess,
  RESTJSONErrorCodes.MissingPermissions,
  RESTJSONErrorCodes.CannotSendMessagesInNonTextChannel,
  RESTJSONErrorCodes.InvalidActionOnArchivedThread,
  RESTJSONErrorCodes.ThreadLocked,
]);

/** Posts and edits in channels, evenly paced, over connections that no member's answer waits for. */
export class ChannelPoster {
  readonly #parts: ChannelPosterParts;
  readonly #timing: Timing;
  readonly #underWay = new PQueue({ concurrency: REQUESTS_AT_ONCE });
  readonly #pace: PQueue;
  readonly #closing = new AbortController();

  constructor(parts: ChannelPosterParts) {
    this.#parts = parts;
    setMaxListeners(REQUESTS_AT_ONCE, this.#closing.signal);
    this.#timing = { ...USUAL_TIMING, ...parts.timing };
    const interval = Math.ceil(1000 / (parts.requestsASecond ?? REQUESTS_A_SECOND));
    this.#pace = new PQueue({ interval, intervalCap: 1, strict: true });
  }

  /** Waits its turn, however many are before it, and never rejects. */
  post({ channelId, message, nonce, roleId }: ChannelPost): Promise<PostResult> {
    const json = {
      ...messageJson(message),
      allowed_mentions: { parse: [], roles: roleId ? [roleId] : [] },
      nonce,
      enforce_nonce: true,
    };
    return this.#underWay.add(async (): Promise<PostResult> => {
      try {
        if (!(await this.#paced({ signal: this.#closing.signal }))) return { kind: 'failed' };
        const file = await fileOf(message, this.#parts.render);
        const route = Routes.channelMessages(channelId);
        const sent = await this.#parts.rest.send(
          { method: RequestMethod.Post, route, json, file, auth: 'bot' },
          SAFE_TO_REPEAT,
          performance.now() + POST_TIME_FACTOR * this.#timing.requestMs,
        );
        return { kind: 'posted', messageId: (sent as APIMessage).id };
      } catch (error) {
        return { kind: this.#failureOf(error, channelId) };
      }
    });
  }

  /** Goes before any posts, ends within `requestMs`, and never rejects. A deleted message is `channel-gone` too. */
  async edit(
    { channelId, messageId }: ChannelMessage,
    message: Message,
  ): Promise<'edited' | ChannelFailure> {
    const signal = AbortSignal.timeout(this.#timing.requestMs);
    const route = Routes.channelMessage(channelId, messageId);
    try {
      if (!(await this.#paced({ priority: 1, signal }))) return 'failed';
      const [json, file] = [messageJson(message), await fileOf(message, this.#parts.render)];
      await this.#parts.rest.sendOnce({
        method: RequestMethod.Patch,
        route,
        json,
        file,
        auth: 'bot',
      });
      return 'edited';
    } catch (error) {
      return this.#failureOf(error, channelId);
    }
  }

  /** Posts that have not begun fail, and those under way end with their present try. */
  async close(): Promise<void> {
    this.#closing.abort();
    this.#parts.rest.beginClosing();
    await this.#underWay.onIdle();
  }

  #paced(options: { priority?: number; signal: AbortSignal }): Promise<boolean> {
    return this.#pace.add(() => true, options).catch(() => false);
  }

  #failureOf(err: unknown, channelId: string): ChannelFailure {
    if (err instanceof NotDelivered && FORBIDDING.has(err.code)) return 'forbidden';
    if (err instanceof NotDelivered && err.failure === 'gone') return 'channel-gone';
    if (!this.#closing.signal.aborted) {
      this.#parts.log.warn({ channelId, err }, 'A message did not reach its channel');
    }
    return err instanceof NotDelivered && err.mayHaveLanded ? 'unsure' : 'failed';
  }
}
