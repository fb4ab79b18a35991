// What the store knows of past games, in the shape in which the views show it.
import type { Size } from '../solver/position.js';

export const ROWS_A_PAGE = 10;

export type Leaderboard =
  | { readonly kind: 'all-time'; readonly size: Size }
  | { readonly kind: 'week'; readonly size: Size; readonly monday: number }
  | { readonly kind: 'daily'; readonly day: number }
  | { readonly kind: 'month'; readonly month: number };

export interface Score {
  readonly moves: number;
  readonly fewest: number;
  readonly durationMs: number;
}

export interface Placing {
  readonly rank: number;
  readonly playerId: string;
  readonly name: string;
}

export interface Standing extends Placing, Score {}

export interface MonthStanding extends Placing {
  readonly points: number;
  readonly dailies: number;
  /** Of all those dailies together. */
  readonly durationMs: number;
}

/** Why a player cannot get on a leaderboard. */
export type Exclusion = 'removed' | 'attempt-used';

export interface Page<Row extends Placing> {
  /** Counted from 0. */
  readonly page: number;
  readonly players: number;
  readonly rows: readonly Row[];
  readonly caller: Row | undefined;
}

/** Of games from a full tower. */
export interface SizeRecord extends Size, Score {
  readonly wins: number;
  /** Whether the score is of a ranked game. If not, the player has none at this size. */
  readonly isRanked: boolean;
}

export interface Stats {
  readonly sizes: readonly SizeRecord[];
  /** From any other start, the counted dailies aside. */
  readonly otherWins: number;
  readonly solvedDays: readonly number[];
}

export interface PastResult extends Size, Score {
  readonly playerId: string;
  readonly name: string;
  readonly kind: string;
  readonly day: number | null;
  readonly isRanked: boolean;
  readonly finishedAt: number;
}
