// Kysely's migrator holds a lock for its session, which a pooler would hand to someone else. So the
// migrations run here, in one transaction, and are listed in the table that Kysely's would use.
import { sql as raw } from 'kysely';
import { withMaintenanceEngine } from './engines/connect.js';
import type { Engine } from './engines/engine.js';
import { requireWritable } from './engines/writable.js';
import { DatabaseRefused } from './errors.js';
import type { Location } from './location.js';
import { MIGRATIONS } from './migrations/index.js';
import type { Sql } from './schema.js';

type MigrationTables = { kysely_migration: { name: string; timestamp: string } };

export const MIGRATION_NAMES: readonly string[] = Object.keys(MIGRATIONS).sort();
export const MIGRATION_LOCK = 'migrate';

/** Creates or upgrades the database. */
export async function migrate(location: Location): Promise<void> {
  if (location.kind === 'sqlite') requireWritable(location.path);
  await withMaintenanceEngine(location, async (engine) => {
    const applied = await appliedMigrations(engine, engine.sql);
    requireKnown(applied);
    await engine.prepareToMigrate();
    if (applied.length === MIGRATION_NAMES.length) return;
    await engine.transaction({ locks: [MIGRATION_LOCK] }, (sql) =>
      applyMigrations(engine, sql, MIGRATION_NAMES),
    );
  });
}

/** None for a database that the bot has never used, even if another program's list is in reach. */
export async function appliedMigrations(engine: Engine, sql: Sql): Promise<string[]> {
  return (await isOurs(engine, sql)) ? listedMigrations(sql) : [];
}

export function requireKnown(applied: readonly string[]): void {
  const unknown = applied.find((name) => !MIGRATION_NAMES.includes(name));
  if (unknown === undefined) return;
  throw new DatabaseRefused(
    applied.some((name) => MIGRATION_NAMES.includes(name))
      ? `it was written by a newer release (migration ${unknown}) and has been left untouched. Upgrade hanoi-bot, or restore a backup made by this release`
      : `another program keeps its migrations there (${unknown}). Give the bot a database or a schema of its own`,
  );
}

/** Applies those of `names` that are not applied yet. The transaction must hold MIGRATION_LOCK. */
export async function applyMigrations(
  engine: Engine,
  sql: Sql,
  names: readonly string[],
): Promise<void> {
  if (!(await isOurs(engine, sql))) await createList(sql);
  const applied = await listedMigrations(sql);
  requireKnown(applied);
  for (const name of names.filter((name) => !applied.includes(name))) {
    for (const statement of MIGRATIONS[name] ?? []) await raw.raw(statement).execute(sql);
    await sql
      .withTables<MigrationTables>()
      .insertInto('kysely_migration')
      .values({ name, timestamp: new Date().toISOString() })
      .execute();
  }
}

/** The first migration creates `games`. */
async function isOurs(engine: Engine, sql: Sql): Promise<boolean> {
  return (await engine.hasTable(sql, 'kysely_migration')) && engine.hasTable(sql, 'games');
}

function createList(sql: Sql): Promise<void> {
  return sql.schema
    .createTable('kysely_migration')
    .ifNotExists()
    .addColumn('name', 'varchar(255)', (column) => column.notNull().primaryKey())
    .addColumn('timestamp', 'varchar(255)', (column) => column.notNull())
    .execute();
}

async function listedMigrations(sql: Sql): Promise<string[]> {
  const rows = await sql
    .withTables<MigrationTables>()
    .selectFrom('kysely_migration')
    .select('name')
    .orderBy('name')
    .execute();
  return rows.map(({ name }) => name);
}
