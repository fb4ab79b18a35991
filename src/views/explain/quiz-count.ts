// The end of the quiz: counting the moves gives the recurrence.
import type { Display } from '../../buttons/ui.js';
import { diskCount, isMove, statementsOf } from '../../game/lesson/calls.js';
import { countId, type QuizRole, quizId } from '../../protocol/ids/lists.js';
import type { Message, Row } from '../../protocol/reply.js';
import { fewestMoves } from '../../solver/count.js';
import { lastPeg, type Size, tower } from '../../solver/position.js';
import { isVariant, rulesOf } from '../../solver/rules.js';
import { type Call, rootCall } from '../../solver/tower.js';
import type { Translator } from '../../text/translator.js';
import { withBoard } from '../board.js';
import { recurrences, splitSum } from '../lessons/formulas.js';
import { button, COLOURS, codeBlock, lines, primary, rows } from '../parts.js';
import { sizeText } from '../phrases.js';
import { functionLines, functionWords, kindOf, statementText } from './code.js';
import { disksOf, pegsOf } from './reason.js';

/** How often a sum counts the first call, the middle call and a single move. */
type Sum = readonly [first: number, middle: number, moves: number];

/** One of each three is right. The others each forget or miscount a statement. */
const SUMS = {
  classic: [
    [1, 0, 1],
    [2, 0, 1],
    [2, 0, 0],
  ],
  cyclic: [
    [2, 0, 2],
    [3, 0, 2],
    [2, 1, 2],
  ],
  adjacent: [
    [2, 0, 1],
    [3, 0, 0],
    [3, 0, 2],
  ],
  'four-pegs': [
    [2, 1, 0],
    [1, 1, 0],
    [2, 0, 1],
  ],
} as const satisfies Record<string, readonly Sum[]>;

export function quizMessage(
  t: Translator,
  size: Size,
  { text, colour, buttons }: { text: string; colour: number; buttons: Row[] },
): Message {
  const title = t('quiz-title', { size: sizeText(t, size) });
  return { embed: { title, color: colour, description: text }, rows: buttons };
}

/** `news` is what happened last: the final statement, or a wrong sum. */
export function countQuestionView(
  t: Translator,
  size: Size,
  display: Display,
  news: string,
  colour: number = COLOURS.plain,
): Message {
  const call = rootCall(size);
  const names = termsOf(size).map((term) => countName(size, term));
  const text = lines(
    news,
    t('quiz-count-intro', { count: names[0] ?? '' }),
    ...(display === 'words' ? tallyWords(t, call) : [codeBlock(tallyLines(t, call))]),
    `**${t('quiz-count-question', { count: countName(size, call) })}**`,
  );
  const answers = sumsFor(size).map((sum, choice) =>
    button(sumText(sum, names), idFor('count', size, choice)),
  );
  const message = quizMessage(t, size, { text, colour, buttons: rows(answers) });
  const goal = tower(size, lastPeg(size));
  return withBoard(t, message, { position: goal, goal }, display);
}

/** Nothing if there is no such choice. */
export function countAnswerView(
  t: Translator,
  size: Size,
  choice: number,
  display: Display,
): Message | undefined {
  const sum = sumsFor(size)[choice];
  if (!sum) return undefined;
  const [first, middle] = termsOf(size);
  const moves = BigInt(sum[0]) * movesIn(first) + BigInt(sum[1]) * movesIn(middle) + BigInt(sum[2]);
  const numbers = [first, middle].map((term) => t.number(movesIn(term)));
  const worked = `${sumText(sum, numbers)} = ${t.number(moves)}`;
  if (moves === fewestMoves(size)) return endView(t, size, worked, display);
  return countQuestionView(t, size, display, t('quiz-count-wrong', { sum: worked }), COLOURS.bad);
}

function endView(t: Translator, size: Size, sum: string, display: Display): Message {
  const call = rootCall(size);
  const callees = statementsOf(call).filter((it) => !isMove(it) && kindOf(it) !== kindOf(call));
  const functions = [call, ...callees];
  const formulas =
    size.pegs > 3
      ? [t('count-formula-split', { count: 'T(4,n)', sum: splitSum(4) })]
      : recurrences(rulesOf(size)).map((recurrence) => `\`${recurrence}\``);
  const text = lines(
    t('quiz-count-right', { sum }),
    ...formulas,
    t(isVariant(size) ? 'quiz-count-from-none' : 'quiz-count-from-one'),
    '',
    t('quiz-end-function'),
    display === 'words'
      ? functions.map((it) => functionWords(t, it)).join('\n\n')
      : codeBlock(functions.flatMap((it) => functionLines(it))),
    t('quiz-end-check', { disks: size.disks }),
  );
  const buttons = rows([
    primary(button(t('quiz-check-button'), idFor('check', size))),
    button(t('count-why-button'), countId.write('why', size)),
  ]);
  return quizMessage(t, size, { text, colour: COLOURS.good, buttons });
}

function idFor(role: QuizRole, size: Size, choice = 0): string {
  return quizId.write(role, { ...size, move: 1n, depth: 0, choice });
}

function sumsFor(size: Size): readonly Sum[] {
  return SUMS[size.pegs > 3 ? 'four-pegs' : rulesOf(size)];
}

/** The first and the middle statement of the outermost call. */
function termsOf(size: Size): [first: Call, middle: Call] {
  const call = rootCall(size);
  const statements = statementsOf(call);
  return [statements[0] ?? call, statements[(statements.length - 1) / 2] ?? call];
}

function movesIn({ first, last }: Call): bigint {
  return last - first + 1n;
}

/** `T(2)`, as under Why? */
function countName({ pegs }: Pick<Size, 'pegs'>, call: Call): string {
  if (pegs > 3) return `T(${call.spares.length + 2},${diskCount(call)})`;
  return `${kindOf(call) === 'cyclic-near' ? 'B' : 'T'}(${diskCount(call)})`;
}

/** `2·T(2) + 1` */
function sumText([first, middle, moves]: Sum, [firstName, middleName]: readonly string[]): string {
  const terms = [first > 1 ? `${first}·${firstName}` : firstName, middle && middleName, moves];
  return terms.filter(Boolean).join(' + ');
}

function costText(t: Translator, call: Call, statement: Call): string {
  const moves = t.number(movesIn(statement));
  const pegs = call.spares.length + 2;
  return isMove(statement) ? moves : `${countName({ pegs }, statement)}=${moves}`;
}

function tallyLines(t: Translator, call: Call): string[] {
  const statements = statementsOf(call);
  const width = Math.max(...statements.map((statement) => statementText(statement).length));
  return [
    `${statementText(call)}:`,
    ...statements.map((it) => `  ${statementText(it).padEnd(width)}  ${costText(t, call, it)}`),
  ];
}

function tallyWords(t: Translator, call: Call): string[] {
  return statementsOf(call).map((statement) =>
    t('quiz-tally-words', {
      ...disksOf(statement),
      ...pegsOf(statement),
      cost: costText(t, call, statement),
    }),
  );
}
