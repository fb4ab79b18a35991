import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  bestMove,
  bestMoves,
  distanceBetween,
  distanceToTower,
  knowsDistances,
  reachesAnyGoal,
  solutionBetween,
} from '../../src/solver/distance.js';
import { type Position, tower } from '../../src/solver/position.js';
import { towerSolution } from '../../src/solver/tower.js';
import {
  allPositions,
  byRecurrence,
  distancesFrom,
  legalMoves,
  range,
  replay,
} from '../support/oracles.js';
import { anyPosition, movesOf, sizes, stacked } from './samples.js';

function expectShortest(start: Position, goal: Position, distance: number) {
  const moves = movesOf(solutionBetween(start, goal));
  expect([moves.length, replay(start, moves)]).toEqual([distance, goal]);
}

describe('to a tower', () => {
  test.each([...sizes([1, 2, 6], [3]), ...sizes([1, 2, 5], [4])])(
    'every distance and best move of $disks disks on $pegs pegs matches the search, for each goal',
    (size) => {
      const positions = allPositions(size);
      for (const goal of range(0, size.pegs - 1)) {
        const searched = distancesFrom(tower(size, goal));
        const firstNearer = (position: Position) =>
          legalMoves(position).find(
            (move) => searched(replay(position, [move])) < searched(position),
          );
        expect(positions.map((at) => distanceToTower(at, goal))).toEqual(positions.map(searched));
        expect(positions.map((at) => bestMove(at, tower(size, goal)))).toEqual(
          positions.map(firstNearer),
        );
      }
    },
  );

  test('every distance of 8 disks on 4 pegs matches the search; the goal is the last peg', () => {
    const size = { disks: 8, pegs: 4 };
    const searched = distancesFrom(tower(size, 3));
    expect(allPositions(size).filter((at) => distanceToTower(at) !== searched(at))).toEqual([]);
  });

  test.each([3, 4])('a full tower on %i pegs is as far as the recurrence says', (pegs) => {
    for (const size of sizes(range(1, pegs === 3 ? 53 : 10), [pegs])) {
      expect(BigInt(distanceToTower(tower(size)))).toBe(byRecurrence(size).moves);
    }
  });

  // Only true distances have this property at every position.
  test.each([
    { disks: 53, pegs: 3 },
    { disks: 10, pegs: 4 },
  ])('$disks disks on $pegs pegs are one move farther than their nearest neighbour', (size) => {
    fc.assert(
      fc.property(anyPosition(size), fc.nat(size.pegs - 1), (position, goal) => {
        fc.pre(position.pegOf.some((peg) => peg !== goal));
        const next = legalMoves(position).map((move) => replay(position, [move]));
        const nearest = Math.min(...next.map((at) => distanceToTower(at, goal)));
        expect(distanceToTower(position, goal)).toBe(nearest + 1);
      }),
    );
  });

  test('the sizes that have distances are known, and others are refused', () => {
    const known = sizes([10, 11, 53, 54], [3, 4, 5]).filter(knowsDistances);
    expect(known).toEqual([...sizes([10, 11, 53], [3]), { disks: 10, pegs: 4 }]);
    expect(() => distanceToTower(tower({ disks: 11, pegs: 4 }, 3))).toThrow(RangeError);
    expect(() => distanceToTower(tower({ disks: 3, pegs: 5 }))).toThrow(RangeError);
  });
});

