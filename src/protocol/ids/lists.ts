import { bigNumber, listSize, number, oneOf, position, rules, trailing } from './fields.js';
import { idFormat } from './format.js';

/** `goto` is the modal that `jump` opens. */
const PAGER_ROLES = ['first', 'previous', 'next', 'last', 'jump', 'goto'] as const;
export type PagerRole = (typeof PAGER_ROLES)[number];

export const movesId = idFormat('moves', [...PAGER_ROLES, 'open', 'download'], {
  ...listSize,
  move: bigNumber,
  rules,
});

export const solveId = idFormat('solve', [...PAGER_ROLES, 'open', 'download'], {
  start: position,
  goal: position,
  move: bigNumber,
  rules,
});

export const explainId = idFormat('explain', [...PAGER_ROLES, 'skip', 'switch-view', 'plan'], {
  disks: number(1, 10),
  pegs: number(3, 4),
  move: bigNumber,
  rules,
  view: trailing(oneOf(['board', 'map', 'binary']), 'board'),
});

const QUIZ_ROLES = ['start', 'ask', 'answer', 'step-in', 'trust', 'count', 'check'] as const;
export type QuizRole = (typeof QUIZ_ROLES)[number];

/** The quiz. `move` and `depth` name a question, and `choice` one of its answers. */
export const quizId = idFormat('quiz', QUIZ_ROLES, {
  disks: number(3, 10),
  pegs: number(3, 4),
  move: bigNumber,
  depth: number(0, 9),
  choice: number(0, 3),
  rules,
});

export const countId = idFormat('count', ['why'], { ...listSize, disks: number(1, 1000), rules });

/** The menu's value is the topic. */
export const helpId = idFormat('help', ['topic'], {});
