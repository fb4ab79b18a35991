import { type Peg, type Position, type Size, tower, towerPeg } from '../solver/position.js';

/** The peg on which the tower must end, or the position that a list states as its own goal. */
export type Goal = Position | Peg;

export function goalPosition(goal: Goal, size: Size): Position {
  return typeof goal === 'number' ? tower(size, goal) : goal;
}

/** Nothing for a goal that is no tower. */
export function goalPeg(goal: Goal): Peg | undefined {
  return typeof goal === 'number' ? goal : towerPeg(goal);
}
