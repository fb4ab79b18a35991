// Queries on a player's attempts at the daily puzzle.
import { sql as raw, type SelectQueryBuilder } from 'kysely';
import { startOfDay } from '../../game/time/calendar.js';
import type { Sql, Tables } from '../schema.js';

export function solvedDailies(
  sql: Sql,
  playerId: string,
): SelectQueryBuilder<Tables, 'games', { day: number | null }> {
  return dailyAttempts(sql, playerId).select('day').where('status', '=', 'won');
}

/**
 * The attempts at this day's puzzle and later ones. Unlike `dailyAttempts`, it finds those that ran
 * out of time and play on as practice, whose day may still be open in another place.
 */
export function attemptsSince(
  sql: Sql,
  playerId: string,
  day: number,
): SelectQueryBuilder<Tables, 'games', object> {
  return sql
    .selectFrom('games')
    .where('owner_id', '=', playerId)
    .where('counts_until', '>', startOfDay(day))
    .where('day', '>=', day);
}

export function dailyAttempts(
  sql: Sql,
  playerId: string,
): SelectQueryBuilder<Tables, 'games', object> {
  // The partial index is used only if the kind is a literal.
  return sql
    .selectFrom('games')
    .where('owner_id', '=', playerId)
    .where('kind', '=', raw.lit('daily'));
}
