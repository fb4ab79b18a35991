// The result of a puzzle, rated or not, and the card that shares one.

import { fewestFor, type Game } from '../../game/game.js';
import { whySlip } from '../../game/lesson/coach.js';
import { slipsOf } from '../../game/lesson/review.js';
import { moveText } from '../../game/notation.js';
import type { Request } from '../../protocol/command.js';
import { puzzlePracticeId } from '../../protocol/ids/games.js';
import type { Message } from '../../protocol/reply.js';
import { bestMove } from '../../solver/distance.js';
import type { Translator } from '../../text/translator.js';
import { goalLine, positionLine, possibleDisplay, withBoard } from '../board.js';
import { slipReason } from '../coach.js';
import { nameText } from '../escape.js';
import { button, COLOURS, lines, primary, rows } from '../parts.js';
import { gameTitle } from './heading.js';
import { hintReasonLine } from './status.js';

/** What ended a rated puzzle as a miss, and why. */
export function missLines(t: Translator, game: Game): (string | false)[] {
  const hint = game.hinted && bestMove(game.position, game.goal);
  if (hint) return [t('status-hint', { move: moveText(hint) }), hintReasonLine(t, game)];
  const [slip] = slipsOf(game);
  const cause = slip && whySlip(slip.before, slip.move, game.goal);
  return cause ? [t('puzzle-missed', { move: moveText(slip.move) }), slipReason(t, cause)] : [];
}

export function ratingLines(t: Translator, { awards }: Game): string[] {
  const { rating, ratingChange, puzzleRating } = awards;
  if (rating === undefined || puzzleRating === undefined) return [];
  const change =
    ratingChange === undefined
      ? t('puzzle-unrated')
      : (ratingChange < 0 ? '−' : '+') + t.number(Math.abs(ratingChange));
  return [t('puzzle-rating', { rating, change }), t('puzzle-own-rating', { rating: puzzleRating })];
}

/** The start and the goal, and nothing of the way between them. */
export function puzzleCardView(t: Translator, game: Game, request: Request): Message {
  const { start, goal, awards } = game;
  const description = lines(
    t('puzzle-shared', { name: nameText(t, request.caller.name), moves: fewestFor(game) }),
    awards.puzzleRating !== undefined && t('puzzle-own-rating', { rating: awards.puzzleRating }),
    positionLine(start),
    goalLine(t, goal),
  );
  const tryIt = button(t('puzzle-try-button'), puzzlePracticeId.write('try', { start, goal }));
  const card = {
    embed: { title: gameTitle(t, game), color: COLOURS.plain, description },
    rows: rows([primary(tryIt)]),
  };
  return withBoard(t, card, { position: start, goal }, possibleDisplay('picture', request));
}
