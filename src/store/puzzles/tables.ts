import type { Bit, PrimaryKeys } from '../columns.js';

export interface RatingRow {
  user_id: string;
  rating: number;
  best: number;
  /** How many rated puzzles the player has solved or missed. */
  puzzles: number;
  rated_at: number;
}

/** A rated puzzle that is over. It belongs to its player, and outlasts the place. */
export interface PuzzleResultRow {
  user_id: string;
  /** Counts the player's puzzles from 1. */
  number: number;
  /** Where it was finished. */
  server_id: string | null;
  pegs: number;
  start: string;
  goal: string;
  fewest: number;
  puzzle_rating: number;
  solved: Bit;
  /** The player's rating after it. */
  rating: number;
  finished_at: number;
}

export interface PuzzleTables {
  ratings: RatingRow;
  puzzle_results: PuzzleResultRow;
  /** Who has finished a rated puzzle in a place. The hash is the same as in `removals`. */
  puzzle_players: { server_id: string; season: number; user_id: string; user_hash: string };
}

export const PUZZLE_KEYS: PrimaryKeys<PuzzleTables> = {
  ratings: ['user_id'],
  puzzle_results: ['user_id', 'number'],
  puzzle_players: ['server_id', 'season', 'user_id'],
};
