import { setImmediate } from 'node:timers/promises';
import { sql as raw } from 'kysely';
import { withMaintenanceEngine } from '../engines/connect.js';
import type { Engine } from '../engines/engine.js';
import { requireWritable } from '../engines/writable.js';
import { DatabaseRefused } from '../errors.js';
import { keyOf, type Untyped, untyped } from '../keys.js';
import type { Location } from '../location.js';
import {
  appliedMigrations,
  applyMigrations,
  MIGRATION_LOCK,
  MIGRATION_NAMES,
  requireKnown,
} from '../migrate.js';
import { PRIMARY_KEYS, type Sql, type Tables } from '../schema.js';
import { requireExisting } from './backup.js';

/** Times the widest table's columns, this stays under either database's limit on parameters. */
const ROWS_PER_BATCH = 500;

type Table = keyof Tables;
export type Progress = (table: string, copied: number, total: number) => void;

/** What a database holds, which may be less than the latest migration would give it. */
interface Contents {
  readonly migrations: readonly string[];
  readonly tables: readonly Table[];
}

const TABLES = (Object.keys(PRIMARY_KEYS) as Table[]).filter((table) => table !== 'health');

/**
 * Copies one snapshot into an empty database, wholly or not at all, and returns the rows copied. The
 * source is only read: an older one is copied as it is, and then the copy is upgraded.
 */
export async function copyDatabase(
  from: Location,
  to: Location,
  progress: Progress,
): Promise<number> {
  await requireExisting(from);
  if (to.kind === 'sqlite') requireWritable(to.path);
  return withMaintenanceEngine(from, (source) =>
    source.transaction({ isSnapshot: true }, async (reader) => {
      const contents = await contentsOf(source, reader);
      return withMaintenanceEngine(to, async (target) => {
        const rows = await fill(target, reader, contents, progress);
        // Until it has statistics, PostgreSQL plans for empty tables.
        if (to.kind === 'postgres') await raw`analyze`.execute(target.sql);
        await target.emptyLog();
        return rows;
      });
    }),
  );
}

async function contentsOf(engine: Engine, sql: Sql): Promise<Contents> {
  const migrations = await appliedMigrations(engine, sql);
  requireKnown(migrations);
  const tables: Table[] = [];
  for (const table of migrations.length > 0 ? TABLES : []) {
    if (await engine.hasTable(sql, table)) tables.push(table);
  }
  return { migrations, tables };
}

async function fill(
  target: Engine,
  reader: Sql,
  source: Contents,
  progress: Progress,
): Promise<number> {
  await requireRoom(target, source);
  await target.prepareToMigrate();
  return target.transaction({ locks: [MIGRATION_LOCK] }, async (writer) => {
    await applyMigrations(target, writer, source.migrations);
    let rows = 0;
    for (const table of source.tables) rows += await copyTable(reader, writer, table, progress);
    await applyMigrations(target, writer, MIGRATION_NAMES);
    return rows;
  });
}

async function requireRoom(target: Engine, source: Contents): Promise<void> {
  const { migrations, tables } = await contentsOf(target, target.sql);
  for (const table of tables) {
    if ((await countRows(target.sql, table)) > 0) {
      throw new DatabaseRefused(`the target is not empty (it has ${table}): name a new database`);
    }
  }
  // The source's rows would miss what those migrations do to them.
  if (migrations.some((name) => !source.migrations.includes(name))) {
    throw new DatabaseRefused('the target has newer tables than the source: name a new database');
  }
}

async function copyTable(
  reader: Sql,
  writer: Sql,
  table: Table,
  progress: Progress,
): Promise<number> {
  const total = await countRows(reader, table);
  let copied = 0;
  for await (const rows of batchesOf(reader, table)) {
    await untyped(writer).insertInto(table).values(rows).execute();
    copied += rows.length;
    progress(table, copied, total);
  }
  const arrived = await countRows(writer, table);
  if (arrived !== total) {
    throw new DatabaseRefused(`${table} has ${total} rows, but ${arrived} arrived`);
  }
  return total;
}

async function* batchesOf(sql: Sql, table: Table): AsyncGenerator<Untyped[]> {
  const columns: readonly string[] = PRIMARY_KEYS[table];
  const first = columns
    .reduce((query, column) => query.orderBy(column), untyped(sql).selectFrom(table).selectAll())
    .limit(ROWS_PER_BATCH);
  let rows = await first.execute();
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    yield rows;
    // libsql frees its rows only when the event loop runs.
    await setImmediate();
    const values = columns.map((column) => last[column]);
    rows = await first.where(keyOf(table), '>', raw`(${raw.join(values)})`).execute();
  }
}

async function countRows(sql: Sql, table: Table): Promise<number> {
  const { rows } = await sql
    .selectFrom(table)
    .select(sql.fn.countAll<number>().as('rows'))
    .executeTakeFirstOrThrow();
  return rows;
}