describe('between positions on three pegs', () => {
  test.each(range(1, 4))('every pair of %i disks is joined by a shortest way', (disks) => {
    const positions = allPositions({ disks, pegs: 3 });
    for (const goal of positions) {
      const searched = distancesFrom(goal);
      for (const start of positions) expectShortest(start, goal, searched(start));
    }
  });

  test.each(range(5, 8))('so are samples of %i disks', (disks) => {
    const position = anyPosition({ disks, pegs: 3 });
    fc.assert(
      fc.property(position, fc.array(position, { minLength: 10 }), (goal, starts) => {
        const searched = distancesFrom(goal);
        for (const start of starts) expectShortest(start, goal, searched(start));
      }),
      { numRuns: 10 },
    );
  });

  test('the largest disk moves twice when that is shorter', () => {
    const moves = movesOf(solutionBetween(stacked([2, 1], [3], []), stacked([3], [2, 1], [])));
    expect(moves.map(({ disk }) => disk)).toEqual([3, 1, 2, 1, 3]);
  });

  test('it does so with 64 disks too, counted exactly', () => {
    const smaller = range(1, 63).reverse();
    const solution = solutionBetween(stacked(smaller, [64], []), stacked([64], smaller, []));
    expect(solution.length).toBe(2n ** 63n + 1n);
    expect(solution.moveAt(1n)).toEqual({ disk: 64, from: 1, to: 2 });
    expect(solution.moveAt(solution.length)).toEqual({ disk: 64, from: 2, to: 0 });
  });

  test('with 64 disks, the first and last pages are legal and the way back is as long', () => {
    const position = anyPosition({ disks: 64, pegs: 3 });
    fc.assert(
      fc.property(position, position, (start, goal) => {
        const solution = solutionBetween(start, goal);
        fc.pre(solution.length >= 40n);
        const page = range(0, 19).map(BigInt);
        const opening = page.map((offset) => solution.moveAt(1n + offset));
        const endingUndone = page
          .map((offset) => solution.moveAt(solution.length - offset))
          .map(({ disk, from, to }) => ({ disk, from: to, to: from }));
        const middle = solutionBetween(replay(start, opening), replay(goal, endingUndone));
        expect(middle.length).toBe(solution.length - 40n);
        expect(solutionBetween(goal, start).length).toBe(solution.length);
      }),
      { numRuns: 50 },
    );
  });

  test('tower to tower is the classic list', () => {
    const size = { disks: 6, pegs: 3 };
    expect(movesOf(solutionBetween(tower(size), tower(size, 2)))).toEqual(
      movesOf(towerSolution(size)),
    );
  });
});

describe('from a position on four pegs', () => {
  test('a shortest way leads to a tower on any peg', () => {
    fc.assert(
      fc.property(anyPosition({ disks: 10, pegs: 4 }), fc.nat(3), (start, peg) => {
        expectShortest(start, tower({ disks: 10, pegs: 4 }, peg), distanceToTower(start, peg));
      }),
    );
  });

  test('beyond 8 disks, a goal that is no tower is refused', () => {
    const goal = stacked([9, 8, 7, 6, 5, 4, 3, 2], [1], [], []);
    expect(() => solutionBetween(tower({ disks: 9, pegs: 4 }), goal)).toThrow(RangeError);
    expect(sizes([8, 9], [3, 4, 5]).filter(reachesAnyGoal)).toEqual([
      ...sizes([8, 9], [3]),
      { disks: 8, pegs: 4 },
    ]);
  });
});

describe('to any goal', () => {
  test.each(sizes([1, 2, 3], [3, 4]))(
    'every pair of $disks disks on $pegs pegs has the distance and best moves of the search',
    (size) => {
      const positions = allPositions(size);
      for (const goal of positions) {
        const searched = distancesFrom(goal);
        const nearer = (at: Position) =>
          legalMoves(at).filter((move) => searched(replay(at, [move])) < searched(at));
        expect(positions.map((at) => distanceBetween(at, goal))).toEqual(positions.map(searched));
        expect(positions.map((at) => bestMoves(at, goal))).toEqual(positions.map(nearer));
      }
    },
  );

  test.each(range(4, 8))(
    'samples of %i disks on four pegs are joined by a shortest way',
    (disks) => {
      const position = anyPosition({ disks, pegs: 4 });
      fc.assert(
        fc.property(position, fc.array(position, { minLength: 30 }), (goal, starts) => {
          const searched = distancesFrom(goal);
          for (const start of starts) expectShortest(start, goal, searched(start));
        }),
        { numRuns: disks < 7 ? 10 : 2 },
      );
    },
  );
});

test.each([3, 4])('a solution on %i pegs has no move outside its length', (pegs) => {
  const size = { disks: 3, pegs };
  const solution = solutionBetween(tower(size), tower(size, 1));
  for (const number of [-1n, 0n, solution.length + 1n]) {
    expect(() => solution.moveAt(number)).toThrow(RangeError);
  }
});
