import { fewestMoves } from '../../solver/count.js';
import { distanceBetween, distanceToTower } from '../../solver/distance.js';
import {
  lastPeg,
  type Position,
  type Puzzle,
  type Size,
  samePosition,
  sizeOf,
  towerPeg,
} from '../../solver/position.js';

/** Like `Math.random`. */
export type Random = () => number;

const STARTS_COMPARED = 8;

/**
 * A position at least two thirds as far from the goal as the full tower is, with its largest disk
 * still to move. It is no tower, and not `other`.
 */
export function scramble(size: Size, random: Random, other?: Position): Position {
  const nearest = (2 * Number(fewestMoves(size))) / 3;
  return drawPosition(
    size,
    random,
    (position) =>
      towerPeg(position) === undefined &&
      position.pegOf.at(-1) !== lastPeg(size) &&
      distanceToTower(position) >= nearest &&
      !(other && samePosition(position, other)),
  );
}

/** A random goal that is no tower, and the farthest of a few random starts, none of them `other`. */
export function randomGoalPuzzle(size: Size, random: Random, other?: Position): Puzzle {
  const goal = randomGoal(size, random);
  const start = Array.from({ length: STARTS_COMPARED }, () =>
    randomStart(goal, random, other),
  ).reduce((far, next) => (distanceBetween(next, goal) > distanceBetween(far, goal) ? next : far));
  return { start, goal };
}

/** Never a tower, so that every puzzle's board shows its goal in the same way. */
export function randomGoal(size: Size, random: Random): Position {
  return drawPosition(size, random, (position) => towerPeg(position) === undefined);
}

/** Its largest disk is off its goal peg, or that disk would play no part. It is never `other`. */
export function randomStart(goal: Position, random: Random, other?: Position): Position {
  return drawPosition(
    sizeOf(goal),
    random,
    (start) => start.pegOf.at(-1) !== goal.pegOf.at(-1) && !(other && samePosition(start, other)),
  );
}

function drawPosition(
  size: Size,
  random: Random,
  isWanted: (position: Position) => boolean,
): Position {
  for (;;) {
    const position = randomPosition(size, random);
    if (isWanted(position)) return position;
  }
}

export function randomPosition({ disks, pegs, rules }: Size, random: Random): Position {
  return { pegs, rules, pegOf: Array.from({ length: disks }, () => Math.floor(random() * pegs)) };
}
