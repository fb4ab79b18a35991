import { resetId } from '../../protocol/ids/community.js';
import type { Message } from '../../protocol/reply.js';
import type { Translator } from '../../text/translator.js';
import { nameText } from '../escape.js';
import { button, danger, notice } from '../parts.js';

export function moderatorsOnlyView(t: Translator): Message {
  return notice(t('admin-moderators-only'));
}

export function removedView(t: Translator, name: string, changed: boolean): Message {
  return notice(
    t(changed ? 'admin-removed' : 'admin-removed-already', { name: nameText(t, name) }),
  );
}

export function restoredView(t: Translator, name: string, changed: boolean): Message {
  return notice(
    t(changed ? 'admin-restored' : 'admin-restored-already', { name: nameText(t, name) }),
  );
}

export function confirmResetView(t: Translator, revision: number): Message {
  return notice(
    t('admin-reset-question'),
    danger(button(t('admin-reset-button'), resetId.write('confirm', { revision }))),
    button(t('cancel-button'), resetId.write('cancel', { revision })),
  );
}

export function resetView(t: Translator, changed: boolean): Message {
  return notice(t(changed ? 'admin-reset-done' : 'admin-reset-stale'));
}

export function notResetView(t: Translator): Message {
  return notice(t('admin-reset-cancelled'));
}

export function undoneView(t: Translator, changed: boolean): Message {
  return notice(t(changed ? 'admin-undone' : 'admin-nothing-to-undo'));
}
