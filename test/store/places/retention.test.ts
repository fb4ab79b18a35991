import { expect, it } from 'vitest';
import { reconcile } from '../../../src/jobs/expiry.js';
import { Retention } from '../../../src/store/places/retention.js';
import type { Store } from '../../../src/store/store.js';
import { range } from '../../support/oracles.js';
import {
  AWAY,
  addResults,
  askDaily,
  askPuzzle,
  begin,
  blue,
  daysLater,
  describeEachDatabase,
  dump,
  exported,
  fillEveryTable,
  freshStore,
  HOME,
  inspect,
  NOON,
  namesOn,
  press,
  red,
  step,
  win,
} from '../fixtures.js';
import { steppingDatabase } from './steps.js';

const APPLICATION = '1';
const log = { info() {}, warn() {} };

const botIn = (...serverIds: string[]) => ({
  applicationId: APPLICATION,
  shards: { count: 1, ids: [0] },
  serverIds,
  isIn: (id: string) => serverIds.includes(id),
});

async function keepHouse(retention, days, membership = botIn()) {
  for (const day of days) {
    await retention.sweep(daysLater(day));
    await reconcile({ retention, membership, now: daysLater(day), log });
  }
}

/** The day, of those given, on which `HOME` loses its leaderboard. */
async function deletedOn(store: Store, days: number[], membership = botIn()) {
  for (const day of days) {
    await keepHouse(store.retention, [day], membership);
    if ((await namesOn(store, HOME)).length === 0) return day;
  }
  return 'never';
}

