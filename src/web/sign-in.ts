// How the page learns who the member is. A press in Discord is answered privately with a link. The
// link has a one-time code in its fragment, which reaches no log or referrer, and the page trades
// the code for a token. The token travels in a header, so there is no cookie to forge a request with.
import { createHash, randomBytes } from 'node:crypto';
import { LINK_MS, VISIT_MS, type Visit } from '../buttons/visit.js';
import type { Visits } from '../store/visits/visits.js';

/** Where the page is served. `/` is the health check of many platforms. */
export const PAGE_PATH = 'board/';

export interface Link {
  readonly url: string;
  keepMessageToken(token: string): Promise<void>;
}

export class SignIn {
  readonly #visits: Visits;
  readonly #publicUrl: string;

  /** `publicUrl` ends with a slash. */
  constructor(visits: Visits, publicUrl: string) {
    this.#visits = visits;
    this.#publicUrl = publicUrl;
  }

  async createLink(visit: Visit, at: number): Promise<Link> {
    const code = newSecret();
    await this.#visits.create(hashOf(code), visit, at, at + LINK_MS);
    return {
      url: `${this.#publicUrl}${PAGE_PATH}#${code}`,
      keepMessageToken: (token) => this.#visits.keepMessageToken(hashOf(code), token),
    };
  }

  async useCode(code: string, at: number): Promise<{ token: string; visit: Visit } | undefined> {
    const token = newSecret();
    const visit = await this.#visits.begin(hashOf(code), hashOf(token), at, at + VISIT_MS);
    return visit && { token, visit };
  }

  visitOf(token: string, at: number): Promise<Visit | undefined> {
    return this.#visits.find(hashOf(token), at);
  }
}

function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}
