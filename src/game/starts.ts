import { fewestMoves } from '../solver/count.js';
import { distanceToTower } from '../solver/distance.js';
import { lastPeg, type Position, type Size, towerPeg } from '../solver/position.js';

/** Like `Math.random`. */
export type Random = () => number;

/** A position at least two thirds as far from the goal as the full tower is, and not `other`. */
export function scramble(size: Size, random: Random, other?: Position): Position {
  const nearest = (2 * Number(fewestMoves(size))) / 3;
  return randomPuzzle(
    size,
    random,
    (position) =>
      distanceToTower(position) >= nearest && position.pegOf.join() !== other?.pegOf.join(),
  );
}

/** Draws until a position is `wanted`, is no tower, and still has its largest disk to move. */
export function randomPuzzle(
  size: Size,
  random: Random,
  wanted: (position: Position) => boolean,
): Position {
  for (;;) {
    const position = randomPosition(size, random);
    const isPuzzle = towerPeg(position) === undefined && position.pegOf.at(-1) !== lastPeg(size);
    if (isPuzzle && wanted(position)) return position;
  }
}

export function randomPosition({ disks, pegs, rules }: Size, random: Random): Position {
  return { pegs, rules, pegOf: Array.from({ length: disks }, () => Math.floor(random() * pegs)) };
}
