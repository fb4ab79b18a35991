import { narrowed } from '../collections.js';
import type { Statement } from '../scan/statements.js';
import type { Kind } from '../scan/tokens.js';
import type { Cues } from '../scan/vocabulary.js';
import { type Column, columnsOf, counts, diskColumn } from './columns.js';

export interface Layout {
  readonly from: number;
  readonly to: number;
  readonly disk: number | undefined;
  readonly pegKind: Kind;
  /** How many of the two pegs are marked by a word such as "from", or by an arrow. */
  readonly marked: number;
  /** A third peg is named, as in `from A to C using B`. */
  readonly namesSpare: boolean;
  /** Two other columns of bare numbers could be the pegs nearly as well. */
  readonly isAmbiguous: boolean;
}

/** Two columns that may hold a move's pegs, in the order in which they are written. */
type Pair = Readonly<{ first: Column; second: Column; others: readonly Column[] }> & Direction;
type Direction = Readonly<{ marked: number; reversed: boolean }>;

export const LARGEST_PEG_NUMBER = 9;
const MAX_COLUMNS = 14;
/** Beside its pegs, a move may give its step and its disk. */
const MAX_BARE_NUMBERS = 2;
/** The usual order of columns is given up if it has over this many times the contradictions. */
const CLEARLY_WORSE = 2;

/** The layout of statements that share a shape, or undefined if they do not give one move each. */
export function layoutOf(rows: readonly Statement[], headings: Cues = []): Layout | undefined {
  if ((rows[0]?.values.length ?? 0) > MAX_COLUMNS) return undefined;
  const pairs = likeliestPairs(columnsOf(rows, headings));
  // Step and disk usually come first, so any other order must contradict itself far less.
  const usual = pairs.at(-1);
  if (!usual) return undefined;
  const [best = usual] = pairs.toSorted((a, b) => contradictions(a) - contradictions(b));
  const [ofUsual, ofBest] = [contradictions(usual), contradictions(best)];
  const isClear = ofUsual > CLEARLY_WORSE * ofBest + 1;
  const pair = isClear ? best : usual;
  if (!givesOneMove(pair)) return undefined;

  const { first, second, others, marked, reversed } = pair;
  const rest = others.filter((column) => !isAnotherPeg(column, pair));
  return {
    from: (reversed ? second : first).index,
    to: (reversed ? first : second).index,
    disk: diskColumn(rest.filter(({ kind }) => kind === 'number'))?.index,
    pegKind: first.kind,
    marked,
    namesSpare: rest.length < others.length,
    isAmbiguous: !isClear && ofBest < ofUsual,
  };
}

/** False if the other columns hold more than a move has: further pegs, numbers or arrows. */
function givesOneMove(pair: Pair): boolean {
  const { first, second, others, marked } = pair;
  const morePegs = others.filter((column) => isAnotherPeg(column, pair)).length;
  if (morePegs > (marked === 2 ? 1 : 0)) return false;
  const numbers = others.filter(({ kind }) => kind === 'number');
  if (marked > 0) {
    // A second `to` or arrow among the numbers is a second move.
    const repeatsLink = ({ index, before }: Column): boolean =>
      index > 0 && String(before) === String(second.before);
    return numbers.length < 2 || !numbers.some(repeatsLink);
  }
  const unlabelled = numbers.filter((column) => !column.label && !isLogPrefix(column));
  const isTable = first.values.length > 3 && first.kind === 'number';
  return unlabelled.length <= MAX_BARE_NUMBERS && !(isTable && (counts(first) || counts(second)));
}

/** Part of a name or a time, or a large number that never changes, such as a process id. */
function isLogPrefix({ isGlued, varies, values }: Column): boolean {
  return isGlued || (!varies && values.length > 2 && (values[0]?.number ?? 0) > LARGEST_PEG_NUMBER);
}

function likeliestPairs(columns: readonly Column[]): readonly Pair[] {
  const candidates = columns.filter(mayHoldPegs);
  const pairs = candidates.flatMap((second) =>
    candidates
      .filter(({ index, kind }) => index < second.index && kind === second.kind)
      .flatMap((first) => pairOf(first, second, columns) ?? []),
  );
  const mayBeName = ({ mayBeWord, values }: Column): boolean =>
    !mayBeWord || /^[A-Z]$/.test(`${values[0]?.written}`);
  const actsAsPeg = ({ kind, varies, before }: Column): boolean =>
    kind === 'number' ? before.at(-1) === 'peg' : varies;
  return narrowed(
    pairs,
    ({ first, second }) => !(first.mayBeWord && second.mayBeWord),
    ({ first, second }) => !hasOtherUse(first) && !hasOtherUse(second),
    ({ marked }) => marked === 2,
    ({ first }) => first.kind !== 'number',
    ({ first, second }) => mayBeName(first) && mayBeName(second),
    ({ marked }) => marked === 1,
    ({ first, second }) => actsAsPeg(first) && actsAsPeg(second),
    ({ first, second }) => columns.slice(first.index + 1, second.index).every((c) => c.mayBeWord),
  );
}

