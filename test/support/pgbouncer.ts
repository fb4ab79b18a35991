// Debian's PgBouncer in transaction mode, in front of one test's database.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { postgres, temporaryFolder } from './databases.js';
import { freePort } from './process.js';

const program = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'pgbouncer'))
  .find(existsSync);

export const hasPgBouncer = postgres.available && program !== undefined;

/** Rotates through a few connections, so that code which relies on session state fails. */
export async function pgBouncerFor(databaseUrl: string): Promise<string> {
  const url = new URL(databaseUrl);
  const port = await freePort();
  const password = url.password && `password=${decodeURIComponent(url.password)}`;
  const folder = temporaryFolder();
  const settings = join(folder, 'pgbouncer.ini');
  writeFileSync(
    settings,
    `[databases]
hanoi = host=${url.hostname.replace(/[[\]]/g, '')} port=${url.port || 5432} dbname=${url.pathname.slice(1)} user=${url.username} ${password}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 4
server_round_robin = 1
`,
  );
  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? ['-u', 'nobody'] : [];
  chmodSync(folder, 0o755);
  const child = spawn(String(program), [...user, settings]);
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  let log = '';
  child.stderr.on('data', (data) => {
    log += data;
  });
  await expect.poll(() => log).toContain('process up');
  return `postgres://${url.username}@127.0.0.1:${port}/hanoi`;
}
