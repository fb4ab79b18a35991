// Every API request goes through discord.js, with the retries and timeouts of this file. Its own
// know neither a request's size nor its deadline, and would send a slow upload four times.
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { REST, type RESTOptions, type RequestMethod, type RouteLike } from 'discord.js';
import { Agent } from 'undici';
import { TOKEN_LIFE_MS } from '../../protocol/limits.js';
import type { Account } from '../gateway/login.js';
import { type Failure, failureOf, isUnsure, NotDelivered, type UnsureFailure } from './failures.js';
import { multipartBody, type Upload } from './multipart.js';
import { DEFAULT_TIMING, type Timing } from './timing.js';

export interface ApiRequest {
  readonly method: RequestMethod;
  readonly route: RouteLike;
  readonly json: object;
  readonly file?: Upload | undefined;
  /** Whose token authorises it. An interaction's token is part of the route. */
  readonly auth: 'bot' | 'interaction';
}

/** How many retries may follow each failure after which the request may have landed. */
export type RetryPolicy = Readonly<Record<UnsureFailure | 'total', number>>;

/** A second copy does no harm: a first response, a small edit, or a post with a nonce. */
export const SAFE_TO_REPEAT: RetryPolicy = { closed: 1, 'server-error': 3, timeout: 1, total: 3 };
/** A second copy is a nuisance: a large upload, or a private follow-up. */
export const COSTLY_TO_REPEAT: RetryPolicy = { closed: 1, 'server-error': 1, timeout: 0, total: 1 };
/** Everybody would see a second copy: a public follow-up. */
export const UNSAFE_TO_REPEAT: RetryPolicy = { closed: 0, 'server-error': 0, timeout: 0, total: 0 };

/** Under any policy, for a request that certainly had no effect. */
const MAX_HARMLESS_RETRIES = 6;
/** A board's picture is well under this. */
const SMALL_FILE_BYTES = 32 * 1024;
/** A player may think for minutes, and a new connection costs two more round trips. */
const KEEP_ALIVE_MS = 5 * 60_000;
/** TCP's keep-alive probes stop a home router from forgetting an idle connection. */
const PROBE_AFTER_MS = 20_000;

/** Ordinary rate limits are over within this time. */
const SHORT_WAIT_MS = 5000;

export function isLarge(file: ApiRequest['file']): boolean {
  return (file?.data.length ?? 0) > SMALL_FILE_BYTES;
}

export function restOptions({ apiUrl }: Account, timeout: number): Partial<RESTOptions> {
  return {
    ...(apiUrl && { api: apiUrl }),
    timeout,
    retries: 0,
    // discord.js would sit out any wait in silence. Only registration leaves short ones to it.
    rejectOnRateLimit: ({ route, retryAfter }) =>
      !route.startsWith('/applications/') || retryAfter > SHORT_WAIT_MS,
    // Interactions are exempt from the global limit, and posts in channels are paced by their sender.
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    // Each token and channel leaves a queue behind, which by default stays for an hour.
    handlerSweepInterval: 60_000,
  };
}

