// The titles and lines that several views of a game share.

import { isUsualGoal } from '../../game/choices.js';
import { type Game, starsFor } from '../../game/game.js';
import { dailyDayOf, isPuzzle, storedKindOf } from '../../game/mode.js';
import { hasOwnGoal } from '../../game/puzzles/daily.js';
import { startOfDay } from '../../game/time/calendar.js';
import { sizeOf } from '../../solver/position.js';
import type { Translator } from '../../text/translator.js';
import { goalLine } from '../board.js';
import { nameText } from '../escape.js';
import { difficultyText, sizeText, stars } from '../phrases.js';
import type { Showing } from './showing.js';

export function gameTitle(t: Translator, game: Game): string {
  return t('game-title', subjectOf(t, game));
}

export function reviewTitle(t: Translator, game: Game): string {
  return t('review-title', subjectOf(t, game));
}

export function replayTitle(t: Translator, game: Game): string {
  return t('review-replay-title', subjectOf(t, game));
}

function subjectOf(
  t: Translator,
  { mode, start }: Game,
): Record<'puzzle' | 'size' | 'date', string> {
  const day = dailyDayOf(mode);
  return day === undefined
    ? {
        puzzle: isPuzzle(mode) ? 'puzzle' : storedKindOf(mode),
        size: sizeText(t, sizeOf(start)),
        date: '',
      }
    : { puzzle: 'daily', size: '', date: t.date(startOfDay(day)) };
}

export function scoreLine(t: Translator, { moves, practice }: Game, fewest: number): string {
  return t(practice ? 'game-score-practice' : 'game-score', { moves: moves.length, fewest });
}

export function difficultyLine(t: Translator, game: Game): string | false {
  const day = dailyDayOf(game.mode);
  return day !== undefined && hasOwnGoal(game) && difficultyText(t, day);
}

export function ownerLine(t: Translator, { owner }: Game, { isPrivate }: Showing): string | false {
  return !isPrivate && t('game-played-by', { names: nameText(t, owner?.name ?? '') });
}

/** None for a tower on the last peg, unless the game is a puzzle. */
export function unusualGoalLine(t: Translator, { mode, goal }: Game): string | false {
  return (isPuzzle(mode) || !isUsualGoal(goal)) && goalLine(t, goal);
}

/** Always in words too, for those who cannot see the emoji. */
export function starsText(
  t: Translator,
  { moves }: Game,
  fewest: number,
  withEmoji = true,
): string {
  const words = t('game-stars', { stars: starsFor(moves.length, fewest) });
  return withEmoji ? `${stars(moves.length, fewest)} ${words}` : words;
}
