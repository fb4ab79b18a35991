import { fail, ok, type Result } from '../game/result.js';
import { readGoalPeg } from '../input/position.js';
import { fewestMoves } from '../solver/count.js';
import type { Size } from '../solver/position.js';
import { suitsPegs } from '../solver/rules.js';
import type { Task } from './report.js';

/** A move list is checked for any size whose fewest moves are at most this many. */
export const LIST_MOVES = 100_000n;
export const LIST_BYTES = 10 * 2 ** 20;

export type TaskProblem = 'needs-three-pegs' | 'too-long' | 'bad-goal';
/** Why an attached list could not be had. */
export type FetchProblem = 'too-large' | 'failed' | 'stalled';

/** An attached list, with the size that Discord declares for it. */
export interface ListFile {
  readonly url: string;
  readonly size: number;
}

export function isTooLong(size: Size): boolean {
  return fewestMoves(size) > LIST_MOVES;
}

/** The size may still be too long to check, unless the list states a start of its own. */
export function readTask(size: Size, typedGoal: string | undefined): Result<Task, TaskProblem> {
  if (!suitsPegs(size)) return fail('needs-three-pegs');
  if (typedGoal === undefined) return ok(size);
  const goal = readGoalPeg(typedGoal, size.pegs);
  const isGoalInDigits = /\p{Nd}/u.test(typedGoal);
  // `A` is the start, but `1` is the middle peg of a list that counts from 0.
  const isValid = goal !== undefined && (goal !== 0 || isGoalInDigits);
  return isValid ? ok({ ...size, goal, isGoalInDigits }) : fail('bad-goal');
}
