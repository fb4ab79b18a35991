import { firstOf, isMost } from '../collections.js';
import { blankedTo } from '../lines.js';
import type { PlainCause, Task } from '../report.js';
import { byPattern } from '../scan/flow.js';
import { habitsOf } from '../scan/habits.js';
import { byLine, type Line, LONGEST_LINE, linesOf, type Statement } from '../scan/statements.js';
import { scanner } from '../scan/tokens.js';
import { contentsAsNames, readBoards } from './boards.js';
import { collect } from './collect.js';
import { type Form, givesTargetsOnly, isBetterByPattern, type Sample, sampleOf } from './forms.js';
import { LARGEST_PEG_NUMBER } from './layout.js';
import { MoveList } from './move-list.js';
import { findSourceCode } from './source-code.js';
import { hasBarePoles, isDrawn, stateRemover, withoutEndBoards } from './states.js';

/** What a first look at the text found. */
interface Survey {
  readonly text: string;
  /** Its first lines. */
  readonly lines: readonly Line[];
  /** The first line that shows what is on the pegs. */
  readonly state: { readonly start: number } | undefined;
  /** The attempt to read it as boards alone, if one was made. */
  readonly boards: MoveList | undefined;
  readonly sample: Sample;
}

const OPENING_LINES = 100;
/** A program may print a few lines around its only move. Among more, that line is a stray. */
const LINES_AROUND_A_MOVE = 5;
const POLE_LINES_AROUND_A_MOVE = 2;

/** Learns from the start of the text how it writes its moves, then reads them all. */
export function readMoves(text: string, task: Task): MoveList {
  const code = findSourceCode(text.slice(0, LONGEST_LINE));
  if (!code) return readBesideBoards(text, task);
  // A REPL's transcript has the output below the code.
  const list = readOutput(blankedTo(text, code.end), task);
  return list.length > 2 ? list : refusal(text, 'source-code', code);
}

/** A board that is printed only before or after the moves can hide a list that is on one line. */
function readBesideBoards(text: string, task: Task): MoveList {
  const list = readOutput(text, task);
  const rest = list.problem && list.length === 0 ? withoutEndBoards(text) : undefined;
  const beside = rest === undefined ? undefined : readOutput(rest, task);
  return beside && beside.length > 1 ? beside : list;
}

function readOutput(text: string, task: Task): MoveList {
  const opening = text.trimStart().slice(0, LONGEST_LINE).normalize('NFKC');
  const scan = scanner(habitsOf(opening, task.pegs));
  const strip = stateRemover(opening);
  const lines = firstOf(linesOf(text), OPENING_LINES).filter(
    ({ line }) => line.length < LONGEST_LINE,
  );
  const ofLines = sampleOf(text, () => byLine(text, scan, strip), task);
  const state = ofLines.states[0] ?? lines.find(({ line }) => line !== strip(line));
  const boards = mayBeBoards(ofLines.main, task) ? readBoards(text, scan, task.pegs) : undefined;
  if (boards?.length && !boards.problem) return boards;

  const pattern = byPattern(text, scan);
  const ofPattern = pattern && sampleOf(text, pattern, task);
  const sample = ofPattern && isBetterByPattern(ofPattern, ofLines, !!state) ? ofPattern : ofLines;
  return readSample({ text, lines, state, boards, sample }, task);
}

/** Collects the moves in the sample's main form, or finds out why there are none. */
function readSample(survey: Survey, task: Task): MoveList {
  const { text, lines, sample } = survey;
  const { main } = sample;
  const picture = !main || isSingle(main, task) ? refuseAsPicture(survey) : undefined;
  if (picture) return picture;
  const lists = main?.layout.pegKind === 'letter' ? [] : contentsAsNames(lines);
  const namesContents = lists.some(({ start }) => !main || start === main.example.start);
  if (namesContents) return refusal(text, 'contents-as-names', lists[0]);
  if (!main) return refuseWithoutMoves(survey);
  if (givesTargetsOnly(main)) return refusal(text, 'targets-only', main.example);
  if (main.layout.isAmbiguous) return refusal(text, 'ambiguous-columns', main.example);
  const list = collect(text, sample, main, task);
  // Pegs that are printed as their type all look the same.
  if (list.length > 1 && list.names.length === 1)
    return refusal(text, 'objects-as-names', main.example);
  const isAlone = isSingle(main, task) && list.length === 1;
  const isStray = isAlone && list.skippedLines() > LINES_AROUND_A_MOVE;
  return isStray ? refusal(text, 'stray-line', main.example) : list;
}

/** Bare numbers may be what is on a peg, and a single line may be the heading of the boards. */
function mayBeBoards(main: Form | undefined, task: Task): boolean {
  if (!main || isSingle(main, task)) return true;
  return main.layout.pegKind === 'number' && main.layout.marked === 0;
}

/** Only one line has this form, although the task needs several moves. */
function isSingle({ rows }: Form, { disks }: Task): boolean {
  return rows.length === 1 && disks > 1;
}

/** Undefined unless the text is a drawing, or boards that do not follow from each other. */
function refuseAsPicture({ text, lines, state, boards, sample }: Survey): MoveList | undefined {
  const drawn = lines.filter(({ line }) => isDrawn(line));
  const poles = drawn.filter(({ line }) => hasBarePoles(line)).length;
  const hasPoles = poles > (sample.main ? POLE_LINES_AROUND_A_MOVE : 0);
  if (hasPoles || (!state && isMost(drawn.length, lines.length)))
    return refusal(text, 'drawing', drawn[0]);
  return boards?.problem && state ? boards : undefined;
}

function refuseWithoutMoves({ text, lines, state, sample }: Survey): MoveList {
  if (state) return refusal(text, 'states', state);
  const large = firstOf(sample.statements(), lines.length).find(linksLargeNumber);
  return refusal(text, large ? 'large-pegs' : 'no-moves', large);
}

function refusal(text: string, cause: PlainCause, at?: { readonly start: number }): MoveList {
  return new MoveList(text, 0).stop(at?.start ?? text.search(/\S/), cause);
}

/** Whether a number too large for a peg stands as pegs do: `10 12`, `11 -> 3`, `10 to peg 12`. */
function linksLargeNumber({ values, gaps }: Statement): boolean {
  return values.some(({ number }, at) => {
    const both = [number, values[at - 1]?.number ?? Number.NaN];
    const isLinked = /\bto\b|arrow/.test(String(gaps[at]?.cues));
    const isBare = /^,?$/.test(gaps[at]?.signature ?? '');
    return (isLinked ? Math.max(...both) : isBare ? Math.min(...both) : 0) > LARGEST_PEG_NUMBER;
  });
}
