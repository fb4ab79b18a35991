import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { credits } from '../../../src/game/game.js';
import { describeLocation } from '../../../src/store/location.js';
import { sqlite } from '../../support/databases.js';
import {
  AWAY,
  afterBestMove,
  askDaily,
  begin,
  blue,
  daysLater,
  describeEachDatabase,
  dump,
  fillEveryTable,
  finish,
  freshStore,
  HOME,
  locationOf,
  namesOn,
  open,
  present,
  red,
  save,
  solved,
  step,
  TODAY,
  teal,
  win,
  winDaily,
} from '../fixtures.js';
import { undo } from './steps.js';

const TRACE_OF_RED = new RegExp(`${red.id}|${red.name}`);

describeEachDatabase('forgetting a player', (database) => {
  it('leaves neither id nor name in any table, and others as they were', async () => {
    const { store, url } = await freshStore(database);
    await fillEveryTable(store);
    const stats = await store.rankings.wins(blue.id);
    expect(JSON.stringify(await dump(url))).toMatch(TRACE_OF_RED);

    await store.forget(red.id, TODAY);
    await store.forget(red.id, TODAY);
    expect(JSON.stringify(await dump(url))).not.toMatch(TRACE_OF_RED);
    expect(await store.rankings.wins(blue.id)).toEqual(stats);
    expect(await namesOn(store, HOME)).toEqual([blue.name]);
  });

  it('leaves a co-op game to the others who have moved in it', async () => {
    const { store } = await freshStore(database);
    const alone = await step(store, await begin(store, red, { players: 'anyone' }), red);
    let shared = await begin(store, red, { players: 'anyone' });
    for (const player of [blue, red, red]) shared = await step(store, shared, player);

    await store.forget(red.id, TODAY);
    expect(await store.games.find(alone.id)).toBeUndefined();
    expect(await save(store, afterBestMove(shared, red), red)).toBeUndefined();
    const won = await finish(store, present(await store.games.find(shared.id)), teal);
    expect(won.owner).toBeNull();
    expect(credits(present(await store.games.find(won.id)))).toEqual([
      { name: teal.name, moves: 4 },
      { name: undefined, moves: 2 },
      { name: blue.name, moves: 1 },
    ]);
  });

  it('turns away the winning move of a game that was in progress', async () => {
    const { store, url } = await freshStore(database);
    const game = await begin(store, red);
    await store.forget(red.id, TODAY);
    expect(await save(store, solved(game, red), red)).toBeUndefined();
    expect(JSON.stringify(await dump(url))).not.toMatch(TRACE_OF_RED);
  });

  it('is not undone by a win, or by the undoing of a reset, at the same moment', async () => {
    const { store, url } = await freshStore(database);
    const other = await open(url);
    for (let round = 0; round < 8; round++) {
      await store.moderation.reset(HOME, 0);
      await win(store, red);
      const game = await begin(store, red, { placeId: AWAY });
      await Promise.all([
        store.forget(red.id, TODAY),
        save(other, solved(game, red), red),
        undo(other.moderation, HOME),
      ]);
      expect([await namesOn(store, HOME), await namesOn(store, AWAY)]).toEqual([[], []]);
    }
  });

  it("does not lift a moderator's removal", async () => {
    const { store } = await freshStore(database);
    await store.moderation.setRemoved(HOME, red.id, true);
    await store.forget(red.id, TODAY);
    await win(store, red);
    expect(await namesOn(store, HOME)).toEqual([]);
    await store.moderation.setRemoved(HOME, red.id, false);
    expect(await namesOn(store, HOME)).toEqual([red.name]);
  });

  it('gives no second attempt at an open daily, and keeps that hash only until it has closed everywhere', async () => {
    const { store, url } = await freshStore(database);
    await askDaily(store, red, HOME);
    await winDaily(store, blue, HOME, { at: daysLater(-1) });
    await winDaily(store, teal, HOME, { at: daysLater(-2) });
    for (const { id } of [red, blue, teal]) await store.forget(id, TODAY);
    const spentAt = async (now: number) => {
      await store.retention.sweep(now);
      return (await dump(url)).spent_dailies.map(({ day }) => day - TODAY);
    };

    expect(await spentAt(daysLater(0.5) - 1)).toEqual([-2, -1, 0]);
    expect(await askDaily(store, red, AWAY)).toBeUndefined();
    expect(await store.dailies.attempts(red.id, [TODAY])).toEqual(['spent']);
    expect(await askDaily(store, blue, HOME, daysLater(-1))).toBeUndefined();
    expect(await askDaily(store, blue, HOME)).toBeDefined();
    expect(await askDaily(store, red, HOME, daysLater(1))).toBeDefined();
    expect(await spentAt(daysLater(2.5))).toEqual([0]);
    expect(await spentAt(daysLater(3.5))).toEqual([]);
  });
});

it("forgetting a player leaves no trace in SQLite's files", async () => {
  const { store, url } = await freshStore(sqlite);
  const folder = dirname(describeLocation(locationOf(url)));
  const bytes = () =>
    readdirSync(folder)
      .filter((name) => !name.endsWith('-shm'))
      .map((name) => readFileSync(join(folder, name), 'latin1'))
      .join();
  await fillEveryTable(store);
  expect(TRACE_OF_RED.test(bytes())).toBe(true);
  await store.forget(red.id, TODAY);
  expect(TRACE_OF_RED.test(bytes())).toBe(false);
});
