import type {
  APIActionRowComponent,
  APIComponentInMessageActionRow,
  APIEmbed,
  APIModalInteractionResponseCallbackData,
} from 'discord-api-types/v10';
import type { Attachment } from './attachment.js';
import type { QueueName } from './queues.js';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;
export type Modal = APIModalInteractionResponseCallbackData;

export interface Message {
  readonly content?: string;
  readonly embed?: APIEmbed;
  readonly rows?: Row[];
  readonly attachment?: Attachment | undefined;
}

/** What a handler returns. Only the sender talks to Discord. */
export type Reply =
  | MessageReply
  | { readonly kind: 'queued'; readonly queue: QueueName; make(): Promise<Message> }
  | { readonly kind: 'modal'; readonly modal: Modal }
  | { readonly kind: 'suggestions'; readonly values: readonly string[] };

export type MessageReply =
  | (Delivery & { readonly kind: 'post'; readonly isPrivate: boolean })
  | (Delivery & { readonly kind: 'update' })
  | (Delivery & { readonly kind: 'beside-card' });

/** A hook that fails is logged, and the member is not troubled with it. */
interface Delivery {
  readonly message: Message;
  /** Follows the message, privately. */
  readonly note?: Message | undefined;
  /**
   * Runs once Discord has the message. A message that it returns replaces that one, and then it
   * runs again: so a board that was overtaken on its way can be put right. The handle is that of
   * the message, or for `besideCard` that of the card.
   */
  readonly afterDelivery?: (handle: MessageHandle) => Promise<Message | undefined>;
  /** Runs instead if Discord never confirmed that it has the message. */
  readonly onUndelivered?: () => Promise<unknown>;
}

/** Lets any process edit a message, with no permission, for 15 minutes after its interaction. */
export interface MessageHandle {
  readonly token: string;
  /** `@original`, or the id of a follow-up. */
  readonly messageId: string;
}

export function post(message: Message, isPrivate: boolean): MessageReply {
  return { kind: 'post', message, isPrivate };
}

export function privately(message: Message): MessageReply {
  return post(message, true);
}

/** Redraws the pressed message. */
export function update(message: Message, note?: Message): MessageReply {
  return { kind: 'update', message, note };
}

/** Answers a press on a live card privately, in a way that leaves its token free to edit the card. */
export function besideCard(message: Message): MessageReply {
  return { kind: 'beside-card', message };
}

/**
 * A private answer that is costly to make, and so waits in a queue first. A GIF, a map or a
 * long text file needs none of this: the sender queues those by itself.
 */
export function queued(queue: QueueName, make: () => Promise<Message>): Reply {
  return { kind: 'queued', queue, make };
}

export function openModal(modal: Modal): Reply {
  return { kind: 'modal', modal };
}

/** Redraws the message for its owner. Anybody else gets the page as a private message. */
export function showPage(message: Message, press: { readonly isOwner: boolean }): MessageReply {
  return press.isOwner ? update(message) : privately(message);
}
