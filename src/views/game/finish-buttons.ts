import type { Board } from '../../buttons/ui.js';
import { choicesOf, isPlayableSize, oneDiskLarger } from '../../game/choices.js';
import { competitionEnd, dailyDayOf } from '../../game/mode.js';
import { isOpen } from '../../game/race.js';
import { todayIn } from '../../game/time/days.js';
import { isShareable } from '../../play/finished.js';
import { dailyPracticeId, playId, reviewId, shareId } from '../../protocol/ids/games.js';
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
import { nextPuzzleButtons } from './puzzle.js';
import type { Showing } from './showing.js';

export function finishRows(t: Translator, board: Board, showing: Showing): Row[] {
  const { game } = board;
  const { id, mode, status } = game;
  const { at, placeId, isPrivate, isForcedPrivate } = showing;
  const today = todayIn(board.calendar, at);
  const mayShare = isShareable(game) && isPrivate && !isForcedPrivate;
  const isContested = at < (competitionEnd(mode) ?? at);
  return rows(
    againButtons(t, board, at),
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

function againButtons(t: Translator, { game, ui }: Board, at: number): (Button | false)[] {
  const { mode } = game;
  const style = { controls: ui.controls, display: ui.display };
  const label = t('finish-again-button');
  switch (mode.kind) {
    case 'daily':
    case 'daily-practice':
      return [primary(button(label, dailyPracticeId.write('play', { day: mode.day, ...style })))];
    case 'puzzle':
    case 'puzzle-practice':
      return nextPuzzleButtons(t, game);
    case 'race':
      return [!isOpen(mode, at) && playFromButton(t, game, label, style)];
    case 'custom':
      return [playFromButton(t, game, label, style)];
    case 'tower':
    case 'scramble':
    case 'co-op': {
      const choices = { ...choicesOf(game), ...style };
      const larger = { ...oneDiskLarger(game), ...style };
      return [
        primary(button(label, playId.write('again', choices))),
        game.status === 'won' &&
          isPlayableSize(larger) &&
          button(t('finish-more-button'), playId.write('more', larger)),
      ];
    }
  }
}
