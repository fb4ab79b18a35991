// Posts and edits the live cards.
// https://discord.com/developers/docs/resources/message#create-message
import { type APIMessage, RequestMethod, Routes } from 'discord.js';
import PQueue from 'p-queue';
import type { Logger } from 'pino';
import type { CardMessage, CardSender, ChannelMessage, SendResult } from '../protocol/card.js';
import type { MessageHandle } from '../protocol/reply.js';
import { NotDelivered } from './rest/failures.js';
import { messageJson } from './rest/message-body.js';
import { type Rest, SAFE_TO_REPEAT } from './rest/rest.js';

/** Discord's global limit is 50, and logging in and registering count towards it too. */
export const REQUESTS_PER_SECOND = 40;
/** Well within a nonce's life. */
const POST_WITHIN_MS = 30_000;

interface Dependencies {
  readonly rest: Rest;
  readonly log: Logger;
  /** This process's part of the global limit, where several processes share the bot's token. */
  readonly requestsPerSecond: number;
  applicationId(): string;
}

export class DiscordCardSender implements CardSender {
  readonly #dependencies: Dependencies;
  /** Spaces out the requests that carry the bot's token. */
  readonly #pace: PQueue;

  constructor(dependencies: Dependencies) {
    this.#dependencies = dependencies;
    const interval = Math.ceil(1000 / dependencies.requestsPerSecond);
    this.#pace = new PQueue({ interval, intervalCap: 1, strict: true });
  }

  async post(channelId: string, message: CardMessage, nonce: string): Promise<SendResult> {
    await this.#pace.add(() => {});
    const request = {
      method: RequestMethod.Post,
      route: Routes.channelMessages(channelId),
      json: { ...messageJson(message), ...mentionsOf(message), nonce, enforce_nonce: true },
      auth: 'bot',
    } as const;
    const deadline = performance.now() + POST_WITHIN_MS;
    return this.#resultOf(this.#dependencies.rest.send(request, SAFE_TO_REPEAT, deadline));
  }

  edit(route: MessageHandle | ChannelMessage, message: CardMessage): Promise<SendResult> {
    const json = { ...messageJson(message), ...mentionsOf(message) };
    return 'token' in route ? this.#patchByToken(route, json) : this.#patchInChannel(route, json);
  }

  async isDeleted(location: ChannelMessage, message: CardMessage): Promise<boolean> {
    const json = { content: message.content, ...mentionsOf(message) };
    return (await this.#patchInChannel(location, json)).kind === 'gone';
  }

  #patchByToken({ token, messageId }: MessageHandle, json: object): Promise<SendResult> {
    const { rest, applicationId } = this.#dependencies;
    const route = Routes.webhookMessage(applicationId(), token, messageId);
    return this.#resultOf(
      rest.sendOnce({ method: RequestMethod.Patch, route, json, auth: 'interaction' }),
    );
  }

  async #patchInChannel(location: ChannelMessage, json: object): Promise<SendResult> {
    // Edits go before posts, of which thousands may be due at once.
    await this.#pace.add(() => {}, { priority: 1 });
    const route = Routes.channelMessage(location.channelId, location.messageId);
    return this.#resultOf(
      this.#dependencies.rest.sendOnce({ method: RequestMethod.Patch, route, json, auth: 'bot' }),
    );
  }

  async #resultOf(request: Promise<unknown>): Promise<SendResult> {
    const { log } = this.#dependencies;
    try {
      const { id, channel_id } = (await request) as APIMessage;
      return { kind: 'sent', location: { channelId: channel_id, messageId: id } };
    } catch (err) {
      const result: SendResult = err instanceof NotDelivered ? failureOf(err) : { kind: 'failed' };
      // Deleted messages and missing permissions are ordinary, and the host cannot mend them.
      const level = result.kind === 'gone' || result.kind === 'refused' ? 'info' : 'warn';
      log[level]({ err }, 'Discord did not take a race card or a daily post');
      return result;
    }
  }
}

/** An edit needs these too: Discord rebuilds the mentions at each one, and pings nobody again. */
function mentionsOf({ roleId }: CardMessage): object {
  return { allowed_mentions: { parse: [], roles: roleId ? [roleId] : [] } };
}

function failureOf({ failure, mayHaveLanded, retryAfterMs }: NotDelivered): SendResult {
  if (mayHaveLanded) return { kind: 'unsure', retryAfterMs };
  if (failure === 'gone' || failure === 'refused') return { kind: failure };
  return { kind: 'failed', retryAfterMs };
}
