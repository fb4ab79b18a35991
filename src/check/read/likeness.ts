// Compares a statement with the usual form of the moves, to tell a damaged move from a remark.
import { hasCue, type Statement } from '../scan/statements.js';
import type { Cues } from '../scan/vocabulary.js';
import type { Form } from './forms.js';
import type { Layout } from './layout.js';

/** A statement's words, with `VALUE` for each value: `move disk # from # to #`. */
type Outline = readonly string[];
/** How sure we are that a line which gives no move was meant to be one. */
export type Damage = 'none' | 'likely' | 'certain';

const VALUE = '#';
/** A line resembles a move if no more than one word in this many differs. */
const WORDS_PER_EDIT = 3;
/** What programs print for a value that they do not have. */
const PLACEHOLDER_MARKS = '?*_%\ufffd';

/** `without` is the index of a value to leave out. */
function outlineOf({ values, gaps }: Statement, without = -1): Outline {
  return gaps.flatMap(({ words }, at) =>
    values[at] && at !== without ? [...words, VALUE] : words,
  );
}

function startsWith(outline: Outline, start: Outline): boolean {
  return start.every((word, index) => word === outline[index]);
}

function isSame(one: Outline, other: Outline): boolean {
  return one.length === other.length && startsWith(one, other);
}

/** The statement's words that the moves do not have. */
export function newWords({ gaps }: Statement, { example }: Form): string[] {
  const known = outlineOf(example);
  return gaps.flatMap(({ words }) => words.filter((word) => !known.includes(word)));
}

export function hasNewCue(statement: Statement, { example }: Form, ...wanted: Cues): boolean {
  return wanted.some((cue) => hasCue(statement, cue) && !hasCue(example, cue));
}

/** Compares by edit distance. Any word may stand where the move has a value. */
export function resembles(statement: Statement, { example }: Form): boolean {
  const move = outlineOf(example);
  let above = [0, ...move.map((_, index) => index + 1)];
  for (const [line, word] of outlineOf(statement).entries()) {
    const row = [line + 1];
    for (const [index, wanted] of move.entries()) {
      const kept = (above[index] ?? 0) + Number(word !== wanted && wanted !== VALUE);
      row.push(Math.min(kept, (above[index + 1] ?? 0) + 1, (row[index] ?? 0) + 1));
    }
    above = row;
  }
  return (above.at(-1) ?? 0) <= Math.max(1, move.length / WORDS_PER_EDIT);
}

/** Whether the statement is how a move begins. Its last word may be cut short too. */
export function startsMove(statement: Statement, { example }: Form): boolean {
  const [line, move] = [outlineOf(statement), outlineOf(example)];
  const endsAlike = move[line.length - 1]?.startsWith(line.at(-1) ?? '') ?? true;
  return line.length < move.length && startsWith(move, line.slice(0, -1)) && endsAlike;
}

/** Whether the statement is the example with this value missing, or replaced by a word. */
function lacksValue(statement: Statement, { example }: Form, index: number): boolean {
  const slot = example.gaps.slice(0, index + 1).flatMap(({ words }) => words).length + index;
  const [line, rest] = [outlineOf(statement), outlineOf(example, index)];
  return isSame(line, rest) || (line[slot] !== VALUE && isSame(line.toSpliced(slot, 1), rest));
}

export function lacksPeg(statement: Statement, main: Form): boolean {
  return [main.layout.from, main.layout.to].some((peg) => lacksValue(statement, main, peg));
}

/** Whether a move has something else instead of its disk's number. `numbered` is a form that has one. */
export function garblesDisk(statement: Statement, layout: Layout, numbered?: Form): boolean {
  if (statement.gaps.some(({ cues }) => hasBlankDisk(cues))) return true;
  const disk = numbered?.layout.disk;
  if (!numbered || disk === undefined || layout.disk !== undefined) return false;
  if (hasNewCue(statement, numbered, 'blank')) return true;
  const [line, move] = [outlineOf(statement), outlineOf(numbered.example)];
  if (isSame(line, move)) return statement.values[disk]?.kind === 'letter';
  // `Move top from A to C` and `Move disk from A to C` are ways to word a base case.
  const isLabelled = numbered.example.gaps[disk]?.cues.at(-1) === 'disk';
  return isLabelled && line.length === move.length && lacksValue(statement, numbered, disk);
}

/** As in `disk None` or `Move %d`. */
function hasBlankDisk(cues: Cues): boolean {
  return cues.some((cue, at) => (cue === 'disk' || cue === 'move') && cues[at + 1] === 'blank');
}

export function damageOf(statement: Statement, main: Form): Damage {
  const sharesWords = newWords(statement, main).length < wordCount(statement);
  return sharesWords ? damageByWords(statement, main) : damageByValues(statement, main);
}

function damageByWords(statement: Statement, main: Form): Damage {
  const [line, move] = [outlineOf(statement), outlineOf(main.example)];
  if (startsWith(line, move) || lacksPeg(statement, main)) return 'certain';
  if (statement.values.length > 0 && startsMove(statement, main)) return 'certain';
  // The line may have too many values, or none, as long as it has over half of the words.
  const hasNewWords = newWords(statement, main).length > 0;
  const hasMostWords = !hasNewWords && 2 * wordCount(statement) > distinctWords(main);
  if (line.length < 2 || !(hasMostWords || resembles(statement, main))) return 'none';
  const startsAlike = !hasNewWords || line[0] === move[0];
  return pegCount(statement, main) > 0 && startsAlike ? 'certain' : 'likely';
}

/** With no word in common, only the values and the punctuation can be compared. */
function damageByValues(statement: Statement, main: Form): Damage {
  const kind = statement.values[0]?.kind;
  const [words, usualWords] = [wordCount(statement), distinctWords(main)];
  if (!kind || words > 1 || (words + usualWords > 0 && !resembles(statement, main))) return 'none';
  if (usualWords === 0) return isPunctuatedAlike(statement, main) ? 'certain' : 'likely';
  const isBarePair = words === 0 && pegCount(statement, main) === 2;
  if (!isBarePair || /[[|]/.test(marksOf(statement))) return 'none';
  return kind === 'number' ? 'likely' : 'certain';
}

/** For moves that have no words, such as `1 3` or `(A, C)`. */
function isPunctuatedAlike(statement: Statement, { example }: Form): boolean {
  const { values } = statement;
  const [line, marks] = [outlineOf(statement), marksOf(statement)];
  const isLoneNumber = line.length === 1 && values[0]?.kind === 'number' && marks === '';
  const startsAlike = line[0] === VALUE && values[0]?.kind === example.values[0]?.kind;
  const hasWordForValue = values.length > 2 && wordCount(statement) === 1;
  const usualMarks = marksOf(example) + PLACEHOLDER_MARKS;
  const hasUsualMarks = [...marks].every((mark) => usualMarks.includes(mark));
  return hasUsualMarks && (startsAlike || hasWordForValue) && !isLoneNumber;
}

/** How many of the statement's values are of the kind that the pegs are. */
export function pegCount({ values }: Statement, { layout }: Form): number {
  return values.filter(({ kind }) => kind === layout.pegKind).length;
}

function wordCount({ gaps }: Statement): number {
  return gaps.reduce((sum, { words }) => sum + words.length, 0);
}

function distinctWords({ example }: Form): number {
  return new Set(example.gaps.flatMap(({ words }) => words)).size;
}

function marksOf({ gaps }: Statement): string {
  return gaps.map(({ marks }) => marks).join('');
}
