import { expect, test } from 'vitest';
import { pointsFor } from '../../../src/game/scores/points.js';

test('a daily earns 10 points, one less for each extra move, and at least 1', () => {
  const points = [20, 21, 28, 29, 30, 10_000].map((moves) => pointsFor(moves, 20));
  expect(points).toEqual([10, 9, 2, 1, 1, 1]);
});
