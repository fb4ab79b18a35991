// A report in words, which Discord and the command line share.
import type { Crashed, Excerpt, Judgement, Report, Task } from '../../check/report.js';
import { moveText, pegLetter } from '../../game/notation.js';
import { isProved } from '../../solver/count.js';
import { lastPeg, type Peg, type Size } from '../../solver/position.js';
import type { Translator } from '../../text/translator.js';
import { positionLine } from '../board.js';
import { asText } from '../escape.js';
import { lines } from '../parts.js';
import { diskMoveText, ruleText, sentences } from '../phrases.js';
import { causeText, hintText, pegNameText } from './causes.js';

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
    const hasLine = cause.kind !== 'empty' && cause.kind !== 'not-text';
    return lines(
      hasLine && quoting(t('check-at-line', lineOf(report)), report),
      causeText(t, cause),
    );
  }
  const { run, start } = report;
  return lines(
    judgementText(t, report, task),
    start !== 0 && t('check-other-start', { start: pegText(t, report, start) }),
    run !== undefined && t('check-run', { ...run, ...lineOf(run) }),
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
        t('check-optimal', { peg: pegLetter(report.peg), moves }),
        t(isProved(task.pegs) ? 'check-nothing-shorter' : 'check-nothing-shorter-known'),
        notLastPegText(t, report, task),
      );
    case 'solved':
      return lines(
        sentences(
          t,
          t('check-solved', { peg: pegLetter(report.peg), moves }),
          fewestText(t, report.fewest, task),
        ),
        ...detourLines(t, report),
        notLastPegText(t, report, task),
      );
    case 'wrong-peg':
      return wrongPegText(t, report);
    case 'unfinished':
      return lines(
        t('check-unfinished', { moves }),
        quoting(t('check-last-line', lineOf(report)), report),
        report.movesToGo !== undefined &&
          t('check-to-go', { moves: report.movesToGo, goal: pegLetter(report.goal) }),
        // A paste that was cut off says nothing about the program.
        ...(task.mayBeCutOff ? [] : report.hints.map((hint) => hintText(t, hint, task))),
        positionLine(report.position),
      );
    case 'illegal': {
      const facts = { number: report.number, move: moveText(report.move), ...lineOf(report) };
      return lines(
        quoting(t('check-illegal', facts), report),
        illegalText(t, report),
        ...report.hints.map((hint) => hintText(t, hint, task)),
        t('check-board-before', { position: positionLine(report.position) }),
      );
    }
  }
}

function notLastPegText(
  t: Translator,
  report: Only<'optimal' | 'solved'>,
  task: Task,
): string | false {
  const last = lastPeg(task);
  if (task.goal !== undefined || report.isByRole || report.peg === last || report.start === last)
    return false;
  const pegs = { peg: pegText(t, report, report.peg), last: pegText(t, report, last) };
  return t('check-not-last-peg', { ...pegs, letter: pegLetter(last) });
}

function detourLines(t: Translator, { wasted, optimalUnder }: Only<'solved'>): string[] {
  if (!wasted) return [];
  if (optimalUnder.length > 0) {
    const offers = optimalUnder.map((rules) =>
      sentences(
        t,
        t('check-optimal-under', { rules }),
        ruleText(t, { kind: 'forbidden-step', rules }),
      ),
    );
    return [...offers, t('check-shorter-from', lineOf(wasted))];
  }
  const facts = { number: wasted.number, move: diskMoveText(t, wasted.move), ...lineOf(wasted) };
  return [
    quoting(t('check-wasted', facts), wasted),
    wasted.better
      ? t('check-better', { move: diskMoveText(t, wasted.better) })
      : t('check-complete-by-then'),
  ];
}

/** Pegs that are named by role follow the goal, so no other letter would help. */
function wrongPegText(t: Translator, report: Only<'wrong-peg'>): string {
  const { isByRole, reading } = report;
  const [peg = '', goal] = [report.peg, report.goal].map((which) => {
    const name = nameOf(report, which);
    return isByRole ? name && t('check-quoted-name', { name }) : pegText(t, report, which);
  });
  return lines(
    goal
      ? t('check-wrong-peg', { moves: reading.moves, peg, goal })
      : t('check-on-spare-peg', { moves: reading.moves, peg }),
    t('check-swapped-arguments'),
    isByRole || report.peg === 0
      ? t('check-any-peg-will-do')
      : t('check-meant-that-peg', { letter: pegLetter(report.peg) }),
  );
}

function illegalText(t: Translator, { rule, reading }: Only<'illegal'>): string {
  const renumbered = reading.disksFromZero && t('check-renumbered');
  if (rule.kind === 'not-on-top') {
    const disks = { stated: String(rule.stated), top: String(rule.top) };
    return sentences(t, t('check-not-on-top', { ...disks, peg: pegLetter(rule.peg) }), renumbered);
  }
  return rule.kind === 'larger-on-smaller'
    ? sentences(t, ruleText(t, rule), t('rule-stacking'), renumbered)
    : ruleText(t, rule);
}

function crashText(t: Translator, report: Crashed): string {
  const { before, failure } = report;
  return lines(
    quoting(t('check-crashed', lineOf(report)), report),
    sentences(
      t,
      t('check-moves-before-crash', { moves: before?.reading.moves ?? 0 }),
      before !== undefined && before.verdict !== 'unfinished' && t('check-complete-by-then'),
    ),
    failure === 'stack-overflow' && t('check-stack-overflow'),
    failure === 'segfault' && t('check-segfault'),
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
