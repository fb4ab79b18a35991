import { describe, onTestFinished } from 'vitest';
import { type Game, newGame, type Player } from '../../src/game/game.js';
import { DAY_MS, dayOf } from '../../src/game/time/calendar.js';
import { type Action, takeTurn } from '../../src/game/turn.js';
import { saveTurn } from '../../src/play/act.js';
import { openDaily } from '../../src/play/daily.js';
import { openPuzzle } from '../../src/play/puzzle.js';
import { NEW_GAME_LIMIT } from '../../src/play/start.js';
import { bestMove } from '../../src/solver/distance.js';

import { connect } from '../../src/store/engines/connect.js';
import { readLocation } from '../../src/store/location.js';
import { PRIMARY_KEYS, type Tables } from '../../src/store/schema.js';
import { openStore, type Store } from '../../src/store/store.js';
import { type Sketch, setupOf } from '../game/setups.js';
import { databases, type TestDatabase } from '../support/databases.js';

// None of these ids fits a double.
export const red = { id: '1100000000000000001', name: 'Red Player' };
export const blue = { id: '1100000000000000002', name: 'Blue Player' };
export const teal = { id: '1100000000000000003', name: 'Teal Player' };
export const HOME = '1200000000000000001';
export const AWAY = '1200000000000000002';

/** A Wednesday. */
export const NOON = Date.UTC(2026, 0, 7, 12);
export const TODAY = dayOf(NOON);
export const SIZE = { disks: 3, pegs: 3 };
export const ALL_TIME = { kind: 'all-time', size: SIZE } as const;

export function describeEachDatabase(title: string, suite: (database: TestDatabase) => void) {
  for (const database of databases) {
    describe.skipIf(!database.available)(`${title} on ${database.name}`, () => suite(database));
  }
}

export function present<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error('Expected a value');
  return value;
}

export const locationOf = (url: string) => present(readLocation(url));

export async function open(url: string) {
  const store = await openStore(locationOf(url));
  onTestFinished(() => store.close());
  return store;
}

export async function freshStore(database: TestDatabase) {
  const url = await database.create();
  return { url, store: await open(url) };
}

/** A connection that goes around the store. */
export async function inspect(url: string) {
  const { sql } = await connect(locationOf(url), 'maintenance');
  onTestFinished(() => sql.destroy());
  return sql;
}

/** Every row of every table, in an order that does not depend on the database. */
export async function dump(url: string) {
  const sql = await inspect(url);
  const tables: Record<string, object[]> = {};
  for (const table of Object.keys(PRIMARY_KEYS) as (keyof Tables)[]) {
    const rows = await sql.selectFrom(table).selectAll().execute();
    tables[table] = rows.sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
  }
  return tables;
}

export interface Plan extends Sketch {
  readonly at?: number;
  /** Moves beyond the fewest: 0, or 2 and more in steps of 2. */
  readonly wasted?: number;
  /** From the first move to the last. */
  readonly ms?: number;
}

let gamesMade = 0;

export function gameOf(owner: Player, { at = NOON, wasted: _, ms: __, ...setup }: Plan = {}) {
  return newGame(`game${++gamesMade}`, owner, setupOf({ placeId: HOME, ...setup }), at);
}

export async function begin(store: Store, owner: Player, plan: Plan = {}) {
  const game = gameOf(owner, plan);
  if (await store.games.create(game, owner, NEW_GAME_LIMIT))
    throw new Error('Too many games in a minute');
  return game;
}

export function turn(game: Game, action: Action, player: Player, at = game.updatedAt) {
  const next = takeTurn(game, action, player, at);
  if (!next.ok) throw new Error(`Refused: ${next.problem.kind}`);
  return next.value;
}

export function afterBestMove(game: Game, player: Player, at = game.updatedAt) {
  const { from, to } = present(bestMove(game.position, game.goal));
  return turn(game, { kind: 'move', move: { from, to } }, player, at);
}

/** Stores the next version of a game. Nothing if another change got there first. */
export function save(store: Store, game: Game, player: Player, placeId: string | null = HOME) {
  return saveTurn({ store }, { caller: player, placeId }, game, game.version - 1);
}

export async function press(store: Store, game: Game, action: Action, player: Player, at?: number) {
  return present(await save(store, turn(game, action, player, at), player));
}

export async function step(store: Store, game: Game, player: Player, at?: number) {
  return present(await save(store, afterBestMove(game, player, at), player));
}

/** The won game as one next version, not yet stored: a write for each move would only be slower. */
export function solved(game: Game, player: Player, { wasted = 0, ms = 5000 }: Plan = {}) {
  let next = game;
  for (let extra = 0; extra < wasted; extra += 2) {
    next = afterBestMove(next, player);
    const { from, to } = present(next.moves.at(-1));
    next = turn(next, { kind: 'move', move: { from: to, to: from } }, player);
  }
  while (next.status === 'playing') next = afterBestMove(next, player);
  return { ...next, version: game.version + 1, updatedAt: game.updatedAt + ms };
}

