import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { Failures, type Outcome, outcomeOf } from './failures.js';
import { BrokenOff, Line } from './line.js';
import { type Payload, readPayload } from './payload.js';
import { Refusal, type RefusalKind } from './refusal.js';

export const API_PREFIX = '/api/v10';

/** After a failed callback, the bot cannot know whether it landed or is late. */
const AFTER_A_FAILURE = new Set<RefusalKind>([
  'answeredAlready',
  'unknownInteraction',
  'unknownWebhook',
]);

export interface LoggedRequest {
  method: string;
  /** Decoded, without the prefix and the query. */
  path: string;
  body: unknown;
  /** 0 if it got no answer. */
  status: number;
}

export interface Rejection {
  /** `GATEWAY` for a closed connection. */
  method: string;
  path: string;
  code: number;
  reason: string;
}

/** Returns the JSON to answer with, or nothing for a 204. */
export type Endpoint = (context: Context, payload: Payload) => unknown;

function responseOf({ status, body, headers }: Outcome): Response {
  return body === undefined
    ? new Response(null, { status })
    : Response.json(body, { status, headers });
}

/** Wraps every endpoint: slows the upload, injects planned failures, and logs requests and refusals. */
export class Traffic {
  readonly requests: LoggedRequest[] = [];
  readonly rejections: Rejection[] = [];
  readonly failures = new Failures();
  readonly line = new Line();

  constructor(private readonly keepHistory: boolean) {}

  async handle(context: Context, endpoint: Endpoint): Promise<Response> {
    const { incoming, outgoing } = context.env as HttpBindings;
    // Like Discord, send no Keep-Alive timeout. Setting this header stops Node.js from adding one.
    outgoing.setHeader('connection', 'keep-alive');
    const { method } = context.req;
    const path = context.req.path.replace(API_PREFIX, '').replace('%40', '@');
    const request: LoggedRequest = { method, path, body: undefined, status: 0 };
    const planned = this.failures.take(method, path);
    const failure = planned?.until ? undefined : planned;
    let outcome: Outcome;
    try {
      const bytes = await this.line.carry(incoming);
      const payload = await readPayload(bytes, context.req.header('content-type'));
      if (planned?.until) await planned.until;
      request.body = payload.json;
      const body = failure && !failure.landed ? undefined : endpoint(context, payload);
      outcome = { status: body === undefined ? 204 : 200, body };
    } catch (error) {
      // The bot gave up its upload or was killed, and there is nobody left to answer.
      if (error instanceof BrokenOff) return new Response(null, { status: 400 });
      if (!(error instanceof Refusal)) throw error;
      outcome = error;
      this.note(request, error);
    }
    if (this.keepHistory) this.requests.push(request);
    if (failure?.drop) outgoing.destroy();
    if (failure?.hang || failure?.drop) return new Promise(() => {});

    const answer = failure ? outcomeOf(failure) : outcome;
    request.status = answer.status;
    return responseOf(answer);
  }

  private note({ method, path }: LoggedRequest, refusal: Refusal): void {
    const isExcused = AFTER_A_FAILURE.has(refusal.kind) && this.failures.hasStruck(path);
    if (!refusal.botsFault || isExcused) return;
    this.rejections.push({ method, path, code: refusal.code, reason: refusal.message });
  }
}
