import { describe, expect, test } from 'vitest';
import { fewestMoves, fewestMovesBetween } from '../../src/solver/count.js';
import {
  bestMove,
  distanceToTower,
  knowsDistances,
  solutionBetween,
} from '../../src/solver/distance.js';
import { pegPairs, tower } from '../../src/solver/position.js';
import { RULES } from '../../src/solver/rules.js';
import { callStack, positionAfter, towerSolution } from '../../src/solver/tower.js';
import { allPositions, distancesFrom, range, replay } from '../support/oracles.js';
import { movesOf, stacked } from './samples.js';

describe.each(RULES)('under the %s rules', (rules) => {
  const sizeWith = (disks: number) => ({ disks, pegs: 3, rules });

  test.each(range(1, 7))('every position of %i disks agrees with the search', (disks) => {
    const size = sizeWith(disks);
    for (const goal of range(0, 2)) {
      const end = tower(size, goal);
      const searched = distancesFrom(end);
      const wrong = allPositions(size).filter((start) => {
        const distance = searched(start);
        const solution = solutionBetween(start, end);
        const hint = bestMove(start, end);
        if (distanceToTower(start, goal) !== distance) return true;
        if (solution.length !== BigInt(distance)) return true;
        if (!hint) return distance !== 0;
        return [hint, solution.moveAt(1n)].some(
          (move) => searched(replay(start, [move])) !== distance - 1,
        );
      });
      expect(wrong).toEqual([]);
    }
  });

  test('the whole way from every position of 4 disks is legal and ends on the goal', () => {
    for (const end of range(0, 2).map((goal) => tower(sizeWith(4), goal))) {
      for (const start of allPositions(sizeWith(4))) {
        expect(replay(start, movesOf(solutionBetween(start, end)))).toEqual(end);
      }
    }
  });

  test.each([1, 2, 6])('a tower of %i goes between any two pegs by a shortest way', (disks) => {
    const size = sizeWith(disks);
    for (const { from, to } of pegPairs(3)) {
      const moves = movesOf(towerSolution(size, from, to));
      expect(replay(tower(size, from), moves)).toEqual(tower(size, to));
      expect(moves.length).toBe(distancesFrom(tower(size, to))(tower(size, from)));
      expect(fewestMovesBetween(size, from, to)).toBe(BigInt(moves.length));
    }
  });

  test.each([1, 2, 4])('positions and call stacks of %i disks follow the moves', (disks) => {
    const size = sizeWith(disks);
    const moves = movesOf(towerSolution(size));
    moves.forEach(({ disk, from, to }, index) => {
      const number = BigInt(index + 1);
      expect(positionAfter(size, number)).toEqual(replay(tower(size), moves.slice(0, index + 1)));
      const stack = callStack(size, number);
      expect(stack.at(-1)).toMatchObject({ largest: disk, from, to, first: number, last: number });
      for (const { smallest, largest, first, last, ...call } of stack) {
        const pegsAfter = (made: bigint) =>
          new Set(positionAfter(size, made).pegOf.slice(smallest - 1, largest));
        expect([...pegsAfter(first - 1n), ...pegsAfter(last)]).toEqual([call.from, call.to]);
      }
    });
  });

  test('a page anywhere among the moves of 200 disks leads from one position to the next', () => {
    const size = sizeWith(200);
    const solution = towerSolution(size);
    for (const before of [0n, solution.length / 7n, solution.length / 2n, solution.length - 20n]) {
      const page = range(1, 20).map((offset) => solution.moveAt(before + BigInt(offset)));
      expect(replay(positionAfter(size, before), page)).toEqual(positionAfter(size, before + 20n));
    }
  });
});

test('the counts have their closed forms up to 1,000 disks', () => {
  // (1 + √3)^n = a + b√3. Cyclic moves take b(n+2)/2 − 1 to C, and b(n+1) − 1 to B.
  const root: [a: bigint, b: bigint][] = [[1n, 0n]];
  for (const [a, b] of root) if (root.length < 1003) root.push([a + 3n * b, a + b]);
  const b = (n: number) => root[n]?.[1] ?? 0n;

  for (const disks of range(1, 1000)) {
    const counts = (['cyclic', 'adjacent'] as const).flatMap((rules) => [
      fewestMoves({ disks, pegs: 3, rules }),
      fewestMovesBetween({ disks, pegs: 3, rules }, 0, 1),
    ]);
    const everyPosition = 3n ** BigInt(disks) - 1n;
    expect(counts).toEqual([
      b(disks + 2) / 2n - 1n,
      b(disks + 1) - 1n,
      everyPosition,
      everyPosition / 2n,
    ]);
  }
});

test('distances are known only as far as a double holds them', () => {
  const known = range(1, 60).filter((disks) =>
    knowsDistances({ disks, pegs: 3, rules: 'adjacent' }),
  );
  expect(known).toEqual(range(1, 33));
});

test('under a variant, a goal that is no tower is refused', () => {
  const start = tower({ disks: 2, pegs: 3, rules: 'cyclic' });
  expect(() => solutionBetween(start, stacked([2], [1], []))).toThrow(RangeError);
});
