// Lines that show what is on the pegs, and must not be taken for moves.
import { firstOf } from '../collections.js';
import { hasCue, LONGEST_LINE, type Statement } from '../scan/statements.js';

const LABEL = String.raw`(?:['"]?\w{1,12}(?: \w)?['"]? ?(?:[:=]|->) ?|\b[A-H] ?)`;
const BRACKETED = String.raw`(?:${LABEL}?[[({][\d, ]{0,400}[\])}][\s,;|]{0,20}){3,8}`;
const LABELLED = String.raw`(?:\b[A-H] ?[:=][\d\t ,;|-]{0,400}){3,8}`;
const BOARD = new RegExp(`${BRACKETED}|${LABELLED}`, 'g');
/** Every game has an empty peg at some time, and no move is printed like one. */
const EMPTY_PEG = /\[[ 0,]*\]|[:=,()] ?\(\)|\} ?\{\}|\b[A-H] ?[:=][ \t;,|-]{0,20}[B-H] ?[:=]/;
const PEG_LINE = /^(?:\p{L}+: ?)?\[[\d, ]{0,400}\]$/u;
/** Disks may be drawn with a letter, as `ooo` is. Anything else in letters is a word. */
const WORD_OR_ARROW = /(\p{L})(?!\1)\p{L}|^[^<]*>|<[^>]*$|[→←,]/u;
const END_BOARDS = 2;
const POLE = /^[|│║┃!I.:]{1,2}$/;

/** Gives a function that takes boards such as `[3, 2] [] [1]`, and drawn ones, out of a line. */
export function stateRemover(opening: string): (line: string) => string {
  const hasBoards = EMPTY_PEG.test(opening);
  const hasPegLines = /^(?:\p{L}+: ?)?\[ ?\]\r?$/mu.test(opening);
  const hasDrawings = opening.split(/[\r\n]/).filter(hasBarePoles).length > 1;
  return (line) => {
    if (line.length > LONGEST_LINE) return line;
    if ((hasPegLines && PEG_LINE.test(line)) || (hasDrawings && isDrawn(line))) return '';
    return hasBoards ? line.replace(BOARD, (all) => (holdsEachDiskOnce(all) ? ' ' : all)) : line;
  };
}

/** The text without the board at its start and at its end. Undefined if it has more, or none. */
export function withoutEndBoards(text: string): string | undefined {
  const isBoard = ([board]: RegExpExecArray): boolean =>
    EMPTY_PEG.test(board) && holdsEachDiskOnce(board);
  const boards = firstOf(text.matchAll(BOARD), END_BOARDS + 1, isBoard);
  if (boards.length === 0 || boards.length > END_BOARDS) return undefined;
  return boards.reduce(
    (rest, { 0: board, index }) =>
      rest.slice(0, index) + board.replace(/./g, ' ') + rest.slice(index + board.length),
    text,
  );
}

export function isDrawn(line: string): boolean {
  return /\S\s\s+\S+\s+\S|[^\p{L}\d\s]{3}/u.test(line) && !WORD_OR_ARROW.test(line);
}

/** A disk beside two poles. The row of a table has bars too, but also two names. */
export function hasBarePoles(line: string): boolean {
  const cells = line.trim().split(/\s+/);
  const disks = cells.filter((cell) => !POLE.test(cell));
  const names = new Set(disks.join(' ').match(/[\p{L}\d]/gu));
  const hasDisk = /[^-+]/.test(disks.join('')) && names.size < 2;
  return hasDisk && cells.length - disks.length > 1 && isDrawn(line);
}

function holdsEachDiskOnce(board: string): boolean {
  const disks = board.replace(/\w+['"]? ?[:=]/g, '').match(/[1-9]\d*/g) ?? [];
  const isPairs = board.match(/[[({]\d+, ?\d+[\])}]/g)?.length === board.match(/[[({]|:/g)?.length;
  return new Set(disks).size === disks.length && !isPairs;
}

/** Whether a line lists the disks of one peg, as `A: 3 2` and `Peg 1: 3 2` do, or of all pegs. */
export function listsDisks(statement: Statement): boolean {
  if (hasCue(statement, 'from', 'to')) return false;
  const { values, gaps } = statement;
  const names = values.filter(({ kind }) => kind !== 'number');
  const numbers = values.length - names.length;
  if (names.length >= 3) {
    const labels = values.filter(
      ({ kind }, index) => kind !== 'number' && /^[:=[]/.test(gaps[index + 1]?.marks ?? ''),
    );
    return numbers > 0 && labels.length >= 3 && new Set(labels).size === labels.length;
  }
  if (gaps.slice(2, -1).some(({ words }) => words.length > 0)) return false;
  if (names.length === 1) return values[0] === names[0] && values[0]?.key !== 'n' && numbers > 0;
  const isNumberedPeg = gaps[0]?.cues.at(-1) === 'peg' && /^[:=]\[?$/.test(`${gaps[1]?.signature}`);
  return numbers > 1 && isNumberedPeg;
}

/** The rows of bare numbers, if they are positions: the disks, the heights, or each disk's peg. */
export function numericStates(sample: readonly Statement[]): readonly Statement[] {
  const rows = sample
    .filter(({ values }) => values.length > 2 && values.every(({ kind }) => kind === 'number'))
    .filter(({ gaps }) => gaps.slice(1).every(({ words }) => words.length === 0))
    // The first number of `[1] 1 3` or `app-1 | 1 3` belongs to a prefix.
    .filter(({ gaps }) => gaps[0]?.glue !== 'word' && !/^[\])]:?$/.test(gaps[1]?.marks ?? ''));
  const numbers = rows.map(({ values }) => values.map(({ number }) => number));
  const sums = new Set(numbers.map((row) => row.reduce((sum, number) => sum + number)));
  const changed = (row: number[], above: number): number[] =>
    [...row.keys()].filter((at) => row[at] !== numbers[above]?.[at]);
  const changes = numbers.slice(1).map(changed);
  const movesOne = sums.size === 1 || changes.every(({ length }) => length === 1);
  const isGrid = numbers.filter((row) => !row.some(Boolean)).length > 2;
  return isGrid || (rows.length > 2 && movesOne && new Set(changes.flat()).size > 1) ? rows : [];
}
