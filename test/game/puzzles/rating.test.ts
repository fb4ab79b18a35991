import fc from 'fast-check';
import { expect, test } from 'vitest';
import { puzzleRating, ratingChange } from '../../../src/game/puzzles/rating.js';
import { stacked } from '../../solver/samples.js';

test('a puzzle is rated 700 and 30 for each grade', () => {
  const puzzle = { start: stacked([3, 2, 1], [], []), goal: stacked([], [], [3, 2, 1]) };
  expect(puzzleRating(puzzle)).toBe(815);
});

test.each([
  [900, 0, 900, 32, -32],
  [900, 19, 800, 23, -41],
  [900, 20, 800, 12, -20],
  [900, 20, 1300, 29, -3],
  [3000, 20, 1660, 1, -32],
  [0, 20, 750, 32, 0],
])('at %i after %i puzzles, one of %i gives %i or %i', (rating, played, puzzle, gain, loss) => {
  expect(ratingChange({ rating, played }, puzzle, 'solved')).toBe(gain);
  expect(ratingChange({ rating, played }, puzzle, 'missed')).toBe(loss);
});

test('a solve always raises a rating, and a miss lowers it, but not below zero', () => {
  const player = fc.record({ rating: fc.integer({ min: 1, max: 9000 }), played: fc.nat(40) });
  fc.assert(
    fc.property(player, fc.integer({ min: 700, max: 2000 }), (player, puzzle) => {
      expect(ratingChange(player, puzzle, 'solved')).toBeGreaterThan(0);
      expect(ratingChange(player, puzzle, 'missed')).toBeLessThan(0);
      expect(ratingChange(player, puzzle, 'missed')).toBeGreaterThanOrEqual(-player.rating);
    }),
  );
});
