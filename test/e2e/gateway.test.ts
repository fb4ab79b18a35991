import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createLogger } from '../../src/app/logger.js';
import { runBot } from '../../src/app/run.js';
import { readSettings } from '../../src/config.js';
import { sqlite } from '../support/databases.js';
import { freePort } from '../support/process.js';
import { positionOf, press, run, textOf } from '../support/reading.js';
import { startDiscord, startWorld } from '../support/world.js';

const GATEWAY_BOT = /\/gateway\/bot$/;
const timing = { firstPauseMs: 10, outageCheckMs: 50 };

/** Unlike `startWorld`, it does not wait for a login. */
async function startBot(discord, env = {}) {
  const settings = readSettings({
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: await sqlite.create(),
    ...env,
  });
  const lines = [];
  const log = await createLogger('info', { write: (line) => lines.push(line) });
  const stopping = new AbortController();
  const running = runBot(settings, { log, signal: stopping.signal, timing });
  const stop = () => {
    stopping.abort();
    return running;
  };
  onTestFinished(() => stop().catch(() => {}));
  return { running, stop, logText: () => lines.join('') };
}

async function expectAnswers({ logText }, member) {
  await expect.poll(logText).toContain('Registered');
  expect(textOf(await run(member, '/hanoi count disks:3'))).toContain('7 moves');
}

