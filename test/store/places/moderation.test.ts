import { expect, it } from 'vitest';
import {
  AWAY,
  addResults,
  blue,
  describeEachDatabase,
  exported,
  freshStore,
  HOME,
  NOON,
  namesOn,
  open,
  red,
  SIZE,
  TODAY,
  teal,
  win,
  winDaily,
} from '../fixtures.js';
import { undo } from './steps.js';

describeEachDatabase('moderation', (database) => {
  it("hides a removed player's past and future here, until restored", async () => {
    const { store } = await freshStore(database);
    const visible = async () => ({
      allTime: await namesOn(store, HOME),
      daily: await namesOn(store, HOME, { kind: 'daily', day: TODAY }),
      sizes: (await store.rankings.wins(red.id, HOME)).sizes.length,
      exported: (await exported(store, HOME)).length,
    });
    await win(store, red);
    await win(store, red, { placeId: AWAY });
    await store.moderation.setRemoved(HOME, red.id, true);
    await winDaily(store, red, HOME);
    expect(await visible()).toEqual({ allTime: [], daily: [], sizes: 0, exported: 0 });
    expect(await namesOn(store, AWAY)).toEqual([red.name]);

    await store.moderation.setRemoved(HOME, red.id, false);
    expect(await visible()).toEqual({
      allTime: [red.name],
      daily: [red.name],
      sizes: 1,
      exported: 2,
    });
  });

  it('resets once for a double press, and keeps later wins when that is undone', async () => {
    const { store, url } = await freshStore(database);
    const other = await open(url);
    await win(store, red, { ms: 1 });
    await win(store, blue, { ms: 9 });
    const resets = await Promise.all(
      [store, other].map(({ moderation }) => moderation.reset(HOME, 0)),
    );
    expect(resets.sort()).toEqual([false, true]);
    expect(await store.moderation.revision(HOME)).toBe(1);
    expect(await namesOn(store, HOME)).toEqual([]);

    await win(store, red, { ms: 8 });
    await win(store, blue, { ms: 2 });
    await win(store, teal, { ms: 3 });
    expect(await undo(store.moderation, HOME)).toBe(true);
    expect(await namesOn(store, HOME)).toEqual([red.name, blue.name, teal.name]);
    expect(await undo(store.moderation, HOME)).toBe(false);
  });

  it("exports each of this server's results once, the newest first", async () => {
    const { store, url } = await freshStore(database);
    expect(await exported(store, HOME)).toEqual([]);
    await win(store, red, { wasted: 2 });
    await win(store, blue, { placeId: AWAY });
    await addResults(url, red, 1200);

    const [newest, ...others] = await exported(store, HOME);
    expect(newest).toMatchObject({
      ...SIZE,
      playerId: red.id,
      name: red.name,
      kind: 'tower',
      isRanked: true,
      moves: 9,
      fewest: 7,
      durationMs: 5000,
      finishedAt: NOON + 5000,
    });
    expect(others).toHaveLength(1200);
    expect(new Set(others.map(({ durationMs }) => durationMs)).size).toBe(1200);
    expect(others).toEqual(others.toSorted((a, b) => b.finishedAt - a.finishedAt));
  });
});
