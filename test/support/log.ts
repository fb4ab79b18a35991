import { onTestFailed } from 'vitest';
import { createLogger } from '../../src/app/logger.js';

const LEVELS = { 10: 'TRACE', 20: 'DEBUG', 30: 'INFO', 40: 'WARN', 50: 'ERROR', 60: 'FATAL' };

/** A logger for the bot. Its entries are collected in `logs`, and printed if the test fails. */
export async function testLogger(level = 'debug') {
  const logs = [];
  const log = await createLogger(level, { write: (line) => logs.push(JSON.parse(line)) });
  printOnFailure('The bot’s log', () => logs.map(formatEntry).join('\n'));
  return { log, logs };
}

export function printOnFailure(title, readText) {
  onTestFailed(() => console.error(`${title}:\n${readText() || '(empty)'}\n`));
}

function formatEntry({ time, level, msg, err, pid: _pid, hostname: _hostname, ...fields }) {
  const clock = new Date(time).toISOString().slice(11, -1);
  const details = Object.keys(fields).length > 0 && JSON.stringify(fields);
  const line = [clock, LEVELS[level], msg, details].filter(Boolean).join(' ');
  return err ? `${line}\n${err.stack ?? err.message}` : line;
}
