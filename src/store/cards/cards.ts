// Which live cards need an edit. Any process may claim a card and edit it.
import { type InsertQueryBuilder, type InsertResult, sql as raw } from 'kysely';
import type { Card, CardToken } from '../../cards/card.js';
import { bit } from '../columns.js';
import type { Database } from '../database.js';
import type { Sql, Tables } from '../schema.js';
import { cardOf } from './tables.js';

export interface ClaimedCard {
  readonly card: Card;
  readonly revision: number;
}

export interface ReleasedCard {
  readonly card: Card;
  readonly busyUntil: number;
  /** When to draw it again, unless it changes before then. */
  readonly dueAt: number | null;
}

const REDRAWS_PER_STEP = 200;
const NEW_CARD = { token_at: 0, revision: 0, busy_until: 0, due_at: 0 };
const MARK_DUE = {
  revision: raw<number>`cards.revision + 1`,
  due_at: raw.ref<number>('cards.busy_until'),
};

export class Cards {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Unless the card has a newer token, stores this one and makes the card due. */
  async keepToken(id: string, { token, messageId, at }: CardToken): Promise<void> {
    const columns = { token, message_id: messageId, token_at: at };
    await this.#database.run((sql) =>
      sql
        .insertInto('cards')
        .values({ id, ...NEW_CARD, ...columns })
        .onConflict((conflict) =>
          conflict
            .column('id')
            .doUpdateSet({ ...MARK_DUE, ...columns })
            .where('cards.token_at', '<=', at),
        )
        .execute(),
    );
  }

  /**
   * Takes the cards that are due, after making due those that are owed a redraw. No other process
   * gets them before `until`, when they are due again in case this one has died.
   */
  claim(now: number, until: number, limit: number): Promise<ClaimedCard[]> {
    return this.#database.transaction(
      async (sql) => {
        await takeRedraws(sql);
        const due = sql.selectFrom('cards').select('id').where('due_at', '<=', now);
        const rows = await sql
          .updateTable('cards')
          .set((row) => ({ busy_until: until, due_at: until, tries: row('tries', '+', 1) }))
          .where('id', 'in', due.orderBy('due_at').limit(limit))
          .where('due_at', '<=', now)
          .returningAll()
          .execute();
        return rows.map((row) => ({ card: cardOf(row), revision: row.revision }));
      },
      { locks: ['cards'] },
    );
  }

  /** A change or a token that has come since the claim is kept. */
  async release(claimed: ClaimedCard, { card, busyUntil, dueAt }: ReleasedCard): Promise<void> {
    const droppedToken = card.token ? undefined : claimed.card.token?.token;
    await this.#database.run((sql) =>
      sql
        .updateTable('cards')
        .set((row) => ({
          channel_id: card.location?.channelId ?? null,
          channel_message_id: card.location?.messageId ?? null,
          channel_works: card.channelWorks === undefined ? null : bit(card.channelWorks),
          shown: card.shown,
          refused: card.refused,
          tries: card.tries,
          busy_until: busyUntil,
          due_at: row
            .case()
            .when('revision', '=', claimed.revision)
            .then(row.cast<number>(row.val(dueAt), 'bigint'))
            .else(row.cast<number>(row.val(busyUntil), 'bigint'))
            .end(),
          ...(droppedToken && {
            token: row.fn<string>('nullif', ['token', row.val(droppedToken)]),
          }),
        }))
        .where('id', '=', card.id)
        .execute(),
    );
  }

  /** When `claim` will next find something. Infinity if nothing is owed. */
  async nextDueAt(): Promise<number> {
    const { owed, dueAt } = await this.#database.run((sql) =>
      sql
        .selectNoFrom([
          sql.selectFrom('redraws').select('card_id').limit(1).as('owed'),
          sql.selectFrom('cards').select(sql.fn.min<number>('due_at').as('at')).as('dueAt'),
        ])
        .executeTakeFirstOrThrow(),
    );
    return owed === null ? (dueAt ?? Infinity) : 0;
  }

  deleteIdleSince(time: number): Promise<void> {
    return this.#database.inSteps(async (sql, rows) => {
      const idle = sql.selectFrom('cards').select('id').where('due_at', 'is', null);
      const { numDeletedRows } = await sql
        .deleteFrom('cards')
        .where('id', 'in', idle.where('busy_until', '<', time).limit(rows))
        .where('due_at', 'is', null)
        .executeTakeFirstOrThrow();
      return numDeletedRows > 0n;
    });
  }
}

async function takeRedraws(sql: Sql): Promise<void> {
  const taken = await sql
    .deleteFrom('redraws')
    .where('card_id', 'in', sql.selectFrom('redraws').select('card_id').limit(REDRAWS_PER_STEP))
    .returning('card_id')
    .execute();
  const cards = [...new Set(taken.map(({ card_id }) => card_id))].map((id) => ({ id }));
  if (cards.length > 0) await markDue(sql, cards).execute();
}

/** `shown` is stored only for a card that is new. */
export function markDue(
  sql: Sql,
  cards: readonly { id: string; shown?: string | null }[],
): InsertQueryBuilder<Tables, 'cards', InsertResult> {
  return sql
    .insertInto('cards')
    .values(cards.map((card) => ({ ...NEW_CARD, ...card })))
    .onConflict((conflict) => conflict.column('id').doUpdateSet(MARK_DUE));
}
