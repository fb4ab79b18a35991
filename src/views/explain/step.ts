// One move of the lesson: the function, the calls that led there, and the board or the map.
import type { Display } from '../../buttons/ui.js';
import { callsAt, currentSubTower, traceAt } from '../../game/lesson/calls.js';
import type { FieldsOf } from '../../protocol/ids/format.js';
import { explainId } from '../../protocol/ids/lists.js';
import type { Message, Row } from '../../protocol/reply.js';
import { fewestMoves } from '../../solver/count.js';
import { type DiskMove, firstMoves, lastPeg, type Size, tower } from '../../solver/position.js';
import { isVariant } from '../../solver/rules.js';
import {
  type Call,
  callStack,
  positionAfter,
  rootCall,
  towerSolution,
} from '../../solver/tower.js';
import type { Translator } from '../../text/translator.js';
import { boardWords, positionLine, withBoard } from '../board.js';
import { pagerButtons } from '../lists/pager.js';
import { canMap, withMap } from '../map.js';
import { type Button, button, COLOURS, codeBlock, lines, rows } from '../parts.js';
import { diskMoveText, sentences, sizeText } from '../phrases.js';
import { planButton, startQuizButton } from './buttons.js';
import {
  CURRENT_LINE,
  functionLines,
  functionWords,
  runningLines,
  statementText,
  stepsPastBaseCase,
} from './code.js';
import { reasonFor } from './reason.js';
import { traceLines, traceSentences } from './trace.js';

/** A size, the number of one of its moves, and what is shown with it. */
export type Step = FieldsOf<typeof explainId>;

export function stepView(t: Translator, step: Step, display: Display): Message {
  const number = step.move;
  const solution = towerSolution(step);
  const move = solution.moveAt(number);
  const inWords = display === 'words';
  const message = {
    embed: {
      title: t('explain-title', { size: sizeText(t, step) }),
      color: COLOURS.plain,
      description: (inWords ? stepWords : stepText)(t, step, move),
    },
    rows: controls(t, step),
  };

  const goal = tower(step, lastPeg(step));
  if (showsMap(step)) {
    const way = { start: tower(step), goal, moves: firstMoves(solution, number), here: true };
    return withMap(t, message, way, display);
  }
  const scene = { position: positionAfter(step, number), goal, arrow: move, moved: move };
  return inWords ? message : withBoard(t, message, scene, display);
}

function showsMap(step: Step): boolean {
  return step.view === 'map' && canMap(step);
}

function stepText(t: Translator, step: Step, move: DiskMove): string {
  const number = step.move;
  const heading = { number, total: fewestMoves(step), move: diskMoveText(t, move) };
  return lines(
    `**${t('explain-heading', heading)}**`,
    !showsMap(step) && reasonText(t, step),
    binaryLine(t, step, move),
    codeBlock(showsMap(step) ? currentLines(step) : traceAndFunction(t, step)),
    positionLine(positionAfter(step, number)),
  );
}

function traceAndFunction(t: Translator, step: Step): string[] {
  const gap = new Array<string>(1 + mostLines(step) - lineCount(step)).fill('');
  const trace = traceLines(t, traceAt(step, step.move));
  return [...trace, ...gap, ...runningLines(shownCall(step), step.move)];
}

/** The map is tall, so only the call and its current line fit a phone's screen with it. */
function currentLines(step: Step): string[] {
  const call = shownCall(step);
  const current = runningLines(call, step.move).filter((line) => line.startsWith(CURRENT_LINE));
  return [`${statementText(call)}:`, ...current];
}

function reasonText(t: Translator, step: Step): string {
  const isLast = step.move === fewestMoves(step);
  return sentences(t, reasonFor(t, callStack(step, step.move)), isLast && t('explain-returned'));
}

/** For screen readers: what happened, the pegs and the reason, and then the recursion. */
function stepWords(t: Translator, step: Step, moved: DiskMove): string {
  const number = step.move;
  const call = shownCall(step);
  return lines(
    boardWords(t, { position: positionAfter(step, number), moved }),
    t('explain-heading-words', { number, total: fewestMoves(step) }),
    reasonText(t, step),
    binaryLine(t, step, moved),
    t('explain-trace-words'),
    ...traceSentences(t, traceAt(step, number)),
    t('explain-line-words', { step: 1 + stepsPastBaseCase(call, number) }),
    functionWords(t, call),
    '',
    t('words-how-to-get-pictures'),
  );
}

/** The innermost call. With four pegs, the innermost that uses all four: that is the new idea. */
function shownCall(step: Step): Call {
  const usesAllPegs = ({ spares }: Call) => spares.length === step.pegs - 2;
  return callsAt(step, step.move).findLast(usesAllPegs) ?? rootCall(step);
}

function lineCount(step: Step): number {
  return traceAt(step, step.move).length + functionLines(shownCall(step)).length;
}

/**
 * Shorter steps get empty lines, so that the buttons stay where they are. With three pegs the first
 * step is as long as any. With four there are at most 49 steps to compare.
 */
function mostLines(step: Step): number {
  const length = step.pegs > 3 ? Number(fewestMoves(step)) : 1;
  return Math.max(
    ...Array.from({ length }, (_, index) => lineCount({ ...step, move: BigInt(index + 1) })),
  );
}

/** Only the classic solution on three pegs can be read off the move's number. */
function followsBinary(size: Size): boolean {
  return size.pegs === 3 && !isVariant(size);
}

function binaryLine(t: Translator, step: Step, { disk }: DiskMove): string | false {
  if (step.view !== 'binary' || !followsBinary(step)) return false;
  const binary = step.move.toString(2).padStart(step.disks, '0');
  return t('explain-binary', { number: step.move, binary, disk });
}

/** The move after the current sub-tower, or the last move if none follows. */
function skipTarget(step: Step): bigint {
  const total = fewestMoves(step);
  const subTower = currentSubTower(callStack(step, step.move), step.move);
  return subTower && subTower.last < total ? subTower.last + 1n : total;
}

/** Every button keeps the view, so that one can step on through the map. */
function controls(t: Translator, step: Step): Row[] {
  const total = fewestMoves(step);
  const [_first, ...pager] = pagerButtons(
    t,
    { first: step.move, last: step.move, total },
    (role, move) => explainId.write(role, { ...step, move }),
  );
  const skipId = explainId.write('skip', { ...step, move: skipTarget(step) });
  const toggle = (view: Step['view'], show: string, hide: string): Button =>
    step.view === view
      ? button(hide, explainId.write('switch-view', { ...step, view: 'board' }))
      : button(show, explainId.write('switch-view', { ...step, view }));
  return rows(
    [planButton(t, step), ...pager],
    [
      button(t('explain-skip-button'), skipId, step.move < total),
      canMap(step) && toggle('map', t('explain-map-button'), t('explain-board-button')),
      followsBinary(step) &&
        toggle('binary', t('explain-binary-button'), t('explain-hide-binary-button')),
      startQuizButton(t, step),
    ],
  );
}