describeEachDatabase('retention', (database) => {
  it('deletes all of a server that removed the bot, and nothing else', async () => {
    const { store, url } = await freshStore(database);
    await fillEveryTable(store);
    const puzzle = await askPuzzle(store, red);
    const sql = await inspect(url);
    await sql.updateTable('games').set({ server_id: HOME }).where('id', '=', puzzle.id).execute();
    await store.retention.serversJoined([HOME, AWAY], APPLICATION);
    await store.retention.serverLeft(HOME, NOON);
    await store.retention.serverLeft(HOME, daysLater(10));
    await keepHouse(store.retention, range(30, 36), botIn(AWAY));
    const before = await dump(url);
    expect(await namesOn(store, HOME)).toHaveLength(2);

    await keepHouse(store.retention, [37], botIn(AWAY));
    const after = await dump(url);
    expect(JSON.stringify(after)).not.toContain(HOME);
    expect(after.seats).toEqual([]);
    for (const table of ['results', 'standings', 'names', 'servers', 'removals', 'ratings']) {
      const elsewhere = before[table].filter((row) => !JSON.stringify(row).includes(HOME));
      expect(after[table], table).toEqual(elsewhere);
    }
    const stays = ({ id, server_id }) => server_id !== HOME || id === puzzle.id;
    expect(after.games.map(({ id }) => id)).toEqual(before.games.filter(stays).map(({ id }) => id));
    expect(after.puzzle_results).toEqual(
      before.puzzle_results.map((row) => ({ ...row, server_id: null })),
    );
  });

  it('counts the days of an offline removal from when it is noticed', async () => {
    const { store } = await freshStore(database);
    await win(store, red);
    await keepHouse(store.retention, [0], botIn(HOME));
    expect(await deletedOn(store, [1000, ...range(1020, 1040)])).toBe(1037);
  });

  it('counts only the days on which the bot runs, each once', async () => {
    const { store } = await freshStore(database);
    await win(store, red);
    const days = [400, 400.1, 400.2, 500, 600, 700, 700.1, 800, 900, 1000, 1100, 1200];
    expect(await deletedOn(store, days)).toBe(1100);
  });

  it.each([
    ['a use', (store) => store.retention.placesUsed([HOME], daysLater(372)), 372 + 373],
    ['the clock is put right', (store) => keepHouse(store.retention, [5]), 373],
  ])('begins its notice afresh after %s', async (_, interrupt, day) => {
    const { store } = await freshStore(database);
    await win(store, red);
    expect(await deletedOn(store, range(360, 372))).toBe('never');
    await interrupt(store);
    expect(await deletedOn(store, range(day - 10, day + 1))).toBe(day);
  });

  it('does not trust a leaving that the first release noted, and counts a year from the upgrade', async () => {
    const { store, url } = await freshStore(database);
    await win(store, red);
    const asMigrated = { had_bot: 0, left_at: NOON, used_on: null } as const;
    await (await inspect(url)).updateTable('servers').set(asMigrated).execute();
    expect(await deletedOn(store, [100, ...range(460, 475)])).toBe(473);
  });

  it.each(['the gateway', 'its list'])(
    'keeps a server that %s shows to have the bot again',
    async (way) => {
      const { store } = await freshStore(database);
      await win(store, red);
      await store.retention.serverLeft(HOME, NOON);
      await keepHouse(store.retention, range(30, 36));
      if (way === 'the gateway') await store.retention.serversJoined([HOME], APPLICATION);
      else await keepHouse(store.retention, [40], botIn(HOME));
      expect(await deletedOn(store, [41, ...range(68, 80)])).toBe(78);
    },
  );

  it.each(['a game', 'a daily'])(
    'counts the 30 days afresh from %s after a removal',
    async (way) => {
      const { store } = await freshStore(database);
      await win(store, red);
      await store.retention.serverLeft(HOME, NOON);
      if (way === 'a game') await begin(store, blue, { at: daysLater(20) });
      else await askDaily(store, blue, HOME, daysLater(20));
      expect(await deletedOn(store, [30, ...range(45, 60)])).toBe(57);
    },
  );

  it("judges only its own shards' servers, among hundreds", async () => {
    const { store, url } = await freshStore(database);
    const sql = await inspect(url);
    // Each id is one below the next shard's first, where rounding to a double would move it.
    const ids = Array.from(
      { length: 800 },
      (_, index) => ((286_102_294_921n + BigInt(index)) << 22n) - 1n,
    );
    await store.retention.serversJoined(ids.map(String), APPLICATION);
    const [first, last] = [ids.slice(0, 6), ids.slice(-6)];
    const membership = botIn(...ids.slice(6, -6).map(String));
    const ownShards = { ...membership, shards: { count: 3, ids: [0, 2] } };
    await keepHouse(store.retention, [0, ...range(30, 37)], ownShards);
    const kept = await sql.selectFrom('servers').select('id').orderBy('id').execute();
    const gone = [...first, ...last].filter((id) => (id >> 22n) % 3n !== 1n);
    expect(kept.map(({ id }) => BigInt(id))).toEqual(ids.filter((id) => !gone.includes(id)));
  });

  it.each(['is told', 'sees'])(
    'deletes in steps, and stops when it %s that the server is back',
    async (way) => {
      const { store, url } = await freshStore(database);
      await win(store, red);
      await addResults(url, red, 100);
      await store.retention.serverLeft(HOME, NOON);
      await keepHouse(store.retention, range(30, 36));
      let isBack = false;
      const stepping = await steppingDatabase(url, 10, async (step) => {
        if (step < 3) return;
        if (way === 'sees') isBack = true;
        else await store.retention.serversJoined([HOME], APPLICATION);
      });
      const membership = { ...botIn(), isIn: () => isBack };
      await reconcile({ retention: new Retention(stepping), membership, now: daysLater(37), log });
      // One step took the game, and two took results.
      expect(await exported(store, HOME)).toHaveLength(81);
      expect(await namesOn(store, HOME)).toEqual([red.name]);
    },
  );

  it('deletes games without a move after 7 days, and never one with a move', async () => {
    const { store } = await freshStore(database);
    const moved = await step(store, await begin(store, red), red);
    const undone = await press(
      store,
      await step(store, await begin(store, red), red),
      { kind: 'undo' },
      red,
    );
    const touched = await press(
      store,
      await begin(store, red),
      { kind: 'hint' },
      red,
      daysLater(1),
    );
    const unplayed = await begin(store, red);
    const keptAt = async (now: number) => {
      await store.retention.sweep(now);
      const found = await Promise.all(
        [moved, undone, touched, unplayed].map(({ id }) => store.games.find(id)),
      );
      return found.filter(Boolean);
    };
    expect(await keptAt(daysLater(7) - 1)).toEqual([moved, undone, touched, unplayed]);
    expect(await keptAt(daysLater(7))).toEqual([moved, undone, touched]);
    expect(await keptAt(daysLater(9999))).toEqual([moved, undone]);
  });

  it('lets a verdict be shared once, and forgets that after 30 days', async () => {
    const { store } = await freshStore(database);
    const claim = () => store.sharedVerdicts.claim('1', NOON);
    expect((await Promise.all([claim(), claim()])).sort()).toEqual([false, true]);
    await store.retention.sweep(daysLater(30));
    expect(await claim()).toBe(false);
    await store.retention.sweep(daysLater(31));
    expect(await claim()).toBe(true);
  });

  it('sweeps more games than one step holds', async () => {
    const { store, url } = await freshStore(database);
    for (let game = 0; game < 5; game++) await begin(store, red);
    await new Retention(await steppingDatabase(url, 2)).sweep(daysLater(7));
    expect((await dump(url)).games).toEqual([]);
  });
});
