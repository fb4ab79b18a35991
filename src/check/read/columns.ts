import { isMost } from '../collections.js';
import type { Gap } from '../scan/gaps.js';
import type { Statement } from '../scan/statements.js';
import { type Kind, type Value, wordsIn } from '../scan/tokens.js';
import { type Cue, type Cues, cueOf, meaningOfWord } from '../scan/vocabulary.js';

export interface Column {
  readonly index: number;
  readonly kind: Kind;
  readonly values: readonly Value[];
  readonly varies: boolean;
  /** The cues between the previous column and this one, with the table's heading for it. */
  readonly before: Cues;
  readonly after: Cues;
  /** It never changes and could be part of the sentence, as in `de A a C` or `source A`. */
  readonly mayBeWord: boolean;
  /** Its cue, if it is such a word. */
  readonly cue: Cue | undefined;
  /** It is part of a name or a time, as in `Thread-1`, `VM123:3` and `10:15`. */
  readonly isGlued: boolean;
  readonly label: 'disk' | 'step' | 'measure' | undefined;
}

const ONE_LETTER_WORDS = /^[aeiouwyz]$/;
const FOLLOWS_A_PEG = /^(?:to|via|from-after|arrow|back-arrow)$/;
const LONGEST_HEADER = 400;

export function columnsOf(rows: readonly Statement[], headings: Cues): Column[] {
  const [{ values: firstValues, gaps } = { values: [], gaps: [] }] = rows;
  const isSentence =
    (firstValues.length === 3 && firstValues[1]?.written === 'a') ||
    new Set(firstValues.map(({ kind }) => kind)).size > 1 ||
    gaps.some(({ wording, marks }) => /\p{L}/u.test(wording) || marks.includes(':'));
  return firstValues.map((first, index) => {
    const values = rows.map((row) => row.values[index] ?? first);
    const varies = values.some(({ key }) => key !== first.key);
    const heading = headings[index];
    const before = [...(gaps[index]?.cues ?? []), ...(heading ? [heading] : [])];
    const next = gaps[index + 1];
    const mayBeWord = !varies && isSentence && readsAsWord(first, next, firstValues[index + 1]);
    const cue = mayBeWord ? cueOfName(first.key) : undefined;
    const label = labelByPunctuation(gaps, index) ?? labelOf(before.at(-1), next);
    const around = { before, after: next?.cues ?? [], isGlued: isGlued(firstValues, gaps, index) };
    return { index, kind: first.kind, values, varies, mayBeWord, cue, label, ...around };
  });
}

