// A reset begins the next season and deletes nothing. An undo goes back a season at once, and then
// merges the later season into it in steps, which any process can take up after an interruption.
import { latestPostRedraws } from '../cards/redraws.js';
import type { Database } from '../database.js';
import type { TransactionPlan } from '../engines/engine.js';
import { keyOf } from '../keys.js';
import { keepBetter, RANK_ORDER } from '../rankings/standings.js';
import { PRIMARY_KEYS, type Transaction } from '../schema.js';
import { FORGETTING, moderating } from './locks.js';
import { insertPlace } from './places.js';

/** Every column of `standings` but the season. */
const MERGED = [
  ...(['user_id', 'server_id', 'board', 'hidden'] as const),
  ...(['moves', 'fewest', 'duration_ms', 'finished_at', 'dragged'] as const),
];

/** False if there has been a reset or an undo since `revision` was read. */
export async function beginSeason(
  database: Database,
  placeId: string,
  revision: number,
): Promise<boolean> {
  await finishUndo(database, placeId);
  return database.transaction(async (sql) => {
    await insertPlace(sql, placeId).execute();
    const { numUpdatedRows } = await sql
      .updateTable('servers')
      .set((row) => ({ season: row('season', '+', 1), revision: revision + 1 }))
      .where((row) => row.and({ id: placeId, revision, undoing: 0 }))
      .executeTakeFirstOrThrow();
    await latestPostRedraws(sql, placeId).execute();
    return numUpdatedRows === 1n;
  }, planFor(placeId));
}

/**
 * False if there was no reset. A request counts once, however many processes receive it: its id is a
 * snowflake, so a later request has a larger one. During an undo, a new request only finishes it.
 */
export async function undoSeason(
  database: Database,
  placeId: string,
  requestId: string,
): Promise<boolean> {
  const isUndone = await database.transaction(async (sql) => {
    // This waits for the wins that are writing to the season, so that none arrives after the merge.
    const place = await sql
      .selectFrom('servers')
      .selectAll()
      .where('id', '=', placeId)
      .forUpdate()
      .executeTakeFirst();
    if (!place) return false;
    if (BigInt(requestId) <= BigInt(place.last_undo_id ?? 0)) return true;
    if (!place.undoing && place.season === 0) return false;
    const back = { season: place.season - 1, revision: place.revision + 1, undoing: 1 } as const;
    await sql
      .updateTable('servers')
      .set({ last_undo_id: requestId, ...(place.undoing ? {} : back) })
      .where('id', '=', placeId)
      .execute();
    return true;
  }, planFor(placeId));
  if (isUndone) await finishUndo(database, placeId);
  return isUndone;
}

export function finishUndo(database: Database, placeId: string): Promise<void> {
  return database.inSteps(
    (sql, rows) => mergeSome(sql, placeId, rows),
    // Without this lock, /hanoi forget could miss a row that is being moved between seasons.
    { locks: [FORGETTING, moderating(placeId)], placeId },
  );
}

function planFor(placeId: string): TransactionPlan {
  return { locks: [moderating(placeId)], placeId };
}

async function mergeSome(sql: Transaction, placeId: string, rows: number): Promise<boolean> {
  const place = await sql
    .selectFrom('servers')
    .select('season')
    .where((row) => row.and({ id: placeId, undoing: 1 }))
    .executeTakeFirst();
  if (!place) return false;
  const later = { server_id: placeId, season: place.season + 1 };
  if (await mergeStandings(sql, later, rows)) return true;
  if (await mergePuzzlePlayers(sql, later, rows)) return true;
  await sql.updateTable('servers').set({ undoing: 0 }).where('id', '=', placeId).execute();
  await latestPostRedraws(sql, placeId).execute();
  return false;
}

type Season = { server_id: string; season: number };

async function mergeStandings(sql: Transaction, later: Season, rows: number): Promise<boolean> {
  const some = (['board', 'hidden', ...RANK_ORDER] as const)
    .reduce((query, column) => query.orderBy(column), sql.selectFrom('standings'))
    .where((row) => row.and(later))
    .limit(rows);
  if (!(await some.select('board').limit(1).executeTakeFirst())) return false;
  await sql.writeTogether(
    sql
      .insertInto('standings')
      .columns([...MERGED, 'season'])
      .expression(some.select(MERGED).select((row) => row('season', '-', 1).as('season')))
      .onConflict(keepBetter),
    sql
      .deleteFrom('standings')
      .where(keyOf('standings'), 'in', some.select(PRIMARY_KEYS.standings)),
  );
  return true;
}

async function mergePuzzlePlayers(sql: Transaction, later: Season, rows: number): Promise<boolean> {
  const players = await sql
    .selectFrom('puzzle_players')
    .selectAll()
    .where((row) => row.and(later))
    .limit(rows)
    .execute();
  if (players.length === 0) return false;
  const ids = players.map(({ user_id }) => user_id);
  await sql.writeTogether(
    sql
      .insertInto('puzzle_players')
      .values(players.map((player) => ({ ...player, season: later.season - 1 })))
      .onConflict((conflict) => conflict.doNothing()),
    sql
      .deleteFrom('puzzle_players')
      .where((row) => row.and(later))
      .where('user_id', 'in', ids),
  );
  return true;
}
