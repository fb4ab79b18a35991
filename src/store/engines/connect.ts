import { DatabaseRefused, DatabaseUnavailable, reasonOf } from '../errors.js';
import type { Location } from '../location.js';
import type { Engine, Purpose } from './engine.js';

export async function connect(location: Location, purpose: Purpose): Promise<Engine> {
  // Only the driver in use is loaded.
  return location.kind === 'sqlite'
    ? (await import('./sqlite.js')).connectSqlite(location.path, purpose)
    : (await import('./postgres.js')).connectPostgres(location.url, purpose);
}

/** For the host's own tasks. Any failure comes as one of our two errors, fit to be printed. */
export async function withMaintenanceEngine<Value>(
  location: Location,
  work: (engine: Engine) => Promise<Value>,
): Promise<Value> {
  let engine: Engine | undefined;
  try {
    engine = await connect(location, 'maintenance');
    return await work(engine);
  } catch (error) {
    if (error instanceof DatabaseRefused || error instanceof DatabaseUnavailable) throw error;
    const isOutage = engine !== undefined && engine.diagnose(error) !== 'bug';
    throw new (isOutage ? DatabaseUnavailable : DatabaseRefused)(reasonOf(error));
  } finally {
    await engine?.sql.destroy();
  }
}
