// The lesson's first page: what the outermost call does, and the function that says the same.
import type { Display } from '../../buttons/ui.js';
import { afterCall, isBaseCase, statementsOf } from '../../game/lesson/calls.js';
import { explainId } from '../../protocol/ids/lists.js';
import type { Message } from '../../protocol/reply.js';
import { type Size, tower } from '../../solver/position.js';
import { MAX_VARIANT_DISKS, rulesOf } from '../../solver/rules.js';
import { type Call, rootCall } from '../../solver/tower.js';
import type { Translator } from '../../text/translator.js';
import { boardWords, withBoard } from '../board.js';
import { button, COLOURS, codeBlock, lines, notice, primary, rows, withImage } from '../parts.js';
import { sentences, sizeText } from '../phrases.js';
import { startQuizButton } from './buttons.js';
import { functionLines, functionWords } from './code.js';
import { disksOf, pegsOf } from './reason.js';

const PICTURE_NAME = 'plan.png';

export function planView(t: Translator, { disks, pegs, rules }: Size, display: Display): Message {
  const size = { disks, pegs, rules };
  const call = rootCall(size);
  const inWords = display === 'words';
  const embed = {
    title: t('explain-title', { size: sizeText(t, size) }),
    color: COLOURS.plain,
    description: lines(
      `**${t('explain-plan-heading', { count: disks, ...pegsOf(call) })}**`,
      ...(inWords ? planWords(t, size) : planSteps(t, call)).map(
        (step, index) => `${index + 1}. ${step}`,
      ),
      '',
      ideaText(t, size, call),
      inWords ? functionWords(t, call) : codeBlock(functionLines(call)),
      inWords && `\n${t('words-how-to-get-pictures')}`,
    ),
  };
  const firstStep = explainId.write('next', { ...size, move: 1n });
  const message = {
    embed,
    rows: rows([primary(button(t('explain-start-button'), firstStep)), startQuizButton(t, size)]),
  };
  if (inWords) return message;
  if (display === 'text') return withBoard(t, message, { position: tower(size) }, display);

  const description = sentences(t, ...planSteps(t, call));
  return withImage(message, { name: PICTURE_NAME, description, content: { kind: 'plan', size } });
}

export function tooTallToExplainView(t: Translator, size: Size): Message {
  return notice(t('explain-too-tall', { rules: rulesOf(size), most: MAX_VARIANT_DISKS }));
}

function planSteps(t: Translator, call: Call): string[] {
  return statementsOf(call).map((statement) => {
    const details = { ...disksOf(statement), ...pegsOf(statement) };
    if (statement.largest === call.largest) return t('explain-plan-larger', details);
    return t(statement.last === call.last ? 'explain-plan-back' : 'explain-plan-aside', details);
  });
}

/** Instead of the picture, each step is followed by what the pegs then hold. */
function planWords(t: Translator, size: Size): string[] {
  const call = rootCall(size);
  const steps = planSteps(t, call);
  let position = tower(size);
  return statementsOf(call).map((statement, index) => {
    position = afterCall(position, statement);
    return sentences(t, steps[index] ?? false, boardWords(t, { position }));
  });
}

function ideaText(t: Translator, size: Size, call: Call): string {
  if (isBaseCase(call)) return t('explain-idea-one-disk');
  return t(size.pegs > 3 ? 'explain-idea-four-pegs' : `explain-idea-${rulesOf(size)}`);
}
