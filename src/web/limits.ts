// What keeps the open internet from delaying a press in Discord. Each limit refuses at once.
import { setImmediate } from 'node:timers/promises';
import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context, MiddlewareHandler } from 'hono';
import { every } from 'hono/combine';
import { HTTPException } from 'hono/http-exception';
import { rateLimiter } from 'hono-rate-limiter';
import PQueue from 'p-queue';

/** A full batch of moves takes about 4 kB. */
export const MAX_BODY_BYTES = 8192;

export const REQUESTS_PER_SECOND = {
  member: 40,
  /** A stranger is whoever has no token that this process knows to be good. */
  strangersAtOneAddress: 100,
  allStrangers: 400,
} as const;

/** Fewer than the database has connections, so that some are always left for Discord. */
const MAX_CONCURRENT_REQUESTS = 6;
const MAX_WAITING_REQUESTS = 1000;

export function limitRate(memberOf: (c: Context) => string | undefined): MiddlewareHandler {
  const { member, strangersAtOneAddress, allStrangers } = REQUESTS_PER_SECOND;
  const limitMember = perSecond(member, (c) => memberOf(c) ?? '');
  // One address is cut off first, so that it cannot use up what all strangers share.
  const limitStranger = every(
    perSecond(strangersAtOneAddress, addressOf),
    perSecond(allStrangers, () => 'all'),
  );
  return (c, next) => (memberOf(c) ? limitMember : limitStranger)(c, next);
}

function perSecond(limit: number, keyGenerator: (c: Context) => string): MiddlewareHandler {
  return rateLimiter({ windowMs: 1000, limit, keyGenerator, message: {} });
}

/** Lets a few requests at a time use the database. */
export function limitConcurrency(): MiddlewareHandler {
  const queue = new PQueue({ concurrency: MAX_CONCURRENT_REQUESTS });
  return async (c, next) => {
    if (queue.size >= MAX_WAITING_REQUESTS) return c.json({}, 503);
    // A slow sender must not hold a slot. Hono keeps the body for the route.
    await c.req.text();
    return queue.add(async () => {
      // SQLite is synchronous, so without this a long queue would run before any press is read.
      await setImmediate();
      // A page that has given up sends its request again, and must not then wait behind this one.
      if (c.req.raw.signal.aborted) throw new HTTPException(503);
      await next();
    });
  };
}

/** A proxy adds the address that it saw last. Without one the header may be forged. */
function addressOf(c: Context): string {
  const forwarded = c.req.header('x-forwarded-for')?.split(',').at(-1);
  return forwarded?.trim().slice(0, 64) ?? getConnInfo(c).remote.address ?? '';
}
