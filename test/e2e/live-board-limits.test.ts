// The live board is on the open internet.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { MAX_CONNECTIONS } from '../../src/app/http.js';
import { readSettings } from '../../src/config.js';
import { MAX_MOVES_PER_BATCH } from '../../src/web/api.js';
import { MAX_BODY_BYTES, REQUESTS_PER_SECOND } from '../../src/web/limits.js';
import { dump } from '../store/fixtures.js';
import { range } from '../support/oracles.js';
import { DETOUR, run, textOf } from '../support/reading.js';
import { startWorld } from '../support/world.js';
import { linkTo, movesOf, post, startBoardWorld, useLink, visit } from '../web/world.js';

const settingsWith = (env) => readSettings({ DISCORD_TOKEN: 'token', PORT: '8080', ...env });

it.each([
  ['https://hanoi.example', 'https://hanoi.example/'],
  ['HTTPS://Hanoi.Example:8443/bot//', 'https://hanoi.example:8443/bot/'],
  ['https://türme.example', 'https://xn--trme-0ra.example/'],
  ['http://localhost:8080', 'http://localhost:8080/'],
  ['http://[::1]:8080/', 'http://[::1]:8080/'],
])('PUBLIC_URL=%s is %s', (PUBLIC_URL, publicUrl) => {
  expect(settingsWith({ PUBLIC_URL })).toMatchObject({ publicUrl, platformPort: 8080 });
});

it.each([
  [{ PUBLIC_URL: 'hanoi.example' }, /PUBLIC_URL must be .*https:/],
  [{ PUBLIC_URL: 'http://hanoi.example' }, /PUBLIC_URL must be .*https:/],
  [{ PUBLIC_URL: 'http://127.0.0.1.hanoi.example' }, /PUBLIC_URL must be .*https:/],
  [{ PUBLIC_URL: 'https://user:secret@hanoi.example' }, /PUBLIC_URL must be .*without/],
  [{ PUBLIC_URL: 'https://hanoi.example/?a' }, /PUBLIC_URL must be .*without/],
  [{ PUBLIC_URL: 'https://https://hanoi.example' }, /PUBLIC_URL must be one address/],
  [{ PUBLIC_URL: 'https://$RAILWAY_PUBLIC_DOMAIN' }, /PUBLIC_URL must be one address/],
  [{ PUBLIC_URL: 'https://$APP.hanoi.example' }, /PUBLIC_URL must be one address/],
  [{ PUBLIC_URL: 'https://hanoi' }, /PUBLIC_URL must be one address/],
  [{ PUBLIC_URL: 'https://a.example,https://b.example' }, /PUBLIC_URL must be one address/],
  [{ PUBLIC_URL: 'https://a.example/ https://b.example' }, /PUBLIC_URL must be one address/],
  [{ PORT: undefined }, /PORT must be set when PUBLIC_URL is/],
  [{ PORT: 'http' }, /PORT must be a whole number/],
  [{ HEALTH_PORT: '8080' }, /HEALTH_PORT must be another/],
])('%o stops the start', (env, cause) => {
  expect(() => settingsWith({ PUBLIC_URL: 'https://hanoi.example', ...env })).toThrow(cause);
});

it('a busy port stops the start', async () => {
  const other = createServer();
  await once(other.listen(0), 'listening');
  onTestFinished(() => void other.close());
  const PORT = String(other.address().port);
  const world = await startWorld();
  await expect(world.restart({ PORT, PUBLIC_URL: `http://127.0.0.1:${PORT}` })).rejects.toThrow(
    /live board cannot listen.*EADDRINUSE/,
  );
  await world.start();
});

it('the page has a strict policy, and the port serves nothing else but its health', async () => {
  const { pageUrl } = await startBoardWorld();
  const page = await fetch(pageUrl);
  expect(await page.text()).toContain('main.js');
  expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'none'/);
  expect(page.headers.get('content-security-policy')).not.toMatch(/unsafe|\*|http/);
  expect((await fetch(`${pageUrl}main.js`)).headers.get('content-encoding')).toBe('gzip');
  const paths = ['/', '/healthz', '/metrics', 'metrics', '..%2fapi.js', '%2e%2e/%2e%2e/config.js'];
  const statuses = paths.map(async (path) => (await fetch(new URL(path, pageUrl))).status);
  expect(await Promise.all(statuses)).toEqual([200, 200, 404, 404, 404, 404]);
});

it('no code or token is stored or logged', async () => {
  const { one, databaseUrl, logs } = await startBoardWorld();
  const link = await linkTo(one, await run(one, '/hanoi play'));
  const { token } = await useLink(link);
  const stored = await dump(databaseUrl);
  expect(stored.visits).toHaveLength(1);
  for (const secret of [new URL(link).hash.slice(1), token]) {
    expect(secret).toMatch(/^[\w-]{43}$/);
    expect(JSON.stringify([stored, logs])).not.toContain(secret);
  }
});

