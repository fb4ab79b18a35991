import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished, TestRunner } from 'vitest';
import { type Relay, startRelay } from './relay.js';

export interface TestDatabase {
  readonly name: 'SQLite' | 'PostgreSQL';
  readonly available: boolean;
  /** The DATABASE_URL of an empty database that lasts until the running test has finished. */
  create(): Promise<string>;
}

const serverUrl = process.env.TEST_POSTGRES_URL ?? '';
if (serverUrl && !isLoopback(serverUrl)) {
  throw new Error('TEST_POSTGRES_URL must name a server on 127.0.0.1, localhost or [::1]');
}

export const sqlite: TestDatabase = {
  name: 'SQLite',
  available: true,
  create: async () => `file:${join(temporaryFolder(), 'hanoi.db')}`,
};

export const postgres: TestDatabase = {
  name: 'PostgreSQL',
  available: serverUrl !== '',
  async create() {
    // Without a URL, pg would try a default host. Skipping here means that no test can forget to.
    if (!serverUrl) return TestRunner.getCurrentTest().context.skip('TEST_POSTGRES_URL is not set');
    const name = `hanoi_test_${randomBytes(8).toString('hex')}`;
    await onServer(`create database ${name}`);
    onTestFinished(() => onServer(`drop database ${name} with (force)`));
    const url = new URL(serverUrl);
    url.pathname = name;
    return url.href;
  },
};

/** For `describe.each`. A test is skipped when it asks for a database that is not available. */
export const databases: readonly TestDatabase[] = [sqlite, postgres];

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'hanoi-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * A relay to one test's database, so that an outage affects no other test. `waitSeconds` sets the
 * bot's timeout for the database, and 'usual' keeps the default.
 */
export async function relayTo(
  databaseUrl: string,
  waitSeconds: number | 'usual' = 1,
): Promise<Relay> {
  const url = new URL(databaseUrl);
  if (waitSeconds !== 'usual') url.searchParams.set('connect_timeout', String(waitSeconds));
  const relay = await startRelay(url.href);
  onTestFinished(relay.close);
  return relay;
}

function isLoopback(url: string): boolean {
  if (!URL.canParse(url)) return false;
  const { hostname, searchParams } = new URL(url);
  return ['127.0.0.1', 'localhost', '[::1]'].includes(hostname) && !searchParams.has('host');
}

async function onServer(statement: string): Promise<void> {
  const client = new pg.Client(serverUrl);
  await client.connect();
  try {
    await client.query(statement);
  } finally {
    await client.end();
  }
}
