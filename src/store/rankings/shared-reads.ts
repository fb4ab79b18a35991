import { setImmediate } from 'node:timers/promises';
import type { Database } from '../database.js';
import type { Sql } from '../schema.js';

/**
 * A costly read that is made once for all who are waiting for it. SQLite holds the whole bot up while
 * it reads, so a crowd's requests must not run back to back. Nobody joins a read that has begun, so
 * no answer is stale.
 */
export class SharedReads<Value> {
  readonly #database: Database;
  readonly #waiting = new Map<string, Promise<Value>>();

  constructor(database: Database) {
    this.#database = database;
  }

  /** Calls with one `placeId` and `subject` must give the same `read`. */
  run(
    placeId: string,
    subject: string | number,
    read: (sql: Sql) => Promise<Value>,
  ): Promise<Value> {
    const key = `${placeId} ${subject}`;
    const waiting = this.#waiting.get(key);
    if (waiting) return waiting;

    const close = (): void => {
      if (this.#waiting.get(key) === result) this.#waiting.delete(key);
    };
    const closeAndRead = (sql: Sql): Promise<Value> => {
      close();
      return read(sql);
    };
    const result: Promise<Value> = setImmediate()
      .then(() => this.#database.snapshot(closeAndRead, placeId))
      .finally(close);
    this.#waiting.set(key, result);
    return result;
  }
}
