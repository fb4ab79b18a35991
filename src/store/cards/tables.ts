import type { Generated, Selectable } from 'kysely';
import type { Card } from '../../cards/card.js';
import type { Bit, PrimaryKeys } from '../columns.js';

interface CardColumns {
  id: string;
  token: string | null;
  /** The card's id under that token. */
  message_id: string | null;
  token_at: number;
  channel_id: string | null;
  channel_message_id: string | null;
  channel_works: Bit | null;
  shown: string | null;
  refused: string | null;
  tries: Generated<number>;
  /** Rises whenever the card's subject changes. */
  revision: number;
  /** No edit may begin before this. */
  busy_until: number;
  /** When to draw it next. Never before `busy_until`. */
  due_at: number | null;
}

export interface CardTables {
  cards: CardColumns;
  /** Each change adds a row of its own, so that a crowd's transactions share no row lock. */
  redraws: { card_id: string; change_id: string };
}

export const CARD_KEYS: PrimaryKeys<CardTables> = {
  cards: ['id'],
  redraws: ['card_id', 'change_id'],
};

export function cardOf(row: Selectable<CardColumns>): Card {
  const { id, token, message_id, channel_id, channel_message_id, refused, tries } = row;
  return {
    id,
    token: token && message_id ? { token, messageId: message_id, at: row.token_at } : undefined,
    location:
      channel_id && channel_message_id
        ? { channelId: channel_id, messageId: channel_message_id }
        : undefined,
    channelWorks: row.channel_works === null ? undefined : row.channel_works === 1,
    // An earlier try that failed, or whose process died, may have landed.
    shown: tries > 1 ? null : row.shown,
    refused,
    tries,
  };
}
