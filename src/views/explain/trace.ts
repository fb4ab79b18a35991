// The calls and returns that lead to a move.
import { diskCount, type TracedCall } from '../../game/lesson/calls.js';
import { pegLetter } from '../../game/notation.js';
import type { Translator } from '../../text/translator.js';
import { columnsOf, PHONE_COLUMNS } from '../parts.js';
import { sentences } from '../phrases.js';
import { statementText } from './code.js';
import { disksOf, pegsOf } from './reason.js';

/** Deeper calls are indented no further, or they would wrap on a phone. */
const MAX_INDENT = 4;

export function traceLines(t: Translator, trace: readonly TracedCall[]): string[] {
  return trace.map(({ call, depth, state }) => {
    const text = `${' '.repeat(Math.min(depth, MAX_INDENT))}${statementText(call)} `;
    const label = t(`explain-state-${state}`);
    return text.padEnd(PHONE_COLUMNS - columnsOf(label)) + label;
  });
}

/** For screen readers. */
export function traceSentences(t: Translator, trace: readonly TracedCall[]): string[] {
  return trace.map(({ call, state }) => {
    if (diskCount(call) === 0) return t('explain-empty-call-words');
    const spares = t.list(call.spares.map(pegLetter));
    return sentences(
      t,
      t('explain-call-words', { ...disksOf(call), ...pegsOf(call), spares }),
      t(`explain-state-words-${state}`),
    );
  });
}
