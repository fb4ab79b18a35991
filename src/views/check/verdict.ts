// The verdict on a move list as a message, and the card that shares it.

import type { Display } from '../../buttons/ui.js';
import { goalPosition } from '../../check/goal.js';
import type { Judgement, Report, Task } from '../../check/report.js';
import { checkShareId } from '../../protocol/ids/check.js';
import type { FieldsOf } from '../../protocol/ids/format.js';
import { TEXT_INPUT_LENGTH } from '../../protocol/limits.js';
import type { Message } from '../../protocol/reply.js';
import { fewestMoves } from '../../solver/count.js';
import type { Move, Size } from '../../solver/position.js';
import { sizeOf } from '../../solver/position.js';
import { isVariant } from '../../solver/rules.js';
import type { Translator } from '../../text/translator.js';
import { withBoard } from '../board.js';
import { nameText } from '../escape.js';
import { canMap, withMap } from '../map.js';
import { button, COLOURS, lines, rows } from '../parts.js';
import { sentences, sizeText } from '../phrases.js';
import { fewestText, findingsText, readingText, verdictText } from './findings.js';

interface Showing {
  readonly display: Display;
  readonly canAttach: boolean;
}

const COLOUR_OF: Record<Report['verdict'], number> = {
  optimal: COLOURS.good,
  solved: COLOURS.good,
  'wrong-peg': COLOURS.careful,
  unfinished: COLOURS.careful,
  illegal: COLOURS.bad,
  crashed: COLOURS.bad,
  unreadable: COLOURS.over,
};

export function checkView(t: Translator, report: Report, task: Task, showing: Showing): Message {
  const { verdict } = report;
  const findings = lines(
    dependsOnCut(report, task) && t('check-cut-off', { length: TEXT_INPUT_LENGTH }),
    findingsText(t, report, task),
  );
  if (verdict === 'unreadable') {
    const title = verdictText(t, verdict, task);
    return { embed: { title, color: COLOUR_OF[verdict], description: findings } };
  }

  const judged = verdict === 'crashed' ? report.before : report;
  const fewest = judged && isVariant(task) ? Number(judged.fewest) : undefined;
  const result = { ...task, verdict, moves: judged?.reading.moves ?? 0, fewest };
  // The card gives only the size, so it would be untrue for a puzzle that the list states itself.
  const canShare = !dependsOnCut(report, task) && typeof judged?.goal !== 'object';
  const message = {
    embed: {
      ...headingOf(t, verdict, task),
      description: judged ? lines(findings, '', readingText(t, judged)) : findings,
    },
    rows: canShare
      ? rows([button(t('check-share-button'), checkShareId.write('post', result))])
      : [],
  };
  return judged ? illustrated(t, message, judged, task, showing) : message;
}

/** Whether the verdict might be another if Discord had taken the whole paste. */
function dependsOnCut({ verdict }: Report, { mayBeCutOff = false }: Task): boolean {
  return mayBeCutOff && !['optimal', 'illegal', 'crashed'].includes(verdict);
}

export function checkShareView(
  t: Translator,
  result: FieldsOf<typeof checkShareId>,
  name: string,
): Message {
  const description = sentences(
    t,
    t('check-shared', { name: nameText(t, name), moves: result.moves }),
    fewestText(t, result.fewest ?? fewestMoves(result), result),
  );
  return { embed: { ...headingOf(t, result.verdict, result), description } };
}

function headingOf(
  t: Translator,
  verdict: Report['verdict'],
  size: Size,
): { title: string; color: number } {
  const title = t('check-title', {
    verdict: verdictText(t, verdict, size),
    size: sizeText(t, size),
  });
  return { title, color: COLOUR_OF[verdict] };
}

/** A message has one picture. Where that is the map, the board on which the list stopped is text. */
function illustrated(
  t: Translator,
  message: Message,
  judged: Judgement,
  size: Size,
  { display, canAttach }: Showing,
): Message {
  const { way, start, goal, difference } = judged;
  const showsMap = way !== undefined && canMap(size) && canAttach && display !== 'words';
  const boarded =
    'position' in judged
      ? withBoard(t, message, { position: judged.position }, showsMap ? 'text' : display)
      : message;
  if (!showsMap) return boarded;
  const firstSlip = difference?.isLegal ? difference.number : undefined;
  return withMap(
    t,
    boarded,
    { start, goal: goalPosition(goal, sizeOf(start)), moves: movesOf(way, size), firstSlip },
    'picture',
  );
}

function* movesOf(way: Uint8Array, { pegs }: Size): Generator<Move> {
  for (const step of way) yield { from: Math.floor(step / pegs), to: step % pegs };
}
