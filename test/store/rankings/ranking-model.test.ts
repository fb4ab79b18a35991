import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Leaderboard } from '../../../src/game/scores/ranking.js';
import { DAY_MS, mondayOf } from '../../../src/game/time/calendar.js';
import { describeEachDatabase, freshStore, NOON, SIZE, TODAY, win } from '../fixtures.js';
import { undo } from '../places/steps.js';

interface Win {
  playerId: string;
  server: string;
  moves: number;
  durationMs: number;
  at: number;
  season: number;
}

/** Keeps every win, and ranks from scratch each time. */
class Model {
  wins: Win[] = [];
  readonly removed = new Set<string>();
  readonly seasons = new Map<string, number>();

  season(server: string) {
    return this.seasons.get(server) ?? 0;
  }

  ranking(server: string, board: Leaderboard) {
    return this.wins
      .filter((win) => win.server === server && win.season === this.season(server))
      .filter((win) => !this.removed.has(`${server} ${win.playerId}`))
      .filter((win) => board.kind !== 'week' || mondayOf(win.at) === board.monday)
      .sort((a, b) => a.moves - b.moves || a.durationMs - b.durationMs || a.at - b.at)
      .filter(
        (win, index, all) => all.findIndex((best) => best.playerId === win.playerId) === index,
      )
      .map(({ playerId, moves, durationMs }, index) => ({
        rank: index + 1,
        playerId,
        moves,
        durationMs,
      }));
  }
}

function ownRow(model, { server, playerId }, board) {
  return model.ranking(server, board).find((row) => row.playerId === playerId);
}

const boardsAt = (now): Leaderboard[] => [
  { kind: 'all-time', size: SIZE },
  { kind: 'week', size: SIZE, monday: mondayOf(now) },
];

async function setRemoved(store, model, { server, playerId }, isRemoved) {
  const key = `${server} ${playerId}`;
  const changes = model.removed.has(key) !== isRemoved;
  expect(await store.moderation.setRemoved(server, playerId, isRemoved)).toBe(changes);
  model.removed[isRemoved ? 'add' : 'delete'](key);
}

/** Each applies one kind of event to both the store and the model, and compares their answers. */
const APPLY = {
  async win(store, model, event) {
    const { playerId, server, wasted, ms, now } = event;
    const moves = 7 + wasted;
    const personalBest = model.wins
      .filter((past) => past.playerId === playerId)
      .every((past) => (past.moves - moves || past.durationMs - ms) > 0);
    const season = model.season(server);
    model.wins.push({ playerId, server, season, moves, durationMs: ms, at: now + ms });
    const player = { id: playerId, name: 'Player' };
    const { awards } = await win(store, player, { placeId: server, at: now, wasted, ms });
    const { improved: _, ...earned } = awards;
    const [rank, weekRank] = boardsAt(now).map((board) => ownRow(model, event, board)?.rank);
    expect(earned).toEqual({ personalBest, rank, weekRank });
  },
  remove: (store, model, event) => setRemoved(store, model, event, true),
  restore: (store, model, event) => setRemoved(store, model, event, false),
  async reset(store, model, { server }) {
    const season = model.season(server);
    const revision = await store.moderation.revision(server);
    expect(await store.moderation.reset(server, revision)).toBe(true);
    model.seasons.set(server, season + 1);
  },
  async undo(store, model, { server }) {
    const season = model.season(server);
    expect(await undo(store.moderation, server)).toBe(season > 0);
    model.seasons.set(server, Math.max(0, season - 1));
    for (const past of model.wins) {
      if (past.server === server) past.season = Math.min(past.season, model.season(server));
    }
  },
  async forget(store, model, { playerId }) {
    await store.forget(playerId, TODAY);
    model.wins = model.wins.filter((past) => past.playerId !== playerId);
  },
};

async function expectSameRankings(store, model, event) {
  for (const board of boardsAt(event.now)) {
    const rows = model.ranking(event.server, board);
    expect(await store.rankings.page(event.server, board, 0, event.playerId)).toMatchObject({
      players: rows.length,
      rows,
      caller: ownRow(model, event, board),
    });
  }
}

const anyEvent = fc.record({
  kind: fc.constantFrom(
    ...([
      'win',
      'win',
      'win',
      'win',
      'win',
      'remove',
      'restore',
      'reset',
      'undo',
      'forget',
    ] as const),
  ),
  player: fc.nat(3),
  server: fc.nat(1),
  wasted: fc.constantFrom(0, 2),
  ms: fc.constantFrom(1000, 2000),
  pause: fc.constantFrom(60_000, DAY_MS),
});

describeEachDatabase('rankings', (database) => {
  it('agree with a naive model through removals, resets, undos and deletions', async () => {
    const { store } = await freshStore(database);
    let runs = 0;
    const property = fc.asyncProperty(
      fc.array(anyEvent, { minLength: 20, maxLength: 50 }),
      async (events) => {
        // Each run prefixes its ids with its number, so that all runs can share one database.
        const run = ++runs;
        const model = new Model();
        let now = NOON;
        for (const { kind, player, server, pause, ...result } of events) {
          now += pause;
          const event = { ...result, now, playerId: `${run}${player}`, server: `${run}${server}` };
          await APPLY[kind](store, model, event);
          await expectSameRankings(store, model, event);
        }
      },
    );
    await fc.assert(property, { numRuns: database.name === 'SQLite' ? 15 : 4 });
  });
});
