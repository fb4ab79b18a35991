import type { Display } from '../../game/game.js';
import { currentSubTower } from '../../game/lesson/calls.js';
import type { FieldsOf } from '../../protocol/ids/format.js';
import { explainId } from '../../protocol/ids/lists.js';
import type { Message, Row } from '../../protocol/reply.js';
import { fewestMoves } from '../../solver/count.js';
import { type DiskMove, firstMoves, lastPeg, type Size, tower } from '../../solver/position.js';
import { isVariant, MAX_VARIANT_DISKS, rulesOf } from '../../solver/rules.js';
import { type Call, callStack, positionAfter, towerSolution } from '../../solver/tower.js';
import type { Translator } from '../../text/translator.js';
import { boardWords, steadyPositionLine, withBoard } from '../board.js';
import { pagerButtons } from '../lists/pager.js';
import { canMap, withMap } from '../map.js';
import { button, COLOURS, codeBlock, lines, notice, rows } from '../parts.js';
import { diskMoveText, sizeText } from '../phrases.js';
import {
  callText,
  disksOf,
  pegsOf,
  phaseLines,
  reasonFor,
  stackLines,
  stackSentences,
  steadyReasonFor,
} from './reason.js';

/** A size, the number of one of its moves, and whether the board or the map goes with it. */
export type Step = FieldsOf<typeof explainId>;

/** One move of the solution, with the board after it or its place on the map. */
export function explainView(t: Translator, step: Step, display: Display): Message {
  const number = step.move;
  const solution = towerSolution(step);
  const stack = callStack(step, number);
  const subTower = number < solution.length ? currentSubTower(stack, number) : undefined;
  const skipTo = subTower && subTower.last < solution.length ? subTower.last + 1n : solution.length;
  const move = solution.moveAt(number);
  const inWords = display === 'words';
  const message = {
    embed: {
      title: t('explain-title', { size: sizeText(t, step) }),
      color: COLOURS.plain,
      description: (inWords ? stepWords : stepText)(t, step, move, stack),
      footer: { text: subTower ? skipText(t, subTower, skipTo, inWords) : t('explain-returned') },
    },
    rows: controls(t, step, skipTo),
  };

  const goal = lastPeg(step);
  if (step.view === 'map' && canMap(step)) {
    const way = { start: tower(step), goal, moves: firstMoves(solution, number), here: true };
    return withMap(t, message, way, display);
  }
  const scene = { position: positionAfter(step, number), goal, arrow: move, moved: move };
  return inWords ? message : withBoard(t, message, scene, display);
}

export function tooTallToExplainView(t: Translator, size: Size): Message {
  return notice(t('explain-too-tall', { rules: rulesOf(size), most: MAX_VARIANT_DISKS }));
}

function stepText(t: Translator, step: Step, move: DiskMove, stack: readonly Call[]): string {
  const number = step.move;
  const phases = step.pegs > 3 ? phaseLines(t, step, number) : [];
  return lines(
    `**${t('explain-heading', { number, total: fewestMoves(step), move: diskMoveText(t, move) })}**`,
    steadyReasonFor(t, stack),
    binaryLine(t, step, move),
    ...(phases.length > 0 ? ['', ...phases] : []),
    '',
    `**${t('explain-stack')}**`,
    codeBlock(stackLines(t, stack, step)),
    t('explain-position', { position: steadyPositionLine(positionAfter(step, number)) }),
  );
}

/** For screen readers: first what happened, then the pegs, then why. */
function stepWords(t: Translator, step: Step, moved: DiskMove, stack: readonly Call[]): string {
  const calls = stackSentences(t, stack);
  return lines(
    boardWords(t, { position: positionAfter(step, step.move), moved }),
    t('explain-heading-words', { number: step.move, total: fewestMoves(step) }),
    reasonFor(t, stack),
    binaryLine(t, step, moved),
    calls.length > 0 && t('explain-stack-words'),
    ...calls,
  );
}

/** With a digit for each disk, so that the line keeps its length. */
function binaryLine(t: Translator, step: Step, { disk }: DiskMove): string | false {
  const binary = step.move.toString(2).padStart(step.disks, '0');
  return (
    step.pegs === 3 && !isVariant(step) && t('explain-binary', { number: step.move, binary, disk })
  );
}

function skipText(t: Translator, subTower: Call, number: bigint, inWords: boolean): string {
  return inWords
    ? t('explain-skip-words', { ...disksOf(subTower), ...pegsOf(subTower), number })
    : t('explain-skip', { call: callText(t, subTower), number });
}

/** Every button keeps the view, so that one can step on through the map. */
function controls(t: Translator, step: Step, skipTo: bigint): Row[] {
  const total = fewestMoves(step);
  const showsMap = step.view === 'map';
  const switchId = explainId.write('switch-view', { ...step, view: showsMap ? 'board' : 'map' });
  return rows(
    pagerButtons(t, { first: step.move, last: step.move, total }, (role, move) =>
      explainId.write(role, { ...step, move }),
    ),
    [
      button(
        t('explain-skip-button'),
        explainId.write('skip', { ...step, move: skipTo }),
        step.move < total,
      ),
      canMap(step) && button(t(showsMap ? 'explain-board-button' : 'explain-map-button'), switchId),
    ],
  );
}
