import type { Display } from '../../buttons/ui.js';
import { isPlayablePuzzle } from '../../game/choices.js';
import { positionText } from '../../game/notation.js';

import { solveId } from '../../protocol/ids/lists.js';
import type { Message } from '../../protocol/reply.js';
import { solutionBetween } from '../../solver/distance.js';
import { type Puzzle, type Solution, sizeOf } from '../../solver/position.js';
import type { Translator } from '../../text/translator.js';
import { boardWords, positionLine, withBoard } from '../board.js';
import { playFromButton } from '../openers.js';
import { type Button, button, COLOURS, lines, rows } from '../parts.js';
import { sizeText } from '../phrases.js';
import {
  downloadButton,
  downloadLimit,
  downloadView,
  pageHolding,
  pageText,
  pageWords,
} from './move-list.js';
import { pagerButtons, type Target } from './pager.js';

export interface Solved extends Puzzle {
  readonly solution: Solution;
}

export function solved({ start, goal }: Puzzle): Solved {
  return { start, goal, solution: solutionBetween(start, goal) };
}

/** Opens, privately, the shortest way from the start to the goal. */
export function solutionButton(t: Translator, { start, goal }: Puzzle): Button {
  return button(
    t('solve-open-button'),
    solveId.write('open', { start, goal, move: 1n, rules: start.rules }),
  );
}

/** The start, and a page of its solution. */
export function solveView(
  t: Translator,
  puzzle: Solved,
  target: Target,
  display: Display,
): Message {
  const { start, goal, solution } = puzzle;
  const { rules } = start;
  const size = sizeOf(start);
  const page = pageHolding(target.move, solution.length);
  const isSolved = solution.length === 0n;
  const inWords = display === 'words';
  const embed = {
    title: t('list-title', { size: sizeText(t, size) }),
    color: COLOURS.plain,
    description: lines(
      t('solve-start', {
        position: inWords ? boardWords(t, { position: start }) : positionLine(start),
      }),
      t('solve-goal', {
        position: inWords ? boardWords(t, { position: goal }) : positionLine(goal),
      }),
      `**${t('solve-fewest', { moves: solution.length })}**`,
      isSolved ? t('solve-already') : (inWords ? pageWords : pageText)(t, solution, page, target),
      inWords && t('words-how-to-get-pictures'),
    ),
    ...downloadLimit(t, solution),
  };
  const controls = rows(
    pagerButtons(t, page, (role, move) => solveId.write(role, { start, goal, move, rules })),
    [
      isPlayablePuzzle(puzzle) && playFromButton(t, puzzle, t('solve-play-button')),
      downloadButton(t, solution, solveId.write('download', { start, goal, move: 1n, rules })),
    ],
  );
  const message = { embed, rows: isSolved ? [] : controls };
  return inWords ? message : withBoard(t, message, { position: start, goal }, display);
}

export function withContestedNote(t: Translator, message: Message): Message {
  return { ...message, content: t('solve-contested') };
}

/** The file gives the start and the goal, so that /hanoi check can replay it. */
export function solveFileView(t: Translator, { start, goal, solution }: Solved): Message {
  return downloadView(t, solution, sizeOf(start), 'hanoi-solution.txt', [
    t('solve-start', { position: positionText(start) }),
    t('solve-goal', { position: positionText(goal) }),
  ]);
}
