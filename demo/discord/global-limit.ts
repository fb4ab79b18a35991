// https://discord.com/developers/docs/topics/rate-limits#global-rate-limit
import { Refusal } from './refusal.js';

class RateLimited extends Refusal {
  override readonly body: object;
  readonly headers = {
    'retry-after': '1',
    'x-ratelimit-global': 'true',
    'x-ratelimit-scope': 'global',
  };

  constructor(waitMs: number) {
    super('rateLimited');
    this.body = { message: this.message, retry_after: waitMs / 1000, global: true };
  }
}

/** Returns a function that counts a request and throws past the limit. It uses real time. */
export function globalLimit(requestsPerSecond: number): () => void {
  let resetAt = 0;
  let used = 0;
  return () => {
    const now = performance.now();
    if (now >= resetAt) [resetAt, used] = [now + 1000, 0];
    if (++used > requestsPerSecond) throw new RateLimited(resetAt - now);
  };
}
