// pg's pool, as Kysely uses it, for a server that may be asleep, silent or behind a pooler.
import { setTimeout as sleep } from 'node:timers/promises';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { codeOf, DatabaseRefused, reasonOf } from '../errors.js';

export const CONNECTIONS = 10;
/** Opening a connection costs several round trips, so one lasts through a player's pause. */
const IDLE_MS = 60_000;
const RETRY_MS = 250;

/** The errors of a server that is starting, or has no free connection. */
const NOT_YET = /^(?:ECONNREFUSED|ECONNRESET|EPIPE|57P03|53300)$/;
// https://nodejs.org/api/tls.html#x509-certificate-error-codes
const UNVERIFIED = /CERT|^UNABLE_TO_VERIFY_LEAF_SIGNATURE$/;

export interface PoolLimits {
  readonly connectMs: number;
  readonly queryMs: number | undefined;
}

export function createPool(url: string, { connectMs, queryMs }: PoolLimits): PostgresPool {
  // Our bigint columns hold times and counts, which fit a double.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  // No setting of the server's belongs here: PgBouncer refuses a connection that brings one.
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'hanoi-bot',
    max: CONNECTIONS,
    keepAlive: true,
    types,
    idleTimeoutMillis: IDLE_MS,
    connectionTimeoutMillis: connectMs,
    query_timeout: queryMs,
  });
  // A dropped connection also fails the query that needs it. Without listeners, the process ends.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return {
    connect: async () => discardedWhenBroken(await connectOnceAwake(pool, connectMs)),
    end: () => pool.end(),
  };
}

async function connectOnceAwake(pool: pg.Pool, waitMs: number): Promise<pg.PoolClient> {
  const deadline = performance.now() + waitMs;
  for (;;) {
    try {
      return await pool.connect();
    } catch (error) {
      if (UNVERIFIED.test(codeOf(error))) throw certificateProblem(error);
      const mayWake = NOT_YET.test(codeOf(error)) || /unexpectedly/.test(reasonOf(error));
      if (!mayWake || performance.now() + RETRY_MS > deadline) throw error;
      await sleep(RETRY_MS);
    }
  }
}

function certificateProblem(error: unknown): DatabaseRefused {
  return new DatabaseRefused(
    `its certificate could not be verified (${reasonOf(error)}). Use the host name that your provider gives, download its CA certificate, and name that file with sslrootcert at the end of the URL: ?sslmode=verify-full&sslrootcert=/path/to/ca.pem`,
  );
}

/**
 * After its `query_timeout`, pg would wait as long again for the rollback, and could put the stuck
 * connection back in the pool.
 */
function discardedWhenBroken(client: pg.PoolClient): PostgresPoolClient {
  let breakage: unknown;
  async function query(text: string, parameters: unknown[]): Promise<pg.QueryResult> {
    if (breakage) throw breakage;
    try {
      return await client.query(text, parameters);
    } catch (error) {
      if (!(error instanceof pg.DatabaseError)) breakage = error;
      throw error;
    }
  }
  return {
    // Kysely's other signature is for cursors, of which we have none.
    query: query as unknown as PostgresPoolClient['query'],
    release: () => client.release(breakage !== undefined),
  };
}
