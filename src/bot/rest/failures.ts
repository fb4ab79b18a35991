// Why a request to Discord failed, and whether it may have taken effect all the same.
import { DiscordAPIError, HTTPError, RateLimitError, RESTJSONErrorCodes } from 'discord.js';

/** After these, Discord may or may not have carried the request out. */
export type UnsureFailure = 'closed' | 'server-error' | 'timeout';

export type Failure =
  | UnsureFailure
  | 'unreachable'
  | 'rate-limited'
  /** The token has lapsed, or the message or its channel was deleted. */
  | 'gone'
  | 'answered-already'
  /** Any other 4xx: the same request would be refused again. */
  | 'refused';

const NO_CONNECTION = new Set<unknown>([
  ...['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'ENETUNREACH', 'ENETDOWN', 'EHOSTUNREACH'],
  'UND_ERR_CONNECT_TIMEOUT',
]);

const GONE = new Set<unknown>([
  RESTJSONErrorCodes.UnknownInteraction,
  RESTJSONErrorCodes.UnknownWebhook,
  RESTJSONErrorCodes.InvalidWebhookToken,
  RESTJSONErrorCodes.UnknownMessage,
  RESTJSONErrorCodes.UnknownChannel,
  RESTJSONErrorCodes.ThisInteractionHasHitTheMaximumNumberOfFollowUpMessages,
]);

/** Nothing for an error that is a bug of the bot's, such as a body that cannot be encoded. */
export function failureOf(error: unknown): Failure | undefined {
  if (error instanceof DiscordAPIError) {
    if (GONE.has(error.code)) return 'gone';
    const isAnswered = error.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
    return isAnswered ? 'answered-already' : 'refused';
  }
  if (error instanceof RateLimitError) return 'rate-limited';
  if (error instanceof HTTPError) return 'server-error';
  const { name, code } = error as NodeJS.ErrnoException;
  if (name === 'AbortError') return 'timeout';
  if (typeof code !== 'string') return undefined;
  return NO_CONNECTION.has(code) ? 'unreachable' : 'closed';
}

export function isUnsure(failure: Failure): failure is UnsureFailure {
  return failure === 'closed' || failure === 'server-error' || failure === 'timeout';
}

/** Cloudflare, in front of Discord, answers 403 with a page of its own or with code 40333. */
export function isBlockedByCloudflare(error: unknown): boolean {
  if (!(error instanceof DiscordAPIError) || error.status !== 403) return false;
  return (
    error.code === undefined || error.code === RESTJSONErrorCodes.CloudflareIsBlockingYourRequest
  );
}

/** For the host to read. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.name === 'AbortError') return 'no answer came in time';
  if (isBlockedByCloudflare(error))
    return 'Cloudflare or a firewall blocked the request (HTTP 403)';
  // discord.js says "No Description" when the body is not Discord's JSON.
  if (error instanceof DiscordAPIError && error.code === undefined) return `HTTP ${error.status}`;
  // A host with several addresses fails with an error for each, and no message of its own.
  return error instanceof AggregateError ? causeOf(error.errors[0]) : error.message || error.name;
}

/** A request that was given up. */
export class NotDelivered extends Error {
  override readonly name = 'NotDelivered';
  /** The code in Discord's answer, such as 50001. */
  readonly code: number | string | undefined;
  /** How long Discord asked the bot to wait, after `rate-limited`. */
  readonly retryAfterMs: number | undefined;

  constructor(
    readonly failure: Failure,
    /** Whether any attempt may have taken effect. */
    readonly mayHaveLanded: boolean,
    cause: unknown,
  ) {
    super(`${failure}: ${causeOf(cause)}`);
    this.code = cause instanceof DiscordAPIError ? cause.code : undefined;
    this.retryAfterMs = cause instanceof RateLimitError ? cause.retryAfter : undefined;
  }
}
