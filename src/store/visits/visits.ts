import { MAX_VISITS_PER_MEMBER, type Visit } from '../../buttons/visit.js';
import type { Database } from '../database.js';

/** Links to the live board and visits to it. Their secrets reach the store only as hashes. */
export class Visits {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  create(codeHash: string, visit: Visit, at: number, expiresAt: number): Promise<void> {
    const userId = visit.caller.id;
    return this.#database.transactionFor(userId, (sql) => {
      const newest = sql
        .selectFrom('visits')
        .select('code_hash')
        .where('user_id', '=', userId)
        .orderBy('created_at', 'desc')
        .limit(MAX_VISITS_PER_MEMBER - 1);
      return sql.writeTogether(
        sql.deleteFrom('visits').where('user_id', '=', userId).where('code_hash', 'not in', newest),
        sql.insertInto('visits').values({
          code_hash: codeHash,
          user_id: userId,
          game_id: visit.gameId,
          details: JSON.stringify(visit),
          created_at: at,
          expires_at: expiresAt,
        }),
      );
    });
  }

  /** Exchanges a link for a visit, only once. Nothing if the link is unknown, used or late. */
  async begin(
    codeHash: string,
    tokenHash: string,
    at: number,
    expiresAt: number,
  ): Promise<Visit | undefined> {
    // Read first, so that a stranger's guess takes no write lock.
    const visit = await this.#find('code_hash', codeHash, at);
    if (!visit) return undefined;
    const { numUpdatedRows } = await this.#database.run((sql) =>
      sql
        .updateTable('visits')
        .set({ token_hash: tokenHash, expires_at: expiresAt })
        .where('code_hash', '=', codeHash)
        .where('token_hash', 'is', null)
        .executeTakeFirstOrThrow(),
    );
    return numUpdatedRows === 1n ? visit : undefined;
  }

  find(tokenHash: string, at: number): Promise<Visit | undefined> {
    return this.#find('token_hash', tokenHash, at);
  }

  async keepMessageToken(codeHash: string, token: string): Promise<void> {
    await this.#database.run((sql) =>
      sql
        .updateTable('visits')
        .set({ message_token: token })
        .where('code_hash', '=', codeHash)
        .execute(),
    );
  }

  /** The member's latest press of `Open board` on this game, if it came after `since`. */
  async latestPress(
    userId: string,
    gameId: string,
    since: number,
  ): Promise<{ visit: Visit; messageToken: string } | undefined> {
    const row = await this.#database.run((sql) =>
      sql
        .selectFrom('visits')
        .select(['details', 'message_token'])
        .where((eb) => eb.and({ user_id: userId, game_id: gameId }))
        .where('created_at', '>', since)
        .where('message_token', 'is not', null)
        .orderBy('created_at', 'desc')
        .executeTakeFirst(),
    );
    return (
      row && { visit: JSON.parse(row.details) as Visit, messageToken: row.message_token ?? '' }
    );
  }

  async #find(
    column: 'code_hash' | 'token_hash',
    hash: string,
    at: number,
  ): Promise<Visit | undefined> {
    const row = await this.#database.run((sql) =>
      sql
        .selectFrom('visits')
        .select('details')
        .where(column, '=', hash)
        .where('expires_at', '>', at)
        .executeTakeFirst(),
    );
    return row && (JSON.parse(row.details) as Visit);
  }
}
