import type { StoredKind } from '../../game/mode.js';
import type { Rules } from '../../solver/rules.js';
import type { Bit, PrimaryKeys } from '../columns.js';

export interface ScoreColumns {
  user_id: string;
  moves: number;
  fewest: number;
  duration_ms: number;
  finished_at: number;
  /** Whether the game was played on the live board. */
  dragged: Bit;
}

/** A solo win. A daily win has a row for each place in which it was entered. */
export interface ResultRow extends ScoreColumns {
  id: string;
  server_id: string | null;
  kind: StoredKind;
  day: number | null;
  disks: number;
  pegs: number;
  rules: Rules;
  ranked: Bit;
}

/** A player's best game on one leaderboard. */
export interface StandingRow extends ScoreColumns {
  server_id: string;
  season: number;
  /** The leaderboard's name. */
  board: string;
  hidden: Bit;
}

export interface RankingTables {
  results: ResultRow;
  standings: StandingRow;
}

export const RANKING_KEYS: PrimaryKeys<RankingTables> = {
  results: ['id'],
  standings: ['user_id', 'server_id', 'season', 'board'],
};
