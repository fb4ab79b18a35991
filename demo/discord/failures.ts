import { STATUS_CODES } from 'node:http';
import { refusalWithCode } from './refusal.js';

export interface Failure {
  /** Matched against paths such as `/interactions/1/token/callback`. */
  path: RegExp;
  method?: string;
  /** By default 429 with `retryAfterSeconds`, else the status that goes with `code`, else 500. */
  status?: number;
  code?: number;
  retryAfterSeconds?: number;
  /** Never answer. */
  hang?: boolean;
  /** Close the connection without an answer. */
  drop?: boolean;
  /** Instead of failing, the request is held back until this settles, and then goes through. */
  until?: Promise<unknown>;
  /** The request takes effect, and is still answered with the failure. */
  landed?: boolean;
  times?: number;
}

export interface Outcome {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}

export function outcomeOf({ status, code, retryAfterSeconds }: Failure): Outcome {
  if (retryAfterSeconds !== undefined || status === 429) {
    const retry_after = retryAfterSeconds ?? 1;
    return {
      status: 429,
      body: { message: 'You are being rate limited.', retry_after, global: false },
      headers: { 'retry-after': String(retry_after), 'x-ratelimit-scope': 'user' },
    };
  }
  const known = code ? refusalWithCode(code) : undefined;
  const chosen = status ?? known?.status ?? (code ? 400 : 500);
  const message = known?.message ?? `${chosen}: ${STATUS_CODES[chosen]}`;
  return { status: chosen, body: { code: code ?? 0, message } };
}

/** The failures that a test has planned for later requests. */
export class Failures {
  private readonly planned: { failure: Failure; left: number }[] = [];
  private readonly struck = new Set<string>();

  plan(failure: Failure): void {
    this.planned.push({ failure, left: failure.times ?? 1 });
  }

  take(method: string, path: string): Failure | undefined {
    const plan = this.planned.find(
      ({ failure, left }) =>
        left > 0 && path.search(failure.path) >= 0 && (failure.method ?? method) === method,
    );
    if (!plan) return undefined;
    plan.left--;
    this.struck.add(tokenIn(path));
    return plan.failure;
  }

  /** Whether any request of this path's interaction was made to fail. */
  hasStruck(path: string): boolean {
    return this.struck.has(tokenIn(path));
  }
}

function tokenIn(path: string): string {
  return /^\/(?:interactions|webhooks)\/\d+\/([^/]+)/.exec(path)?.[1] ?? path;
}
