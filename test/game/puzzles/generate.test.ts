import { expect, test } from 'vitest';
import { generatePuzzle, puzzleOfGrade } from '../../../src/game/puzzles/generate.js';
import { gradeOf } from '../../../src/game/puzzles/grade.js';
import { puzzleRating, ratingChange, START_RATING } from '../../../src/game/puzzles/rating.js';
import { distanceBetween } from '../../../src/solver/distance.js';
import { seededRandom } from '../../solver/samples.js';
import { distancesFrom, range } from '../../support/oracles.js';

const keyOf = ({ start, goal }) => [start.pegs, start.pegOf, goal.pegOf].join();
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** Puzzles for a player whose rating stands still. */
function puzzlesAt(rating, count, played = 100) {
  const random = seededRandom(1883);
  const seen = new Set();
  const isRecent = (puzzle) => seen.has(keyOf(puzzle));
  return range(1, count).map(() => {
    const puzzle = generatePuzzle({ rating, played, isRecent }, random);
    seen.add(keyOf(puzzle));
    return puzzle;
  });
}

test.each([0, 900, 1100, 5000])(
  '501 puzzles at a rating of %i differ and keep the limits',
  (at) => {
    const puzzles = puzzlesAt(at, 501);
    expect(new Set(puzzles.map(keyOf)).size).toBe(501);
    for (const { start, goal } of puzzles) {
      expect(range(3, 7)).toContain(start.pegOf.length);
      expect([3, 4]).toContain(start.pegs);
      expect([goal.pegs, goal.pegOf.length]).toEqual([start.pegs, start.pegOf.length]);
      expect(range(2, 20)).toContain(distanceBetween(start, goal));
      expect(new Set(goal.pegOf).size).toBeGreaterThan(1);
      expect(start.pegOf.at(-1)).not.toBe(goal.pegOf.at(-1));
    }
  },
);

test.each(range(9, 17))('puzzles lie about 100 below a rating of %i00', (hundreds) => {
  const ratings = puzzlesAt(100 * hundreds, 20).map(puzzleRating);
  expect(Math.abs(mean(ratings) - 100 * (hundreds - 1))).toBeLessThan(15);
});

test.each([0, 1, 2])('after %i puzzles, one has 3 disks, 3 pegs and few moves', (played) => {
  for (const { start, goal } of puzzlesAt(START_RATING, 10, played)) {
    expect([start.pegOf.length, start.pegs]).toEqual([3, 3]);
    expect(distancesFrom(goal)(start)).toBe(2 + played);
  }
});

test('a first puzzle is found even when all the easiest ones are recent', () => {
  expect(new Set(puzzlesAt(START_RATING, 100, 0).map(keyOf)).size).toBe(100);
});

test.each([10, 13, 17, 20, 23, 27, 30])('puzzles of grade %i have four pegs', (grade) => {
  const random = seededRandom(grade);
  for (const puzzle of range(1, 15).map(() => puzzleOfGrade(grade, random))) {
    expect(puzzle.start.pegs).toBe(4);
    expect(Math.abs(gradeOf(puzzle) - grade)).toBeLessThan(2);
  }
});

function climb(puzzles, chanceOfSolving) {
  const random = seededRandom(1883);
  let rating = START_RATING;
  return range(0, puzzles - 1).map((played) => {
    const rated = puzzleRating(generatePuzzle({ rating, played, isRecent: () => false }, random));
    const outcome = random() < chanceOfSolving(rated) ? 'solved' : 'missed';
    rating += ratingChange({ rating, played }, rated, outcome);
    return rating;
  });
}

test('a perfect player reaches the hardest puzzles within 60', () => {
  expect(climb(60, () => 1).at(-1)).toBeGreaterThan(1700);
});

test.each([800, 1100, 1400])('a player of strength %i settles near it', (strength) => {
  const ratings = climb(300, (rated) => 1 / (1 + 10 ** ((rated - strength) / 400)));
  expect(Math.abs(mean(ratings.slice(100)) - strength)).toBeLessThan(75);
});
