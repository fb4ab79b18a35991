// The titles and lines that several views of a game share.
import { startOfDay } from '../../game/calendar.js';
import { type Game, starsFor } from '../../game/game.js';
import { dailyDayOf, storedKindOf } from '../../game/mode.js';
import { sizeOf } from '../../solver/position.js';
import type { Translator } from '../../text/translator.js';
import { nameText } from '../escape.js';
import { sizeText, stars } from '../phrases.js';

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
    ? { puzzle: storedKindOf(mode), size: sizeText(t, sizeOf(start)), date: '' }
    : { puzzle: 'daily', size: '', date: t.date(startOfDay(day)) };
}

export function scoreLine(t: Translator, { moves, practice }: Game, fewest: number): string {
  return t(practice ? 'game-score-practice' : 'game-score', { moves: moves.length, fewest });
}

export function ownerLine(t: Translator, { owner }: Game): string {
  return t('game-played-by', { names: nameText(t, owner?.name ?? '') });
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
