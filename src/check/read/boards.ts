// Output that prints only what is on the pegs. The moves are the changes between its boards.
import { firstOf, groupsOf } from '../collections.js';
import { type Line, LONGEST_LINE, linesOf } from '../scan/statements.js';
import { nameValue, type Scanner, type Token, type Value } from '../scan/tokens.js';
import { SAMPLE_STATEMENTS } from './forms.js';
import { MoveList } from './move-list.js';

/** One peg's disks as printed, from either end. */
type Stack = Readonly<{ label: Value | undefined; disks: number[] }>;
/** The peg of each disk, from the smallest. */
type Board = readonly (Value | undefined)[];
type Labels = readonly (string | undefined)[];

const ENDS_IN_LIST = /(?:^|[\s:=])[[({][^\p{L}]*$/u;
const BRACKETED = /[[({]([\d\s,;'"]{0,1000})[\])}]/g;
/** The numbers in `A: 3 2`, `A | 3 2` and `Peg A 3 2`, without the label of a next peg. */
const LABELLED =
  /(?:[:=]|->|(?<=\p{L} ?)\||(?<=^(?:\w+ )?[A-H])(?= \d|$))((?:[\s,]*\d+\b(?! ?[:=]))*)/u;
const LEFT_TO_RIGHT = [...'ABCDEFGH'].map((letter) =>
  nameValue('letter', letter, letter.toLowerCase()),
);

/** Stops at a board that is not one move from the last. */
export function readBoards(text: string, scan: Scanner, pegs: number): MoveList {
  const list = new MoveList(text);
  const isTower = (board: Board): boolean => board.every((peg) => peg?.key === board[0]?.key);
  let before: Board = [];
  for (const [board, start, end] of boardsOf(text, scan, pegs)) {
    const moved = (): number[] =>
      [...board.keys()].filter((disk) => board[disk]?.key !== before[disk]?.key);
    const jumps = (): boolean => board.length !== before.length || moved().length > 1;
    // A run begins with its tower, or with the board after its first move.
    const first = (list.names[0]?.value ?? before[0] ?? board.at(-1))?.key;
    const mayBegin = isTower(board) || (isTower(before) && before[0]?.key !== first);
    if (jumps() && mayBegin && board.at(-1)?.key === first) {
      before = board.map(() => board.at(-1));
      list.markHeading(board.length);
    }
    if (jumps()) return list.stop(start, 'board-jump', end);
    const [disk = board.length] = moved();
    const [from, to] = [before[disk], board[disk]];
    list.cover(start, end);
    if (from && to) list.add(from, to, disk + 1, start);
    before = board;
  }
  return list;
}

/** The lines that have two lists where a move has two names, as in `from [3, 2] to []`. */
export function contentsAsNames(lines: readonly Line[]): Line[] {
  const found = lines.filter(
    ({ line }) => line.match(BRACKETED)?.length === 2 && /\][^[]*[\p{L}>→]/u.test(line),
  );
  return found.some(({ line }) => line.includes('[]')) ? found : [];
}

function* boardsOf(text: string, scan: Scanner, pegs: number): Generator<[Board, number, number]> {
  const opening = firstOf(linesOf(text), SAMPLE_STATEMENTS);
  const sample = opening.flatMap(({ line }) => stacksIn(line, scan));
  // Every game has an empty peg at some time.
  if (sample.every(({ disks }) => disks.some(Boolean))) return;
  const labels = labelsOf(sample, pegs);

  let stacks: Stack[] = [];
  let first = 0;
  for (const [stack, { start, end }] of stacksOfBoards(text, scan, pegs, labels)) {
    if (labels) stacks = stacks.filter(({ label }) => label?.key !== stack.label?.key);
    if (stacks.length === 0) first = start;
    if (stacks.push(stack) < pegs) continue;
    const board = boardOf(stacks, labels ? stacks.map(({ label }) => label) : LEFT_TO_RIGHT);
    if (board.length > 0) yield [board, first, end];
    stacks = [];
  }
}

/** The commonest labels, if there is one for each peg. */
function labelsOf(sample: readonly Stack[], pegs: number): Labels | undefined {
  const labels = groupsOf(sample, ({ label }) => label?.key)
    .slice(0, pegs)
    .map(([stack]) => stack?.label?.key);
  return labels.length === pegs && !labels.includes(undefined) ? labels : undefined;
}

/** The lists of numbers that are part of a board, each with its line. */
function* stacksOfBoards(
  text: string,
  scan: Scanner,
  pegs: number,
  labels: Labels | undefined,
): Generator<[Stack, Line]> {
  for (const line of linesOf(text)) {
    const found = stacksIn(line.line, scan);
    // Without labels, a line holds whole boards or one peg alone: `hanoi(3)` is neither.
    const isOnePeg = found.length === 1 && ENDS_IN_LIST.test(line.line);
    const kept = labels
      ? found.filter(({ label }) => labels.includes(label?.key))
      : found.slice(isOnePeg ? 0 : found.length % pegs);
    for (const stack of kept) yield [stack, line];
  }
}

function boardOf(stacks: readonly Stack[], names: Board): Board {
  const placed = stacks.flatMap(({ disks }, at) => disks.map((disk) => ({ disk, peg: names[at] })));
  // Several zeros are padding for empty slots. A single zero is a disk.
  const isPadded = placed.filter(({ disk }) => disk === 0).length > 1;
  const disks = placed.filter(({ disk }) => disk > 0 || !isPadded);
  return disks.sort((a, b) => a.disk - b.disk).map(({ peg }) => peg);
}

function stacksIn(line: string, scan: Scanner): Stack[] {
  if (line.length > LONGEST_LINE) return [];
  const isBracketed = line.search(BRACKETED) >= 0;
  const parts = line.split(isBracketed ? BRACKETED : LABELLED);
  return parts.flatMap((contents, at) => {
    if (at % 2 === 0) return [];
    const label = [...scan.tokens(parts[at - 1] ?? '')].findLast(mayBeLabel)?.value;
    return label || isBracketed ? { label, disks: (contents.match(/\d+/g) ?? []).map(Number) } : [];
  });
}

function mayBeLabel({ value, gap: { cues } }: Token): boolean {
  if (cues.some((cue) => cue === 'from' || cue === 'to' || cue === 'arrow')) return false;
  if (value.kind !== 'number') return value.key !== 'n';
  return value.written.length === 1 && (cues.length === 0 || cues.at(-1) === 'peg');
}
