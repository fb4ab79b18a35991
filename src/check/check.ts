// A program's output in, a verdict out. README.md in this folder explains the stages and their terms.
import { solutionBetween } from '../solver/distance.js';
import { lastPeg, type Puzzle, samePosition, sizeOf, tower } from '../solver/position.js';
import { bugsMatching } from './judge/bugs.js';
import { isTextbook } from './judge/hints.js';
import { mappingsOf } from './judge/pegs.js';
import { runsOf } from './judge/runs.js';
import { judge } from './judge/verdict.js';
import { isTooLong, LIST_MOVES } from './limits.js';
import { blankedTo, excerptAt, withoutLines } from './lines.js';
import { type Crash, findCrash } from './read/crash.js';
import { diagnose } from './read/diagnose.js';
import type { MoveList } from './read/move-list.js';
import { readMoves } from './read/read-moves.js';
import { findStatedPuzzle } from './read/stated-puzzle.js';
import type { Bug, Judgement, Report, Task, Unreadable, UnreadableCause } from './report.js';
import { LONGEST_LINE } from './scan/statements.js';

export type * from './report.js';

/** Terminals use bell, backspace, tab, the line breaks, Ctrl-Z and escape. Text has no others. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const NOT_TEXT = /[\x00-\x06\x0e-\x19\x1c-\x1f]/;

/** Reads what a program printed and replays it. Any text gives a report. */
export function checkMoveList(text: string, task: Task): Report {
  if (!/\S/.test(text)) return unreadable('', 0, { kind: 'empty' });
  const control = text.search(NOT_TEXT);
  if (control >= 0) return unreadable(text, control, { kind: 'not-text' });

  const stated = findStatedPuzzle(text, task.rules);
  if (!stated) {
    return isTooLong(task) ? unreadable(text, 0, { kind: 'too-long' }) : checkText(text, task);
  }
  const conflict = conflictWith(stated.puzzle, task);
  if (conflict) return unreadable(text, stated.start, conflict);
  return checkText(blankedTo(text, stated.end), { ...task, puzzle: stated.puzzle });
}

function checkText(text: string, task: Task): Report {
  const crash = findCrash(text);
  return crash ? checkCrashed(text, crash, task) : checkList(text, readMoves(text, task), task);
}

/** Why the start and the goal that a file states cannot be checked as this task, if they cannot. */
function conflictWith({ start, goal }: Puzzle, task: Task): UnreadableCause | undefined {
  const { disks, pegs } = sizeOf(start);
  if (disks !== task.disks || pegs !== task.pegs) return { kind: 'other-size', disks, pegs };
  if (solutionBetween(start, goal).length > LIST_MOVES) return { kind: 'too-long' };
  if (typeof task.goal !== 'number') return undefined;
  // Whoever gives a goal asks for the whole tower, and a file must not set itself an easier task.
  const isAsked = samePosition(start, tower(task)) && samePosition(goal, tower(task, task.goal));
  return isAsked ? undefined : { kind: 'other-puzzle' };
}

/** A list that does not pass is blamed only if we are sure that we read it as it was meant. */
function checkList(text: string, list: MoveList, task: Task): Judgement | Unreadable {
  const report = judgeList(text, list, task);
  if (report.verdict === 'optimal') return report;
  if (report.verdict === 'unreadable' && report.cause.kind === 'drawing') return report;
  const isUnread = report.verdict === 'unreadable';
  // Pegs that are numbers may really be the disks, beside names that the scanner passed over.
  const hasOneBadLine =
    list.problem?.kind === 'broken-move' || list.problem?.kind === 'heading-or-move';
  const hasNames = (list.length > 2 || hasOneBadLine) && list.names[0]?.value.kind !== 'number';
  const found = diagnose(text, task.pegs, { isUnread, hasNames });
  if (found) return unreadable(text, found.offset, { kind: found.kind });
  const doubtful = isUnread ? undefined : lineInDoubt(text, list, report, task);
  return doubtful === undefined ? report : unreadable(text, doubtful, { kind: 'heading-or-move' });
}

/** The offset of a line that may be a remark, if the list gets further without it. */
function lineInDoubt(
  text: string,
  list: MoveList,
  report: Judgement,
  task: Task,
): number | undefined {
  const { doubtful } = list;
  const trials =
    doubtful.length > 1 ? [doubtful.slice(0, 1), doubtful.slice(-1), doubtful] : [doubtful];
  return trials.find((offsets) => {
    if (offsets.length === 0) return false;
    const other = judgeList(text, readMoves(withoutLines(text, offsets), task), task);
    // A bug that explains every line shows that they were all read as they were meant.
    const getsFurther = report.bugs.length === 0 && legalUpTo(other) > legalUpTo(report);
    return other.verdict === 'optimal' || getsFurther;
  })?.[0];
}

/** The line of the first illegal move. */
function legalUpTo(report: Report): number {
  if (report.verdict === 'unreadable') return 0;
  return report.verdict === 'illegal' ? report.line : Number.POSITIVE_INFINITY;
}

