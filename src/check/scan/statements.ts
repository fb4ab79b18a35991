import type { Gap } from './gaps.js';
import type { Scanner, Value } from './tokens.js';
import type { Cues } from './vocabulary.js';

export interface Statement {
  readonly values: readonly Value[];
  /** The gap before each value, and last the gap after them all. */
  readonly gaps: readonly Gap[];
  readonly shape: string;
  readonly start: number;
  readonly end: number;
  /** It interrupts moves that run on within one line. */
  readonly interrupts?: boolean;
}

/** Reads the text anew each time, since millions of statements must not be kept. */
export type Statements = () => Iterable<Statement>;
export type Line = Readonly<{ line: string; start: number; end: number }>;

/** A statement keeps no more values than this, however long its line. */
export const MAX_VALUES = 40;
/** A longer line is read as it is, and holds no board. */
export const LONGEST_LINE = 20_000;

const TYPED_CALL = /^>>> [\w.]+\(/;
const NUMBER_WORDS = 'one two three four five six seven eight nine ten'.split(' ');
/** But `disk one to three` names two pegs. */
const DISK_IN_WORDS = RegExp(`(dis[ck] |\\bring )(${NUMBER_WORDS.join('|')})\\b(?! ?to|.?-*>)`);

/** Each line that is not blank, with full-width characters and a disk in words made plain. */
export function* linesOf(text: string): Generator<Line> {
  const isPlain = !/[^ -~\s]|\u3000/.test(text) && !DISK_IN_WORDS.test(text);
  for (const { 0: written, index: start } of text.matchAll(/\S[^\r\n]*/g)) {
    const line = isPlain || written.length > LONGEST_LINE ? written : tidied(written);
    yield { line, start, end: start + written.length };
  }
}

function tidied(line: string): string {
  const plain = line.normalize('NFKC').replaceAll('、', ',');
  return plain.replace(DISK_IN_WORDS, (_, disk, word) => disk + (NUMBER_WORDS.indexOf(word) + 1));
}

/** Each line is one statement. `strip` first takes out what cannot be part of a move. */
export function* byLine(
  text: string,
  scan: Scanner,
  strip: (line: string) => string,
): Generator<Statement> {
  for (const { line, start, end } of linesOf(text)) {
    const rest = TYPED_CALL.test(line) ? '' : strip(line);
    const values: Value[] = [];
    const gaps: Gap[] = [];
    let tail = 0;
    for (const token of scan.tokens(rest)) {
      gaps.push(token.gap);
      tail = token.end;
      if (values.push(token.value) === MAX_VALUES) break;
    }
    gaps.push(scan.gap(rest.slice(tail)));
    yield { values, gaps, shape: shapeOf(values, gaps), start, end };
  }
}

/** Punctuation at either end is left out: it is indentation, a bullet, or the comma of a list. */
export function shapeOf(values: readonly Value[], gaps: readonly Gap[]): string {
  const before = (at: number): unknown => (at === 0 ? gaps[0]?.wording : gaps[at]?.signature);
  const front = values.reduce((shape, { kind }, at) => `${shape}${before(at)} ${kind} `, '');
  return front + gaps.at(-1)?.wording;
}

export function hasCue({ gaps }: Statement, ...wanted: Cues): boolean {
  return gaps.some(({ cues }) => cues.some((cue) => wanted.includes(cue)));
}

/** The number in `3 disks`. */
export function diskCount({ values, gaps }: Statement): number | undefined {
  return values.find(({ number }, at) => number >= 0 && gaps[at + 1]?.cues[0] === 'disks')?.number;
}
