// Finds a program's bug by evidence: we run the textbook function with each single bug in it, and
// compare what it prints with the list.
import type { DiskMove, Move, Peg } from '../../solver/position.js';
import type { Bug } from '../report.js';

/** One line of the function's body. `pegs` are indexes into its parameters: source, target, spare. */
type Line = Readonly<{ kind: 'call' | 'print'; pegs: readonly number[]; fewerDisks: number }>;
/** A line that is waiting to run, with its arguments filled in. */
type Frame = Readonly<{ kind: Line['kind']; pegs: readonly Peg[]; disks: number }>;

interface Program {
  /** The base case is `if n == disks`. It may print a move, and it should return. */
  readonly base: Readonly<{ disks: number; prints: boolean; returns: boolean }> | undefined;
  readonly body: readonly Line[];
}

/** What a student's program did. */
export interface Output {
  readonly length: number;
  /** `cut-off` means that the program may have printed more than we were given. */
  readonly ending: 'complete' | 'cut-off' | 'overflow';
  /** Whether the move at this index is the given one. */
  has(index: number, move: DiskMove): boolean;
}

const [SOURCE, TARGET, SPARE] = [0, 1, 2];
const FIRST: Line = { kind: 'call', pegs: [SOURCE, SPARE, TARGET], fewerDisks: 1 };
const PRINT: Line = { kind: 'print', pegs: [SOURCE, TARGET], fewerDisks: 0 };
const SECOND: Line = { kind: 'call', pegs: [SPARE, TARGET, SOURCE], fewerDisks: 1 };
const BODY = [FIRST, PRINT, SECOND];
/** Textbooks use both. With the same bug in the body, they can print different moves. */
const BASE_CASES = [
  { disks: 0, prints: false, returns: true },
  { disks: 1, prints: true, returns: true },
];

/** No correct run of a size that we check has this many lines waiting. */
const OVERFLOW_FRAMES = 200;
/** This many matching moves identify a function that prints for ever. */
const ENDLESS_MOVES = 32;
/** The rest of a longer list is not compared, which bounds the time. */
const MAX_COMPARED = 200_000;

const BUGGY_BODIES: readonly (readonly [Bug, Line[]])[] = [
  ...withOtherPegs(FIRST).map(
    (call) => ['first-call-pegs', [call, PRINT, SECOND]] as [Bug, Line[]],
  ),
  ...withOtherPegs(SECOND).map(
    (call) => ['second-call-pegs', [FIRST, PRINT, call]] as [Bug, Line[]],
  ),
  ...withOtherPegs(PRINT).map((print) => ['printed-pegs', [FIRST, print, SECOND]] as [Bug, Line[]]),
  ['first-call-missing', [PRINT, SECOND]],
  ['second-call-missing', [FIRST, PRINT]],
  ['first-call-size', [{ ...FIRST, fewerDisks: 0 }, PRINT, SECOND]],
  ['second-call-size', [FIRST, PRINT, { ...SECOND, fewerDisks: 0 }]],
  ['printed-early', [PRINT, FIRST, SECOND]],
  ['printed-late', [FIRST, SECOND, PRINT]],
];

const BUGGY_BASE_CASES: readonly (readonly [Bug, Program['base']])[] = [
  ['base-case-missing', undefined],
  ['base-case-goes-on', { disks: 1, prints: true, returns: false }],
  ['base-case-early', { disks: 1, prints: false, returns: true }],
  ['base-case-early', { disks: 2, prints: true, returns: true }],
  ['base-case-late', { disks: 0, prints: true, returns: true }],
];

const BUGGY_PROGRAMS: readonly (readonly [Bug, Program])[] = [
  ...BUGGY_BASE_CASES.map(([bug, base]): [Bug, Program] => [bug, { base, body: BODY }]),
  ...BUGGY_BODIES.flatMap(([bug, body]) =>
    BASE_CASES.map((base): [Bug, Program] => [bug, { base, body }]),
  ),
];

/** The bugs with which the function, asked to make `task` with these disks, gives this output. */
export function bugsMatching(output: Output, disks: number, { from, to }: Move): Bug[] {
  const spare = 3 - from - to;
  const call: Frame = { kind: 'call', pegs: [from, to, spare], disks };
  const matching = BUGGY_PROGRAMS.filter(([bug, program]) =>
    matches(output, run(program, call), bug === 'second-call-size'),
  ).map(([bug]) => bug);
  const swapped = run({ base: BASE_CASES[0], body: BODY }, { ...call, pegs: [from, spare, to] });
  if (matches(output, swapped, false)) matching.push('outer-call-pegs');
  return [...new Set(matching)];
}

function matches(
  output: Output,
  printed: Generator<DiskMove, boolean>,
  isEndless: boolean,
): boolean {
  for (let index = 0; index < output.length; index++) {
    const next = printed.next();
    if (next.done || !output.has(index, next.value)) return false;
    if (index === MAX_COMPARED) return isEndless;
  }
  const next = printed.next();
  if (next.done) return next.value === (output.ending === 'overflow');
  return output.ending === 'cut-off' || (isEndless && output.length >= ENDLESS_MOVES);
}

/** Yields the moves that the program prints, and returns whether its stack overflowed. */
function* run({ base, body }: Program, call: Frame): Generator<DiskMove, boolean> {
  const stack = [call];
  for (let frame = stack.pop(); frame; frame = stack.pop()) {
    const { kind, pegs, disks } = frame;
    const isBase = kind === 'call' && disks === base?.disks;
    if (kind === 'print' || (isBase && base.prints))
      yield { disk: disks, from: pegs[SOURCE] ?? 0, to: pegs[TARGET] ?? 0 };
    if (kind === 'print' || (isBase && base.returns)) continue;
    if (stack.push(...framesOf(body, frame).reverse()) > OVERFLOW_FRAMES) return true;
  }
  return false;
}

function framesOf(body: readonly Line[], caller: Frame): Frame[] {
  return body.map(({ kind, pegs, fewerDisks }) => ({
    kind,
    pegs: pegs.map((parameter) => caller.pegs[parameter] ?? 0),
    disks: caller.disks - fewerDisks,
  }));
}

/** The line with every other choice of pegs: in another order, or with one of them twice. */
function withOtherPegs(line: Line): Line[] {
  const choices = line.pegs.reduce<number[][]>(
    (starts) => starts.flatMap((start) => [SOURCE, TARGET, SPARE].map((peg) => [...start, peg])),
    [[]],
  );
  return choices
    .filter((pegs) => pegs.some((peg, index) => peg !== line.pegs[index]))
    .map((pegs) => ({ ...line, pegs }));
}
