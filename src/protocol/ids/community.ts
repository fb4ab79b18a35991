import { gameSize, number, oneOf, rules, trailing } from './fields.js';
import { idFormat } from './format.js';

export const leaderboardId = idFormat('board', ['open', 'previous', 'next', 'span', 'size'], {
  ...gameSize,
  span: oneOf(['all-time', 'week', 'today', 'yesterday', 'day', 'month', 'last-month', 'puzzles']),
  page: number(),
  rules,
  /** With the span `day`: a daily's leaderboard that does not move on at midnight. */
  day: trailing(number(0, 1_000_000)),
});

export const forgetId = idFormat('forget', ['confirm', 'cancel'], {});

/** It works only until the next reset or undo, which changes the place's revision. */
export const resetId = idFormat('reset', ['confirm', 'cancel'], { revision: number() });
