// PostgreSQL may be far away, so round trips are few. It may be behind a pooler, so no lock or
// setting outlasts its transaction.
import { Kysely, PostgresDialect, sql as raw } from 'kysely';
import pg from 'pg';
import { codeOf } from '../errors.js';
import type { Sql, Tables, Transaction, Write } from '../schema.js';
import type { Engine, Purpose, TransactionPlan } from './engine.js';
import { FairQueue } from './fair-queue.js';
import { CONNECTIONS, createPool } from './postgres-pool.js';

/** Twice what a sleeping database takes to wake. The answer is deferred meanwhile. */
const DEFAULT_WAIT_SECONDS = 10;
const MAX_WAIT_SECONDS = 300;
/** The other connections stay free for moves, which are single statements. */
const TRANSACTIONS = CONNECTIONS - 4;

// https://www.postgresql.org/docs/current/errcodes-appendix.html
const CONTENDED = /^40/;
const UNAVAILABLE = /^(?:08|25006|25P03|28|3D|53|55|57|58)/;

export function connectPostgres(url: string, purpose: Purpose): Engine {
  const waitMs = waitMsOf(url);
  const queryMs = purpose === 'serving' ? waitMs : undefined;
  const pool = createPool(url, { connectMs: waitMs, queryMs });
  const kysely = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const queue = new FairQueue(TRANSACTIONS, 2 * waitMs);

  return {
    sql: kysely,
    // A deadlock is noticed only after a second.
    contentionMs: 5000,
    rowsPerStep: 5000,
    diagnose,
    transaction: (plan, work) =>
      queue.add(plan.placeId ?? null, () =>
        kysely.connection().execute((sql) => transact(sql, opening(plan, queryMs), work)),
      ),
    hasTable,
    prepareToMigrate: () => Promise.resolve(),
    emptyLog: () => Promise.resolve(),
  };
}

/** Kysely's introspection would also list the tables of schemas outside the search path. */
async function hasTable(sql: Sql, name: string): Promise<boolean> {
  const { found } = await sql
    .selectNoFrom(({ fn, val }) => fn('to_regclass', [val(name)]).as('found'))
    .executeTakeFirstOrThrow();
  return found !== null;
}

/** `connect_timeout` is PostgreSQL's own name for it, which pg does not read. */
function waitMsOf(url: string): number {
  const seconds = Number(new URL(url).searchParams.get('connect_timeout'));
  return Math.ceil(
    1000 * (seconds > 0 ? Math.min(seconds, MAX_WAIT_SECONDS) : DEFAULT_WAIT_SECONDS),
  );
}

/** Statements without parameters can share one round trip. */
function opening({ locks = [], isSnapshot }: TransactionPlan, queryMs = 0): string {
  return [
    `begin isolation level ${isSnapshot ? 'repeatable read, read only' : 'read committed'}`,
    `set local statement_timeout = ${queryMs}`,
    // The locks of a process that has vanished must not stay for ever.
    `set local idle_in_transaction_session_timeout = ${queryMs}`,
    ...locks.map(
      (name) => `select pg_advisory_xact_lock(hashtextextended(${pg.escapeLiteral(name)}, 0))`,
    ),
  ].join('; ');
}

async function transact<Value>(
  sql: Sql,
  begin: string,
  work: (sql: Transaction) => Promise<Value>,
): Promise<Value> {
  async function writeTogether(...writes: readonly Write[]): Promise<void> {
    const parts = writes.map((write, index) => raw`${raw.id(`write${index}`)} as (${write})`);
    if (parts.length > 0) await raw`with ${raw.join(parts)} select 1`.execute(sql);
  }
  try {
    await raw.raw(begin).execute(sql);
    const value = await work(Object.assign(sql, { writeTogether }));
    await raw`commit`.execute(sql);
    return value;
  } catch (error) {
    // A connection that cannot roll back is discarded, and the first error says more.
    await raw`rollback`.execute(sql).catch(() => {});
    throw error;
  }
}

function diagnose(error: unknown): ReturnType<Engine['diagnose']> {
  if (error instanceof pg.DatabaseError) {
    if (CONTENDED.test(codeOf(error))) return 'contended';
    return UNAVAILABLE.test(codeOf(error)) ? 'unavailable' : 'bug';
  }
  // pg reports time-outs and lost connections as plain errors, known only by their words.
  const isNetwork = /^E(?!RR_)[A-Z_]+$/.test(codeOf(error));
  return isNetwork || /timeout|connection|not queryable/i.test(String(error))
    ? 'unavailable'
    : 'bug';
}
