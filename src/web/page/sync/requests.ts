import type { PageKey } from '../../page-messages.js';

const TIMEOUT_MS = 8_000;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 4_000;

const FINAL_STATUSES: Partial<Record<number, PageKey>> = {
  400: 'page-reload',
  401: 'page-link-spent',
  404: 'notice-gone',
  413: 'page-reload',
};

/** The server would answer the same if it were asked again. */
export class FinalError extends Error {
  constructor(readonly key: PageKey) {
    super(key);
  }
}

/** A POST if there is a body, and otherwise a GET. */
export async function request<Answer>(path: string, body?: object, token = ''): Promise<Answer> {
  const response = await fetch(`api/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: {
      ...(body && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (response.ok) return response.json();
  // A proxy or a tunnel may answer 404 with a page of its own while the bot restarts.
  const isFromBot = response.headers.get('content-type')?.includes('json');
  const key = isFromBot ? FINAL_STATUSES[response.status] : undefined;
  throw key ? new FinalError(key) : new Error(`${path}: status ${response.status}`);
}

/** Repeats `attempt`, ever more slowly, until it succeeds or throws a `FinalError`. */
export async function withRetries<Value>(
  attempt: () => Promise<Value>,
  onFailure?: () => void,
): Promise<Value> {
  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof FinalError) throw error;
      onFailure?.();
      // At random within its second half, so that not all pages return at once after a restart.
      await new Promise((resolve) => setTimeout(resolve, (pauseMs * (1 + Math.random())) / 2));
    }
  }
}