export async function finish(store: Store, game: Game, player: Player, plan: Plan = {}) {
  return present(await save(store, solved(game, player, plan), player));
}

export async function win(store: Store, player: Player, plan: Plan = {}) {
  return finish(store, await begin(store, player, plan), player, plan);
}

function servicesOf(store: Store) {
  return {
    store,
    random: Math.random,
    cards: { wake() {} },
    newGameId: () => `game${++gamesMade}`,
  };
}

/** What /hanoi puzzle does. */
export async function askPuzzle(store: Store, player: Player, at = NOON) {
  return (await openPuzzle(servicesOf(store), { caller: player, placeId: null, at })).value;
}

export async function solvePuzzle(store: Store, player: Player, placeId: string | null, at = NOON) {
  return present(
    await save(store, solved(await askPuzzle(store, player, at), player), player, placeId),
  );
}

/** What /hanoi daily does. */
export async function askDaily(store: Store, player: Player, placeId: string | null, at = NOON) {
  return (await openDaily(servicesOf(store), { caller: player, placeId, at })).value;
}

export async function winDaily(
  store: Store,
  player: Player,
  placeId: string | null,
  plan: Plan = {},
) {
  const game = present(await askDaily(store, player, placeId, plan.at));
  return present(await save(store, solved(game, player, plan), player, placeId));
}

export const daysLater = (days: number) => NOON + days * DAY_MS;

export async function namesOn(
  store: Store,
  placeId: string,
  board: Parameters<Store['rankings']['page']>[1] = ALL_TIME,
) {
  const { rows } = await store.rankings.page(placeId, board, 0, red.id);
  return rows.map(({ name }) => name);
}

export async function exported(store: Store, placeId: string) {
  const results = [];
  for await (const batch of store.moderation.results(placeId)) results.push(...batch);
  return results;
}

/** Returns a game in progress. */
export async function fillEveryTable(store: Store) {
  for (const player of [red, blue]) {
    for (const placeId of [HOME, AWAY, null]) await win(store, player, { placeId });
    const solvedDaily = await winDaily(store, player, HOME, { at: daysLater(-1) });
    await store.games.shares.claim(solvedDaily.id, HOME);
    await store.games.preferences.remember(player.id, { display: 'text' });
    await askDaily(store, player, HOME);
    await solvePuzzle(store, player, HOME);
    await store.visits.create(
      `code of ${player.name}`,
      { caller: player, gameId: 'game' },
      NOON,
      NOON + 1,
    );
    const raced = await begin(store, player);
    const race = {
      id: `race of ${raced.id}`,
      placeId: HOME,
      locale: 'en-US',
      start: raced.start,
      goal: raced.goal,
      createdAt: NOON,
      closesAt: NOON + 60_000,
    };
    await store.races.create(race, player, null);
    const mode = { kind: 'race', raceId: race.id, closesAt: race.closesAt };
    await store.races.join(race, { ...raced, id: race.id, mode }, player);
    await store.cards.keepToken(`race:${race.id}`, {
      token: 'token',
      messageId: '@original',
      at: NOON,
    });
    const together = await begin(store, player, { players: 'anyone' });
    await step(store, await step(store, together, red), blue);
  }
  for (const serverId of [HOME, AWAY]) {
    const audience = { serverId, channelId: serverId, roleId: null, locale: 'en-US' };
    await store.posts.change(serverId, () => ({
      schedule: {
        ...audience,
        hour: 9,
        zone: 'UTC',
        scheduledAt: NOON,
        dueAt: NOON,
        problem: null,
      },
      sending: { ...audience, madeAt: NOON, day: TODAY, messageId: null, tries: 1 },
    }));
  }
  await store.moderation.setRemoved(AWAY, red.id, true);
  await store.moderation.setRemoved(HOME, teal.id, true);
  await store.moderation.reset(AWAY, 0);
  await askDaily(store, teal, HOME);
  await store.forget(teal.id, TODAY);
  return step(store, await begin(store, red), red);
}

/** Many results of one player in `HOME`, several to each millisecond. */
export async function addResults(url: string, player: Player, count: number) {
  const sql = await inspect(url);
  const rows = Array.from({ length: count }, (_, index) => ({
    ...SIZE,
    id: `added${index}`,
    server_id: HOME,
    user_id: player.id,
    kind: 'tower' as const,
    day: null,
    ranked: 1 as const,
    moves: 7,
    fewest: 7,
    duration_ms: index,
    dragged: 0,
    finished_at: NOON - Math.floor(index / 7),
  }));
  await sql.insertInto('results').values(rows).execute();
}
