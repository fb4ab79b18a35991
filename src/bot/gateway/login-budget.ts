// Discord allows so many logins a day, and resets the token of a bot that makes more.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIGatewayBotInfo,
  type IIdentifyThrottler,
  SimpleIdentifyThrottler,
  type WebSocketOptions,
} from 'discord.js';
import type { Logger } from 'pino';

type Budget = APIGatewayBotInfo['session_start_limit'];

/** Once half of the day's logins are used, the rest are spread evenly, so a crash loop cannot use all. */
export function loginPause({ total, remaining, reset_after }: Budget, needed: number): number {
  if (remaining >= Math.max(needed, total / 2)) return 0;
  return Math.ceil(reset_after / Math.max(1, Math.floor(remaining / needed)));
}

/** The time from which the next logins may be made. It says so if that is not now. */
export function nextLoginAt(budget: Budget, needed: number, log: Logger): number {
  const pauseMs = loginPause(budget, needed);
  if (pauseMs > 0) {
    log.warn(
      `Only ${budget.remaining} of Discord's ${budget.total} daily logins are left, and using them up would reset the token. Is the bot restarting in a loop? Waiting ${Math.ceil(pauseMs / 1000)} seconds.`,
    );
  }
  return performance.now() + pauseMs;
}

export function sleepUntil(time: number, signal: AbortSignal): Promise<void> {
  return sleep(Math.max(0, time - performance.now()), undefined, { signal });
}

/** Applies the same pauses to a shard that keeps losing its session. */
export function budgetedLogins(
  shards: number,
  log: Logger,
): WebSocketOptions['buildIdentifyThrottler'] {
  return async (manager): Promise<IIdentifyThrottler> => {
    let budget = (await manager.fetchGatewayInformation()).session_start_limit;
    const spacing = new SimpleIdentifyThrottler(budget.max_concurrency);
    const loggedIn = new Set<number>();
    // Discord closes a connection that waits too long, so each shard's wait outlives its connection.
    const waits = new Map<number, number>();

    async function askWhen(): Promise<number> {
      budget = await manager.fetchGatewayInformation(true).then(
        (info) => info.session_start_limit,
        () => ({ ...budget, remaining: budget.remaining - 1 }),
      );
      return nextLoginAt(budget, shards, log);
    }

    return {
      async waitForIdentify(shardId, signal) {
        if (loggedIn.has(shardId)) {
          const until = waits.get(shardId) ?? (await askWhen());
          waits.set(shardId, until);
          await sleepUntil(until, signal);
        }
        await spacing.waitForIdentify(shardId, signal);
        waits.delete(shardId);
        loggedIn.add(shardId);
      },
    };
  };
}