function judgeList(text: string, list: MoveList, task: Task): Judgement | Unreadable {
  const { problem } = list;
  if (list.length > 0 && (!problem || problem.isAtEnd)) {
    const report = judgeFittingRun(text, list, task);
    // An illegal move is reported even if the last line is broken.
    if (!problem || task.mayBeCutOff || report.verdict === 'illegal') return report;
  }
  const { offset = text.search(/\S/), kind = 'no-moves' } = problem ?? {};
  return unreadable(text, offset, { kind });
}

/** The text holds an error message. That is a crash, unless the program survived it. */
function checkCrashed(text: string, crash: Crash, task: Task): Report {
  const { failure, isFatal } = crash;
  const output = text.slice(0, crash.start);
  const hasOverflowed = failure === 'stack-overflow';
  const stopped = { ...task, hasOverflowed, mayBeCutOff: !/[\r\n]/.test(output.slice(-1)) };
  const list = readMoves(output, stopped);
  const crashed = { verdict: 'crashed', ...excerptAt(text, crash.error), failure } as const;
  if (list.length === 0 && list.problem?.kind !== 'heading-or-move') {
    const later = afterError(text, crash.error, task);
    if (later && (!isFatal || later.verdict === 'optimal')) return later;
    return { ...crashed, before: undefined, bugs: silentOverflowBugs(stopped) };
  }

  const before = checkList(output, list, stopped);
  if (before.verdict === 'unreadable') return before;
  if (hasOverflowed && mayBeHeading(list)) {
    const bugs = [...silentOverflowBugs(stopped), ...before.bugs];
    return { ...crashed, before: before.verdict === 'illegal' ? undefined : before, bugs };
  }
  if (before.verdict === 'illegal' || (!isFatal && before.verdict !== 'unfinished')) return before;
  return { ...crashed, before, bugs: hasOverflowed ? before.bugs : [] };
}

/** A line with no others to compare it with may be a heading, unless it moves the smallest disk. */
function mayBeHeading(list: MoveList): boolean {
  const { disk } = list.at(0);
  return list.length === 1 && (disk === undefined || disk > 1);
}

/** The bugs that overflow the stack before the first move is printed. */
function silentOverflowBugs(task: Task): Bug[] {
  if (!task.hasOverflowed || !isTextbook(task)) return [];
  const output = { length: 0, ending: 'overflow', has: () => false } as const;
  return bugsMatching(output, task.disks, { from: 0, to: lastPeg(task) });
}

/** The verdict on a program that went on after an early error, as after a wrong input. */
function afterError(text: string, error: number, task: Task): Judgement | undefined {
  const rest = error < LONGEST_LINE ? blankedTo(text, error) : '';
  const list = findCrash(rest) ? undefined : readMoves(rest, task);
  const report = list?.length ? checkList(rest, list, task) : undefined;
  return report?.verdict === 'unreadable' ? undefined : report;
}

function judgeFittingRun(text: string, list: MoveList, task: Task): Judgement | Unreadable {
  if (task.puzzle) return judgeRun(text, list, task);
  const { runs, fitting } = runsOf(list, task);
  const reports = fitting.map((run) => {
    const report = judgeRun(text, run, task);
    const { line } = excerptAt(text, run.at(0).offset);
    const which = { number: runs.indexOf(run) + 1, count: runs.length, line };
    return runs.length > 1 ? { ...report, run: which } : report;
  });
  const report = reports.find(({ verdict }) => verdict !== 'optimal') ?? reports[0];
  if (report) return report;
  const sizes = [...new Set(runs.flatMap((other) => other.towerMoved() ?? []))];
  return unreadable(text, list.at(0).offset, { kind: 'other-runs', sizes });
}

function judgeRun(text: string, run: MoveList, task: Task): Judgement | Unreadable {
  if (task.goal === 0 && !run.numbersPegsFromZero())
    return unreadable(text, run.at(0).offset, { kind: 'goal-is-start' });
  const mappings = mappingsOf(run.names, task);
  if (!mappings.ok) {
    const { offset, value } = mappings.problem;
    return unreadable(text, offset, { kind: 'unknown-peg', name: value.written });
  }

  const verdicts = mappings.value.map((mapping) => judge(text, run, mapping, task));
  const outcomes = verdicts.map((one) => (one.verdict === 'illegal' ? one.number : one.verdict));
  // If the names do not say which peg is last, assume that the tower went there.
  const verdict = verdicts.find(({ goal }) => goal === lastPeg(task)) ?? verdicts[0];
  if (verdict && new Set(outcomes).size === 1) return verdict;
  const names = run.names.map(({ value }) => value.written);
  return unreadable(text, run.at(0).offset, { kind: 'ambiguous-pegs', names });
}

function unreadable(text: string, offset: number, cause: UnreadableCause): Unreadable {
  return { verdict: 'unreadable', ...excerptAt(text, offset), cause };
}
