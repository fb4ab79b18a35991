// Lines before and after the moves, and moves that share a line with them.
import { endOfLine, startOfLine } from '../lines.js';
import type { Gap } from '../scan/gaps.js';
import { diskCount, hasCue, type Statement, shapeOf } from '../scan/statements.js';
import { cueOf } from '../scan/vocabulary.js';
import type { Form } from './forms.js';
import { type Layout, layoutOf } from './layout.js';
import { hasNewCue, newWords } from './likeness.js';
import type { MoveList, WrittenMove } from './move-list.js';

type Shared = Layout | 'skip' | 'heading-or-move' | undefined;

const TASK_LABEL =
  /^(?:goal|target|aim|task|problem|objective|objetivo|objectif|ziel|aufgabe|цель|задача)$/;
const SIZE_WORD = /^(?:size|height|tall|amount)$/;
/** As in `# A -> C`, `=== A -> C ===`, `[A -> C]` and `A -> C:`. */
const TITLE_START = /^(?:#|[=*~_-]{2}|\[[^[\],]{1,80}\],?$)/;
const TITLE_END = /(?:[:…]|[=*~_.-]{2})$/;
const LABEL = /^[\p{L} ]{2,40}:/u;
export const HEADING_CUES = ['disks', 'summary', 'prompt', 'measure'] as const;

/** Whether a line that names two pegs speaks of the task or of a whole tower, not of one move. */
export function speaksOfTower(statement: Statement, main: Form): boolean {
  const words = ({ values }: Statement): number => values.filter((v) => v.kind === 'word').length;
  const lead = statement.gaps[0]?.cues ?? [];
  const labelsRoles = words(statement) > words(main.example) && !lead.includes('from');
  const movesTower = lead.includes('peg') && lead.indexOf('peg') < lead.indexOf('from');
  const isOfTower = labelsRoles || movesTower || hasNewCue(statement, main, ...HEADING_CUES);
  return isOfTower && !numbersDisk(statement);
}

/** Whether a line after a complete solution only sums it up, as `Got them over from A to C` does. */
export function sumsUp(statement: Statement, main: Form, list: MoveList): boolean {
  const layout = layoutOf([statement]);
  if (!layout || hasCue(statement, 'disk')) return false;
  const [from, to] = [layout.from, layout.to].map((at) => list.indexOf(statement.values[at]));
  if (from !== list.at(0).from || to !== list.at(list.length - 1).to) return false;
  // One new word, as in `Then A -> C`, is too little, unless it is a label: `Result: A -> C`.
  const ownWords = newWords(statement, main).filter((word) => /\p{L}/u.test(word) && !cueOf(word));
  const lacksDisk = main.layout.disk !== undefined && layout.disk === undefined;
  const isLabelled = lacksDisk && statement.gaps[0]?.marks.includes(':');
  return ownWords.length > (isLabelled ? 0 : 1) && list.towerMoved() !== undefined;
}

/** Signs of a heading that need no vocabulary: the number of disks, or a closing colon. */
export function looksLikeHeading(line: Statement, { from, to }: Layout, disks: number): boolean {
  const hasSize = line.values.some(
    ({ number }, at) => number === disks && at !== from && at !== to,
  );
  return !numbersDisk(line) && (hasSize || line.gaps.at(-1)?.marks.endsWith(':') === true);
}

/** Whether a rare form heads each run. A wording for the smallest disk would cover half the moves. */
export function headsRuns({ example, rows, layout }: Form, main: Form): boolean {
  const isRare = rows.length > 1 && 3 * rows.length <= main.rows.length;
  return isRare && layout.disk === undefined && example.start < main.example.start;
}

/** The size in a heading such as `3 disks`, `Number of disks: 3` or `n = 3`. */
export function statedSize(statement: Statement): number | undefined {
  const { values, gaps } = statement;
  const isSize = (at: number): unknown =>
    values[at - 1]?.key === 'n' || gaps[at]?.cues.includes('disks');
  return diskCount(statement) ?? values.find(({ number }, at) => number > 0 && isSize(at))?.number;
}

/**
 * The layout of a first line that ends like a move, with a prompt ahead of it. Unless the move
 * names its disk, text that is not clearly a prompt may as well make the line a heading.
 */
export function afterPrompt(statement: Statement, main: Form): Shared {
  const { values, gaps } = statement;
  const extra = values.length - main.example.values.length;
  const [lead] = main.example.gaps;
  if (!lead || !gaps[extra]?.wording.endsWith(lead.wording)) return undefined;
  const shape = shapeOf(values.slice(extra), [lead, ...gaps.slice(extra + 1)]);
  if (shape !== main.example.shape) return undefined;
  const { from, to, disk, pegKind } = main.layout;
  const shifted = { from: from + extra, to: to + extra };
  const layout = { ...main.layout, ...shifted, disk: disk === undefined ? disk : disk + extra };

  const prefix = prefixOf(statement, extra, lead);
  const isSetOff = prefix.gaps.slice(-2).some(({ marks }) => /[:?>=.!]/.test(marks));
  if (statesTask(statement, extra, main)) return 'skip';
  const isDistinct =
    opensWithWord(main) || (main.example.values.length > 2 && (isSetOff || pegKind !== 'number'));
  if (isDistinct && isSetOff && disk !== undefined) return layout;
  if (isSetOff) return afterPrefix(statement, prefix, layout);
  if (!isDistinct || diskCount(statement) !== undefined) return undefined;
  // `We want to move from A to C` ends like a move that has no disk, but is one sentence.
  return disk !== undefined || hasCue(prefix, 'prompt') ? layout : 'heading-or-move';
}

/** The line up to its move, without the words that open the move. */
function prefixOf(statement: Statement, extra: number, lead: Gap): Statement {
  const gaps = statement.gaps.slice(0, extra + 1).map((gap, at) => {
    const end = gap.words.length - (at === extra ? lead.words.length : 0);
    return { ...gap, words: gap.words.slice(0, end), cues: gap.cues.slice(0, end) };
  });
  return { ...statement, gaps };
}

/** Whether the line starts with a label such as `Goal:` or `Task:`, and the moves have no disks. */
function statesTask({ values, gaps }: Statement, extra: number, main: Form): boolean {
  const label = extra === 1 ? values[0]?.key : extra === 0 && gaps[0]?.words[0];
  return (
    main.layout.disk === undefined && gaps[extra]?.marks[0] === ':' && TASK_LABEL.test(`${label}`)
  );
}

/** Decides by the text before a move whether that text is a prompt. */
function afterPrefix(statement: Statement, prefix: Statement, layout: Layout): Shared {
  const { values, gaps } = statement;
  const extra = prefix.gaps.length - 1;
  // `Pegs: A B C` lists the pegs.
  if (layout.pegKind !== 'number' && values[extra - 1]?.key === 'a') return undefined;
  const isQuestion = prefix.gaps.some(({ marks }) => marks.includes('?'));
  if (isQuestion || hasCue(prefix, 'prompt')) return layout;
  // `Disks: 3 7` could be anything.
  if (layout.pegKind === 'number' && layout.marked === 0 && extra === 0) return undefined;
  const namesSize =
    values[0]?.key === 'n' ||
    hasCue(prefix, 'disk', 'disks') ||
    prefix.gaps.some(({ words }) => words.some((word) => SIZE_WORD.test(word)));
  // `3 disks:` and `n = 3:` state the size.
  const labelsRun = values[extra - 1]?.kind === 'number' && gaps[extra]?.marks.startsWith(':');
  const asksForSize = namesSize && !labelsRun && diskCount(statement) === undefined;
  const announcesMoves =
    extra === 0 && /^(?:moves|steps|output)$/.test(`${prefix.gaps[0]?.words.at(-1)}`);
  return asksForSize || announcesMoves ? layout : 'heading-or-move';
}

/** The same for a last line that starts like a move and goes on, as with a total. */
export function beforeRemark({ values, gaps }: Statement, main: Form): Shared {
  const count = main.example.values.length;
  const [usual, tail] = [main.example.gaps[count], gaps[count]];
  if (!usual || !tail?.wording.startsWith(usual.wording) || tail.wording === usual.wording)
    return undefined;
  if (shapeOf(values.slice(0, count), [...gaps.slice(0, count), usual]) !== main.example.shape)
    return undefined;
  const isTotal = values.length > count && tail.cues.includes('summary');
  return count > 2 || isTotal ? main.layout : 'heading-or-move';
}

/** The first and the last move, if its line is set off from the next ones as a title is. */
export function titleLikeMoves(list: MoveList): WrittenMove[] {
  const { text, length } = list;
  if (length < 3) return [];
  const startOf = (index: number): number => startOfLine(text, list.at(index).offset);
  const lineAt = (start: number): string => text.slice(start, endOfLine(text, start)).trim();
  const isTitle = (line: string): boolean =>
    TITLE_START.test(line) || TITLE_END.test(line.slice(-2));
  const isSetOff = (index: number, step: number): boolean => {
    const [own, next] = [startOf(index), startOf(index + step)];
    if (own === next) return false;
    // The other moves share their lines. But wrapping can leave the last move alone too.
    const isAlone = next === startOf(index + 2 * step) && (index === 0 || LABEL.test(lineAt(own)));
    return isAlone || (isTitle(lineAt(own)) && !isTitle(lineAt(next)));
  };
  return [0, length - 1]
    .filter((index) => isSetOff(index, index === 0 ? 1 : -1))
    .map((index) => list.at(index));
}

function opensWithWord({ example }: Form): boolean {
  return example.gaps[0]?.cues.some((cue) => cue !== 'from') === true;
}

export function numbersDisk({ values, gaps }: Statement): boolean {
  return values.some(({ kind }, index) => kind === 'number' && gaps[index]?.cues.at(-1) === 'disk');
}
