import type { Rules } from '../../solver/rules.js';
import type { Bit, PrimaryKeys } from '../columns.js';

export interface RaceRow {
  id: string;
  server_id: string;
  /** None once whoever began it has been forgotten. */
  owner_id: string | null;
  locale: string;
  pegs: number;
  rules: Rules;
  start: string;
  /** None for the usual goal, a tower on the last peg. */
  goal: string | null;
  seats_taken: number;
  rematch_of: string | null;
  created_at: number;
  closes_at: number;
}

/** Of a forgotten racer only the hash is left, and only until the race has closed. */
export interface RacerRow {
  race_id: string;
  /** The same as in `removals`. */
  user_hash: string;
  user_id: string | null;
  name: string | null;
  game_id: string | null;
  /** The result, of a finish before the close. */
  moves: number | null;
  duration_ms: number | null;
  joined_at: number;
  finished_at: number | null;
  dragged: Bit;
}

export interface RaceTables {
  races: RaceRow;
  racers: RacerRow;
}

export const RACE_KEYS: PrimaryKeys<RaceTables> = {
  races: ['id'],
  racers: ['race_id', 'user_hash'],
};
