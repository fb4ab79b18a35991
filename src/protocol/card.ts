// Between the live cards (src/jobs/cards), the handlers and the code that talks to Discord.
import type { Message, MessageHandle } from './reply.js';

/** A message that the bot's own token can edit, given the permission. */
export interface ChannelMessage {
  readonly channelId: string;
  readonly messageId: string;
}

/** It has no attachment. */
export interface CardMessage extends Message {
  /** The one role that its content may mention. */
  readonly roleId?: string | null;
}

export interface DrawnCard {
  readonly message: CardMessage;
  /** When it will look different although nobody has played, as at a race's close. */
  readonly changesAt?: number | undefined;
  /** Sent instead if the bot may be unable to edit it then. It says when it was drawn. */
  readonly datedMessage?: CardMessage;
  readonly location?: ChannelMessage | undefined;
}

/** Returns nothing if the card's subject is gone. */
export type DrawCard = (cardId: string, now: number) => Promise<DrawnCard | undefined>;

/** What handlers tell the cards. */
export interface CardFollower {
  /** Call this after storing a redraw, so that it is made at once. */
  wake(): void;
  /** Stores the token of an interaction made at `at`, and has the card redrawn with it. */
  follow(cardId: string, token: MessageHandle & { readonly at: number }): Promise<void>;
}

export type SendResult =
  | { readonly kind: 'sent'; readonly location: ChannelMessage }
  /** The token has lapsed, or the message or its channel was deleted. */
  | { readonly kind: 'gone' }
  /** Any other 4xx but 429. The same request would be refused again. */
  | { readonly kind: 'refused' }
  /** A later try may work. After `unsure`, this one may have worked too. */
  | { readonly kind: 'failed' | 'unsure'; readonly retryAfterMs?: number | undefined };

/** No method rejects. */
export interface CardSender {
  /** For a few minutes, Discord answers a repeat of the nonce with the first message. */
  post(channelId: string, message: CardMessage, nonce: string): Promise<SendResult>;
  edit(route: MessageHandle | ChannelMessage, message: CardMessage): Promise<SendResult>;
  /** Finds out by an edit that changes nothing, since reading a message takes another permission. */
  isDeleted(location: ChannelMessage, message: CardMessage): Promise<boolean>;
}
