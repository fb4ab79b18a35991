import { fewestMoves } from '../../solver/count.js';
import { distanceBetween, distanceToTower } from '../../solver/distance.js';
import {
  lastPeg,
  type Position,
  type Puzzle,
  type Size,
  samePosition,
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
  const goal = drawPosition(size, random, (position) => towerPeg(position) === undefined);
  const isStart = (position: Position): boolean =>
    position.pegOf.at(-1) !== goal.pegOf.at(-1) && !(other && samePosition(position, other));
  const start = Array.from({ length: STARTS_COMPARED }, () =>
    drawPosition(size, random, isStart),
  ).reduce((far, next) => (distanceBetween(next, goal) > distanceBetween(far, goal) ? next : far));
  return { start, goal };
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
