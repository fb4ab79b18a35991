// The live board's files and routes. api.ts describes them.
import { serveStatic } from '@hono/node-server/serve-static';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { compress } from 'hono/compress';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Visit } from '../buttons/visit.js';
import { GAME_PEGS } from '../game/game.js';
import { CONTROLS } from '../game/mode.js';
import { ownGame } from '../play/live.js';
import { boardPageFolder } from '../runtime.js';
import { DatabaseUnavailable } from '../store/errors.js';
import { MAX_MOVES_PER_BATCH, type VisitAnswer } from './api.js';
import * as requests from './game-requests.js';
import { limitConcurrency, limitRate, MAX_BODY_BYTES } from './limits.js';
import { PAGE_PATH, type SignIn } from './sign-in.js';
import { sharedStandings, standingsFor } from './standings.js';
import { wordingFor } from './wording.js';

type SignedIn = { Variables: { visit: Visit } };

const MAX_LANGUAGES = 20;
const MAX_KNOWN_TOKENS = 10_000;

const peg = z.int().min(0).lt(GAME_PEGS.max);
const version = z.int().min(0);
const moves = z
  .array(z.object({ from: peg, to: peg }))
  .min(1)
  .max(MAX_MOVES_PER_BATCH);
const BODIES = {
  visit: z.object({ code: z.string() }),
  moves: z.object({ version, moves }),
  control: z.object({ version, control: z.enum(CONTROLS) }),
  next: z.object({ offer: z.string() }),
};

const SELF = ["'self'"];
const NONE = ["'none'"];
const HEADERS = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    imgSrc: SELF,
    connectSrc: SELF,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
  },
  // The host's other sites are not ours to bind to HTTPS.
  strictTransportSecurity: false,
});

export function boardRoutes(services: requests.WebServices, signIn: SignIn, log: Logger): Hono {
  // Whose each token is, for the limits alone. Every request still looks its visit up.
  const knownTokens = new LRUCache<string, string>({ max: MAX_KNOWN_TOKENS });
  const app = new Hono();
  app.use(limitRate((c) => knownTokens.get(tokenOf(c))));
  app.use(HEADERS, async (c, next) => {
    c.header('cache-control', 'no-cache');
    await next();
  });
  app.use('/api/*', bodyLimit({ maxSize: MAX_BODY_BYTES, onError: (c) => c.json({}, 413) }));

  app.get('/api/wording', compress(), (c) =>
    c.json(wordingFor(c.req.query('languages')?.split(',', MAX_LANGUAGES) ?? [])),
  );
  app.use('/api/*', limitConcurrency());
  app.post('/api/visit', async (c) => {
    const { code } = await bodyOf(c, BODIES.visit);
    const { token, visit } = (await signIn.useCode(code, services.now())) ?? refuse(401);
    knownTokens.set(token, visit.caller.id);
    const { locale } = services.translatorFor(visit.locale);
    return c.json({ token, gameId: visit.gameId, locale } satisfies VisitAnswer);
  });

  const games = new Hono<SignedIn>();
  games.use(async (c, next) => {
    const token = tokenOf(c);
    const visit = await signIn.visitOf(token, services.now());
    if (visit) knownTokens.set(token, visit.caller.id);
    else knownTokens.delete(token);
    c.set('visit', visit ?? refuse(401));
    await next();
  });
  app.route('/api/games', games.route('/:id', gameRoutes(services)));

  app.get('/*', compress(), serveStatic({ root: boardPageFolder, rewriteRequestPath: inPage }));
  return app.onError((error, c) => {
    if (error instanceof HTTPException) return c.json({}, error.status);
    if (error instanceof DatabaseUnavailable || c.req.raw.signal.aborted) return c.json({}, 503);
    log.error({ err: error }, 'A request of the live board failed');
    return c.json({}, 500);
  });
}

function gameRoutes(services: requests.WebServices): Hono<SignedIn> {
  const standingsOf = sharedStandings(services.store.races);

  async function requestOf(c: Context<SignedIn>): Promise<requests.GameRequest> {
    const request = { ...c.get('visit'), at: services.now() };
    const found = await ownGame(services, request, c.req.param('id') ?? '');
    return { ...request, ...(found ?? refuse(404)) };
  }

  const json = (c: Context, answer: object | undefined): Response => c.json(answer ?? refuse(404));

  return new Hono<SignedIn>()
    .post('/open', async (c) => json(c, await requests.open(services, await requestOf(c))))
    .post('/moves', async (c) => {
      const body = await bodyOf(c, BODIES.moves);
      return json(c, await requests.move(services, await requestOf(c), body));
    })
    .post('/control', async (c) => {
      const body = await bodyOf(c, BODIES.control);
      return json(c, await requests.control(services, await requestOf(c), body));
    })
    .post('/next', async (c) => {
      const body = await bodyOf(c, BODIES.next);
      return json(c, await requests.next(services, await requestOf(c), body));
    })
    .get('/standings', async (c) => {
      const { game, locale, caller } = await requestOf(c);
      const standings = game.mode.kind === 'race' && (await standingsOf(game.mode.raceId));
      const t = services.translatorFor(locale);
      return c.json(standings ? standingsFor(t, standings, caller.id) : null);
    });
}

function inPage(path: string): string {
  return path.slice(PAGE_PATH.length);
}

function tokenOf(c: Context): string {
  return c.req.header('authorization')?.replace(/^Bearer /, '') ?? '';
}

async function bodyOf<Body>(c: Context, schema: z.ZodType<Body>): Promise<Body> {
  return schema.safeParse(await c.req.json().catch(() => undefined)).data ?? refuse(400);
}

function refuse(status: 400 | 401 | 404): never {
  throw new HTTPException(status);
}
