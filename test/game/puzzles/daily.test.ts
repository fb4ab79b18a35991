import { expect, test } from 'vitest';
import {
  DAYS_WITHOUT_REPEAT,
  difficultyOn,
  pickDailyPuzzle,
} from '../../../src/game/puzzles/daily.js';
import { gradeOf } from '../../../src/game/puzzles/grade.js';
import { streakOn } from '../../../src/game/scores/streaks.js';
import { DAY_MS } from '../../../src/game/time/calendar.js';
import { seededRandom } from '../../solver/samples.js';

const MONDAY = Date.UTC(2031, 2, 10) / DAY_MS;

test('a year of dailies rises each week from grade 10 to 30, with goals of their own and no repeat', () => {
  const random = seededRandom(1883);
  const puzzles = [];
  for (let index = 0; index <= DAYS_WITHOUT_REPEAT; index++) {
    const puzzle = pickDailyPuzzle(MONDAY + index, puzzles, random);
    const weekday = index % 7;
    expect(difficultyOn(MONDAY + index)).toBe(weekday + 1);
    expect(Math.abs(gradeOf(puzzle) - (10 + (weekday * 20) / 6))).toBeLessThanOrEqual(1.5);
    expect(puzzle.start.pegs).toBe(4);
    expect(new Set(puzzle.goal.pegOf).size).toBeGreaterThan(1);
    puzzles.push(puzzle);
  }
  expect(new Set(puzzles.map((puzzle) => JSON.stringify(puzzle))).size).toBe(367);
});

test('a recent puzzle does not return, even with its pegs renamed', () => {
  const pick = (recent) => pickDailyPuzzle(MONDAY, recent, seededRandom(5));
  const first = pick([]);
  const rotated = (position) => ({
    ...position,
    pegOf: position.pegOf.map((peg) => (peg + 1) % 4),
  });
  expect(pick([])).toEqual(first);
  expect(pick([first])).not.toEqual(first);
  expect(pick([{ start: rotated(first.start), goal: rotated(first.goal) }])).not.toEqual(first);
});

test.each([
  ['no solved day', [], 0],
  ['today alone', [100], 1],
  ['days up to today, in any order', [99, 100, 98], 3],
  ['days up to yesterday', [98, 99], 2],
  ['days before a missed yesterday', [97, 98], 0],
  ['days on both sides of a gap', [95, 96, 97, 99, 100], 2],
  ['a day given twice', [100, 100], 1],
  ['a day still to come', [100, 101], 1],
])('the streak on day 100, with %s', (_, solvedDays, streak) => {
  expect(streakOn(100, solvedDays)).toBe(streak);
});
