// The page's queue of moves against a model of the server, on a line that loses things.
import fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { legalMoves, tower } from '../../src/solver/position.js';
import { MAX_MOVES_PER_BATCH } from '../../src/web/api.js';
import { LiveGame } from '../../src/web/page/sync/live-game.js';

const SIZE = { disks: 10, pegs: 3 };
const [AB, BA, AC, BC] = ['01', '10', '02', '12'].map(([from, to]) => ({ from: +from, to: +to }));

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const wait = (ms = 10_000) => vi.advanceTimersByTimeAsync(ms);

function startServer() {
  const storage = new Map();
  const server = {
    game: { id: 'g', version: 0, start: tower(SIZE), goal: tower(SIZE, 2), moves: [] },
    line: 'up',
    batches: [],
    storage,
    change(changes, steps = 1) {
      server.game = { ...server.game, ...changes, version: server.game.version + steps };
    },
  };
  function answer(route, { version, moves }) {
    if (version !== server.game.version) return { game: server.game };
    if (route === 'control') {
      server.change({ moves: server.game.moves.slice(0, -1) });
      return { game: server.game };
    }
    server.batches.push(moves.length);
    server.change({ moves: [...server.game.moves, ...moves] }, moves.length);
    return { version: server.game.version };
  }
  const travel = () => new Promise((resolve) => setTimeout(resolve, 100));
  vi.stubGlobal('fetch', async (path, { body }) => {
    await travel();
    if (server.line === 'down') throw new TypeError('Failed to fetch');
    if (server.line === 'tunnel') return new Response('No such tunnel', { status: 404 });
    if (server.line === 'forgotten') return Response.json({}, { status: 401 });
    const json = answer(path.split('/').at(-1), JSON.parse(body));
    await travel();
    if (server.line === 'deaf') throw new TypeError('Failed to fetch');
    return { ok: true, json: async () => json };
  });
  vi.stubGlobal('localStorage', {
    getItem: (key) => storage.get(key) ?? null,
    setItem: (key, value) => storage.set(key, value),
    removeItem: (key) => storage.delete(key),
  });
  return server;
}

function openPage(server) {
  const [notices, errors] = [[], []];
  const game = new LiveGame('token', server.game, {
    onChange: (notice) => notice && notices.push(notice.kind),
    onError: (error) => errors.push(error.key),
  });
  game.resume();
  return { game, notices, errors };
}

const step = fc.oneof(
  { arbitrary: fc.record({ choice: fc.nat(5) }), weight: 4 },
  { arbitrary: fc.record({ ms: fc.nat(500) }), weight: 4 },
  { arbitrary: fc.record({ line: fc.constantFrom('up', 'down', 'deaf', 'tunnel') }), weight: 2 },
  { arbitrary: fc.constantFrom({ reload: true }, { refresh: true }), weight: 1 },
);

it('delivers each move once and in order, and never calls one saved too early', async () => {
  const property = fc.asyncProperty(
    fc.array(step, { maxLength: 60, size: 'max' }),
    async (steps) => {
      const server = startServer();
      const played = [];
      let page = openPage(server);
      for (const { choice, ms, line = server.line, reload, refresh } of steps) {
        server.line = line;
        if (choice !== undefined) {
          const legal = legalMoves(page.game.position);
          const { from, to } = legal[choice % legal.length];
          played.push({ from, to });
          page.game.move({ from, to });
        }
        if (refresh) page.game.refresh();
        if (reload) {
          vi.clearAllTimers();
          page = openPage(server);
        }
        await wait(ms ?? 0);
        expect(page.game.moveCount).toBe(played.length);
        if (page.game.isSaved) expect(server.game.moves).toEqual(played);
      }
      server.line = 'up';
      await wait();
      expect(server.game.moves).toEqual(played);
      expect(page).toMatchObject({
        game: { isSaved: true, isOffline: false },
        notices: [],
        errors: [],
      });
      expect(server.storage.size).toBe(0);
    },
  );
  await fc.assert(property);
});

it('splits a long queue into batches', async () => {
  const server = startServer();
  const { game } = openPage(server);
  server.line = 'down';
  for (let pair = 0; pair <= MAX_MOVES_PER_BATCH; pair++) for (const it of [AB, BA]) game.move(it);
  await wait();
  server.line = 'up';
  await wait();
  expect(server.batches).toEqual([MAX_MOVES_PER_BATCH, MAX_MOVES_PER_BATCH, 2]);
});

it('gives way to a move made elsewhere, and says so', async () => {
  const server = startServer();
  const { game, notices } = openPage(server);
  server.change({ moves: [AC] });
  game.move(AB);
  game.move(BC);
  await wait();
  expect([server.game.moves, game.moveCount, notices]).toEqual([[AC], 1, ['moved-elsewhere']]);
});

it('does not make a move again that arrived and was undone elsewhere', async () => {
  const server = startServer();
  const { game, notices } = openPage(server);
  server.line = 'deaf';
  game.move(AB);
  await wait();
  server.change({ moves: [] });
  server.line = 'up';
  await wait();
  expect([server.game.moves, game.moveCount, notices]).toEqual([[], 0, ['moved-elsewhere']]);
});

it('saves the moves before it asks for Undo, and takes no move until the answer', async () => {
  const server = startServer();
  const { game, notices } = openPage(server);
  for (const move of [AB, AC, BC]) game.move(move);
  game.control('undo');
  game.control('undo');
  expect(game.canMove).toBe(false);
  await wait();
  expect([server.game.moves, game.moveCount, game.canMove, notices]).toEqual([[AB], 1, true, []]);
});

it('lets play go on when the line breaks during Undo', async () => {
  const server = startServer();
  const { game } = openPage(server);
  game.move(AB);
  server.line = 'down';
  game.control('undo');
  await wait();
  expect([game.canMove, game.isOffline]).toEqual([true, true]);
});

it('says that moves came too late to count, after a reload too', async () => {
  const server = startServer();
  server.change({ isCounted: true });
  openPage(server).game.move(AB);
  vi.clearAllTimers();
  server.change({ isCounted: false, isPractice: true }, 0);
  const { notices } = openPage(server);
  await wait();
  expect([server.game.moves, notices]).toEqual([[AB], ['lapsed']]);
});

it('keeps unsaved moves for the next visit when this one has ended', async () => {
  const server = startServer();
  const [idle, busy] = [openPage(server), openPage(server)];
  server.line = 'forgotten';
  busy.game.move(AB);
  await wait();
  expect(busy.errors).toEqual(['page-link-spent']);
  server.line = 'up';
  // Another tab's empty queue must leave them alone.
  idle.game.refresh();
  await wait();
  openPage(server);
  await wait();
  expect(server.game.moves).toEqual([AB]);
});
