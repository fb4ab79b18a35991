// The steps of long deletions. Each changes at most `rows` rows, and says whether it found any.
import { deleteCardsOfPlace } from '../cards/redraws.js';
import { keyOf, type TableWith, untyped } from '../keys.js';
import { PRIMARY_KEYS, type Sql, type Transaction } from '../schema.js';

/**
 * What becomes of each table's rows when their place goes, in the order of deletion. A row that is
 * the player's own stays, without the place.
 */
const PLACE_TABLES: Record<TableWith<'server_id'>, 'delete' | 'detach'> = {
  schedules: 'delete',
  posts: 'delete',
  games: 'delete',
  daily_entries: 'delete',
  shares: 'delete',
  races: 'delete',
  results: 'delete',
  standings: 'delete',
  puzzle_results: 'detach',
  puzzle_players: 'delete',
  names: 'delete',
  removals: 'delete',
};

export async function deleteSomeOfPlace(
  sql: Transaction,
  placeId: string,
  rows: number,
): Promise<boolean> {
  await sql.writeTogether(...deleteCardsOfPlace(sql, placeId));
  // An open puzzle stays, or its player could skip it.
  await sql
    .updateTable('games')
    .set({ server_id: null })
    .where((row) => row.and({ server_id: placeId, kind: 'puzzle', status: 'playing' }))
    .execute();
  for (const table of Object.keys(PLACE_TABLES) as TableWith<'server_id'>[]) {
    if ((await clearSome(sql, table, placeId, rows)) > 0n) return true;
  }
  return false;
}

async function clearSome(
  sql: Sql,
  table: TableWith<'server_id'>,
  placeId: string,
  rows: number,
): Promise<bigint> {
  const some = untyped(sql)
    .selectFrom(table)
    .select(PRIMARY_KEYS[table])
    .where('server_id', '=', placeId)
    .limit(rows);
  if (PLACE_TABLES[table] === 'detach') {
    const detach = untyped(sql).updateTable(table).set({ server_id: null });
    return (await detach.where(keyOf(table), 'in', some).executeTakeFirstOrThrow()).numUpdatedRows;
  }
  const remove = untyped(sql).deleteFrom(table);
  return (await remove.where(keyOf(table), 'in', some).executeTakeFirstOrThrow()).numDeletedRows;
}

/** Never an open puzzle, or its player could skip it by waiting. */
export async function deleteUnplayedGames(
  sql: Sql,
  cutoff: number,
  rows: number,
): Promise<boolean> {
  const unplayed = sql
    .selectFrom('games')
    .select('id')
    .where('first_move_at', 'is', null)
    .where('created_at', '<=', cutoff)
    .where('updated_at', '<=', cutoff)
    .where((row) => row.not(row.and({ kind: 'puzzle', status: 'playing' })))
    .limit(rows);
  const { numDeletedRows } = await sql
    .deleteFrom('games')
    .where('id', 'in', unplayed)
    // Checked again on the row itself, in case its first move has just been made.
    .where('first_move_at', 'is', null)
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0n;
}

/** Races in which no racer has a result, or a game that is still stored. */
export async function deleteUnplayedRaces(
  sql: Sql,
  cutoff: number,
  rows: number,
): Promise<boolean> {
  const unplayed = sql
    .selectFrom('races')
    .select('id')
    .where('closes_at', '<=', cutoff)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('racers')
            .leftJoin('games', 'games.id', 'racers.game_id')
            .select('racers.race_id')
            .whereRef('racers.race_id', '=', 'races.id')
            .where((row) => row('racers.moves', 'is not', null).or('games.id', 'is not', null)),
        ),
      ),
    )
    .limit(rows);
  const { numDeletedRows } = await sql
    .deleteFrom('races')
    .where('id', 'in', unplayed)
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0n;
}
