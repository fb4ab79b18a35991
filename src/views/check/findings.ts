// A report in words, which Discord and the command line share.

import { goalPeg } from '../../check/goal.js';
import type { Crashed, Excerpt, Judgement, Report, Task } from '../../check/report.js';
import { pegLetter } from '../../game/notation.js';
import { isProved } from '../../solver/count.js';
import { type DiskMove, lastPeg, type Peg, type Size, towerPeg } from '../../solver/position.js';
import type { Translator } from '../../text/translator.js';
import { positionLine } from '../board.js';
import { asText } from '../escape.js';
import { lines } from '../parts.js';
import { ruleText, sentences } from '../phrases.js';
import { bugsText, causeText, hintText, pegNameText } from './causes.js';

type Only<Verdict> = Extract<Judgement, { verdict: Verdict }>;

const VERDICTS = {
  optimal: 'check-verdict-optimal',
  solved: 'check-verdict-solved',
  'wrong-peg': 'check-verdict-wrong-peg',
  unfinished: 'check-verdict-unfinished',
  illegal: 'check-verdict-illegal',
  crashed: 'check-verdict-crashed',
  unreadable: 'check-verdict-unreadable',
} as const;

export function verdictText(t: Translator, verdict: Report['verdict'], { pegs }: Size): string {
  return t(
    verdict === 'optimal' && !isProved(pegs) ? 'check-verdict-best-known' : VERDICTS[verdict],
  );
}

export function fewestText(t: Translator, moves: number | bigint, { pegs }: Size): string {
  return t(isProved(pegs) ? 'check-fewest' : 'check-best-known', { moves });
}

export function findingsText(t: Translator, report: Report, task: Task): string {
  if (report.verdict === 'crashed') return crashText(t, report);
  if (report.verdict === 'unreadable') {
    const { cause } = report;
    const hasLine = !['empty', 'not-text', 'too-long'].includes(cause.kind);
    return lines(
      hasLine && quoting(t('check-at-line', lineOf(report)), report),
      causeText(t, cause),
    );
  }
  const { run } = report;
  return lines(
    judgementText(t, report, task),
    startText(t, report),
    run !== undefined && t('check-run', { ...run, ...lineOf(run) }),
    report.verdict === 'unfinished' && positionLine(report.position),
    report.verdict === 'illegal' &&
      t('check-board-at-line', { ...lineOf(report), position: positionLine(report.position) }),
  );
}

export function readingText(t: Translator, { reading }: Judgement): string {
  const names = reading.pegNames.map(({ name }) => pegNameText(name)).join('/');
  const letters = reading.pegNames.map(({ peg }) => pegLetter(peg)).join('/');
  return t('check-reading', {
    moves: reading.moves,
    pegs: names === letters ? letters : t('check-names-as-letters', { names, letters }),
    numbering: reading.disksFromZero ? 'from-zero' : 'from-one',
    skipped: reading.skippedLines,
  });
}

function judgementText(t: Translator, report: Judgement, task: Task): string {
  const { moves } = report.reading;
  switch (report.verdict) {
    case 'optimal':
      return lines(
        sentences(
          t,
          reachedText(t, report),
          t(isProved(task.pegs) ? 'check-nothing-shorter' : 'check-nothing-shorter-known'),
        ),
        notLastPegText(t, report, task),
      );
    case 'solved':
      return lines(
        sentences(t, reachedText(t, report), fewestText(t, report.fewest, task)),
        detourText(t, report),
        notLastPegText(t, report, task),
      );
    case 'wrong-peg':
      return wrongPegText(t, report);
    case 'unfinished':
      return lines(
        t('check-stops-early', { moves }),
        differenceText(t, report) || lastLineText(t, report),
        // A paste that was cut off says nothing about the program.
        !task.mayBeCutOff && adviceText(t, report, task),
        report.rest !== undefined && t('check-moves-to-go', { moves: report.rest.moves }),
      );
    case 'illegal':
      return illegalText(t, report, task);
  }
}

function reachedText(t: Translator, { goal, reading: { moves } }: Judgement): string {
  return typeof goal === 'number'
    ? t('check-solved', { peg: pegLetter(goal), moves })
    : t('check-goal-reached', { moves });
}

function startText(t: Translator, report: Judgement): string | false {
  const { start, goal } = report;
  if (typeof goal !== 'number')
    return t('check-stated-puzzle', { start: positionLine(start), goal: positionLine(goal) });
  const peg = towerPeg(start) ?? 0;
  return peg !== 0 && t('check-other-start', { start: pegText(t, report, peg) });
}

function notLastPegText(t: Translator, report: Judgement, task: Task): string | false {
  const { goal, start, isByRole } = report;
  const last = lastPeg(task);
  const wasFree = task.goal === undefined && !isByRole && typeof goal === 'number';
  if (!wasFree || goal === last || towerPeg(start) === last) return false;
  return t('check-insist-on-last-peg', { last: pegText(t, report, last), letter: pegLetter(last) });
}

