import { firstOf, isMost } from '../collections.js';
import { blankedTo } from '../lines.js';
import type { PlainCause, Task } from '../report.js';
import { byPattern } from '../scan/flow.js';
import { habitsOf } from '../scan/habits.js';
import { byLine, LONGEST_LINE, linesOf, type Statement } from '../scan/statements.js';
import { scanner } from '../scan/tokens.js';
import { contentsAsNames, readBoards } from './boards.js';
import { collect } from './collect.js';
import { type Form, isBetterByPattern, sampleOf } from './forms.js';
import { LARGEST_PEG_NUMBER } from './layout.js';
import { MoveList } from './move-list.js';
import { findSourceCode } from './source-code.js';
import { hasBarePoles, isDrawn, stateRemover } from './states.js';

const OPENING_LINES = 100;
/** A program may print a few lines around its only move. Among more, that line is a stray. */
const LINES_AROUND_A_MOVE = 5;

/** Learns from the start of the text how it writes its moves, then reads them all. */
export function readMoves(text: string, task: Task): MoveList {
  const code = findSourceCode(text.slice(0, LONGEST_LINE));
  if (!code) return readOutput(text, task);
  // A session in a REPL has the output below the code.
  const list = readOutput(blankedTo(text, code.end), task);
  return list.length > 2 ? list : refusal(text, 'source-code', code);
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
  const isSingle = (form: Form | undefined): boolean => form?.rows.length === 1 && task.disks > 1;

  // Bare numbers may be what is on a peg, and a single line may be the heading of the boards.
  const { pegKind = 'number', marked = 0 } = ofLines.main?.layout ?? {};
  const mayBeBoards = isSingle(ofLines.main) || (pegKind === 'number' && marked === 0);
  const boards = mayBeBoards ? readBoards(text, scan, task.pegs) : undefined;
  if (boards?.length && !boards.problem) return boards;

  const pattern = byPattern(text, scan);
  const ofPattern = pattern && sampleOf(text, pattern, task);
  const sample = ofPattern && isBetterByPattern(ofPattern, ofLines, !!state) ? ofPattern : ofLines;
  const { main } = sample;
  if (!main || isSingle(main)) {
    const drawn = lines.filter(({ line }) => isDrawn(line));
    const hasPoles = drawn.filter(({ line }) => hasBarePoles(line)).length > (main ? 2 : 0);
    if (hasPoles || (!state && isMost(drawn.length, lines.length)))
      return refusal(text, 'drawing', drawn[0]);
    if (boards?.problem && state) return boards;
  }
  const lists = main?.layout.pegKind === 'letter' ? [] : contentsAsNames(lines);
  const namesContents = lists.some(({ start }) => !main || start === main.example.start);
  if (namesContents) return refusal(text, 'contents-as-names', lists[0]);
  if (!main) {
    const large = firstOf(sample.statements(), lines.length).find(linksLargeNumber);
    return refusal(text, state ? 'states' : large ? 'large-pegs' : 'no-moves', state ?? large);
  }
  if (main.layout.isAmbiguous) return refusal(text, 'ambiguous-columns', main.example);
  const list = collect(text, sample, main, task);
  const isStray = isSingle(main) && list.length === 1 && list.skippedLines() > LINES_AROUND_A_MOVE;
  return isStray ? refusal(text, 'stray-line', main.example) : list;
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
