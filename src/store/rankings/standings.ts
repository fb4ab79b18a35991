// The parts of queries on `standings` that wins, leaderboards and moderation share.
import {
  type OnConflictBuilder,
  type RawBuilder,
  sql as raw,
  type SelectQueryBuilder,
} from 'kysely';
import type { Leaderboard } from '../../game/ranking.js';
import { rulesOf } from '../../solver/rules.js';
import { hashOf } from '../columns.js';
import type { Sql, Tables } from '../schema.js';

/** The month has no rows of its own: it adds up its days'. */
export type StoredLeaderboard = Exclude<Leaderboard, { kind: 'month' }>;

/** As it is stored in `standings.board`. */
export function leaderboardName(leaderboard: StoredLeaderboard): string {
  if (leaderboard.kind === 'daily') return `daily ${leaderboard.day}`;
  const { size } = leaderboard;
  const rules = rulesOf(size) === 'classic' ? '' : ` ${size.rules}`;
  const week = leaderboard.kind === 'week' ? ` week ${leaderboard.monday}` : '';
  return `${size.disks}x${size.pegs}${rules}${week}`;
}

export function seasonOf(placeId: string): RawBuilder<number> {
  return raw`coalesce((select season from servers where id = ${placeId}), 0)`;
}

/** 1 if a moderator has removed the player here, and otherwise 0. */
export function removalOf(placeId: string, playerId: string): RawBuilder<0 | 1> {
  return raw`(select count(*) from removals
    where server_id = ${placeId} and user_hash = ${hashOf(playerId, placeId)})`;
}

/** For one player's rows. The `|| ''` keeps SQLite from the place's index, which has everyone's. */
export function inPlace(placeId: string): RawBuilder<boolean> {
  return raw`server_id || '' = ${placeId}`;
}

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

/** Fewer moves, then less time, then the earlier game. The id makes the order total. */
export const RANK_ORDER = ['moves', 'duration_ms', 'finished_at', 'user_id'] as const;

/** For a query on `standings`: the row's rank, counted on the index. */
export const RANK: RawBuilder<number> = raw`(select count(*) + 1 from standings as ahead
  where ahead.server_id = standings.server_id and ahead.season = standings.season
    and ahead.board = standings.board and ahead.hidden = 0
    and (ahead.moves, ahead.duration_ms, ahead.finished_at, ahead.user_id)
      < (standings.moves, standings.duration_ms, standings.finished_at, standings.user_id))`;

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
    .where(
      raw<boolean>`(excluded.moves, excluded.duration_ms, excluded.finished_at)
        < (standings.moves, standings.duration_ms, standings.finished_at)`,
    );
}
