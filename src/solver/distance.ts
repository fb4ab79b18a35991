import { fewestMoves } from './count.js';
import { FOUR_PEG_ANY_GOAL_DISKS, FOUR_PEG_DISKS, fourPegDistancesTo } from './four-pegs.js';
import {
  type DiskMove,
  lastPeg,
  legalMoves,
  type Peg,
  type Position,
  type Puzzle,
  type Size,
  type Solution,
  sizeOf,
  tower,
  towerPeg,
  withDiskOn,
} from './position.js';
import { isVariant } from './rules.js';
import { gather, threePegDistance, threePegSolution } from './three-pegs.js';

/** Whether distances to a tower are known for this size. */
export function knowsDistances(size: Size): boolean {
  // On three pegs no position is farther than the full tower, and a distance must fit a double.
  if (size.pegs === 3) return fewestMoves(size) <= Number.MAX_SAFE_INTEGER;
  return size.pegs === 4 && size.disks <= FOUR_PEG_DISKS;
}

/** Whether any position can be the goal at this size. Otherwise the goal must be a tower. */
export function reachesAnyGoal(size: Size): boolean {
  if (size.pegs === 3) return !isVariant(size);
  return size.pegs === 4 && size.disks <= FOUR_PEG_ANY_GOAL_DISKS;
}

/** Whether the goal has the start's disks and pegs, and is of a kind that this size can reach. */
export function hasReachableGoal({ start, goal }: Puzzle): boolean {
  const size = sizeOf(start);
  if (goal.pegs !== size.pegs || goal.pegOf.length !== size.disks) return false;
  return towerPeg(goal) !== undefined || reachesAnyGoal(size);
}

/** The fewest moves from `position` to `goal`, under the rules of `position`. */
export function distanceBetween(position: Position, goal: Position): number {
  if (position.pegs === 4) return fourPegDistancesTo(goal)(position);
  if (position.pegs > 4) throw new RangeError(`Distances are not known for ${position.pegs} pegs`);
  const peg = towerPeg(goal);
  return Number(
    peg === undefined ? solutionBetween(position, goal).length : threePegDistance(position, peg),
  );
}

/** Like `distanceBetween`, but quicker for many positions with one goal. */
export function distancesTo(goal: Position): (position: Position) => number {
  if (goal.pegs === 4) return fourPegDistancesTo(goal);
  return (position) => distanceBetween(position, goal);
}

export function distanceToTower(position: Position, peg: Peg = lastPeg(position)): number {
  return distanceBetween(position, tower(sizeOf(position), peg));
}

/** Every move that brings the goal nearer, in the order of `pegPairs`. None at the goal. */
export function bestMoves(position: Position, goal: Position): DiskMove[] {
  const distanceOf = distancesTo(goal);
  const distance = distanceOf(position);
  return legalMoves(position).filter(
    ({ disk, to }) => distanceOf(withDiskOn(position, disk, to)) < distance,
  );
}

/** The first of `bestMoves`. Posted lists are made of these, so the choice must never change. */
export function bestMove(position: Position, goal: Position): DiskMove | undefined {
  return bestMoves(position, goal)[0];
}

/** A shortest solution, under the rules of `start`. */
export function solutionBetween(start: Position, goal: Position): Solution {
  if (start.pegs > 3) return followBestMoves(start, goal);
  const peg = towerPeg(goal);
  if (peg !== undefined) return gather(start, peg);
  if (isVariant(start)) throw new RangeError('Under a variant, the goal must be a tower');
  return threePegSolution(start, goal);
}

function followBestMoves(start: Position, goal: Position): Solution {
  const moves: DiskMove[] = [];
  let position = start;
  for (let move = bestMove(position, goal); move; move = bestMove(position, goal)) {
    moves.push(move);
    position = withDiskOn(position, move.disk, move.to);
  }
  return {
    length: BigInt(moves.length),
    moveAt(number) {
      const move = moves[Number(number) - 1];
      if (!move) throw new RangeError(`There is no move ${number}`);
      return move;
    },
  };
}
