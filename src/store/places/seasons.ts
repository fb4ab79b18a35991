// A reset begins the next season and deletes nothing. An undo goes back a season at once, and then
// folds the later standings into it in steps, which anyone can take up after an interruption.
import { sql as raw } from 'kysely';
import { latestPostRedraws } from '../cards/redraws.js';
import type { Database } from '../database.js';
import type { TransactionPlan } from '../engines/engine.js';
import { keepBetter, RANK_ORDER } from '../rankings/standings.js';
import type { Transaction } from '../schema.js';
import { FORGETTING, moderating } from './locks.js';
import { placeKnown } from './places.js';

const FOLDED = [
  ...(['user_id', 'server_id', 'board', 'hidden'] as const),
  ...(['moves', 'fewest', 'duration_ms', 'finished_at'] as const),
];

/** False if `season` is no longer the current one. */
export async function beginSeasonAfter(
  database: Database,
  placeId: string,
  season: number,
): Promise<boolean> {
  await finishUndo(database, placeId);
  return database.transaction(async (sql) => {
    await placeKnown(sql, placeId).execute();
    const { numUpdatedRows } = await sql
      .updateTable('servers')
      .set({ season: season + 1 })
      .where((row) => row.and({ id: placeId, season, undoing: 0 }))
      .executeTakeFirstOrThrow();
    await latestPostRedraws(sql, placeId).execute();
    return numUpdatedRows === 1n;
  }, planFor(placeId));
}

/** False if there was no reset. While one undo is unfinished, asking again only finishes it. */
export async function undoSeason(database: Database, placeId: string): Promise<boolean> {
  const isUndoing = await database.transaction(async (sql) => {
    // This waits for the wins that are writing to the season, so that none arrives after the fold.
    const place = await sql
      .selectFrom('servers')
      .select(['season', 'undoing'])
      .where('id', '=', placeId)
      .forUpdate()
      .executeTakeFirst();
    if (place?.undoing) return true;
    if (!place?.season) return false;
    await sql
      .updateTable('servers')
      .set({ season: place.season - 1, undoing: 1 })
      .where('id', '=', placeId)
      .execute();
    return true;
  }, planFor(placeId));
  if (isUndoing) await finishUndo(database, placeId);
  return isUndoing;
}

export function finishUndo(database: Database, placeId: string): Promise<void> {
  return database.inSteps(
    (sql, rows) => foldSome(sql, placeId, rows),
    // A row on its way between seasons would escape a deletion made at the same moment.
    { locks: [FORGETTING, moderating(placeId)], placeId },
  );
}

function planFor(placeId: string): TransactionPlan {
  return { locks: [moderating(placeId)], placeId };
}

async function foldSome(sql: Transaction, placeId: string, rows: number): Promise<boolean> {
  const place = await sql
    .selectFrom('servers')
    .select('season')
    .select(
      raw<string | null>`(select board from standings
        where server_id = servers.id and season = servers.season + 1 limit 1)`.as('unfolded'),
    )
    .where((row) => row.and({ id: placeId, undoing: 1 }))
    .executeTakeFirst();
  if (!place) return false;
  if (place.unfolded === null) {
    await sql.updateTable('servers').set({ undoing: 0 }).where('id', '=', placeId).execute();
    await latestPostRedraws(sql, placeId).execute();
    return false;
  }

  const some = (['board', 'hidden', ...RANK_ORDER] as const)
    .reduce((query, column) => query.orderBy(column), sql.selectFrom('standings'))
    .where((row) => row.and({ server_id: placeId, season: place.season + 1 }))
    .limit(rows);
  const key = ['user_id', 'server_id', 'season', 'board'] as const;
  await sql.writeTogether(
    sql
      .insertInto('standings')
      .columns([...FOLDED, 'season'])
      .expression(some.select([...FOLDED, raw`season - 1`.as('season')]))
      .onConflict(keepBetter),
    sql
      .deleteFrom('standings')
      .where(raw<boolean>`(user_id, server_id, season, board) in ${some.select(key)}`),
  );
  return true;
}
