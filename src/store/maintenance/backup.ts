import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { withMaintenanceEngine } from '../engines/connect.js';
import { requireWritable } from '../engines/writable.js';
import { codeOf, DatabaseRefused } from '../errors.js';
import { describeLocation, type Location } from '../location.js';
import { appliedMigrations } from '../migrate.js';

/** The name of an unfinished backup or of its journal. It holds the writing process's id. */
const PARTIAL = /\.hanoi-(\d+)\.partial(?:-journal)?$/;

/**
 * Writes one consistent snapshot of a SQLite database, which may be in use, to a new file. If it is
 * aborted, it leaves nothing.
 */
export async function backUp(source: Location, file: string, signal?: AbortSignal): Promise<void> {
  if (source.kind !== 'sqlite') {
    throw new DatabaseRefused('DATABASE_URL names PostgreSQL: use pg_dump, or hanoi-bot copy');
  }
  await requireExisting(source);
  if (existsSync(file)) throw new DatabaseRefused(`${file} exists already: name a new file`);
  requireWritable(file);

  // A backup that was cut short must not pass for a whole one.
  const partial = `${file}.hanoi-${process.pid}.partial`;
  await withMaintenanceEngine(source, async (engine) => {
    mkdirSync(dirname(file), { recursive: true });
    removeAbandoned(dirname(file));
    try {
      await sql`vacuum into ${partial}`.execute(engine.sql);
      // SQLite has held the thread, so a signal that came meanwhile is heard only now.
      await setImmediate();
      await setImmediate();
      if (signal?.aborted) throw new DatabaseRefused('it was interrupted');
      renameSync(partial, file);
    } finally {
      rmSync(partial, { force: true });
    }
  });
}

/** A process that was killed outright could not clear up after itself. */
function removeAbandoned(folder: string): void {
  for (const name of readdirSync(folder)) {
    const writer = Number(PARTIAL.exec(name)?.[1]);
    if (writer && !isAnotherProcess(writer)) rmSync(join(folder, name), { force: true });
  }
}

/** In a container, every run may have the same id. */
function isAnotherProcess(id: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return id !== process.pid && process.kill(id, 0);
  } catch (error) {
    return codeOf(error) !== 'ESRCH';
  }
}

/** A mistyped source would be created, and its empty copy would look like success. */
export async function requireExisting(location: Location): Promise<void> {
  const isMissing = location.kind === 'sqlite' && !existsSync(location.path);
  const applied = isMissing
    ? []
    : await withMaintenanceEngine(location, (engine) => appliedMigrations(engine, engine.sql));
  if (applied.length === 0) {
    throw new DatabaseRefused(`there is no hanoi-bot database at ${describeLocation(location)}`);
  }
}
