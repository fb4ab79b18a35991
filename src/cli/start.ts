import { createLogger } from '../app/logger.js';
import { runBot } from '../app/run.js';
import { loadEnvironment, readSettings, sharePostgresSettings } from '../config.js';
import { stopSignal } from './stopping.js';

export async function start(): Promise<void> {
  const signal = stopSignal('SIGINT', 'SIGTERM');
  const environment = loadEnvironment();
  const settings = readSettings(environment);
  sharePostgresSettings(environment);
  const log = await createLogger(settings.logLevel);
  // discord.js reconnects by itself, outside the sender's error boundary.
  process.on('unhandledRejection', (err) => log.error({ err }, 'Unhandled rejection'));
  await runBot(settings, { log, signal });
  log.info('Stopped');
}
