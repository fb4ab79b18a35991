// The way from a board in Discord to the live board.
import { ButtonStyle, ComponentType } from 'discord-api-types/v10';
import { LINK_MS } from '../../buttons/visit.js';
import type { Game } from '../../game/game.js';
import { MINUTE_MS } from '../../game/time/calendar.js';
import { openBoardId } from '../../protocol/ids/games.js';
import type { Message } from '../../protocol/reply.js';
import type { Translator } from '../../text/translator.js';
import { type Button, button, notice, rows } from '../parts.js';

/** Green, so that it is not taken for a move. */
export function openBoardButton(t: Translator, { id }: Game): Button {
  const plain = button(t('control-open-board'), openBoardId.write('link', { game: id }));
  return { ...plain, style: ButtonStyle.Success };
}

export function linkView(t: Translator, url: string): Message {
  const label = t('control-open-board');
  return {
    content: t('link-how', { minutes: LINK_MS / MINUTE_MS }),
    rows: rows([{ type: ComponentType.Button, style: ButtonStyle.Link, label, url }]),
  };
}

/** For a button that was posted before the host turned the live board off. */
export function noLiveBoardView(t: Translator): Message {
  return notice(t('link-turned-off'));
}
