import { setTimeout as sleep } from 'node:timers/promises';
import { Hono } from 'hono';
import { stream } from 'hono/streaming';
import { expect, it, onTestFinished, vi } from 'vitest';
import { listenOnLoopback } from '../../demo/loopback.js';
import { download } from '../../src/workers/download.js';

const log = { warn: vi.fn() };

async function answering(handler) {
  const host = await listenOnLoopback(0);
  onTestFinished(host.close);
  host.serve(new Hono().get('/', handler));
  return host.origin;
}

const serving = (write) => answering((context) => stream(context, write));

const trickle = (pieces) => async (body) => {
  for (let piece = 0; piece < pieces && !body.aborted; piece++) {
    await body.write('A C\n');
    await sleep(20);
  }
};

it('gives up on a file that stalls halfway', async () => {
  const url = await serving((body) => body.write('A C').then(() => new Promise(() => {})));
  expect(await download(url, log, { silenceMs: 50, totalMs: 99_000 })).toEqual({
    ok: false,
    problem: 'stalled',
  });
});

it('waits for a file that keeps coming, but not for ever', async () => {
  const [slow, endless] = await Promise.all([
    download(await serving(trickle(35)), log, { silenceMs: 600, totalMs: 99_000 }),
    download(await serving(trickle(Infinity)), log, { silenceMs: 99_000, totalMs: 100 }),
  ]);
  expect([slow.value.byteLength, endless.problem]).toEqual([35 * 4, 'stalled']);
});

it('stops reading a file that never ends', async () => {
  const url = await serving(async (body) => {
    while (!body.aborted) await body.write(new Uint8Array(2 ** 20));
  });
  expect(await download(url, log)).toEqual({ ok: false, problem: 'too-large' });
});

it('takes a file of exactly the limit, whole', async () => {
  const sent = Buffer.alloc(10 * 2 ** 20, 'A -> C\n');
  const { value } = await download(await serving((body) => body.write(sent)), log);
  expect(sent.equals(new Uint8Array(value))).toBe(true);
});

it('names itself as Discord asks, and sends no token', async () => {
  const { value } = await download(await answering((it) => it.json(it.req.header())), log);
  const headers = JSON.parse(String(Buffer.from(value)));
  expect(headers['user-agent']).toMatch(/^DiscordBot \(\S+, \d+\.\d+\.\d+\)$/);
  expect(headers).not.toHaveProperty('authorization');
});
