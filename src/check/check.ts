// A program's output in, a verdict out. README.md in this folder explains the stages and their terms.
import { lastPeg } from '../solver/position.js';
import { mappingsOf } from './judge/pegs.js';
import { runsOf, towerMoved } from './judge/runs.js';
import { judge } from './judge/verdict.js';
import { blankedTo, excerptAt } from './lines.js';
import { type Crash, findCrash } from './read/crash.js';
import type { MoveList } from './read/move-list.js';
import { readMoves } from './read/read-moves.js';
import type { Judgement, Report, Task, Unreadable, UnreadableCause } from './report.js';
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

  const crash = findCrash(text);
  return crash ? checkCrashed(text, crash, task) : checkOutput(text, task);
}

function checkOutput(text: string, task: Task): Report {
  const list = readMoves(text, task);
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
  const output = text.slice(0, crash.start);
  const list = readMoves(output, { ...task, mayBeCutOff: !/[\r\n]/.test(output.slice(-1)) });
  const report = list.length > 0 ? judgeFittingRun(text, list, task) : undefined;
  const before = report?.verdict === 'unreadable' ? undefined : report;
  if (before?.verdict === 'illegal') return before;
  if (before && !crash.isFatal && before.verdict !== 'unfinished') return before;
  const later = list.length === 0 ? afterError(text, crash.error, task) : undefined;
  if (later && (!crash.isFatal || later.verdict === 'optimal')) return later;
  return { verdict: 'crashed', ...excerptAt(text, crash.error), failure: crash.failure, before };
}

/** The verdict on a program that went on after an early error, as after a wrong input. */
function afterError(text: string, error: number, task: Task): Judgement | undefined {
  const rest = error < LONGEST_LINE ? blankedTo(text, error) : '';
  const list = findCrash(rest) ? undefined : readMoves(rest, task);
  const report = list?.length && !list.problem ? judgeFittingRun(text, list, task) : undefined;
  return report?.verdict === 'unreadable' ? undefined : report;
}

function judgeFittingRun(text: string, list: MoveList, task: Task): Judgement | Unreadable {
  const { runs, fitting } = runsOf(list, task);
  const reports = fitting.map((run) => {
    const report = judgeRun(text, run, task);
    const { line } = excerptAt(text, run.at(0).offset);
    const which = { number: runs.indexOf(run) + 1, count: runs.length, line };
    return runs.length > 1 ? { ...report, run: which } : report;
  });
  const report = reports.find(({ verdict }) => verdict !== 'optimal') ?? reports[0];
  if (report) return report;
  const sizes = [...new Set(runs.flatMap((other) => towerMoved(other) ?? []))];
  return unreadable(text, list.at(0).offset, { kind: 'other-runs', sizes });
}

function judgeRun(text: string, run: MoveList, task: Task): Judgement | Unreadable {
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
