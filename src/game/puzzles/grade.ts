// A puzzle's grade says how hard it is to solve by guessing. The guesser never moves the same disk
// twice running, and picks among the other legal moves at random, preferring those that put a disk
// on its goal peg. The grade is −log₂ of the chance that every guess brings the goal nearer.
import { distancesTo } from '../../solver/distance.js';
import {
  type DiskMove,
  legalMoves,
  type Position,
  type Puzzle,
  withDiskOn,
} from '../../solver/position.js';

/** How much likelier the guesser is to pick a move that puts a disk on its goal peg. */
const GOAL_PEG_WEIGHT = 3;
const NO_DISK = 0;

export function gradeOf({ start, goal }: Puzzle): number {
  return graderFor(goal)(start);
}

/** Grades any number of starts for one goal. They share what is known of the positions between. */
export function graderFor(goal: Position): (start: Position) => number {
  const distanceOf = distancesTo(goal);
  const chances = new Map<number, number>();
  const weightOf = ({ disk, to }: DiskMove): number =>
    goal.pegOf[disk - 1] === to ? GOAL_PEG_WEIGHT : 1;

  function chanceFrom(position: Position, distance: number, lastDisk: number): number {
    if (distance === 0) return 1;
    const key = position.pegOf.reduce((digits, peg) => digits * goal.pegs + peg, lastDisk);
    const known = chances.get(key);
    if (known !== undefined) return known;

    let [succeeding, total] = [0, 0];
    for (const move of legalMoves(position)) {
      if (move.disk === lastDisk) continue;
      total += weightOf(move);
      const next = withDiskOn(position, move.disk, move.to);
      if (distanceOf(next) < distance) {
        succeeding += weightOf(move) * chanceFrom(next, distance - 1, move.disk);
      }
    }
    chances.set(key, succeeding / total);
    return succeeding / total;
  }

  return (start) => Math.log2(1 / chanceFrom(start, distanceOf(start), NO_DISK));
}
