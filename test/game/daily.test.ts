import { expect, test } from 'vitest';
import { DAILY_SIZE, DAYS_WITHOUT_REPEAT, pickDailyPuzzle } from '../../src/game/daily.js';
import { streakOn } from '../../src/game/streaks.js';
import { type Position, tower } from '../../src/solver/position.js';
import { seededRandom } from '../solver/samples.js';
import { allPositions, distancesFrom } from '../support/oracles.js';

/** Random numbers that spell out these positions, one after another. */
function drawing(...positions: Position[]) {
  const pegs = positions.flatMap(({ pegOf }) => pegOf);
  return () => {
    const peg = pegs.shift();
    if (peg === undefined) throw new Error('Every position was turned down');
    return (peg + 0.5) / 4;
  };
}

const keyOf = ({ pegOf }: Position) => pegOf.join('');

test('the pool is the 12,159 scrambles 15 to 25 moves from the goal with disk 7 still to move', () => {
  const searched = distancesFrom(tower({ disks: 7, pegs: 4 }, 3));
  const positions = allPositions(DAILY_SIZE);
  const pool = positions
    .filter((position) => searched(position) >= 15 && searched(position) <= 25)
    .filter(({ pegOf }) => new Set(pegOf).size > 1 && pegOf[6] !== 3);
  expect(pool).toHaveLength(12_159);

  const fallback = pickDailyPuzzle([], seededRandom(1)).start;
  const accepted = positions.filter(
    (position) => keyOf(pickDailyPuzzle([], drawing(position, fallback)).start) === keyOf(position),
  );
  expect(accepted.map(keyOf)).toEqual(pool.map(keyOf));
});

test('no puzzle returns within a year, even if every day draws the same random numbers', () => {
  const puzzles = [];
  for (let day = 0; day <= 366; day++) {
    puzzles.push(pickDailyPuzzle(puzzles.slice(-DAYS_WITHOUT_REPEAT), seededRandom(1883)));
  }
  expect(new Set(puzzles.map(({ start }) => keyOf(start))).size).toBe(367);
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
