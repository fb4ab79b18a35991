import { expect, test } from 'vitest';
import { currentSubTower } from '../../../src/game/lesson/calls.js';
import { fewestMoves } from '../../../src/solver/count.js';
import type { Size } from '../../../src/solver/position.js';
import { callStack } from '../../../src/solver/tower.js';
import { sizes } from '../../solver/samples.js';
import { range } from '../../support/oracles.js';

const subTowerAt = (size: Size, number: number) =>
  currentSubTower(callStack(size, BigInt(number)), BigInt(number));

test.each([
  ['the outermost call that begins here, short of the whole tower', 1, 3, 1n, 7n],
  ['the innermost tower, in the midst of one', 2, 2, 1n, 3n],
  ['the tower whose largest disk is crossing', 4, 3, 1n, 7n],
  ['a small tower that begins here', 5, 2, 5n, 7n],
  ['the whole tower, as its largest disk crosses', 8, 4, 1n, 15n],
  ['the second half, at its start', 9, 3, 9n, 15n],
])('of four disks, it is %s', (_, number, largest, first, last) => {
  expect(subTowerAt({ disks: 4, pegs: 3 }, number)).toMatchObject({ largest, first, last });
});

test('with four pegs, each phase can be stepped over from its start', () => {
  const ends = [1, 14, 21].map((number) => subTowerAt({ disks: 8, pegs: 4 }, number)?.last);
  expect(ends).toEqual([13n, 20n, 33n]);
});

test('one disk has no sub-tower', () => {
  expect(subTowerAt({ disks: 1, pegs: 3 }, 1)).toBeUndefined();
});

test('it always has several disks and holds the move', () => {
  for (const size of sizes(range(2, 7), [3, 4])) {
    for (const number of range(1, Number(fewestMoves(size)))) {
      expect(subTowerAt(size, number)).toSatisfy(
        (call) => call.largest > call.smallest && call.first <= number && number <= call.last,
      );
    }
  }
});
