import { expect, it } from 'vitest';
import { startOfDay } from '../../../src/game/time/calendar.js';
import { dailyPuzzle, hasFinishedDaily } from '../../../src/play/daily.js';
import {
  AWAY,
  askDaily,
  blue,
  daysLater,
  describeEachDatabase,
  dump,
  exported,
  finish,
  freshStore,
  HOME,
  NOON,
  namesOn,
  open,
  present,
  press,
  red,
  step,
  TODAY,
  win,
  winDaily,
} from '../fixtures.js';

const boardOf = (day: number) => ({ kind: 'daily', day }) as const;

function seeded(seed: number) {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

describeEachDatabase('the daily puzzle', (database) => {
  it('is picked once, whoever asks at once or later', async () => {
    const { store, url } = await freshStore(database);
    const other = await open(url);
    const puzzles = await Promise.all(
      [store, other, store, other].map((each, index) =>
        dailyPuzzle({ store: each, random: seeded(index + 1) }, TODAY),
      ),
    );
    const stored = await dailyPuzzle({ store: await open(url), random: seeded(99) }, TODAY);
    expect(puzzles).toEqual([stored, stored, stored, stored]);
  });

  it('does not repeat within a year, even when chance does', async () => {
    const { store } = await freshStore(database);
    const puzzleOn = async (day: number) =>
      (await dailyPuzzle({ store, random: seeded(1) }, TODAY + day)).start.pegOf.join();
    // The same weekday has the same grade, so the same chance would pick the same puzzle.
    const year = [];
    for (const day of [0, 7, 14, 98, 357, 364]) year.push(await puzzleOn(day));
    expect(new Set(year).size).toBe(year.length);
    expect(await puzzleOn(371)).toBe(year[0]);
  });

  it('has one attempt across servers, which enters the board of each', async () => {
    const { store, url } = await freshStore(database);
    const other = await open(url);
    const attempts = await Promise.all([
      askDaily(store, red, HOME),
      askDaily(other, { ...red, name: 'Scarlet' }, AWAY),
      askDaily(other, red, null),
    ]);
    expect(new Set(attempts.map((game) => present(game).id)).size).toBe(1);

    const moved = await step(store, present(attempts[0]), red, NOON + 60_000);
    expect(await askDaily(store, red, HOME, NOON + 61_000)).toEqual(moved);
    expect(await namesOn(store, HOME, boardOf(TODAY))).toEqual([]);
    await finish(store, moved, red, { ms: 5000 });
    const { rows } = await store.rankings.page(HOME, boardOf(TODAY), 0, red.id);
    expect(rows).toMatchObject([{ name: red.name, durationMs: 65_000 }]);
    expect(await namesOn(store, AWAY, boardOf(TODAY))).toEqual(['Scarlet']);
  });

  it("enters another server's board when asked for there, once", async () => {
    const { store } = await freshStore(database);
    const won = await winDaily(store, red, null);
    await winDaily(store, blue, AWAY, { wasted: 2 });
    expect(await namesOn(store, AWAY, boardOf(TODAY))).toEqual([blue.name]);
    expect(await askDaily(store, red, AWAY)).toMatchObject({ id: won.id, status: 'won' });
    expect(await namesOn(store, AWAY, boardOf(TODAY))).toEqual([red.name, blue.name]);

    await store.moderation.reset(AWAY, 0);
    await askDaily(store, red, AWAY);
    expect(await namesOn(store, AWAY, boardOf(TODAY))).toEqual([]);
    expect(await exported(store, AWAY)).toHaveLength(2);
  });

  it('reaches a server in which it is asked for during the winning move', async () => {
    const { store, url } = await freshStore(database);
    const other = await open(url);
    const game = present(await askDaily(store, red, HOME));
    await Promise.all([finish(store, game, red), askDaily(other, red, AWAY)]);
    expect(await namesOn(store, AWAY, boardOf(TODAY))).toEqual([red.name]);
  });

  it('does not bring back the name under which it was begun', async () => {
    const { store } = await freshStore(database);
    const game = present(await askDaily(store, red, HOME));
    const renamed = { ...red, name: 'Crimson' };
    await win(store, renamed);
    await finish(store, game, renamed);
    expect(await namesOn(store, HOME, boardOf(TODAY))).toEqual(['Crimson']);
  });

  it('belongs to the day on which it began', async () => {
    const { store } = await freshStore(database);
    const midnight = startOfDay(TODAY + 1);
    const late = present(await askDaily(store, red, HOME, midnight - 1));
    const next = present(await askDaily(store, red, HOME, midnight));
    expect(next.start).not.toEqual(late.start);
    await finish(store, late, red);
    expect(await namesOn(store, HOME, boardOf(TODAY))).toEqual([red.name]);
    expect(await namesOn(store, HOME, boardOf(TODAY + 1))).toEqual([]);
    expect(await store.games.openAttempts(red.id, midnight)).toEqual([next]);
  });

  it('is spent by giving up', async () => {
    const { store, url } = await freshStore(database);
    const state = async () => ({
      open: (await store.games.openAttempts(red.id, NOON)).length > 0,
      over: await hasFinishedDaily({ store }, { caller: red, at: NOON }, TODAY),
    });
    expect(await state()).toEqual({ open: false, over: false });
    const game = present(await askDaily(store, red, HOME));
    expect(await state()).toEqual({ open: true, over: false });
    const abandoned = await press(store, game, { kind: 'give-up' }, red);
    expect(await state()).toEqual({ open: false, over: true });
    expect(await askDaily(store, red, AWAY)).toEqual(abandoned);
    expect(await dump(url)).toMatchObject({
      daily_entries: [{ day: TODAY }, { day: TODAY }],
      results: [],
    });
  });

  it('counts a streak of solved days, to which practice adds nothing', async () => {
    const { store } = await freshStore(database);
    const streakAfter = async (day: number) =>
      (await winDaily(store, red, day % 2 ? HOME : null, { at: daysLater(day) })).awards.streak;
    expect([await streakAfter(0), await streakAfter(1), await streakAfter(2)]).toEqual([1, 2, 3]);
    await askDaily(store, red, HOME, daysLater(3));
    await win(store, red, { kind: 'daily-practice', day: TODAY + 3, at: daysLater(3) });
    expect(await namesOn(store, HOME, boardOf(TODAY + 3))).toEqual([]);
    expect(await streakAfter(4)).toBe(1);
  });
});
