import { sql as raw } from 'kysely';
import { describe, expect, it } from 'vitest';
import { winOf } from '../../../src/game/scores/wins.js';
import { Moderation } from '../../../src/store/places/moderation.js';
import { recordWin } from '../../../src/store/rankings/wins.js';
import type { Store } from '../../../src/store/store.js';
import { postgres } from '../../support/databases.js';
import { range } from '../../support/oracles.js';
import {
  AWAY,
  begin,
  blue,
  describeEachDatabase,
  dump,
  freshStore,
  HOME,
  inspect,
  NOON,
  namesOn,
  red,
  save,
  solved,
  TODAY,
  teal,
  win,
} from '../fixtures.js';
import { steppingDatabase, undo } from './steps.js';

const LATER = range(1, 6).map((rank) => ({ id: `${rank}`, name: `${rank}` }));
const LATER_NAMES = LATER.map(({ name }) => name);

/** Teal wins before the first reset, Red between the two, and six more after the second. */
async function resetTwice(store: Store) {
  for (const [season, player] of [teal, red].entries()) {
    await win(store, player, { ms: 9000 });
    await store.moderation.reset(HOME, season);
  }
  await Promise.all(LATER.map((player) => win(store, player, { ms: Number(player.id) })));
}

async function untilOneWaitsForALock(url: string) {
  const sql = await inspect(url);
  const waiting = raw`select 1 from pg_stat_activity
    where datname = current_database() and wait_event_type = 'Lock'`;
  await expect.poll(async () => (await waiting.execute(sql)).rows).toHaveLength(1);
}

describeEachDatabase('undoing a reset', (database) => {
  it.each([
    ['housekeeping', (store: Store) => store.retention.sweep(NOON)],
    ['asking again', (store: Store) => undo(store.moderation, HOME)],
    [
      'the next reset',
      async ({ moderation }: Store, url: string) => {
        expect(await moderation.reset(HOME, 3)).toBe(true);
        expect((await dump(url)).standings.filter(({ season }) => season === 2)).toEqual([]);
        await undo(moderation, HOME);
      },
    ],
  ])('is finished by %s when it was interrupted', async (_, resume) => {
    const { store, url } = await freshStore(database);
    await resetTwice(store);
    const failing = await steppingDatabase(url, 2, async (step) => {
      if (step === 3) throw new Error('Killed');
    });
    await expect(undo(new Moderation(failing), HOME)).rejects.toThrow('Killed');
    expect(await namesOn(store, HOME)).toEqual(['1', '2', '3', '4', red.name]);

    await resume(store, url);
    expect(await namesOn(store, HOME)).toEqual([...LATER_NAMES, red.name]);
    expect((await dump(url)).servers).toMatchObject([{ season: 1, undoing: 0 }]);
  });

  it('keeps what happens between its steps', async () => {
    const { store, url } = await freshStore(database);
    await resetTwice(store);
    const busy = await steppingDatabase(url, 2, async (step) => {
      if (step !== 2) return;
      await win(store, LATER[5], { ms: 0, at: NOON + 1 });
      await win(store, LATER[4], { ms: 9999 });
      await store.moderation.setRemoved(HOME, '4', true);
      await store.forget('3', TODAY);
    });
    await undo(new Moderation(busy), HOME);
    expect(await namesOn(store, HOME)).toEqual(['6', '1', '2', '5', red.name]);
  });
});

describe.skipIf(!postgres.available)('while a win is being written on PostgreSQL', () => {
  /** Returns once Red's win is written but not committed. */
  async function winInFlight() {
    const { store, url } = await freshStore(postgres);
    await win(store, teal, { ms: 9000 });
    await store.moderation.reset(HOME, 0);
    const game = await begin(store, red);
    const database = await steppingDatabase(url, 1);
    let commit: () => void;
    let committed: Promise<void>;
    await new Promise<void>((written) => {
      committed = database.transactionFor(red.id, async (sql) => {
        await recordWin(sql, winOf(solved(game, red), red, HOME));
        await new Promise<void>((resolve) => {
          commit = resolve;
          written();
        });
      });
    });
    return { store, url, commit: () => Promise.all([commit(), committed]) };
  }

  it('others win, and a reset goes ahead', async () => {
    const { store, commit } = await winInFlight();
    await win(store, blue, { ms: 6000 });
    await win(store, blue, { placeId: AWAY });
    expect(await store.moderation.reset(HOME, 1)).toBe(true);
    await commit();
    expect(await namesOn(store, HOME)).toEqual([]);
    await undo(store.moderation, HOME);
    expect(await namesOn(store, HOME)).toEqual([red.name, blue.name]);
  });

  it.each([
    ['an undo', (store: Store) => undo(store.moderation, HOME), [red.name, teal.name]],
    ['a removal', (store: Store) => store.moderation.setRemoved(HOME, red.id, true), []],
    ['forgetting', (store: Store) => store.forget(red.id, TODAY), []],
  ])('%s waits for it, and then covers it', async (_, act, names) => {
    const { store, url, commit } = await winInFlight();
    const acting = act(store);
    await untilOneWaitsForALock(url);
    await Promise.all([commit(), acting]);
    expect(await namesOn(store, HOME)).toEqual(names);
  });
});

it.skipIf(!postgres.available)(
  'a win that meets the start of an undo goes to the restored season',
  async () => {
    const { store, url } = await freshStore(postgres);
    await store.moderation.reset(HOME, 0);
    const game = await begin(store, red);
    const sql = await inspect(url);
    const undoing = await sql.startTransaction().execute();
    await undoing.selectFrom('servers').selectAll().forUpdate().execute();
    await undoing.updateTable('servers').set({ season: 0 }).execute();

    const winning = save(store, solved(game, red), red);
    await untilOneWaitsForALock(url);
    await undoing.commit().execute();
    expect((await winning).awards.rank).toBe(1);
    expect(await namesOn(store, HOME)).toEqual([red.name]);
  },
);
