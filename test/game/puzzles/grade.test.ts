import { expect, test } from 'vitest';
import { gradeOf, graderFor } from '../../../src/game/puzzles/grade.js';
import { stacked } from '../../solver/samples.js';
import { allPositions } from '../../support/oracles.js';

test.each([
  [3.83, stacked([3, 2, 1], [], []), stacked([], [], [3, 2, 1])],
  [4.74, stacked([2, 1], [3], []), stacked([3], [2, 1], [])],
  [6.61, stacked([4, 1], [3], [2], []), stacked([2], [1], [4], [3])],
  [21.08, stacked([7, 3], [6, 1], [5, 4], [2]), stacked([1], [7, 4, 2], [3], [6, 5])],
  [0, stacked([2], [1], []), stacked([2], [1], [])],
])('a puzzle of grade %f', (grade, start, goal) => {
  expect(gradeOf({ start, goal })).toBeCloseTo(grade, 2);
});

test('starts that share a grader get the grades that they get alone', () => {
  const goal = stacked([2], [1], [4], [3]);
  const starts = allPositions({ disks: 4, pegs: 4 });
  expect(starts.map(graderFor(goal))).toEqual(starts.map((start) => gradeOf({ start, goal })));
});
