import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DAY_MS, monthOf } from '../../../src/game/time/calendar.js';
import type { Store } from '../../../src/store/store.js';
import {
  AWAY,
  askDaily,
  blue,
  daysLater,
  describeEachDatabase,
  finish,
  freshStore,
  HOME,
  NOON,
  red,
  TODAY,
  winDaily,
} from '../fixtures.js';
import { undo } from '../places/steps.js';

const JANUARY = monthOf(NOON);
const FEBRUARY_FIRST = Date.UTC(2026, 1, 1);

async function pointsIn(store: Store, placeId: string, month = JANUARY) {
  const { rows } = await store.rankings.monthPage(placeId, month, 0, '');
  return rows.map(({ name, points }) => [name, points]);
}

describeEachDatabase('the month', (database) => {
  it('ranks by points and then total time, on every page', async () => {
    const { store } = await freshStore(database);
    const daily = fc.record({
      wasted: fc.constantFrom(0, 2, 8, 10, 12),
      ms: fc.integer({ min: 1, max: 2e9 }),
    });
    const players = fc
      .sample(fc.array(daily, { minLength: 1, maxLength: 2 }), { numRuns: 23, seed: 1 })
      .map((dailies, index) => ({ id: `${index}`, name: `Player ${index}`, dailies }));
    await Promise.all(
      players.map(async ({ dailies, ...player }) => {
        for (const [day, plan] of dailies.entries()) {
          await winDaily(store, player, HOME, {
            ...plan,
            ms: plan.ms % DAY_MS,
            at: daysLater(day),
          });
        }
      }),
    );
    const worth = { 0: 10, 2: 8, 8: 2, 10: 1, 12: 1 };
    const expected = players
      .map(({ id, name, dailies }) => ({
        playerId: id,
        name,
        dailies: dailies.length,
        points: dailies.reduce((sum, { wasted }) => sum + worth[wasted], 0),
        durationMs: dailies.reduce((sum, { ms }) => sum + (ms % DAY_MS), 0),
      }))
      .sort((a, b) => b.points - a.points || a.durationMs - b.durationMs)
      .map((row, index) => ({ ...row, rank: index + 1 }));

    for (const [wanted, page] of [
      [0, 0],
      [1, 1],
      [2, 2],
      [Number.MAX_SAFE_INTEGER, 2],
    ]) {
      expect(await store.rankings.monthPage(HOME, JANUARY, wanted, expected[11].playerId)).toEqual({
        page,
        players: 23,
        rows: expected.slice(10 * page, 10 * page + 10),
        caller: expected[11],
      });
    }
  });

  it("counts a daily in its puzzle's month, though it ends in the next", async () => {
    const { store } = await freshStore(database);
    await winDaily(store, red, HOME, { at: FEBRUARY_FIRST - 1, ms: 60_000 });
    await winDaily(store, blue, HOME, { at: FEBRUARY_FIRST, wasted: 2 });
    expect(await pointsIn(store, HOME)).toEqual([[red.name, 10]]);
    expect(await pointsIn(store, HOME, JANUARY + 1)).toEqual([[blue.name, 8]]);
    expect(await pointsIn(store, AWAY)).toEqual([]);
  });

  it('follows removals, resets, undos and deletions', async () => {
    const { store } = await freshStore(database);
    const { moderation } = store;
    await winDaily(store, red, HOME);
    await moderation.reset(HOME, 0);
    await askDaily(store, red, HOME);
    await winDaily(store, red, HOME, { at: daysLater(1), wasted: 2 });
    expect(await pointsIn(store, HOME)).toEqual([[red.name, 8]]);
    await undo(moderation, HOME);
    await moderation.setRemoved(HOME, red.id, true);
    expect(await pointsIn(store, HOME)).toEqual([]);
    await moderation.setRemoved(HOME, red.id, false);
    expect(await pointsIn(store, HOME)).toEqual([[red.name, 18]]);
    await store.forget(red.id, TODAY);
    expect(await pointsIn(store, HOME)).toEqual([]);
  });

  it('gives a daily the same points everywhere, and the rank of each place', async () => {
    const { store } = await freshStore(database);
    await winDaily(store, blue, HOME);
    await askDaily(store, red, AWAY);
    await finish(store, await askDaily(store, red, HOME), red, { wasted: 2 });
    expect((await askDaily(store, red, HOME)).awards).toMatchObject({ rank: 2, points: 8 });
    expect((await askDaily(store, red, AWAY)).awards).toMatchObject({ rank: 1, points: 8 });
  });
});
