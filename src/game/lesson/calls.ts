import type { Call } from '../../solver/tower.js';

/**
 * The call that a debugger paused at this move would step over: the outermost one that begins
 * here or, in the midst of a sub-tower, the innermost one. `stack` is outermost first.
 */
export function currentSubTower(stack: readonly Call[], number: bigint): Call | undefined {
  const towers = stack.filter((call) => call.last > call.first);
  return towers.slice(1).find((call) => call.first === number) ?? towers.at(-1);
}