/** The cues in a table's header, one for each value of its first row. */
export function headingsAbove(text: string, { start, values }: Statement): Cues {
  const above = text.slice(Math.max(0, start - LONGEST_HEADER), start).normalize('NFKC');
  const lines = above.split(/[\r\n]/).slice(0, -1);
  const header = lines.findLast((line) => /\p{L}/u.test(line)) ?? '';
  for (const separator of /\d/.test(header) ? [] : [/[,;|│\t]/, /\s{2,}/, /\s+/]) {
    const cells = header.split(separator).filter((cell) => /[\p{L}#]/u.test(cell));
    const cues = cells.map(cueOfCell);
    const namesPegs = cues.includes('from') && cues.includes('to');
    // A printed data frame has an index without a heading.
    const unheaded = values.length - cues.length;
    if (unheaded === 1 && namesPegs) return ['step', ...cues];
    if (unheaded === 0 && (namesPegs || cues.every(Boolean))) return cues;
    // The last column is empty, so the others must not be taken for it.
    if (unheaded === -1 && namesPegs && cues.every(Boolean)) return cues;
  }
  return [];
}

function cueOfCell(cell: string): Cue | undefined {
  const cues = wordsIn(cell).map((word) => cueOfName(word.toLowerCase()));
  const cue = cues.find((found) => /^(?:from|to|disk|step|measure|via)$/.test(found ?? ''));
  return cue ?? (cues.includes('move') ? 'step' : undefined);
}

/** As a label or a table's heading, `source` says "from" and `target` says "to". */
function cueOfName(word: string): Cue | undefined {
  const meaning = meaningOfWord(word);
  if (meaning === 'source') return 'from';
  return meaning === 'target' ? 'to' : cueOf(word);
}

/** Which of these columns of numbers gives the disk: a labelled one, else one that acts like it. */
export function diskColumn(numbers: readonly Column[]): Column | undefined {
  const isCount = ({ before, varies }: Column): boolean => !varies && before.at(-1) === 'disks';
  const labelled = numbers.find((column) => column.label === 'disk' && !isCount(column));
  if (labelled) return labelled;

  const hasUnit = ({ after }: Column): boolean => /^(?:step|measure|summary)$/.test(`${after[0]}`);
  const free = numbers.filter((column) => !column.label && !hasUnit(column) && !counts(column));
  const beforeNoun = free.find(({ after }) => after[0] === 'disk' || after[0] === 'disks');
  if (!beforeNoun) return free.findLast((column) => !column.isGlued && falls(column));
  // `Move 1 disk` on every line says how many, not which.
  return beforeNoun.varies || beforeNoun.values[0]?.number !== 1 ? beforeNoun : undefined;
}

/** Whether the numbers count the moves, up or down. A few may be missing or out of order. */
export function counts({ values }: Column): boolean {
  // Pegs may go round, as in 1, 2, 3, 1, 2, 3.
  if (values.length > 3 && new Set(values.map(({ key }) => key)).size <= 3) return false;
  const steps = values.slice(1).map(({ number }, index) => number - (values[index]?.number ?? 0));
  const [up, down] = [steps.filter((step) => step > 0), steps.filter((step) => step === -1)];
  return isMost(up.length, steps.length) || (steps.length > 2 && isMost(down.length, steps.length));
}

/** Whether the numbers ever decrease. Disk numbers do, but a process id or a clock does not. */
function falls({ values }: Column): boolean {
  return values.some(({ number }, index) => number < (values[index - 1]?.number ?? number));
}

function isGlued(values: readonly Value[], gaps: readonly Gap[], index: number): boolean {
  const startsTime =
    gaps[index + 1]?.glue === 'value' && /^\d\d/.test(`${values[index + 1]?.written}`);
  const glue = gaps[index]?.glue;
  return startsTime || glue === 'word' || (glue === 'value' && isGlued(values, gaps, index - 1));
}

function readsAsWord(value: Value, after: Gap | undefined, next: Value | undefined): boolean {
  const cues = after?.cues ?? [];
  if (value.kind !== 'word') {
    const leadsOn = (next !== undefined || cues.length > 0) && !/^[,.;|&]/.test(after?.marks ?? '');
    return ONE_LETTER_WORDS.test(value.key) && leadsOn && !FOLLOWS_A_PEG.test(cues[0] ?? '');
  }
  const labelsNext = next && cues.every((cue) => cue === 'peg' || cue === 'arrow');
  return labelsNext === true && (next.kind !== 'word' || /^[:=]$/.test(after?.marks ?? ''));
}

/** What punctuation alone tells, in a statement with more values than its two pegs. */
function labelByPunctuation(gaps: readonly Gap[], index: number): Column['label'] {
  const [before, after] = gaps.slice(index);
  const values = gaps.length - 1;
  if (!before || !after || values < 3) return undefined;
  if (index === 0) {
    // `2.` and `2)` number a list, even when the program's counter is broken.
    const isBare = before.wording === '' && !before.marks.includes('(');
    return isBare && /^[.)]$/.test(after.marks) && after.cues[0] !== 'disk' ? 'step' : undefined;
  }
  // The 7 in `2 of 7` and `2/7` is the total.
  const isTotal = before.signature === 'of' || (before.signature === '/' && after.marks !== '/');
  if (index === 1 && values > 3 && isTotal) return 'measure';
  const isInArrow = /^--[([]?$/.test(before.signature) && after.cues[0] === 'arrow';
  return isInArrow ? 'disk' : undefined;
}

function labelOf(cue: Cue | undefined, after: Gap | undefined): Column['label'] {
  // Where "from" follows its peg, the disk's number comes before the word for disk.
  const next = after?.cues.find((found) => found !== 'peg');
  if (next === 'from-after' || next === 'to-after') return undefined;
  if (cue === 'disk' || cue === 'disks') return 'disk';
  if (cue === 'step' || cue === 'measure') return cue;
  // `Move 2: A to B` is the second move, but `Move 2 from A to B` moves disk 2.
  return cue === 'move' && after?.marks.startsWith(':') ? 'step' : undefined;
}
