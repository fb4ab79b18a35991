import { RequestMethod, Routes } from 'discord.js';
import type { Logger } from 'pino';
import type { Renderer } from '../../protocol/attachment.js';
import type { ChannelMessage } from '../../protocol/card.js';
import type { Message, MessageHandle } from '../../protocol/reply.js';
import { NotDelivered } from '../rest/failures.js';
import { fileOf, messageJson } from '../rest/message-body.js';
import type { Rest } from '../rest/rest.js';
import type { ChannelPoster } from './channel-poster.js';

export interface CardEditorParts {
  readonly rest: Rest;
  /** Known once the bot has logged in. */
  applicationId(): string | undefined;
  readonly poster: ChannelPoster;
  readonly render: Renderer;
  readonly log: Logger;
}

/** Redraws a public message. Each edit ends within `requestMs`, and none rejects. */
export class CardEditor {
  readonly #parts: CardEditorParts;

  constructor(parts: CardEditorParts) {
    this.#parts = parts;
  }

  /** `token-dead` also covers a message that was deleted: this handle will never work again. */
  async byToken(
    { token, messageId }: MessageHandle,
    message: Message,
  ): Promise<'edited' | 'token-dead' | 'failed'> {
    const applicationId = this.#parts.applicationId();
    if (!applicationId) return 'failed';
    const route = Routes.webhookMessage(applicationId, token, messageId);
    try {
      const [json, file] = [messageJson(message), await fileOf(message, this.#parts.render)];
      await this.#parts.rest.sendOnce({
        method: RequestMethod.Patch,
        route,
        json,
        file,
        auth: 'interaction',
      });
      return 'edited';
    } catch (err) {
      if (err instanceof NotDelivered && err.failure === 'gone') return 'token-dead';
      this.#parts.log.warn({ err }, 'A card could not be redrawn');
      return 'failed';
    }
  }

  /** For a card that the bot posted itself. */
  async inChannel(card: ChannelMessage, message: Message): Promise<boolean> {
    return (await this.#parts.poster.edit(card, message)) === 'edited';
  }
}