/** A process has one of these. */
export class Rest {
  /** Carries the bot's token. Logging in and registering call it directly. */
  readonly bot: REST;
  /** Separate, so that a global rate limit on the bot's token holds up no answer. */
  readonly #interactions: REST;
  readonly #timing: Timing;
  readonly #keptConnections = new Agent({
    headersTimeout: TOKEN_LIFE_MS,
    keepAliveTimeout: KEEP_ALIVE_MS,
    connect: { keepAlive: true, keepAliveInitialDelay: PROBE_AFTER_MS },
  });
  /** For a retry: whatever closed one kept connection may have closed them all. */
  readonly #newConnections = new Agent({ headersTimeout: TOKEN_LIFE_MS, pipelining: 0 });
  readonly #closing = new AbortController();
  #slowUntil = 0;

  constructor(account: Account, timing: Timing = DEFAULT_TIMING) {
    this.#timing = timing;
    this.bot = new REST(restOptions(account, timing.requestMs)).setToken(account.token);
    this.#interactions = new REST(restOptions(account, TOKEN_LIFE_MS));
    setMaxListeners(0, this.#closing.signal);
  }

  /** Whether a small request has lately taken so long that a picture might miss the deadline. */
  isLineSlow(): boolean {
    return performance.now() < this.#slowUntil;
  }

  /**
   * Resolves to Discord's JSON, or rejects with `NotDelivered`. At `deadline`, a time of
   * `performance.now()`, retries end and a large upload is broken off.
   */
  async send(request: ApiRequest, policy: RetryPolicy, deadline: number): Promise<unknown> {
    const failures: Failure[] = [];
    for (let pauseMs = this.#timing.retryPauseMs; ; pauseMs *= 3) {
      const agent = failures.includes('closed') ? this.#newConnections : this.#keptConnections;
      try {
        return await this.#attempt(request, agent, deadline);
      } catch (error) {
        const failure = failureOf(error);
        if (!failure) throw error;
        failures.push(failure);
        const notDelivered = new NotDelivered(failure, failures.some(isUnsure), error);
        const waitMs = Math.max(pauseMs, notDelivered.retryAfterMs ?? 0);
        if (!allowsRetry(policy, failure, failures)) throw notDelivered;
        if (!(await this.#pause(waitMs, deadline))) throw notDelivered;
      }
    }
  }

  /** One attempt, for a caller that has its own back-off. It never waits for a rate limit. */
  sendOnce(request: ApiRequest): Promise<unknown> {
    return this.#attempt(request, this.#keptConnections, Infinity).catch((error: unknown) => {
      const failure = failureOf(error);
      throw failure ? new NotDelivered(failure, isUnsure(failure), error) : error;
    });
  }

  /** Breaks off large uploads, and ends all retries. Small requests can still be made. */
  beginClosing(): void {
    this.#closing.abort();
  }

  async close(): Promise<void> {
    this.beginClosing();
    for (const rest of [this.bot, this.#interactions]) {
      rest.clearHashSweeper();
      rest.clearHandlerSweeper();
    }
    await Promise.all([this.#keptConnections.destroy(), this.#newConnections.destroy()]);
  }

  async #attempt(request: ApiRequest, agent: Agent, deadline: number): Promise<unknown> {
    const { requestMs, msPerKibibyte, slowRequestMs, slowLineMs } = this.#timing;
    const began = performance.now();
    if (request.file && isLarge(request.file)) {
      this.#closing.signal.throwIfAborted();
      const forSizeMs = requestMs + (request.file.data.length / 1024) * msPerKibibyte;
      const timeoutMs = Math.max(0, Math.min(forSizeMs, deadline - began));
      return this.#request(request, agent, timeoutMs, this.#closing.signal);
    }
    try {
      return await this.#request(request, agent, requestMs);
    } finally {
      const now = performance.now();
      if (now - began > slowRequestMs) this.#slowUntil = now + slowLineMs;
    }
  }

  async #request(
    { method, route, json, file, auth }: ApiRequest,
    dispatcher: Agent,
    timeoutMs: number,
    cancel?: AbortSignal,
  ): Promise<unknown> {
    const attempt = new AbortController();
    const abort = (): void => attempt.abort();
    const timer = setTimeout(abort, timeoutMs);
    cancel?.addEventListener('abort', abort);
    try {
      return await (auth === 'bot' ? this.bot : this.#interactions).request({
        method,
        fullRoute: route,
        ...(file ? multipartBody(json, file) : { body: json }),
        auth: auth === 'bot',
        dispatcher,
        signal: attempt.signal,
      });
    } catch (error) {
      // discord.js throws a plain Error for a request that is aborted while it is queued.
      throw attempt.signal.aborted ? attempt.signal.reason : error;
    } finally {
      clearTimeout(timer);
      cancel?.removeEventListener('abort', abort);
    }
  }

  /** False if the deadline, or closing, leaves no time for an attempt after the pause. */
  async #pause(ms: number, deadline: number): Promise<boolean> {
    if (performance.now() + ms >= deadline) return false;
    const hasPaused = await sleep(ms, true, { signal: this.#closing.signal }).catch(() => false);
    return hasPaused && performance.now() < deadline;
  }
}

/** `failures` are those of every attempt so far, the latest included. */
function allowsRetry(policy: RetryPolicy, latest: Failure, failures: readonly Failure[]): boolean {
  if (latest === 'rate-limited' || latest === 'unreachable') {
    return failures.length <= MAX_HARMLESS_RETRIES;
  }
  return (
    isUnsure(latest) &&
    failures.filter((failure) => failure === latest).length <= policy[latest] &&
    failures.filter(isUnsure).length <= policy.total
  );
}
