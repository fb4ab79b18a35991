// Players and puzzles share one scale. A player's rating follows Elo's rule. A puzzle's is computed
// from its grade and never changes.
import type { Puzzle } from '../../solver/position.js';
import { gradeOf } from './grade.js';

export const START_RATING = 900;
const MIN_RATING = 0;

const RATING_AT_GRADE_ZERO = 700;
const RATING_PER_GRADE = 30;

/** A rating moves twice as fast during a player's first puzzles, to find their level sooner. */
const PROVISIONAL_PUZZLES = 20;
const PROVISIONAL_K = 64;
const SETTLED_K = 32;

export interface PlayerRating {
  readonly rating: number;
  /** How many rated puzzles the player has solved or missed so far. */
  readonly played: number;
}

export const NEWCOMER: PlayerRating = { rating: START_RATING, played: 0 };

/** A whole number. */
export function puzzleRating(puzzle: Puzzle): number {
  return Math.round(RATING_AT_GRADE_ZERO + RATING_PER_GRADE * gradeOf(puzzle));
}

export function gradeAtRating(rating: number): number {
  return (rating - RATING_AT_GRADE_ZERO) / RATING_PER_GRADE;
}

/** What to add to the rating: at least 1 for a solve, and at most −1 for a miss above `MIN_RATING`. */
export function ratingChange(
  { rating, played }: PlayerRating,
  ratingOfPuzzle: number,
  outcome: 'solved' | 'missed',
): number {
  const k = played < PROVISIONAL_PUZZLES ? PROVISIONAL_K : SETTLED_K;
  const chanceOfSolving = 1 / (1 + 10 ** ((ratingOfPuzzle - rating) / 400));
  if (outcome === 'solved') return Math.max(1, Math.round(k * (1 - chanceOfSolving)));
  const loss = Math.max(1, Math.round(k * chanceOfSolving));
  return Math.max(-loss, MIN_RATING - rating);
}
