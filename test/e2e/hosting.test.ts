import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { freePort } from '../support/process.js';
import { run, textOf } from '../support/reading.js';
import { startWorld } from '../support/world.js';

/** On Linux, a second loopback address, which a server on 127.0.0.1 alone does not hear. */
const OTHER_ADDRESS = process.platform === 'linux' ? '127.0.0.2' : '[::1]';

const statusOf = (address, method = 'GET') =>
  fetch(`http://${address}`, { method }).then(
    ({ status }) => status,
    () => 'refused',
  );

describe('PORT', () => {
  it('serves / and /healthz on all addresses, and no metrics', async () => {
    const [port, healthPort] = [await freePort(), await freePort()];
    const { discord, stop } = await startWorld({
      env: { PORT: String(port), HEALTH_PORT: String(healthPort) },
    });
    const outside = `${OTHER_ADDRESS}:${port}`;
    const paths = ['/', '/healthz', '/healthz?probe=1', '/metrics'];
    expect(await Promise.all(paths.map((path) => statusOf(outside + path)))).toEqual([
      200, 200, 200, 404,
    ]);
    expect(await statusOf(`127.0.0.1:${port}`, 'HEAD')).toBe(200);
    expect(await statusOf(`127.0.0.1:${healthPort}/metrics`)).toBe(200);

    discord.refuseGateway(true);
    discord.dropGateway();
    await expect
      .poll(async () => (await fetch(`http://${outside}/healthz`)).json())
      .toEqual({ gateway: false, database: true });
    expect(await statusOf(`${outside}/healthz`)).toBe(503);
    await stop();
    expect(await statusOf(outside)).toBe('refused');
  });

  it('serves only as HEALTH_PORT does, where the two are equal', async () => {
    const port = String(await freePort());
    const { logs } = await startWorld({ env: { PORT: port, HEALTH_PORT: port } });
    expect([
      await statusOf(`127.0.0.1:${port}/healthz`),
      await statusOf(`127.0.0.1:${port}/metrics`),
      await statusOf(`${OTHER_ADDRESS}:${port}/healthz`),
    ]).toEqual([200, 200, 'refused']);
    expect(logs.filter(({ level }) => level >= 40)).toEqual([]);
  });

  it.each(['busy', 'eighty', '70000'])('is only a warning when it is %s', async (value) => {
    const other = createServer().listen(0);
    onTestFinished(() => void other.close());
    await once(other, 'listening');
    const PORT = value === 'busy' ? String(other.address().port) : value;
    const { one, logs } = await startWorld({ env: { PORT } });
    expect(logs.filter(({ level }) => level >= 40)).toMatchObject([
      { level: 40, msg: expect.stringContaining('cannot be served on PORT') },
    ]);
    expect(textOf(await run(one, '/hanoi count disks:3'))).toContain('7 moves');
  });
});

it('the image gets all that the package needs to run', () => {
  const { files } = JSON.parse(readFileSync('package.json', 'utf8'));
  const needed = files.filter((name) => !['docs', 'CHANGELOG.md', '.env.example'].includes(name));
  const copied = readFileSync('Dockerfile', 'utf8').match(/(?<=^COPY .*\/app\/)\S+/gm);
  const sent = readFileSync('.dockerignore', 'utf8').match(/(?<=^!).+/gm);
  expect(copied).toEqual(expect.arrayContaining(needed));
  expect([...sent, 'dist']).toEqual(expect.arrayContaining(needed));
});
