// Asking for a move by its number. Each example names a move that exists in the list at hand.
import { TextInputStyle } from 'discord-api-types/v10';
import { MOVE_NUMBER_LENGTH, type NumberWording } from '../../input/move-number.js';
import type { Message, Modal } from '../../protocol/reply.js';
import type { Translator } from '../../text/translator.js';
import { asText } from '../escape.js';
import { notice, oneFieldModal } from '../parts.js';

const QUOTED_LENGTH = 40;
const EXAMPLE_NUMBERS = [1000n, 100n, 10n, 5n, 2n];
const LARGEST_EXAMPLE_EXPONENT = 10;

export function numberWording(t: Translator): NumberWording {
  const words = (list: string) => list.split(/[,，、]/).map((word) => word.trim());
  return {
    first: words(t('jump-words-first')),
    last: words(t('jump-words-last')),
    move: words(t('jump-words-move')),
    decimalMark: t.number(0.5).charAt(1),
  };
}

export function jumpModal(t: Translator, id: string, total: bigint): Modal {
  const examples = examplesFor(t, total);
  return oneFieldModal(
    id,
    {
      title: t('jump-title'),
      label: t('jump-label'),
      description: t('jump-description', examples),
    },
    {
      style: TextInputStyle.Short,
      max_length: MOVE_NUMBER_LENGTH,
      placeholder: t('jump-placeholder', examples),
    },
  );
}

export function noSuchMoveView(t: Translator, typed: string, total: bigint): Message {
  const quoted = asText(typed, QUOTED_LENGTH);
  return notice(t('jump-no-such-move', { ...examplesFor(t, total), typed: quoted, total }));
}

function examplesFor(
  t: Translator,
  total: bigint,
): Record<'number' | 'power' | 'percentage' | 'last', string> {
  return {
    number: t.number(EXAMPLE_NUMBERS.find((number) => number <= total) ?? 1n),
    power: `2^${Math.min(total.toString(2).length - 1, LARGEST_EXAMPLE_EXPONENT)}`,
    percentage: t('jump-half'),
    last: numberWording(t).last[0] ?? '',
  };
}