/** The stand-in behind a front that answers 502 where `isFailing` says so, as Cloudflare may. */
async function frontFor(discord, isFailing) {
  const behind = new URL(discord.apiUrl);
  const front = createServer(async (request, response) => {
    if (isFailing(request.url)) return response.writeHead(502).end();
    const { method, headers } = request;
    const answer = await fetch(new URL(request.url, behind), {
      method,
      headers: { authorization: headers.authorization ?? '', 'content-type': 'application/json' },
      ...(method !== 'GET' && { body: request, duplex: 'half' }),
    });
    response.writeHead(answer.status, { 'content-type': answer.headers.get('content-type') ?? '' });
    response.end((await answer.text()).replace(`ws://${behind.host}`, `ws://${headers.host}`));
  });
  front.on('upgrade', ({ url, headers }, socket) => {
    socket.on('error', () => {});
    if (isFailing('gateway')) return socket.end('HTTP/1.1 502 Bad Gateway\r\n\r\n');
    const onward = connect(behind.port, behind.hostname).on('error', () => {});
    const fields = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${url} HTTP/1.1\r\n${fields.join('')}\r\n`);
    socket.pipe(onward).pipe(socket);
  });
  await once(front.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => front.close().closeAllConnections());
  return { DISCORD_API_URL: `http://127.0.0.1:${front.address().port}/api` };
}

describe('at the first login', () => {
  it('an hour’s 429 is told at once, is not asked again, and can be stopped', async () => {
    const { discord } = await startDiscord();
    discord.failNext({ path: GATEWAY_BOT, retryAfterSeconds: 3600 });
    const bot = await startBot(discord);
    await expect.poll(bot.logText).toMatch(/Shared hosts get blocked.*Trying again in 60 minutes/);
    await bot.stop();
    expect(discord.requests).toHaveLength(1);
  });

  it('a short 429 is waited out, without talk of a block', async () => {
    const { discord, one } = await startDiscord();
    discord.failNext({ path: GATEWAY_BOT, retryAfterSeconds: 0.05 });
    const bot = await startBot(discord);
    await expectAnswers(bot, one);
    expect(bot.logText()).toContain('(HTTP 429). Trying again in 1 second.');
  });

  it.each([
    ['the login', GATEWAY_BOT],
    ['the application', /\/applications\/(?:@|%40)me$/],
    ['the commands', /\/commands$/],
  ])('a 5xx for %s is told and tried again', async (_, path) => {
    const { discord, one } = await startDiscord();
    discord.failNext({ path, status: 503, times: 5 });
    const bot = await startBot(discord);
    await expectAnswers(bot, one);
    expect(bot.logText().match(/Discord is failing \(HTTP 503\). Trying again in/g)).toHaveLength(
      5,
    );
    expect(discord.identifies).toHaveLength(1);
  });

  it('so is a 5xx for discord.js’s own request, after the bot’s went through', async () => {
    const { discord, one } = await startDiscord();
    let asked = 0;
    const isFailing = (url) => GATEWAY_BOT.test(url) && ++asked === 2;
    const bot = await startBot(discord, await frontFor(discord, isFailing));
    await expectAnswers(bot, one);
    expect(bot.logText()).toContain('HTTP 502');
    expect(discord.identifies).toHaveLength(1);
  });

  it('a gateway that fails is told, with the proxy that it cannot use, and tried again', async () => {
    const { discord, one } = await startDiscord();
    let isDown = true;
    const front = await frontFor(discord, (url) => url === 'gateway' && isDown);
    const bot = await startBot(discord, { ...front, https_proxy: 'http://127.0.0.1:1' });
    await expect
      .poll(bot.logText)
      .toMatch(/502.*is down.*https_proxy is set, but the gateway cannot use a proxy/);
    isDown = false;
    await expectAnswers(bot, one);
    expect(discord.identifies).toHaveLength(1);
  });

  it('a failed connection names HTTPS_PROXY if that is set, and never its value', async () => {
    const { discord } = await startDiscord();
    const closed = { DISCORD_API_URL: `http://127.0.0.1:${await freePort()}/api` };
    const failureWith = async (env) =>
      (await startBot(discord, { ...closed, ...env })).running.catch(({ message }) => message);
    expect(await failureWith({})).toMatch(/ECONNREFUSED.*\nCheck DISCORD_API_URL, or unset it\.$/);
    const told = await failureWith({ HTTPS_PROXY: 'http://me:s3cret@127.0.0.1:1' });
    expect(told).toContain('HTTPS_PROXY is set, but the gateway cannot use a proxy');
    expect(told).not.toContain('s3cret');
  });
});

describe('the gateway', () => {
  async function watchedWorld() {
    const port = await freePort();
    const world = await startWorld({
      env: { HEALTH_PORT: String(port) },
      runOptions: { timing },
    });
    const health = async () => (await fetch(`http://127.0.0.1:${port}/healthz`)).status;
    return { ...world, health };
  }

  it.each([
    ['drops', (discord) => discord.dropGateway(), 1],
    ['closes with an unknown error', (discord) => discord.dropGateway(4000), 1],
    ['asks to reconnect', (discord) => discord.askToReconnect(), 1],
    ['invalidates the session', (discord) => discord.invalidateSession(false), 2],
  ])('%s, and the game goes on', async (_, fault, logins) => {
    const { discord, one, logText, health } = await watchedWorld();
    const board = await run(one, '/hanoi play');
    fault(discord);
    await expect.poll(logText).toContain('Reconnecting');
    await expect.poll(health).toBe(200);
    expect(positionOf(await press(one, board, 'A → C'))).toBe('A: 3 2; B: -; C: 1');
    expect(discord.identifies).toHaveLength(logins);
    expect(discord.requests.filter(({ method }) => method === 'PUT')).toHaveLength(1);
  });

  it('invalidates the session when logins are short, and the bot waits', async () => {
    const { discord, logText } = await startWorld({
      standIn: { loginsRemaining: 500 },
      runOptions: { timing },
    });
    discord.invalidateSession(false);
    await expect.poll(logText).toContain('Only 499 of');
    await expect.poll(logText).toContain('connection to Discord is down');
    expect(discord.identifies).toHaveLength(1);
  });

  it('is unhealthy for as long as it refuses connections', async () => {
    const { discord, one, health, logs, logText } = await watchedWorld();
    const before = logs.length;
    const since = () => logs.slice(before);
    const said = () =>
      since()
        .map(({ msg }) => msg)
        .join();
    discord.refuseGateway(true);
    discord.dropGateway();
    await expect.poll(health).toBe(503);
    expect(discord.connectedShards()).toEqual([]);
    await expect.poll(said).toContain('connection to Discord is down');
    discord.refuseGateway(false);
    await expect.poll(said).toContain('connection to Discord is back');
    expect(since().filter(({ level }) => level >= 40)).toHaveLength(1);
    await expect.poll(health).toBe(200);
    expect(textOf(await run(one, '/hanoi count disks:3'))).toContain('7 moves');
    expect(logText()).not.toContain('proxy');
  });

  it('closes for good, and the bot ends with advice', async () => {
    const { discord, one } = await startDiscord();
    const bot = await startBot(discord);
    await expectAnswers(bot, one);
    discord.dropGateway(4011);
    await expect(bot.running).rejects.toThrow('Raise SHARD_COUNT');
  });
});
