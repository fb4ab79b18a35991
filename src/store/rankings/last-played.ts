import { type Leaderboard, PUZZLES_TO_RANK } from '../../game/scores/ranking.js';
import type { Sql } from '../schema.js';
import { inPlace, puzzlePlayersIn, seasonOf } from './standings.js';
import type { ResultRow } from './tables.js';

/** Only so many results are searched, or a large server's whole history would be after a reset. */
const RECENT_RESULTS = 200;

/** The leaderboard that was last played on here, by a player who is shown. */
export async function lastPlayed(sql: Sql, placeId: string): Promise<Leaderboard | undefined> {
  const [win, puzzle] = await Promise.all([lastWin(sql, placeId), lastPuzzle(sql, placeId)]);
  if (puzzle && puzzle.finished_at >= (win?.finished_at ?? 0)) return { kind: 'puzzles' };
  if (!win) return undefined;
  const { day, disks, pegs, rules } = win;
  return day === null ? { kind: 'all-time', size: { disks, pegs, rules } } : { kind: 'daily', day };
}

function lastWin(sql: Sql, placeId: string): Promise<ResultRow | undefined> {
  const recent = sql
    .selectFrom('results')
    .selectAll()
    .where('server_id', '=', placeId)
    .where('kind', 'in', ['tower', 'daily'])
    .where('ranked', '=', 1)
    .orderBy('finished_at', 'desc')
    .limit(RECENT_RESULTS);
  return sql
    .selectFrom(recent.as('recent'))
    .selectAll()
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('standings')
          .select('board')
          .whereRef('standings.user_id', '=', 'recent.user_id')
          .where(inPlace(placeId))
          .where('season', '=', seasonOf(placeId))
          .where('hidden', '=', 0),
      ),
    )
    .orderBy('finished_at', 'desc')
    .limit(1)
    .executeTakeFirst();
}

function lastPuzzle(sql: Sql, placeId: string): Promise<{ finished_at: number } | undefined> {
  const recent = sql
    .selectFrom('puzzle_results')
    .select(['user_id', 'finished_at'])
    .where('server_id', '=', placeId)
    .orderBy('finished_at', 'desc')
    .limit(RECENT_RESULTS);
  return puzzlePlayersIn(sql, placeId)
    .innerJoin(recent.as('recent'), 'recent.user_id', 'ratings.user_id')
    .select('finished_at')
    .where('puzzles', '>=', PUZZLES_TO_RANK)
    .orderBy('finished_at', 'desc')
    .limit(1)
    .executeTakeFirst();
}
