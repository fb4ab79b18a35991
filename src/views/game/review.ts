import type { Display } from '../../buttons/ui.js';
import type { Game } from '../../game/game.js';
import { whySlip } from '../../game/lesson/coach.js';
import { extraMovesOf, type Slip, slipsOf } from '../../game/lesson/review.js';
import { moveText, pegLetter } from '../../game/notation.js';
import { reviewId } from '../../protocol/ids/games.js';
import type { Message } from '../../protocol/reply.js';
import { bestMove } from '../../solver/distance.js';
import { type DiskMove, sizeOf } from '../../solver/position.js';
import type { Translator } from '../../text/translator.js';
import { positionLine, withBoard } from '../board.js';
import { slipReason } from '../coach.js';
import { canMap, withMap } from '../map.js';
import { playFromButton } from '../openers.js';
import { button, COLOURS, lines, primary, rows } from '../parts.js';
import { reviewTitle, unusualGoalLine } from './heading.js';

/** The summary, and the slip at index `wanted` with the board before it. */
export function reviewView(t: Translator, game: Game, wanted: number, display: Display): Message {
  const slips = slipsOf(game);
  const index = Math.min(wanted, slips.length - 1);
  const slip = slips[index];
  const id = (role: 'previous' | 'next' | 'replay' | 'map', to = 0): string =>
    reviewId.write(role, { game: game.id, slip: Math.max(0, to) });
  const hasMoves = game.moves.length > 0;
  const pictures = [
    hasMoves && button(t('review-replay-button'), id('replay')),
    hasMoves && canMap(sizeOf(game.start)) && button(t('review-map-button'), id('map')),
  ];
  const title = reviewTitle(t, game);
  const summary = summaryOf(t, game.moves.length, slips);
  if (!slip) {
    return { embed: { title, color: COLOURS.good, description: summary }, rows: rows(pictures) };
  }

  const position = slip.before;
  const { goal } = game;
  const better = bestMove(position, goal);
  const cause = whySlip(position, slip.move, goal);
  const isInWords = display === 'words';
  const said = (move: DiskMove): string =>
    isInWords
      ? t('review-move-in-words', {
          disk: move.disk,
          from: pegLetter(move.from),
          to: pegLetter(move.to),
        })
      : moveText(move);
  const description = lines(
    summary,
    '',
    t('review-slip', {
      index: index + 1,
      slips: slips.length,
      number: slip.number,
      move: said(slip.move),
    }),
    cause !== undefined && slipReason(t, cause),
    better !== undefined && t('review-better', { move: said(better) }),
    isInWords ? t('review-before-slip') : positionLine(position),
    !isInWords && unusualGoalLine(t, game),
  );
  const steps = [
    button(t('review-previous-button'), id('previous', index - 1), index > 0),
    primary(button(t('review-next-button'), id('next', index + 1), index < slips.length - 1)),
  ];
  const retry = playFromButton(t, { start: position, goal }, t('review-retry-button'));
  return withBoard(
    t,
    {
      embed: { title, color: COLOURS.careful, description },
      rows: rows([...steps, ...pictures], [retry]),
    },
    { position, goal, arrow: better },
    display,
  );
}

export function reviewMapView(t: Translator, game: Game, display: Display): Message {
  const { start, goal, moves } = game;
  const slips = slipsOf(game);
  const description = summaryOf(t, moves.length, slips);
  return withMap(
    t,
    { embed: { title: reviewTitle(t, game), color: COLOURS.plain, description } },
    { start, goal, moves, firstSlip: slips[0]?.number },
    display,
  );
}

function summaryOf(t: Translator, moves: number, slips: readonly Slip[]): string {
  if (moves === 0) return t('review-no-moves');
  const [first] = slips;
  if (!first) return t('review-flawless', { moves });
  return t('review-slips', {
    slips: slips.length,
    number: first.number,
    cost: extraMovesOf(slips),
  });
}