it('a batch and a body have limits', async () => {
  const { one } = await startBoardWorld();
  const page = await visit(one, await run(one, '/hanoi play'));
  const full = new Array(MAX_MOVES_PER_BATCH / 2).fill(DETOUR).flat();
  expect((await page.move(...full, 'A → C')).status).toBe(400);
  expect(await page.move(...full)).toEqual({ status: 200, version: MAX_MOVES_PER_BATCH });
  expect((await page.send('open', ' '.repeat(MAX_BODY_BYTES + 1))).status).toBe(413);
});

/** Sends all requests in one write, so that they arrive within a second on any machine. */
async function statusesOfBurst(url, count, headers) {
  const socket = connect(Number(url.port), url.hostname);
  const head = `POST ${url.pathname} HTTP/1.1\r\nhost: ${url.host}\r\ncontent-length: 0\r\n`;
  const last = (number) => (number === count ? 'connection: close\r\n' : '');
  socket.write(
    range(1, count)
      .map((number) => `${head}${headers(number)}\r\n${last(number)}\r\n`)
      .join(''),
  );
  const text = Buffer.concat(await socket.toArray()).toString();
  return Array.from(text.matchAll(/HTTP\/1\.1 (\d+)/g), ([, status]) => Number(status));
}

it('strangers are cut off by address and all together, while members play on', async () => {
  const { one } = await startBoardWorld();
  const page = await visit(one, await run(one, '/hanoi play'));
  const { strangersAtOneAddress, allStrangers, member } = REQUESTS_PER_SECOND;
  const bursts = [
    [strangersAtOneAddress, () => 'authorization: Bearer guess'],
    [allStrangers, (number) => `x-forwarded-for: 10.0.${number >> 8}.${number & 255}`],
  ];
  for (const [limit, headers] of bursts) {
    const statuses = await statusesOfBurst(page.url('open'), 2 * limit + 1, headers);
    expect(new Set(statuses.filter((status) => status !== 401))).toEqual(new Set([429]));
    expect((await page.send('open')).status).toBe(200);
  }
  expect(textOf(await run(one, '/hanoi count disks:3'))).toContain('7');
  const own = () => `authorization: Bearer ${page.token}`;
  expect(await statusesOfBurst(page.url('open'), 10 * member, own)).toContain(429);
});

it('connections past the limit are closed at once', async () => {
  const { pageUrl } = await startBoardWorld();
  const { port, hostname } = new URL(pageUrl);
  const sockets = [];
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
  });
  while (sockets.length <= MAX_CONNECTIONS) {
    sockets.push(connect(Number(port), hostname));
    await once(sockets.at(-1), 'connect');
  }
  expect(await sockets.at(-1).toArray()).toEqual([]);
  expect(sockets.at(-2).destroyed).toBe(false);
});

it('random bodies break no route, and no game', async () => {
  const { one, logs, pageUrl } = await startBoardWorld();
  const page = await visit(one, await run(one, '/hanoi play'));
  const odd = fc.oneof(
    fc.jsonValue(),
    fc.integer({ min: -1, max: 4 }),
    fc.constantFrom('retry:1e9', '\0'),
  );
  const move = fc.record({ from: odd, to: fc.nat(3) });
  const nearly = fc.record(
    {
      version: fc.oneof(odd, fc.nat(2)),
      moves: fc.array(move, { maxLength: 2 }),
      control: odd,
      offer: odd,
      code: odd,
    },
    { requiredKeys: [] },
  );
  const body = fc.oneof(fc.string({ unit: 'binary' }), fc.json(), nearly);
  const urls = [
    new URL('api/visit', pageUrl),
    ...['open', 'moves', 'control', 'next'].map((route) => page.url(route)),
  ];
  const seen = new Set();
  for (const sample of fc.sample(body, 40)) {
    for (const url of urls) {
      // The limit on requests must not spare a route its body.
      await expect
        .poll(async () => {
          const { status } = await post(url, sample, page.token);
          seen.add(status);
          return status;
        })
        .not.toBe(429);
    }
  }
  for (const text of fc.sample(fc.string({ unit: 'binary' }), 10).map(encodeURIComponent)) {
    seen.add((await fetch(`${pageUrl}api/wording?languages=${text}`)).status);
    seen.add((await post(page.url('open', `x${text}`), {}, page.token)).status);
  }
  seen.delete(429);
  expect([...seen].sort()).toEqual([200, 400, 401, 404]);
  expect(logs.filter(({ level }) => level >= 50)).toEqual([]);
  await expect.poll(async () => (await page.send('open')).status).toBe(200);
  expect(await page.send('moves', { version: 1e9, moves: movesOf(['A → C']) })).toHaveProperty(
    'game',
  );
});
