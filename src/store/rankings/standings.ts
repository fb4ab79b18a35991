// The parts of queries that wins, leaderboards and moderation share.
import {
  type AliasableExpression,
  expressionBuilder,
  type OnConflictBuilder,
  type RawBuilder,
  sql as raw,
  type SelectQueryBuilder,
} from 'kysely';
import type { Leaderboard } from '../../game/scores/ranking.js';
import { rulesOf } from '../../solver/rules.js';
import { hashOf } from '../columns.js';
import type { Sql, Tables } from '../schema.js';

/** The month and the puzzles have no rows in `standings`: they are worked out when they are read. */
export type StoredLeaderboard = Exclude<Leaderboard, { kind: 'month' | 'puzzles' }>;

const eb = expressionBuilder<Tables, 'standings'>();

/** As it is stored in `standings.board`. */
export function leaderboardName(leaderboard: StoredLeaderboard): string {
  if (leaderboard.kind === 'daily') return `daily ${leaderboard.day}`;
  const { size } = leaderboard;
  const rules = rulesOf(size) === 'classic' ? '' : ` ${size.rules}`;
  const week = leaderboard.kind === 'week' ? ` week ${leaderboard.monday}` : '';
  return `${size.disks}x${size.pegs}${rules}${week}`;
}

export function seasonOf(placeId: string): AliasableExpression<number> {
  return eb.fn.coalesce(storedSeason(placeId).$asScalar(), eb.lit(0));
}

/** For a write. Any number of writes share its lock. Only an undo waits, before it ends the season. */
export function lockedSeasonOf(placeId: string): AliasableExpression<number> {
  return eb.fn.coalesce(storedSeason(placeId).forKeyShare().$asScalar(), eb.lit(0));
}

function storedSeason(placeId: string): SelectQueryBuilder<Tables, 'servers', { season: number }> {
  return expressionBuilder<Tables, never>()
    .selectFrom('servers')
    .select('servers.season')
    .where('id', '=', placeId);
}

/** 1 if a moderator has removed the player here, and otherwise 0. */
export function removalOf(placeId: string, playerId: string): AliasableExpression<0 | 1> {
  return eb
    .selectFrom('removals')
    .select(eb.fn.countAll<0 | 1>().as('removed'))
    .where('removals.server_id', '=', placeId)
    .where('removals.user_hash', '=', hashOf(playerId, placeId))
    .$asScalar();
}

/** For one player's rows. The `|| ''` stops SQLite from using the place's larger index. */
export function inPlace(placeId: string): RawBuilder<boolean> {
  return raw`server_id || '' = ${placeId}`;
}

/** The rows of this season that no moderator has hidden. */
export function visibleOn(
  sql: Sql,
  placeId: string,
  ...leaderboards: readonly StoredLeaderboard[]
): SelectQueryBuilder<Tables, 'standings', object> {
  return sql
    .selectFrom('standings')
    .where('server_id', '=', placeId)
    .where('season', '=', seasonOf(placeId))
    .where('board', 'in', leaderboards.map(leaderboardName))
    .where('hidden', '=', 0);
}

/** The ratings of those who have played a puzzle here this season, less removed players. */
export function puzzlePlayersIn(
  sql: Sql,
  placeId: string,
): SelectQueryBuilder<Tables, 'puzzle_players' | 'ratings', object> {
  const removed = sql.selectFrom('removals').select('user_hash').where('server_id', '=', placeId);
  return sql
    .selectFrom('puzzle_players')
    .innerJoin('ratings', 'ratings.user_id', 'puzzle_players.user_id')
    .where('puzzle_players.server_id', '=', placeId)
    .where('puzzle_players.season', '=', seasonOf(placeId))
    .where('puzzle_players.user_hash', 'not in', removed);
}

/** Fewer moves, then less time, then the earlier game. The id makes the order total. */
export const RANK_ORDER = ['moves', 'duration_ms', 'finished_at', 'user_id'] as const;

/** For a query on `standings`: the row's rank, counted on the index. */
export const RANK: AliasableExpression<number> = eb
  .selectFrom('standings as ahead')
  .select(eb(eb.fn.countAll<number>(), '+', eb.lit(1)).as('rank'))
  .whereRef('ahead.server_id', '=', 'standings.server_id')
  .whereRef('ahead.season', '=', 'standings.season')
  .whereRef('ahead.board', '=', 'standings.board')
  .where('ahead.hidden', '=', 0)
  .whereRef(
    ({ refTuple }) =>
      refTuple('ahead.moves', 'ahead.duration_ms', 'ahead.finished_at', 'ahead.user_id'),
    '<',
    eb.refTuple(
      'standings.moves',
      'standings.duration_ms',
      'standings.finished_at',
      'standings.user_id',
    ),
  )
  .$asScalar();

type Conflict = OnConflictBuilder<Tables, 'standings'>;

/** Of two games by one player on one leaderboard, the better stays. */
export function keepBetter(conflict: Conflict): ReturnType<Conflict['doUpdateSet']> {
  return conflict
    .columns(['user_id', 'server_id', 'season', 'board'])
    .doUpdateSet(({ ref }) => ({
      moves: ref('excluded.moves'),
      duration_ms: ref('excluded.duration_ms'),
      finished_at: ref('excluded.finished_at'),
      dragged: ref('excluded.dragged'),
    }))
    .whereRef(
      ({ refTuple }) => refTuple('excluded.moves', 'excluded.duration_ms', 'excluded.finished_at'),
      '<',
      eb.refTuple('standings.moves', 'standings.duration_ms', 'standings.finished_at'),
    );
}
