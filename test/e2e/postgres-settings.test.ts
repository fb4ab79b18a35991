import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { temporaryFolder } from '../support/databases.js';
import { launch } from '../support/process.js';
import { startDiscord } from '../support/world.js';

// https://www.postgresql.org/docs/current/protocol-message-formats.html
const ASK_FOR_PASSWORD = Buffer.from('R\0\0\0\x08\0\0\0\x03');
const REFUSAL = Buffer.from('E\0\0\0\x10C28P01\0Mno\0\0');

/** Asks for a password and refuses it. `heard` has the words of the login. */
async function startDoorkeeper() {
  const heard = [];
  const server = createServer((socket) => {
    socket.on('error', () => {});
    socket.on('data', (data) => {
      const isPassword = data.toString('latin1', 0, 1) === 'p';
      heard.push(...String(data.subarray(isPassword ? 5 : 8)).split('\0'));
      socket.write(isPassword ? REFUSAL : ASK_FOR_PASSWORD);
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return { heard, url: `postgres://127.0.0.1:${server.address().port}` };
}

it.each([
  ['start', {}, 'p@ss #1'],
  ['copy', {}, 'p@ss #1'],
  ['start', { PGPASSWORD: 'outer' }, 'outer'],
])('%s with %o logs in to PostgreSQL with the settings in .env', async (command, env, password) => {
  const { discord } = await startDiscord();
  const { heard, url } = await startDoorkeeper();
  const cwd = temporaryFolder();
  const lines = [`DATABASE_URL=${url}`, 'PGUSER=host', 'PGDATABASE=games', 'PGPASSWORD="p@ss #1"'];
  writeFileSync(join(cwd, '.env'), lines.join('\r\n'));
  const args = command === 'copy' ? ['copy', url, 'file:copy.db'] : [];
  const { output } = await launch(discord, { args, env, cwd }).ended;
  expect(heard).toEqual(expect.arrayContaining(['host', 'games', password]));
  expect(output).not.toContain(password);
});
