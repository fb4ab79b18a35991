import { expect, test } from 'vitest';
import { scramble } from '../../../src/game/puzzles/starts.js';
import { distanceToTower } from '../../../src/solver/distance.js';
import { seededRandom, sizes } from '../../solver/samples.js';
import { byRecurrence, range } from '../../support/oracles.js';

test.each(sizes(range(3, 10), [3, 4]))(
  'scrambles of $disks disks on $pegs pegs vary, are no towers and lie far from the goal',
  (size) => {
    const random = seededRandom(1883);
    const scrambles = range(1, 50).map(() => scramble(size, random));
    for (const position of scrambles) {
      expect(position.pegs).toBe(size.pegs);
      expect(position.pegOf).toHaveLength(size.disks);
      expect(position.pegOf.every((peg) => range(0, size.pegs - 1).includes(peg))).toBe(true);
      expect(new Set(position.pegOf).size).toBeGreaterThan(1);
      expect(position.pegOf.at(-1)).not.toBe(size.pegs - 1);
      expect(3 * distanceToTower(position)).toBeGreaterThanOrEqual(
        2 * Number(byRecurrence(size).moves),
      );
    }
    expect(new Set(scrambles.map(({ pegOf }) => pegOf.join())).size).toBeGreaterThan(10);
  },
);

test('the same random numbers give the same scramble', () => {
  const size = { disks: 8, pegs: 4 };
  expect(scramble(size, seededRandom(7))).toEqual(scramble(size, seededRandom(7)));
});

test.each(['classic', 'cyclic', 'adjacent'])('a %s rematch never has the same start', (rules) => {
  const [size, random] = [{ disks: 3, pegs: 3, rules }, seededRandom(7)];
  let last = scramble(size, random);
  for (let round = 0; round < 200; round++) {
    const next = scramble(size, random, last);
    expect(next.pegOf).not.toEqual(last.pegOf);
    last = next;
  }
});
