import { readMoveNumber } from '../../src/input/move-number.js';
import type { Press } from '../../src/protocol/command.js';
import {
  type Message,
  openModal,
  privately,
  type Reply,
  showPage,
} from '../../src/protocol/reply.js';
import { cannotAttachView, deadButtonView } from '../../src/views/errors.js';
import { jumpModal, noSuchMoveView, numberWording } from '../../src/views/lists/jump.js';
import { isDownloadable } from '../../src/views/lists/move-list.js';
import type { Target } from '../../src/views/lists/pager.js';

/** Answers Jump. A modal cannot follow a defer, so this must not wait for the database. */
export function askForMove({ t }: Press, gotoId: string, total: bigint): Reply {
  return openModal(jumpModal(t, gotoId, total));
}

/** Answers a pager's button, or the modal that Jump opened. */
export function answerPager(
  { role, move }: { readonly role: string; readonly move: bigint },
  press: Press,
  total: bigint,
  pageAt: (target: Target) => Message,
): Reply {
  const { t } = press;
  if (role === 'goto') {
    const typed = readMoveNumber(press.value, total, numberWording(t));
    if (!typed) return privately(noSuchMoveView(t, press.value, total));
    return showPage(pageAt({ move: typed, isMarked: true }), press);
  }
  if (move < 1n || move > total) return privately(deadButtonView(t));
  return showPage(pageAt({ move, isMarked: false }), press);
}

/** Answers Download. The file goes only to whoever asked, to keep the channel clear. */
export function sendList(total: bigint, { t, canAttach }: Press, fileView: () => Message): Reply {
  if (!isDownloadable(total)) return privately(deadButtonView(t));
  return privately(canAttach ? fileView() : cannotAttachView(t, 'download'));
}