function mayHoldPegs({ kind, label, values, after }: Column): boolean {
  if (kind !== 'number') return true;
  if (label === 'step' || label === 'measure' || after[0] === 'disks') return false;
  return 2 * values.filter(({ number }) => number <= LARGEST_PEG_NUMBER).length > values.length;
}

/** Whether it seems to give the spare, the disk (which may be lettered too) or the step. */
function hasOtherUse(column: Column): boolean {
  const { kind, label, values, before, after } = column;
  if (before.at(-1) === 'via') return true;
  if (kind !== 'number') return label === 'disk' && !after.some(isDirection);
  return label !== undefined || (values.length > 2 && counts(column));
}

function pairOf(first: Column, second: Column, columns: readonly Column[]): Pair | undefined {
  const inner = columns.slice(first.index + 1, second.index);
  const link = [...inner.flatMap(({ before, cue }) => [...before, cue]), ...second.before];
  // In `disk 1 -> 3` the 1 may be a peg, but not in `disk 1 to peg 3`, nor beside `disk 3 -> 3`.
  if (first.kind === 'number' && second.label === 'disk') return undefined;
  if (first.kind === 'number' && first.label === 'disk') {
    const onTheSpot = first.values.filter(({ key }, row) => key === second.values[row]?.key);
    const isDisk = first.values.length < 3 ? link[0] !== 'arrow' : onTheSpot.length > 1;
    if (isDisk || !/^(?:to|arrow)$/.test(String(link))) return undefined;
  }
  const lead = [columns[first.index - 1]?.cue, ...first.before];
  const others = columns.filter((column) => column !== first && column !== second);
  return { first, second, others, ...directionOf(lead, link, second.after) };
}

/** The source comes first, unless the words or the arrow say otherwise. */
function directionOf(lead: Cues, link: Cues, tail: Cues): Direction {
  const before = lead.findLast((cue) => cue === 'from' || cue === 'to');
  const after = tail.find((cue) => cue === 'from-after' || cue === 'to-after');
  const between = link.find(isDirection);
  if (between === 'back-arrow' || (between === 'from' && before !== 'from')) {
    return { marked: before === 'to' ? 2 : 1, reversed: true };
  }
  if (between === 'to-after' && after === 'from-after') return { marked: 2, reversed: true };
  if (!between && before === 'to' && link.length > 0) return { marked: 1, reversed: true };
  const marksSource = before === 'from' || link.includes('from-after');
  const marksTarget = link.includes('to') || link.includes('arrow') || after === 'to-after';
  return { marked: Number(marksSource) + Number(marksTarget), reversed: false };
}

function isDirection(cue: Cues[number]): boolean {
  return /^(?:from|to)|arrow$/.test(cue ?? '');
}

/**
 * `1 3 2` may be disk, from, to or from, to, disk. Whatever the rules, a move changes pegs, the
 * smallest disk begins, and a disk leaves from where it last arrived or else from the first peg.
 */
function contradictions({ first, second, others }: Pair): number {
  if (first.kind !== 'number') return 0;
  const mayBeDisks = (column: Column): boolean =>
    column.kind === 'number' && !hasOtherUse(column) && (column.varies || column.values.length < 3);
  const disks = others.findLast(mayBeDisks);
  const pegOf = new Map<number | undefined, number | undefined>();
  const start = first.values[0]?.number ?? 0;
  return first.values.filter(({ number: from }, row) => {
    const [to, disk] = [second.values[row]?.number, disks?.values[row]?.number];
    const jumps = disk !== undefined && from !== (pegOf.get(disk) ?? start);
    pegOf.set(disk, to);
    return from === to || jumps || (row === 0 && Math.max(from, disk ?? 0) > 1);
  }).length;
}

function isAnotherPeg(column: Column, { first, second }: Pair): boolean {
  const { kind, label, before, index } = column;
  if (kind !== first.kind || label) return false;
  return kind === 'number'
    ? before.includes('via') || (before.at(-1) === 'peg' && index > second.index)
    : !column.mayBeWord && (column.varies || !(first.varies || second.varies));
}
