import { loadEnvironment, readDatabase, sharePostgresSettings } from '../config.js';
import { SetupProblem } from '../protocol/errors.js';
import { reasonOf } from '../store/errors.js';
import { describeLocation } from '../store/location.js';
import { copyDatabase } from '../store/maintenance/copy.js';

const PROGRESS_EVERY_MS = 1000;

export async function copy(fromUrl: string, toUrl: string): Promise<void> {
  sharePostgresSettings(loadEnvironment());
  const from = readDatabase('FROM_URL', fromUrl);
  const to = readDatabase('TO_URL', toUrl);
  console.log(`Copying ${describeLocation(from)} to ${describeLocation(to)}`);
  let reportedAt = performance.now();
  const rows = await copyDatabase(from, to, (table, copied, total) => {
    if (copied < total && performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = performance.now();
    console.log(`${table}: ${copied} of ${total}`);
  }).catch((error: unknown) => {
    throw new SetupProblem(`Nothing was copied: ${reasonOf(error)}.`);
  });
  console.log(`Copied ${rows} rows, and verified the count of every table.`);
}
