import { type Awards, fewestFor, type Game } from '../game.js';
import { NEWCOMER, type PlayerRating, puzzleRating, ratingChange } from './rating.js';

export interface PuzzleResult {
  readonly after: PlayerRating;
  readonly fewest: number;
  readonly awards: Required<Pick<Awards, 'rating' | 'ratingChange' | 'puzzleRating'>>;
}

/** For a rated puzzle that is over. Whatever is no win is a miss. */
export function puzzleResult(game: Game, before: PlayerRating = NEWCOMER): PuzzleResult {
  const ofPuzzle = puzzleRating(game);
  const change = ratingChange(before, ofPuzzle, game.status === 'won' ? 'solved' : 'missed');
  const rating = before.rating + change;
  return {
    after: { rating, played: before.played + 1 },
    fewest: fewestFor(game),
    awards: { rating, ratingChange: change, puzzleRating: ofPuzzle },
  };
}
