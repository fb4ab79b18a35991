import type { Database } from '../database.js';

/** The verdicts of /hanoi check that have been shared, by the id of their private message. */
export class SharedVerdicts {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** True for one caller only, in any process. */
  async claim(messageId: string, at: number): Promise<boolean> {
    const { numInsertedOrUpdatedRows } = await this.#database.run((sql) =>
      sql
        .insertInto('shared_verdicts')
        .values({ message_id: messageId, shared_at: at })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow(),
    );
    return numInsertedOrUpdatedRows === 1n;
  }

  async release(messageId: string): Promise<void> {
    await this.#database.run((sql) =>
      sql.deleteFrom('shared_verdicts').where('message_id', '=', messageId).execute(),
    );
  }
}
