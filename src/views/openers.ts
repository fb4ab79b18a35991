// Buttons that open another command's message.

import { DEFAULT_STYLE, type Style } from '../buttons/ui.js';
import { type Choices, DEFAULT_CHOICES, isUsualGoal } from '../game/choices.js';
import { leaderboardId } from '../protocol/ids/community.js';
import { dailyId, playFromId, playId, puzzleId } from '../protocol/ids/games.js';
import type { Puzzle } from '../solver/position.js';
import type { Translator } from '../text/translator.js';
import { type Button, button, primary } from './parts.js';

export function playButton(
  t: Translator,
  choices: Partial<Choices> = {},
  label = t('play-button'),
): Button {
  return primary(
    button(label, playId.write('new', { ...DEFAULT_CHOICES, ...DEFAULT_STYLE, ...choices })),
  );
}

/** Begins a practice game of this puzzle. Without a style, in the presser's own. */
export function playFromButton(
  t: Translator,
  { start, goal }: Puzzle,
  label = t('play-button'),
  style: Partial<Style> = {},
): Button {
  const fields = { start, goal: isUsualGoal(goal) ? undefined : goal, rules: start.rules };
  return primary(button(label, playFromId.write('play', { ...style, ...fields })));
}

/** Opens the presser's rated puzzle. */
export function warmUpButton(t: Translator, label = t('puzzle-warm-up-button')): Button {
  return button(label, puzzleId.write('open', {}));
}

export function dailyButton(t: Translator, label = t('daily-start-button')): Button {
  return primary(button(label, dailyId.write('open', {})));
}

/** `open` answers as privately as the pressed message is. `span` never answers in the channel. */
export function dailyLeaderboardButton(label: string, role: 'open' | 'span', day: number): Button {
  // The id needs a size, which a daily's leaderboard ignores.
  const { disks, pegs } = DEFAULT_CHOICES;
  return button(label, leaderboardId.write(role, { disks, pegs, span: 'day', day, page: 0 }));
}

/** It names the day, so that a later press cannot begin another day's attempt. */
export function yesterdayButton(t: Translator, today: number): Button {
  return primary(button(t('daily-yesterday-button'), dailyId.write('open', { day: today - 1 })));
}
