// Replies whose token is stored, so that it can edit a live card later.
import type { Request } from '../../src/protocol/command.js';
import type { MessageReply } from '../../src/protocol/reply.js';
import type { Services } from './services.js';

/** For the reply that posts the card. */
export function keepingCardToken(
  { cards }: Services,
  { at }: Request,
  cardId: string,
  reply: MessageReply,
): MessageReply {
  return {
    ...reply,
    async afterDelivery(handle) {
      const [replacement] = await Promise.all([
        reply.afterDelivery?.(handle),
        cards.follow(cardId, { ...handle, at }),
      ]);
      return replacement;
    },
  };
}

/** For a private answer to a press on the card. */
export function besideLiveCard(
  services: Services,
  press: Request,
  cardId: string,
  reply: MessageReply,
): MessageReply {
  return keepingCardToken(services, press, cardId, { ...reply, kind: 'beside-card' });
}
