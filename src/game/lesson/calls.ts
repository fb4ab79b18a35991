// The solver's recursion, as a student would see it in a debugger.
import type { Position, Size } from '../../solver/position.js';
import { isVariant, thirdPeg } from '../../solver/rules.js';
import { type Call, callStack, phasesOf } from '../../solver/tower.js';

/** What has become of a call since the previous move. */
export type CallState = 'waits' | 'resumes' | 'returned' | 'called' | 'base-case';

export interface TracedCall {
  readonly call: Call;
  /** 0 for the outermost call. */
  readonly depth: number;
  readonly state: CallState;
}

export function diskCount({ smallest, largest }: Pick<Call, 'smallest' | 'largest'>): number {
  return largest - smallest + 1;
}

/** Whether this is a `move(…)` statement, and not a call of the function. */
export function isMove({ spares }: Call): boolean {
  return spares.length === 0;
}

/** Under a variant, one disk may need two moves, so the recursion goes on until no disk is left. */
export function isBaseCase(call: Call): boolean {
  return diskCount(call) === (isVariant(call) ? 0 : 1);
}

/** The calls and moves that a call makes, in order, without the calls that have no disk to move. */
export function statementsOf(call: Call): readonly Call[] {
  return call.first === call.last ? [{ ...call, spares: [] }] : phasesOf(call);
}

/** The calls in progress at a move, outermost first. */
export function callsAt(size: Size, number: bigint): Call[] {
  return callStack(size, number).filter((call) => !isMove(call));
}

/** The position once some disks have gone to a peg together. */
export function afterCall(
  position: Position,
  { smallest, largest, to }: Pick<Call, 'smallest' | 'largest' | 'to'>,
): Position {
  return { ...position, pegOf: [...position.pegOf].fill(to, smallest - 1, largest) };
}

/**
 * The calls in progress at a move, with those that have returned since the previous move. They are
 * in the order in which they were called.
 */
export function traceAt(size: Size, number: bigint): TracedCall[] {
  const current = callsAt(size, number);
  const previous = number > 1n ? callsAt(size, number - 1n) : [];
  const stateOf = (call: Call, depth: number): CallState => {
    if (call.last < number) return 'returned';
    if (call.first === number) return isBaseCase(call) ? 'base-case' : 'called';
    return depth === current.length - 1 ? 'resumes' : 'waits';
  };
  const traced = (call: Call, depth: number) => ({ call, depth, state: stateOf(call, depth) });
  const trace = [
    ...previous.map(traced),
    ...current.map(traced).filter(({ call }) => call.first === number),
  ];
  const innermost = trace.at(-1);
  if (!innermost || !isVariant(size)) return trace;
  const call = emptyCallBefore(innermost.call, number);
  return [...trace, { call, depth: innermost.depth + 1, state: 'base-case' }];
}

/**
 * Under a variant, a call for one disk makes a call for no disks before and after each move. The
 * solver leaves these out, so this works out the one that comes just before move `number`.
 */
function emptyCallBefore(caller: Call, number: bigint): Call {
  // The smaller disks, if there were any, would wait on the peg that a move does not touch.
  const asides = statementsOf(caller).map(({ from, to }) => thirdPeg(from, to));
  const movesMade = Number(number - caller.first);
  const from = asides[movesMade - 1] ?? caller.from;
  const to = asides[movesMade] ?? caller.to;
  const spares = [thirdPeg(from, to)];
  return { ...caller, largest: 0, from, to, spares, first: number, last: number - 1n };
}

/**
 * The call that a debugger paused at this move would step over: the outermost one that begins
 * here or, in the middle of a sub-tower, the innermost one. `stack` is outermost first.
 */
export function currentSubTower(stack: readonly Call[], number: bigint): Call | undefined {
  const towers = stack.filter((call) => call.last > call.first);
  return towers.slice(1).find((call) => call.first === number) ?? towers.at(-1);
}
