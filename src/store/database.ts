import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { Engine, TransactionPlan } from './engines/engine.js';
import { DatabaseRefused, DatabaseUnavailable, reasonOf } from './errors.js';
import type { Sql, Transaction } from './schema.js';

const MAX_PAUSE_MS = 200;

type Work<Value> = (sql: Transaction) => Promise<Value>;

/**
 * Runs work against an engine: it waits out contention, and tells outages from bugs. Any `work`
 * may be run again.
 */
export class Database {
  readonly #engine: Engine;
  #closing: Promise<void> | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** For reads, or for a single write. */
  run<Value>(work: (sql: Sql) => Promise<Value>): Promise<Value> {
    return this.#retrying(() => work(this.#engine.sql));
  }

  /** For several reads that must agree with one another. */
  snapshot<Value>(work: (sql: Sql) => Promise<Value>, placeId?: string): Promise<Value> {
    return this.transaction(work, { isSnapshot: true, placeId });
  }

  /** Against deadlocks, list a player's lock first and a place's last. */
  transaction<Value>(work: Work<Value>, plan: TransactionPlan = {}): Promise<Value> {
    return this.#retrying(() => this.#engine.transaction(plan, work));
  }

  /** A transaction that no other for the same player overlaps, in any process. */
  transactionFor<Value>(
    playerId: string,
    work: Work<Value>,
    placeId?: string | null,
  ): Promise<Value> {
    return this.transaction(work, { locks: [playerId], placeId });
  }

  /**
   * A long job as many short transactions, between which presses are answered. A step changes at
   * most `rows` rows, and returns whether there may be more to do.
   */
  async inSteps(
    step: (sql: Transaction, rows: number) => Promise<boolean>,
    plan?: TransactionPlan,
  ): Promise<void> {
    const { rowsPerStep } = this.#engine;
    while (await this.transaction((sql) => step(sql, rowsPerStep), plan)) await setImmediate();
  }

  emptyLog(): Promise<void> {
    return this.#engine.emptyLog();
  }

  close(): Promise<void> {
    // libsql keeps the file open until its statements are collected, so the log would stay full.
    this.#closing ??= this.emptyLog().then(() => this.#engine.sql.destroy());
    return this.#closing;
  }

  async #retrying<Value>(attempt: () => Promise<Value>): Promise<Value> {
    if (this.#closing) throw new DatabaseUnavailable('it has been closed');
    const deadline = performance.now() + this.#engine.contentionMs;
    for (let pause = 5; ; pause = Math.min(2 * pause, MAX_PAUSE_MS)) {
      try {
        return await attempt();
      } catch (error) {
        const diagnosis =
          error instanceof DatabaseRefused ? 'unavailable' : this.#engine.diagnose(error);
        if (diagnosis === 'bug') throw error;
        if (diagnosis === 'unavailable' || performance.now() + pause > deadline) {
          throw new DatabaseUnavailable(reasonOf(error));
        }
        await sleep(pause);
      }
    }
  }
}
