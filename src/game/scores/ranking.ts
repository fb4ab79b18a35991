// What the store knows of past games, in the shape in which the views show it.
import type { Size } from '../../solver/position.js';

export const ROWS_PER_PAGE = 10;
/** A rating says little before so many puzzles. */
export const PUZZLES_TO_RANK = 10;

export type Leaderboard =
  | { readonly kind: 'all-time'; readonly size: Size }
  | { readonly kind: 'week'; readonly size: Size; readonly monday: number }
  | { readonly kind: 'daily'; readonly day: number }
  | { readonly kind: 'month'; readonly month: number }
  | { readonly kind: 'puzzles' };

export interface Score {
  readonly moves: number;
  readonly fewest: number;
  readonly durationMs: number;
}

export interface RankedPlayer {
  readonly rank: number;
  readonly playerId: string;
  readonly name: string;
}

export interface Standing extends RankedPlayer, Score {
  /** Whether the game was played on the live board, where moves are faster than with buttons. */
  readonly dragged: boolean;
}

export interface MonthStanding extends RankedPlayer {
  readonly points: number;
  readonly dailies: number;
  /** Of all those dailies together. */
  readonly durationMs: number;
}

export interface PuzzleStanding extends RankedPlayer {
  readonly rating: number;
  readonly puzzles: number;
}

export type AnyStanding = Standing | MonthStanding | PuzzleStanding;

/** Why a player cannot get on a leaderboard. */
export type Exclusion = 'removed' | 'attempt-used';

export interface Page<Row extends RankedPlayer> {
  /** Counted from 0. */
  readonly page: number;
  readonly players: number;
  readonly rows: readonly Row[];
  readonly caller: Row | undefined;
}

export interface PageWanted {
  /** A page past the end gives the last one. */
  readonly page: number;
  readonly callerId: string;
}

export function pageWithin(wanted: number, players: number): number {
  return Math.max(0, Math.min(wanted, Math.ceil(players / ROWS_PER_PAGE) - 1));
}

/** A player's best game from a full tower at one size, and their number of wins. */
export interface SizeRecord extends Size, Score {
  readonly wins: number;
  /** Whether the score is of a ranked game. If not, the player has none at this size. */
  readonly isRanked: boolean;
}

export interface Wins {
  readonly sizes: readonly SizeRecord[];
  /** Wins from any start but a full tower, except for counted dailies. */
  readonly otherWins: number;
}

export interface RatingRecord {
  readonly rating: number;
  readonly best: number;
  readonly puzzles: number;
  /** The rating after each of the latest puzzles, the oldest first. */
  readonly history: readonly number[];
}

/** A win or a solved puzzle, as the export lists it. */
export interface PastResult extends Size, Omit<Score, 'durationMs'> {
  readonly playerId: string;
  readonly name: string;
  readonly kind: string;
  readonly day: number | null;
  /** Puzzles are not timed, so they have neither of these two. */
  readonly durationMs: number | null;
  readonly dragged: boolean | null;
  readonly isRanked: boolean;
  readonly finishedAt: number;
  /** A puzzle's own rating, and its player's after solving it. */
  readonly puzzleRating: number | null;
  readonly rating: number | null;
}
