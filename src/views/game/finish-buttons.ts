import type { Board, Style } from '../../buttons/ui.js';
import { choicesOf, isFromChoices, oneDiskLarger } from '../../game/choices.js';
import type { Game } from '../../game/game.js';
import { competitionEnd, dailyDayOf } from '../../game/mode.js';
import { todayIn } from '../../game/time/days.js';
import { isShareable } from '../../play/finished.js';
import { offersAfter } from '../../play/offers.js';
import {
  dailyPracticeId,
  playId,
  puzzleId,
  puzzlePracticeId,
  reviewId,
  shareId,
} from '../../protocol/ids/games.js';
import type { Row } from '../../protocol/reply.js';
import type { Translator } from '../../text/translator.js';
import { solutionButton } from '../lists/solve.js';
import {
  dailyButton,
  dailyLeaderboardButton,
  playFromButton,
  warmUpButton,
  yesterdayButton,
} from '../openers.js';
import { type Button, button, primary, rows } from '../parts.js';
import type { Showing } from './showing.js';

export function finishRows(t: Translator, board: Board, showing: Showing): Row[] {
  const { game } = board;
  const { id, mode, status } = game;
  const { at, placeId, isPrivate, isForcedPrivate } = showing;
  const today = todayIn(board.calendar, at);
  const mayShare = isShareable(game) && isPrivate && !isForcedPrivate;
  const isContested = at < (competitionEnd(mode) ?? at);
  return rows(
    offerButtons(t, board, at),
    [
      // A rated puzzle has at most one slip, which its result explains.
      mode.kind !== 'puzzle' &&
        button(t('finish-review-button'), reviewId.write('open', { game: id, slip: 0 })),
      status !== 'won' && !isContested && solutionButton(t, game),
      mayShare && button(t('finish-share-button'), shareId.write('post', { game: id })),
      mode.kind === 'daily' &&
        placeId !== null &&
        dailyLeaderboardButton(t('finish-leaderboard-button'), 'open', mode.day),
    ],
    [
      (dailyDayOf(mode) ?? today) < today && dailyButton(t, t('daily-today-button')),
      offersYesterday(board, showing) && yesterdayButton(t, today),
      dailyDayOf(mode) !== undefined && warmUpButton(t),
    ],
  );
}

/** Not if yesterday's was solved while this attempt was open, which the streak shows. */
export function offersYesterday({ game, calendar }: Board, { at }: Showing): boolean {
  const { offersYesterday = false, streak = 0 } = game.awards;
  return offersYesterday && dailyDayOf(game.mode) === todayIn(calendar, at) && streak <= 1;
}

/** The button for a warm-up is not among these: it is shown only under a daily, in a later row. */
function offerButtons(t: Translator, { game, ui }: Board, at: number): (Button | false)[] {
  const offers = offersAfter(game, at);
  const { start, goal } = game;
  const style = { controls: ui.controls, display: ui.display };
  return [
    offers.includes('next-puzzle') &&
      primary(button(t('puzzle-next-button'), puzzleId.write('next', {}))),
    offers.includes('try-again') &&
      button(t('puzzle-again-button'), puzzlePracticeId.write('again', { start, goal })),
    offers.includes('play-again') && playAgainButton(t, game, style),
    offers.includes('one-more-disk') &&
      button(t('finish-more-button'), playId.write('more', { ...oneDiskLarger(game), ...style })),
  ];
}

function playAgainButton(t: Translator, game: Game, style: Style): Button {
  const label = t('finish-again-button');
  const day = dailyDayOf(game.mode);
  if (day !== undefined)
    return primary(button(label, dailyPracticeId.write('play', { day, ...style })));
  return isFromChoices(game)
    ? primary(button(label, playId.write('again', { ...choicesOf(game), ...style })))
    : playFromButton(t, game, label, style);
}
