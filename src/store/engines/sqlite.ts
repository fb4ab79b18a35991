import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely } from 'kysely';
import Sqlite from 'libsql';
import { codeOf } from '../errors.js';
import type { Sql, Tables, Write } from '../schema.js';
import type { Engine, Purpose } from './engine.js';
import { libsqlDialect } from './sqlite-dialect.js';

/** libsql is synchronous: while it waits for a lock, the whole bot waits. */
const BUSY_TIMEOUT_MS = { serving: 2, maintenance: 10_000 };

const CONTENDED = /^SQLITE_(?:BUSY|LOCKED)/;
const UNAVAILABLE = /^SQLITE_(?:FULL|IOERR|CANTOPEN|READONLY|NOMEM|PROTOCOL)/;

export async function connectSqlite(path: string, purpose: Purpose): Promise<Engine> {
  mkdirSync(dirname(path), { recursive: true });
  const file = new Sqlite(path);
  // Opening may meet another process that is just creating or closing the log.
  file.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS.maintenance}`);
  file.exec('pragma synchronous = normal');
  file.exec('pragma foreign_keys = on');
  // Otherwise what /hanoi forget deletes would linger in the file's free pages.
  file.exec('pragma secure_delete = on');
  file.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS[purpose]}`);
  const kysely = new Kysely<Tables>({ dialect: libsqlDialect(file) });

  return {
    sql: kysely,
    // This leaves time to say "try again" without a defer.
    contentionMs: 1000,
    rowsPerStep: 200,
    diagnose(error) {
      if (CONTENDED.test(codeOf(error))) return 'contended';
      return UNAVAILABLE.test(codeOf(error)) ? 'unavailable' : 'bug';
    },
    // Every writing transaction holds SQLite's one write lock from its start, and needs no other.
    transaction: ({ isSnapshot }, work) =>
      kysely
        .transaction()
        .setAccessMode(isSnapshot ? 'read only' : 'read write')
        .execute((sql) => work(Object.assign(sql, { writeTogether }))),
    hasTable,
    prepareToMigrate: () => useWriteAheadLog(file),
    // Asking for the connection waits for any transaction in progress.
    emptyLog: () =>
      kysely.connection().execute(async () => {
        try {
          file.exec('pragma wal_checkpoint(truncate)');
        } catch {
          // All is committed. A locked or full database empties its log at a later checkpoint.
        }
      }),
  };
}

async function hasTable(sql: Sql, name: string): Promise<boolean> {
  const tables = await sql.introspection.getTables({ withInternalKyselyTables: true });
  return tables.some((table) => table.name === name);
}

async function writeTogether(...writes: readonly Write[]): Promise<void> {
  for (const write of writes) await write.execute();
}

/** When several processes switch at once, SQLite fails some of them without waiting. */
async function useWriteAheadLog(file: Sqlite.Database): Promise<void> {
  const deadline = performance.now() + BUSY_TIMEOUT_MS.maintenance;
  for (;;) {
    try {
      file.exec('pragma journal_mode = wal');
      return;
    } catch (error) {
      if (!CONTENDED.test(codeOf(error)) || performance.now() > deadline) throw error;
      await sleep(20);
    }
  }
}
