import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Slip, slipsOf } from '../../../src/game/lesson/review.js';
import { type Move, towardsTower, tower } from '../../../src/solver/position.js';
import { anyPosition, sizes, stacked } from '../../solver/samples.js';
import { byRecursion, distancesFrom, legalMoves, replay } from '../../support/oracles.js';

test.each(sizes([3, 10], [3, 4]))(
  'perfect play of $disks disks on $pegs pegs has no slip',
  (size) => {
    const moves = byRecursion(size).map(({ move }) => move);
    expect(slipsOf({ ...towardsTower(tower(size)), moves })).toEqual([]);
  },
);

test('a move that leaves the goal just as far away is a slip', () => {
  const start = stacked([3, 2, 1], [], []);
  const sideways = { from: 0, to: 1 };
  expect(slipsOf({ ...towardsTower(start), moves: [sideways, { from: 1, to: 2 }] })).toEqual([
    {
      number: 1,
      move: { ...sideways, disk: 1 },
      before: start,
      distanceBefore: 7,
      distanceAfter: 7,
    },
  ]);
});

test.each(sizes([5], [3, 4]))(
  'the slips of any game, to any goal, on $pegs pegs match the search',
  (size) => {
    fc.assert(
      fc.property(
        anyPosition(size),
        anyPosition(size),
        fc.array(fc.nat(), { maxLength: 30 }),
        (start, goal, choices) => {
          const searched = distancesFrom(goal);
          const moves: Move[] = [];
          const slips: Slip[] = [];
          for (const choice of choices) {
            const before = replay(start, moves);
            const legal = legalMoves(before);
            const move = legal[choice % legal.length] as Move;
            const number = moves.push(move);
            const [distanceBefore, distanceAfter] = [
              searched(before),
              searched(replay(start, moves)),
            ];
            if (distanceAfter !== distanceBefore - 1) {
              slips.push({ number, move, before, distanceBefore, distanceAfter });
            }
          }
          expect(slipsOf({ start, goal, moves })).toEqual(slips);
        },
      ),
      { numRuns: 30 },
    );
  },
);
