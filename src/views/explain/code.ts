// The recursive functions as the lesson shows them. Code is the same in every language.
import { diskCount, isBaseCase, isMove, statementsOf } from '../../game/lesson/calls.js';
import { pegLetter } from '../../game/notation.js';
import { allowsStep, rulesOf } from '../../solver/rules.js';
import type { Call } from '../../solver/tower.js';
import type { Translator } from '../../text/translator.js';

export const CURRENT_LINE = '▶';

type FunctionKind = 'classic' | 'four-pegs' | 'adjacent' | 'cyclic-far' | 'cyclic-near';

interface FunctionText {
  readonly name: string;
  readonly parameters: string;
  readonly baseCase: readonly string[];
  readonly setup?: string;
  /** A line for each call or move. */
  readonly body: readonly string[];
}

const THREE_PEGS = 'n, from, to, via';
const ONE_DISK = ['if n == 1:', '  return move(from, to)'];
const NO_DISK = ['if n == 0: return'];

const FUNCTIONS: Record<FunctionKind, FunctionText> = {
  classic: {
    name: 'hanoi',
    parameters: THREE_PEGS,
    baseCase: ONE_DISK,
    body: ['hanoi(n-1, from, via, to)', 'move(from, to)', 'hanoi(n-1, via, to, from)'],
  },
  'four-pegs': {
    name: 'hanoi4',
    parameters: 'n, from, to',
    baseCase: ONE_DISK,
    setup: 'k, park, via = split(n)',
    body: ['hanoi4(k, from, park)', 'hanoi(n-k, from, to, via)', 'hanoi4(k, park, to)'],
  },
  adjacent: {
    name: 'hanoi',
    parameters: THREE_PEGS,
    baseCase: NO_DISK,
    body: [
      'hanoi(n-1, from, to, via)',
      'move(from, via)',
      'hanoi(n-1, to, from, via)',
      'move(via, to)',
      'hanoi(n-1, from, to, via)',
    ],
  },
  'cyclic-far': {
    name: 'far',
    parameters: THREE_PEGS,
    baseCase: NO_DISK,
    body: [
      'far(n-1, from, to, via)',
      'move(from, via)',
      'near(n-1, to, from, via)',
      'move(via, to)',
      'far(n-1, from, to, via)',
    ],
  },
  'cyclic-near': {
    name: 'near',
    parameters: THREE_PEGS,
    baseCase: NO_DISK,
    body: ['far(n-1, from, via, to)', 'move(from, to)', 'far(n-1, via, to, from)'],
  },
};

export function kindOf(call: Call): FunctionKind {
  const rules = rulesOf(call);
  if (call.spares.length > 1) return 'four-pegs';
  if (rules !== 'cyclic') return rules;
  return allowsStep(call, call.from, call.to) ? 'cyclic-near' : 'cyclic-far';
}

/** The function that a call runs. */
export function functionLines(call: Call): string[] {
  const { name, parameters, baseCase, setup, body } = FUNCTIONS[kindOf(call)];
  const code = [...baseCase, ...(setup ? [setup] : []), ...body];
  return [`${name}(${parameters}):`, ...code.map((line) => `  ${line}`)];
}

/** The function with the values of its variables, and a mark on the line that leads to a move. */
export function runningLines(call: Call, move: bigint): string[] {
  const current = FUNCTIONS[kindOf(call)].baseCase.length + stepsPastBaseCase(call, move);
  return functionLines(call)
    .map((line, index) => (index === current ? CURRENT_LINE + line.slice(1) : line))
    .toSpliced(1, 0, `  # ${variables(call)}`);
}

/** For screen readers: the function as numbered steps, of which the base case is the first. */
export function functionWords(t: Translator, call: Call): string {
  return t(`explain-function-${kindOf(call)}`);
}

/** 0 in the base case, 1 on the line after it, and so on. */
export function stepsPastBaseCase(call: Call, move: bigint): number {
  if (isBaseCase(call)) return 0;
  const index = statementsOf(call).findIndex(({ last }) => move <= last);
  // With one disk under a variant, a call for no disks stands before each move.
  const bodyIndex = diskCount(call) === 1 ? 2 * index + 1 : index;
  return (FUNCTIONS[kindOf(call)].setup ? 2 : 1) + bodyIndex;
}

/** `n=2 from=A to=B via=C` */
function variables(call: Call): string {
  const shared = `n=${diskCount(call)} from=${pegLetter(call.from)} to=${pegLetter(call.to)}`;
  if (kindOf(call) !== 'four-pegs') return `${shared} via=${call.spares.map(pegLetter).join()}`;
  const [parking = call] = statementsOf(call);
  return isBaseCase(call) ? shared : `${shared} k=${diskCount(parking)}`;
}

/** `hanoi(2,A,B,C)` or `move(A,C)`, without spaces so that a line has room for more. */
export function statementText(call: Call): string {
  const pegs = [call.from, call.to, ...(call.spares.length === 1 ? call.spares : [])];
  const letters = pegs.map(pegLetter).join(',');
  if (isMove(call)) return `move(${letters})`;
  return `${FUNCTIONS[kindOf(call)].name}(${diskCount(call)},${letters})`;
}
