import { setTimeout as sleep } from 'node:timers/promises';
import { HTTPError, RateLimitError } from 'discord.js';
import type { Logger } from 'pino';
import { rateLimitText, waitText } from './problems.js';

const MAX_PAUSE_MS = 60_000;

interface Options {
  readonly log: Logger;
  readonly signal: AbortSignal;
  /** The first pause. Each further one is twice as long, up to a minute. */
  readonly firstPauseMs: number;
}

/** Repeats a request for as long as Discord is failing or asks for a wait, and says so each time. */
export async function untilAnswered<Answer>(
  request: () => Promise<Answer>,
  { log, signal, firstPauseMs }: Options,
): Promise<Answer> {
  for (let pauseMs = firstPauseMs; ; pauseMs = Math.min(2 * pauseMs, MAX_PAUSE_MS)) {
    try {
      return await request();
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof RateLimitError || error instanceof HTTPError)) throw error;
      const isLimited = error instanceof RateLimitError;
      const waitMs = Math.max(pauseMs, isLimited ? error.retryAfter : 0);
      const cause = isLimited ? rateLimitText(error) : `Discord is failing (HTTP ${error.status}).`;
      log.warn(`${cause} Trying again in ${waitText(waitMs)}.`);
      await sleep(waitMs, undefined, { signal });
    }
  }
}
