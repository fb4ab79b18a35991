import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mondayOf, startOfDay } from '../../../src/game/time/calendar.js';
import { tower } from '../../../src/solver/position.js';
import { range } from '../../support/oracles.js';
import {
  ALL_TIME,
  AWAY,
  begin,
  blue,
  describeEachDatabase,
  finish,
  freshStore,
  HOME,
  NOON,
  namesOn,
  open,
  press,
  red,
  SIZE,
  TODAY,
  teal,
  win,
  winDaily,
} from '../fixtures.js';

const weekOf = (time: number) => ({ kind: 'week', size: SIZE, monday: mondayOf(time) }) as const;

describeEachDatabase('rankings', (database) => {
  it('go by moves, then time, then the earlier game', async () => {
    const { store } = await freshStore(database);
    await win(store, { id: '4', name: 'Hasty' }, { wasted: 2, ms: 1 });
    await win(store, red, { ms: 900, at: NOON + 1 });
    await win(store, blue, { ms: 900 });
    await win(store, teal, { ms: 899, at: NOON + 9 });
    await win(store, blue, { ms: 900, at: NOON + 20 });

    const page = await store.rankings.page(HOME, ALL_TIME, 0, red.id);
    expect(page.rows.map(({ name }) => name)).toEqual([teal.name, blue.name, red.name, 'Hasty']);
    expect(page.caller).toEqual({
      rank: 3,
      playerId: red.id,
      name: red.name,
      moves: 7,
      fewest: 7,
      durationMs: 900,
      dragged: false,
    });
  });

  it('page by ten, with the caller on every page', async () => {
    const { store } = await freshStore(database);
    expect(await store.rankings.page(HOME, ALL_TIME, 3, '1')).toEqual({
      page: 0,
      players: 0,
      rows: [],
    });
    await Promise.all(
      range(1, 34).map((rank) => win(store, { id: `${rank}`, name: `${rank}` }, { ms: rank })),
    );

    for (const [wanted, page, length] of [
      [-1, 0, 10],
      [1, 1, 10],
      [2, 2, 10],
      [3, 3, 4],
      [1e12, 3, 4],
    ] as const) {
      const rows = Array.from({ length }, (_, index) => 10 * page + index + 1).map((rank) => ({
        rank,
        name: `${rank}`,
      }));
      expect(await store.rankings.page(HOME, ALL_TIME, wanted, '17')).toMatchObject({
        page,
        players: 34,
        rows,
        caller: { rank: 17 },
      });
    }
    expect(await store.rankings.page(HOME, ALL_TIME, 0, red.id)).toMatchObject({
      players: 34,
      caller: undefined,
    });
  });

  it('give every page and rank that sorting the players gives', async () => {
    const { store } = await freshStore(database);
    const score = fc.record({
      wasted: fc.constantFrom(0, 2),
      ms: fc.constantFrom(0, 699, 700, 3_000_000_000),
      at: fc.integer({ min: NOON, max: NOON + 1 }),
    });
    const players = fc
      .sample(score, { numRuns: 25, seed: 1 })
      .map((plan, index) => ({ ...plan, id: `${100 + index}` }));
    await Promise.all(players.map(({ id, ...plan }) => win(store, { id, name: id }, plan)));
    const ids = players
      .sort((a, b) => a.wasted - b.wasted || a.ms - b.ms || a.at - b.at)
      .map(({ id }) => id);
    for (const [index, id] of ids.entries()) {
      const page = index % 3;
      const { rows, caller } = await store.rankings.page(HOME, ALL_TIME, page, id);
      expect(rows.map(({ playerId }) => playerId)).toEqual(ids.slice(10 * page, 10 * page + 10));
      expect(caller).toMatchObject({ rank: index + 1, name: id });
    }
  });

  it('keep each set of rules apart, in ranks, personal bests and stats', async () => {
    const { store } = await freshStore(database);
    await win(store, blue, { ms: 1 });
    await win(store, red, { ms: 2 });
    for (const rules of ['adjacent', 'cyclic'] as const) {
      const size = { ...SIZE, rules };
      const { awards } = await win(store, red, { start: tower(size) });
      expect(awards).toEqual({ personalBest: true, improved: true, rank: 1, weekRank: 1 });
      expect(await namesOn(store, HOME, { kind: 'all-time', size })).toEqual([red.name]);
    }
    expect(await namesOn(store, HOME)).toEqual([blue.name, red.name]);
    expect((await store.rankings.wins(red.id)).sizes).toMatchObject([
      { rules: 'classic', moves: 7 },
      { rules: 'cyclic', moves: 21 },
      { rules: 'adjacent', moves: 26 },
    ]);
  });

  it('tell a win what it earned, counting DMs for personal bests alone', async () => {
    const { store } = await freshStore(database);
    const awardsOf = async (...args: [typeof red, object]) => (await win(store, ...args)).awards;
    await win(store, blue, { ms: 3000 });
    expect(await awardsOf(red, { ms: 4000 })).toEqual({
      personalBest: true,
      improved: true,
      rank: 2,
      weekRank: 2,
    });
    expect(await awardsOf(red, { ms: 4000, at: NOON + 1 })).toEqual({
      personalBest: false,
      improved: false,
      rank: 2,
      weekRank: 2,
    });
    expect(await awardsOf(red, { ms: 1000, placeId: null })).toEqual({ personalBest: true });
    expect(await namesOn(store, HOME)).toEqual([blue.name, red.name]);
    expect(await awardsOf(red, { ms: 2000 })).toEqual({
      personalBest: false,
      improved: true,
      rank: 1,
      weekRank: 1,
    });
    expect(await awardsOf(red, { start: tower({ disks: 3, pegs: 4 }) })).toMatchObject({
      personalBest: true,
      rank: 1,
    });
  });

  it('leave out practice and scrambles', async () => {
    const { store } = await freshStore(database);
    const hinted = await press(store, await begin(store, red), { kind: 'hint' }, red);
    expect((await finish(store, hinted, red)).awards).toEqual({});
    await win(store, blue, { kind: 'scramble', start: { pegs: 3, pegOf: [1, 2, 0] } });
    expect(await namesOn(store, HOME)).toEqual([]);
    expect((await win(store, red, { wasted: 2 })).awards.personalBest).toBe(true);
  });

  it('begin a new week on Monday at midnight, by the last move', async () => {
    const { store } = await freshStore(database);
    const monday = startOfDay(mondayOf(NOON) + 7);
    await win(store, red, { at: monday - 1001, ms: 1000 });
    const { awards } = await win(store, blue, { at: monday - 2000, ms: 2000 });
    expect(awards).toMatchObject({ rank: 2, weekRank: 1 });
    expect(await namesOn(store, HOME, weekOf(NOON))).toEqual([red.name]);
    expect(await namesOn(store, HOME, weekOf(monday))).toEqual([blue.name]);
  });

  it("keep servers apart, each with the name of the player's latest game there", async () => {
    const { store } = await freshStore(database);
    await win(store, red);
    await win(store, { ...red, name: 'Scarlet' }, { placeId: AWAY });
    await win(store, blue, { placeId: AWAY, ms: 9000 });
    await begin(store, { ...red, name: 'Crimson' });
    expect(await namesOn(store, HOME)).toEqual(['Crimson']);
    expect(await namesOn(store, AWAY)).toEqual(['Scarlet', blue.name]);
  });

  it('call only one of two equal wins at once a personal best', async () => {
    const { store, url } = await freshStore(database);
    const other = await open(url);
    const [here, there] = [await begin(store, red), await begin(store, red, { placeId: AWAY })];
    const wins = await Promise.all([finish(store, here, red), finish(other, there, red)]);
    expect(wins.map(({ awards }) => awards.personalBest).sort()).toEqual([false, true]);
  });

  it('take in wins that arrive at once', async () => {
    const { store, url } = await freshStore(database);
    const other = await open(url);
    const ids = ['1', '2', '3', '4', '5', '6', '7', '8'];
    await Promise.all(ids.map((id, index) => win(index % 2 ? store : other, { id, name: id })));
    expect(await namesOn(store, HOME)).toEqual(ids);
  });

  it('give a player all their own stats, and others only those of this server', async () => {
    const { store } = await freshStore(database);
    await win(store, red, { wasted: 2 });
    await win(store, red, { placeId: null, ms: 700 });
    await win(store, red, { kind: 'custom', ms: 1 });
    const wide = await begin(store, red, { start: tower({ disks: 3, pegs: 4 }), placeId: AWAY });
    await finish(store, await press(store, wide, { kind: 'hint' }, red), red);
    await winDaily(store, red, AWAY);

    const best = { ...SIZE, rules: 'classic', isRanked: true, fewest: 7 };
    expect(await store.rankings.wins(red.id)).toEqual({
      sizes: [
        { ...best, wins: 2, moves: 7, durationMs: 700 },
        { ...best, pegs: 4, wins: 1, isRanked: false, moves: 5, fewest: 5, durationMs: 5000 },
      ],
      otherWins: 1,
    });
    expect(await store.rankings.wins(red.id, HOME)).toEqual({
      sizes: [{ ...best, wins: 1, moves: 9, durationMs: 5000 }],
      otherWins: 1,
    });
    for (const [placeId, days] of [
      [undefined, [TODAY]],
      [HOME, []],
      [AWAY, [TODAY]],
    ]) {
      const solved = await store.rankings.solvedDailies(red.id, placeId);
      expect(solved.map(({ mode }) => mode.day)).toEqual(days);
    }
  });
});
