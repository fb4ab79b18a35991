import { forgetId } from '../../protocol/ids/community.js';
import type { Message } from '../../protocol/reply.js';
import type { Translator } from '../../text/translator.js';
import { button, danger, lines, notice } from '../parts.js';

export function confirmForgetView(t: Translator): Message {
  return notice(
    lines(t('forget-question'), '', t('forget-kept')),
    danger(button(t('forget-confirm-button'), forgetId.write('confirm', {}))),
    button(t('cancel-button'), forgetId.write('cancel', {})),
  );
}

export function forgottenView(t: Translator): Message {
  return notice(t('forget-done'));
}

export function notForgottenView(t: Translator): Message {
  return notice(t('forget-cancelled'));
}
