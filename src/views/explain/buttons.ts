// Buttons that lead from one part of the lesson to another.
import { MIN_QUIZ_DISKS } from '../../game/lesson/quiz.js';
import { explainId, quizId } from '../../protocol/ids/lists.js';
import type { Size } from '../../solver/position.js';
import type { Translator } from '../../text/translator.js';
import { type Button, button } from '../parts.js';

export function planButton(t: Translator, size: Size): Button {
  return button(t('explain-plan-button'), explainId.write('plan', { ...size, move: 1n }));
}

export function startQuizButton(t: Translator, { disks, pegs, rules }: Size): Button {
  const start = { disks: Math.max(disks, MIN_QUIZ_DISKS), pegs, rules, move: 1n, depth: 0 };
  return button(t('quiz-button'), quizId.write('start', { ...start, choice: 0 }));
}