/** The first line that leaves the shortest solution, and what belongs there. */
function differenceText(t: Translator, report: Judgement): string | false {
  const { difference, start } = report;
  if (!difference) return false;
  const goal = goalPeg(report.goal);
  // Only with three pegs and a tower as the goal is there always just one shortest solution.
  const isUnique = start.pegs === 3 && goal !== undefined;
  const heading = isUnique
    ? t('check-first-difference', { ...lineOf(difference), goal: pegText(t, report, goal) })
    : t('check-first-wasted', lineOf(difference));
  return lines(quoting(heading, difference), expectedText(t, report, difference.expected));
}

function expectedText(t: Translator, report: Judgement, move: DiskMove | undefined): string {
  if (!move) return t('check-complete-by-then');
  const isUnique = report.start.pegs === 3 && goalPeg(report.goal) !== undefined;
  return sentences(
    t,
    t(isUnique ? 'check-expected' : 'check-better-move', moveFacts(t, report, move)),
    report.reading.disksFromZero && t('check-renumbered'),
  );
}

function moveFacts(
  t: Translator,
  report: Judgement,
  { disk, from, to }: DiskMove,
): Record<keyof DiskMove, string> {
  return { disk: String(disk), from: pegText(t, report, from), to: pegText(t, report, to) };
}

function lastLineText(t: Translator, report: Only<'unfinished'>): string {
  const next = report.rest?.next;
  return lines(
    quoting(t('check-last-line', lineOf(report)), report),
    next !== undefined && t('check-next-move', moveFacts(t, report, next)),
  );
}

function adviceText(
  t: Translator,
  report: Only<'unfinished' | 'illegal'>,
  task: Task,
): string | false {
  const hints = report.hints.map((hint) => hintText(t, hint, task));
  return lines(bugsText(t, report.bugs), ...hints) || false;
}

function detourText(t: Translator, report: Only<'solved'>): string | false {
  const { difference, optimalUnder } = report;
  if (!difference) return false;
  if (optimalUnder.length === 0) return lines(differenceText(t, report), bugsText(t, report.bugs));
  const offers = optimalUnder.map((rules) =>
    sentences(
      t,
      t('check-optimal-under', { rules }),
      ruleText(t, { kind: 'forbidden-step', rules }),
    ),
  );
  return lines(...offers, t('check-shorter-from', lineOf(difference)));
}

/** Pegs that are named by role follow the goal, so no other letter would help. */
function wrongPegText(t: Translator, report: Only<'wrong-peg'>): string {
  const { isByRole, reading } = report;
  const [peg = '', goal] = [report.peg, goalPeg(report.goal) ?? 0].map((which) => {
    const name = nameOf(report, which);
    return isByRole ? name && t('check-quoted-name', { name }) : pegText(t, report, which);
  });
  return lines(
    goal
      ? t('check-wrong-peg', { moves: reading.moves, peg, goal })
      : t('check-on-spare-peg', { moves: reading.moves, peg }),
    differenceText(t, report),
    bugsText(t, report.bugs),
    isByRole || report.peg === 0
      ? t('check-any-peg-will-do')
      : t('check-meant-that-peg', { letter: pegLetter(report.peg) }),
  );
}

/** An earlier, legal move is often the real mistake. Then it comes first, and the rule after it. */
function illegalText(t: Translator, report: Only<'illegal'>, task: Task): string {
  const { difference } = report;
  const broken = lines(
    quoting(t('check-breaks-rule', lineOf(report)), report),
    brokenRuleText(t, report),
  );
  const advice = adviceText(t, report, task);
  if (difference?.isLegal) return lines(differenceText(t, report), advice, broken);
  const renumbered = report.reading.disksFromZero && t('check-renumbered');
  return lines(
    broken,
    difference ? expectedText(t, report, difference.expected) : renumbered,
    advice,
  );
}

function brokenRuleText(t: Translator, { rule }: Only<'illegal'>): string {
  if (rule.kind !== 'not-on-top') return ruleText(t, rule);
  const disks = { stated: String(rule.stated), top: String(rule.top) };
  return t('check-other-disk-on-top', { ...disks, peg: pegLetter(rule.peg) });
}

function crashText(t: Translator, report: Crashed): string {
  const { before, failure } = report;
  return lines(
    quoting(t('check-crashed', lineOf(report)), report),
    bugsText(t, report.bugs) || (failure === 'stack-overflow' && t('check-stack-overflow')),
    failure === 'segfault' && t('check-segfault'),
    sentences(
      t,
      t('check-moves-before-crash', { moves: before?.reading.moves ?? 0 }),
      before !== undefined && before.verdict !== 'unfinished' && t('check-complete-by-then'),
    ),
    before !== undefined && differenceText(t, before),
  );
}

/** A peg's letter, with the list's own name for it if that is another. */
function pegText(t: Translator, report: Judgement, which: Peg): string {
  const [peg, name] = [pegLetter(which), nameOf(report, which)];
  return name && name.toUpperCase() !== peg ? t('check-named-peg', { peg, name }) : peg;
}

function nameOf({ reading }: Judgement, which: Peg): string | undefined {
  const named = reading.pegNames.find(({ peg }) => peg === which);
  return named && pegNameText(named.name);
}

/** Not grouped, as in an editor. */
function lineOf({ line }: { readonly line: number }): { line: string } {
  return { line: String(line) };
}

function quoting(sentence: string, { quote }: Excerpt): string {
  return `${sentence}\n> ${asText(quote)}`;
}
