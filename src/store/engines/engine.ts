import type { Sql, Transaction } from '../schema.js';

/** No player waits for `maintenance`, such as migrating and copying, so it has long timeouts. */
export type Purpose = 'serving' | 'maintenance';

export interface TransactionPlan {
  /** Names of locks. Transactions that share a lock run one at a time, across all processes. */
  readonly locks?: readonly string[];
  /** Connections are shared out among places, so that a rush in one holds up no other. */
  readonly placeId?: string | null | undefined;
  /** The transaction only reads, and all its reads see the same state. */
  readonly isSnapshot?: boolean;
}

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  readonly sql: Sql;
  /** For how long work that met contention is tried again. */
  readonly contentionMs: number;
  /** How many rows one step of a long job may change without holding up players. */
  readonly rowsPerStep: number;
  /** `contended` is worth another try at once; `unavailable` is not; `bug` never will be. */
  diagnose(error: unknown): 'contended' | 'unavailable' | 'bug';
  transaction<Value>(
    plan: TransactionPlan,
    work: (sql: Transaction) => Promise<Value>,
  ): Promise<Value>;
  /** Whether a query could name this table without a schema. */
  hasTable(sql: Sql, name: string): Promise<boolean>;
  /** Makes the settings that cannot be made in a transaction. */
  prepareToMigrate(): Promise<void>;
  /** Folds SQLite's write-ahead log, which holds old copies of rows, into the main file. */
  emptyLog(): Promise<void>;
}
