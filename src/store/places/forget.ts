import { openDays } from '../../game/time/days.js';
import { playerRedraws } from '../cards/redraws.js';
import { hashOf } from '../columns.js';
import type { Database } from '../database.js';
import { attemptsSince } from '../games/attempts.js';
import type { TableWith } from '../keys.js';
import { anonymiseRacer } from '../races/results.js';
import type { Transaction, Write } from '../schema.js';
import { FORGETTING } from './locks.js';

/** A racer's row stays, without its player. */
type PlayerTable = Exclude<TableWith<'user_id'>, 'racers'>;

/** The tables whose rows go with their `user_id`. The compiler checks that none is left out. */
const PLAYER_TABLES = Object.keys({
  seats: true,
  results: true,
  standings: true,
  names: true,
  preferences: true,
  visits: true,
  ratings: true,
  puzzle_results: true,
  puzzle_players: true,
} satisfies Record<PlayerTable, true>) as PlayerTable[];

/** Deletes all that is stored about a player, but for the hashes that docs/privacy.md names. */
export async function forget(database: Database, playerId: string, today: number): Promise<void> {
  // Two players who share co-op games could otherwise lock them in opposite orders.
  const locks = [playerId, FORGETTING];
  await database.transaction((sql) => deletePlayer(sql, playerId, today), { locks });
  await database.emptyLog();
}

async function deletePlayer(sql: Transaction, playerId: string, today: number): Promise<void> {
  // The new version refuses any press that read a co-op game while the name was still in it.
  await sql
    .updateTable('games')
    .set((row) => ({ version: row('version', '+', 1) }))
    .where('id', 'in', sql.selectFrom('seats').select('game_id').where('user_id', '=', playerId))
    .execute();
  await sql.writeTogether(
    ...playerRedraws(sql, playerId),
    ...openDays(today).map((day) => markAttemptSpent(sql, playerId, day)),
    ...anonymiseRacer(sql, playerId),
    ...PLAYER_TABLES.map((table) => sql.deleteFrom(table).where('user_id', '=', playerId)),
  );

  // A co-op game in which others have moved is theirs too: it stays, without its starter.
  await sql
    .updateTable('games')
    .set((row) => ({ owner_id: null, owner_name: null, version: row('version', '+', 1) }))
    .where('owner_id', '=', playerId)
    .where(({ exists, selectFrom }) =>
      exists(selectFrom('seats').select('seat').whereRef('game_id', '=', 'games.id')),
    )
    .execute();
  await sql.deleteFrom('games').where('owner_id', '=', playerId).execute();
}

function markAttemptSpent(sql: Transaction, playerId: string, day: number): Write {
  const attempt = attemptsSince(sql, playerId, day).where('day', '=', day);
  return sql
    .insertInto('spent_dailies')
    .columns(['day', 'user_hash'])
    .expression(attempt.select(({ val }) => ['day', val(hashOf(playerId, day)).as('user_hash')]))
    .onConflict((conflict) => conflict.doNothing());
}
