// With a `placeId`, these read only what was played there, and nothing of a removed player.

import type { SelectQueryBuilder } from 'kysely';
import type { Game } from '../../game/game.js';
import type { RatingRecord, Wins } from '../../game/scores/ranking.js';
import { RULES } from '../../solver/rules.js';
import { dailyAttempts } from '../games/attempts.js';
import { fromRow } from '../games/game-row.js';
import type { Sql, Tables } from '../schema.js';
import { inPlace, removalOf } from './standings.js';

/** More would be too close together in the picture. */
const RATINGS_IN_HISTORY = 200;
const SIZE = ['disks', 'pegs', 'rules'] as const;

export async function solvedDailyGames(
  sql: Sql,
  playerId: string,
  placeId?: string,
): Promise<Game[]> {
  const entered = resultsOf(sql, playerId, placeId).select('day').where('kind', '=', 'daily');
  const rows = await dailyAttempts(sql, playerId)
    .selectAll()
    .where('status', '=', 'won')
    .$if(placeId !== undefined, (games) => games.where('day', 'in', entered))
    .execute();
  return rows.map((row) => fromRow(row));
}

/** Only full towers are bests for a size: from another start, fewer moves may do. */
export async function winsOf(sql: Sql, playerId: string, placeId?: string): Promise<Wins> {
  const results = resultsOf(sql, playerId, placeId);
  const towers = results
    .select([...SIZE, 'ranked', 'moves', 'fewest', 'duration_ms as durationMs'])
    .select(({ fn }) => [
      fn
        .countAll<number>()
        .over((size) => size.partitionBy(SIZE))
        .as('wins'),
      fn
        .agg<number>('row_number')
        .over((size) =>
          size.partitionBy(SIZE).orderBy('ranked', 'desc').orderBy('moves').orderBy('duration_ms'),
        )
        .as('nth'),
    ])
    .where('kind', '=', 'tower');
  const [bests, { otherWins }] = await Promise.all([
    sql.selectFrom(towers.as('towers')).selectAll().where('nth', '=', 1).execute(),
    results
      .select(sql.fn.countAll<number>().as('otherWins'))
      .where('kind', 'not in', ['tower', 'daily'])
      .executeTakeFirstOrThrow(),
  ]);
  bests.sort(
    (a, b) =>
      RULES.indexOf(a.rules) - RULES.indexOf(b.rules) || a.pegs - b.pegs || a.disks - b.disks,
  );
  return {
    sizes: bests.map(({ ranked, nth: _, ...best }) => ({ ...best, isRanked: ranked === 1 })),
    otherWins,
  };
}

/** A rating is the same everywhere. With a `placeId`, it is given only if they have played there. */
export async function ratingOf(
  sql: Sql,
  playerId: string,
  placeId?: string,
): Promise<RatingRecord | undefined> {
  let query = sql
    .selectFrom('ratings')
    .select(['rating', 'best', 'puzzles'])
    .where('user_id', '=', playerId);
  if (placeId !== undefined) {
    const here = sql.selectFrom('puzzle_players').select('user_id').where('user_id', '=', playerId);
    query = query
      .where('user_id', 'in', here.where(inPlace(placeId)))
      .where(removalOf(placeId, playerId), '=', 0);
  }
  const record = await query.executeTakeFirst();
  if (!record) return undefined;
  const latest = await sql
    .selectFrom('puzzle_results')
    .select('rating')
    .where('user_id', '=', playerId)
    .orderBy('number', 'desc')
    .limit(RATINGS_IN_HISTORY)
    .execute();
  return { ...record, history: latest.map(({ rating }) => rating).reverse() };
}

function resultsOf(
  sql: Sql,
  playerId: string,
  placeId: string | undefined,
): SelectQueryBuilder<Tables, 'results', object> {
  const results = sql.selectFrom('results').where('user_id', '=', playerId);
  if (placeId === undefined) return results;
  return results.where(inPlace(placeId)).where(removalOf(placeId, playerId), '=', 0);
}
