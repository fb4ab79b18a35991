// The quiz `Your turn`: a question, and what follows a right or a wrong answer.
import type { Display } from '../../buttons/ui.js';
import { isBaseCase, isMove } from '../../game/lesson/calls.js';
import {
  type Answer,
  afterStatement,
  answersTo,
  type Mistake,
  mistakeIn,
  type Question,
  questionAt,
  questionInside,
} from '../../game/lesson/quiz.js';
import type { Scene } from '../../protocol/attachment.js';
import type { FieldsOf } from '../../protocol/ids/format.js';
import { type QuizRole, quizId } from '../../protocol/ids/lists.js';
import type { Message, Row } from '../../protocol/reply.js';
import type { Move, Size } from '../../solver/position.js';
import { tower } from '../../solver/position.js';
import { isVariant, rulesOf } from '../../solver/rules.js';
import type { Translator } from '../../text/translator.js';
import { withBoard } from '../board.js';
import { type Button, button, COLOURS, codeBlock, lines, primary, rows } from '../parts.js';
import { sentences } from '../phrases.js';
import { CURRENT_LINE, statementText } from './code.js';
import { countAnswerView, countQuestionView, quizMessage } from './quiz-count.js';
import { disksOf, pegsOf } from './reason.js';
import { traceLines } from './trace.js';

/** What has just happened, to be told before the next question. */
interface News {
  readonly text: string;
  readonly arrow?: Move;
}

/** Nothing if the id names a question or an answer that does not exist. */
export function quizView(
  t: Translator,
  id: FieldsOf<typeof quizId> & { readonly role: QuizRole },
  display: Display,
): Message | undefined {
  if (id.role === 'count') return countAnswerView(t, id, id.choice, display);
  const question = questionAt(id);
  if (!question) return undefined;
  switch (id.role) {
    case 'start':
      return questionView(t, question, display, { text: introText(t, id) });
    case 'answer': {
      const answer = answersTo(question)[id.choice];
      return answer && answerView(t, question, answer, display);
    }
    case 'step-in': {
      const inner = questionInside(question);
      return inner && questionView(t, inner, display, { text: t('quiz-stepped-in') });
    }
    case 'trust':
      return trustedView(t, question, display);
    default:
      return questionView(t, question, display);
  }
}

function introText(t: Translator, size: Size): string {
  const rules = rulesOf(size);
  return sentences(t, t('quiz-intro'), rules !== 'classic' && t(`rule-${rules}`));
}

function questionView(t: Translator, question: Question, display: Display, news?: News): Message {
  const { call, done, position } = question;
  const task = { count: disksOf(call).count, ...pegsOf(call) };
  const text = lines(
    news?.text ?? false,
    display !== 'words' && codeSoFar(t, question, '?'),
    `**${t(done.length === 0 ? 'quiz-what-first' : 'quiz-what-next', task)}**`,
  );
  const answers = answersTo(question).map((answer, choice) =>
    button(
      t('quiz-answer', { ...disksOf(answer), ...pegsOf(answer) }),
      quizId.write('answer', { ...question.key, choice }),
    ),
  );
  const buttons = rows(answers.slice(0, 2), answers.slice(2));
  const scene = { position, arrow: news?.arrow };
  return withQuizBoard(t, question, { text, colour: COLOURS.plain, buttons, scene }, display);
}

function answerView(t: Translator, question: Question, answer: Answer, display: Display): Message {
  const mistake = mistakeIn(question, answer);
  if (mistake) return mistakeView(t, question, answer, mistake, display);

  const { call, next } = question;
  if (!isMove(next)) return callView(t, question, display);
  const moved = { disk: next.largest, ...pegsOf(next) };
  const text = t(isBaseCase(call) ? 'quiz-right-base-case' : 'quiz-right-move', moved);
  return afterStatementView(t, question, text, display);
}

/** The chosen call runs all at once. */
function trustedView(t: Translator, question: Question, display: Display): Message {
  const { next } = question;
  const text = t('quiz-trusted', { ...disksOf(next), ...pegsOf(next) });
  return afterStatementView(t, question, text, display);
}

function callView(t: Translator, question: Question, display: Display): Message {
  const { next, position } = question;
  const text = lines(
    t('quiz-right-call', { count: disksOf(next).count }),
    display !== 'words' && codeSoFar(t, question, statementText(next)),
    `**${t('quiz-step-in-or-trust')}**`,
  );
  const buttons = rows([
    quizButton(t('quiz-step-in-button'), 'step-in', question),
    quizButton(t('quiz-trust-button'), 'trust', question),
  ]);
  const scene = { position, arrow: next };
  return withQuizBoard(t, question, { text, colour: COLOURS.good, buttons, scene }, display);
}

function afterStatementView(
  t: Translator,
  answered: Question,
  result: string,
  display: Display,
): Message {
  const { returned, question } = afterStatement(answered);
  if (!question) return countQuestionView(t, answered.key, display, result);
  const text = sentences(t, result, returned > 0 && t('quiz-returned', { calls: returned }));
  return questionView(t, question, display, { text, arrow: answered.next });
}

function mistakeView(
  t: Translator,
  question: Question,
  answer: Answer,
  { kind, position, stuck }: Mistake,
  display: Display,
): Message {
  const text = lines(
    `**${t('quiz-wrong', { ...disksOf(answer), ...pegsOf(answer) })}**`,
    t(`quiz-mistake-${kind}`, { ...disksOf(stuck), ...pegsOf(stuck) }),
    // The right answer can look like a forbidden move, which makes a student stop half way.
    isVariant(position) && answer.largest < question.call.largest && t('quiz-call-goes-anywhere'),
  );
  const buttons = rows([primary(quizButton(t('quiz-try-again-button'), 'ask', question))]);
  // A disk that has nowhere to land is shown held up. One that is covered cannot be lifted.
  const isHeld = kind === 'blocks' || kind === 'onto-smaller' || kind === 'forbidden';
  const scene = { position, arrow: stuck, lifted: isHeld ? stuck.from : undefined };
  return withQuizBoard(t, question, { text, colour: COLOURS.bad, buttons, scene }, display);
}

/** The calls that wait, and then the student's own, with the statements that they have found. */
function codeSoFar(t: Translator, { callers, call, done }: Question, current: string): string {
  const waiting = callers.map((caller, depth) => ({
    call: caller,
    depth,
    state: 'waits' as const,
  }));
  return codeBlock([
    ...(waiting.length > 0 ? [...traceLines(t, waiting), ''] : []),
    `${statementText(call)}:`,
    ...done.map((statement) => `✓ ${statementText(statement)}`),
    `${CURRENT_LINE} ${current}`,
  ]);
}

function quizButton(label: string, role: QuizRole, { key }: Question): Button {
  return button(label, quizId.write(role, { ...key, choice: 0 }));
}

/** The flag marks the goal of the student's call, which is not always the last peg. */
function withQuizBoard(
  t: Translator,
  { key, call }: Question,
  page: { text: string; colour: number; buttons: Row[]; scene: Scene },
  display: Display,
): Message {
  const { position, arrow, lifted } = page.scene;
  const scene = {
    position,
    lifted,
    goal: tower(key, call.to),
    arrow: arrow && { from: arrow.from, to: arrow.to },
  };
  return withBoard(t, quizMessage(t, key, page), scene, display);
}
