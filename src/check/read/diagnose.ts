// Kinds of output that name no source and target pegs, although they can look as if they did.
import { firstOf, groupsOf, isMost } from '../collections.js';
import type { PlainCause } from '../report.js';
import { type Line, linesOf } from '../scan/statements.js';
import { UNSPACED } from '../scan/vocabulary.js';

export type Diagnosis = Readonly<{ kind: PlainCause; offset: number }>;
/** The words of the lines that are punctuated in the commonest way, column by column. */
type Table = Readonly<{ columns: readonly (readonly string[])[]; offset: number }>;

const OPENING_LINES = 200;
const OPENING_LENGTH = 20_000;
const LONGEST_ROW = 400;
/** Two disks need three moves, and fewer lines show no pattern. */
const FEWEST_ROWS = 3;
/** A word with its number, as in `disk 2` or `peg_3`, or one character of a script without spaces. */
const NAME = new RegExp(
  String.raw`(?:dis[ck]|ring|peg|rod|pole|tower)[ _-]?(?:\d+|[a-h]\b)|[${UNSPACED}]|(?:(?![${UNSPACED}])[\p{L}\p{M}\d_])+|\p{So}`,
  'giu',
);
/** How languages print an object: `Peg@1b6d3586`, `0x7ffd5c`, ``Stack`1[…]``, `[object Object]`. */
const OBJECT = /\w@[\da-f]{5,}|\b0x[\da-f]{5,}|\w`\d\[|\[object \w|<class |Instance of '/gi;

/** The source and the target are the same text, as when a type's name is printed for both. */
const SAME_TWICE = /(?:^|\s)(\S{4,80}) (?:to|-+>|→) \1\.?\s*$/;

/** For a list that did not pass. `hasNames` says that its moves were read with named pegs. */
export function diagnose(
  text: string,
  pegs: number,
  { isUnread, hasNames }: Readonly<{ isUnread: boolean; hasNames: boolean }>,
): Diagnosis | undefined {
  const lines = openingLines(text);
  const table = tableOf(lines);
  if (table && namesSupports(table, pegs)) return { kind: 'supports', offset: table.offset };
  const stack = firstBareStack(lines);
  if (stack) return { kind: 'states', offset: stack.start };
  const objects = isUnread || !hasNames ? firstWithObjects(lines) : undefined;
  if (objects) return { kind: 'objects-as-names', offset: objects.start };
  const isUnknown = table && !hasNames && hasUnknownNames(table, pegs);
  return isUnknown ? { kind: 'unknown-names', offset: table.offset } : undefined;
}

/** Undefined unless over half of the lines print two objects. */
function firstWithObjects(lines: readonly Line[]): Line | undefined {
  const found = lines.filter(
    ({ line }) => (line.match(OBJECT)?.length ?? 0) >= 2 || SAME_TWICE.test(line),
  );
  return 2 * found.length > lines.length ? found[0] : undefined;
}

function openingLines(text: string): Line[] {
  return firstOf(linesOf(text.slice(0, OPENING_LENGTH)), OPENING_LINES).filter(
    ({ line }) => line.length <= LONGEST_ROW,
  );
}

/** Only the columns whose words change are kept. */
function tableOf(lines: readonly Line[]): Table | undefined {
  const [alike = []] = groupsOf(lines, ({ line }) => line.replace(NAME, '#').replace(/\s/g, ''));
  const all = alike.map(({ line, start }) => ({ words: line.match(NAME) ?? [], start }));
  // A heading or a total may be punctuated alike by chance, but seldom has the same first word.
  const [sameStart = []] = groupsOf(all, ({ words }) => words[0]);
  const rows = isMost(sameStart.length, all.length) ? sameStart : all;
  const [first] = rows;
  if (!first || rows.length < FEWEST_ROWS) return undefined;
  const columns = first.words.map((_, at) => rows.map(({ words }) => words[at] ?? ''));
  return { columns: columns.filter((words) => new Set(words).size > 1), offset: first.start };
}

/** Planners write `move(d1, d2, pegC)`: the disk, what it lay on, and what it is put on. */
function namesSupports({ columns }: Table, pegs: number): boolean {
  if (columns.length < 3) return false;
  const [disks = [], sources = [], targets = []] = columns.slice(-3);
  const supports = new Set([...sources, ...targets]);
  const pegNames = [...supports].filter((name) => !disks.includes(name));
  // The smallest disk moves first. It lay on another disk, and nothing ever lies on it.
  const startsOnDisk = disks.includes(sources[0] ?? '') && !supports.has(disks[0] ?? '');
  const endsOnDisk = targets.some((name) => disks.includes(name));
  const hasNamedPegs = pegNames.length > 1 && pegNames.every((name) => /\D/.test(name));
  return startsOnDisk && endsOnDisk && hasNamedPegs && supports.size > pegs;
}

/** Two columns draw on the same few names, and those are not written in Latin letters or digits. */
function hasUnknownNames({ columns }: Table, pegs: number): boolean {
  const foreign = columns.filter((words) => words.every((word) => !/\w/.test(word)));
  const [sources = [], targets = []] = foreign.slice(-2);
  const names = new Set([...sources, ...targets]);
  return names.size <= pegs && sources.some((name) => targets.includes(name));
}

/** Boards with a peg on each line and no labels: each few lines hold every disk once, in order. */
function firstBareStack(lines: readonly Line[]): Line | undefined {
  const withNumbers = lines.filter(({ line }) => /[1-9]/.test(line));
  const [rows = []] = groupsOf(withNumbers, ({ line }) => line.replace(/\P{L}/gu, ''));
  const stacks = rows.map(({ line }) => (line.match(/\d+/g) ?? []).map(Number));
  if (stacks.flat().includes(0)) return undefined;
  const disks = Math.max(...stacks.flat());
  let board = new Set<number>();
  let boards = 0;
  for (const stack of stacks) {
    if (stack.some((disk) => board.has(disk)) || !isSorted(stack)) return undefined;
    for (const disk of stack) board.add(disk);
    if (board.size === disks) [board, boards] = [new Set(), boards + 1];
  }
  const differInHeight = new Set(stacks.map(({ length }) => length)).size > 1;
  return boards >= FEWEST_ROWS && differInHeight ? rows[0] : undefined;
}

function isSorted(numbers: readonly number[]): boolean {
  const steps = numbers.slice(1).map((number, index) => number - (numbers[index] ?? 0));
  return steps.every((step) => step > 0) || steps.every((step) => step < 0);
}
