// The live board with several processes, restarts and a distant database.
import { describe, expect, it } from 'vitest';
import { wayFrom } from '../play/playing.js';
import { databases, postgres, relayTo } from '../support/databases.js';
import { range } from '../support/oracles.js';
import { launch, launchBot } from '../support/process.js';
import { run, textOf, towerMoves } from '../support/reading.js';
import { startDiscord } from '../support/world.js';
import {
  boardSettings,
  linkTo,
  movesOf,
  post,
  startBoardWorld,
  useLink,
  visit,
} from '../web/world.js';

const batchOf = (version, labels) => ({ version, moves: movesOf(labels) });

/** The same request, as a load balancer would send it to another process. */
function onPort(url, { PORT }) {
  return Object.assign(new URL(url), { port: PORT });
}

it('two processes on PostgreSQL share a link, a visit, its moves and its race', async () => {
  const env = { DATABASE_URL: await postgres.create(), SHARD_COUNT: '2' };
  const ports = [await boardSettings(), await boardSettings()];
  const { discord, clock, one } = await startDiscord({ shards: 2 });
  clock.now = Date.now();
  const bots = ports.map(({ PORT }, shard) =>
    launch(discord, { env: { ...env, ...ports[0], PORT, SHARD_IDS: String(shard) } }),
  );
  await Promise.all([bots[0].printed(/Registered/), bots[1].printed(/Logged in/)]);

  const card = await run(one, '/hanoi race disks:3 pegs:3 start:tower');
  const board = await (await one.press(card, 'Race')).nextFollowUp();
  const link = await linkTo(one, board);
  const uses = await Promise.all(ports.map((port) => useLink(onPort(link, port))));
  expect(uses.map(({ status }) => status).sort()).toEqual([200, 401]);

  const { token, gameId } = uses.find(({ status }) => status === 200);
  const url = new URL(`api/games/${gameId}/moves`, link);
  const toBoth = (batch) => Promise.all(ports.map((port) => post(onPort(url, port), batch, token)));
  const way = towerMoves(3);
  for (const [version, move] of way.slice(0, -1).entries()) {
    const answers = await toBoth(batchOf(version, [move]));
    expect(answers.filter(({ game }) => !game)).toEqual([{ status: 200, version: version + 1 }]);
  }
  for (const { game } of await toBoth(batchOf(6, way.slice(6)))) {
    expect(game).toMatchObject({ moves: movesOf(way), result: { outcome: 'won' } });
  }

  await expect.poll(() => textOf(discord.message(board.id))).toContain('Solved!');
  await expect.poll(() => textOf(discord.message(card.id))).toMatch(/Player One.*7 moves.*🖐️/);
  expect(textOf(await run(one, '/hanoi stats'))).toContain('Other games won: 1');
});

describe.each(databases)('after kill -9 on $name', (database) => {
  async function startVisit() {
    const env = { DATABASE_URL: await database.create(), ...(await boardSettings()) };
    const { discord, clock, one } = await startDiscord();
    clock.now = Date.now();
    const bot = await launchBot(discord, { env });
    const board = await run(one, '/hanoi play');
    const page = await visit(one, board);
    return { env, discord, one, bot, page, shown: () => textOf(discord.message(board.id)) };
  }

  it('a win that arrives before the login is shown in Discord', async () => {
    const { env, discord, bot, page, shown } = await startVisit();
    const way = towerMoves(3);
    await page.move(...way.slice(0, 3));
    await bot.kill('SIGKILL');
    discord.refuseGateway(true);
    await launch(discord, { env }).printed(/Serving the live board/);
    expect((await page.move(...way.slice(3))).game.moves).toEqual(movesOf(way));
    await expect.poll(shown).toContain('Solved!');
  });

  it('a win that is sent again counts once, and is shown in Discord', async () => {
    const { env, discord, one, bot, page, shown } = await startVisit();
    const isEdit = ({ method }) => method === 'PATCH';
    discord.failNext({ method: 'PATCH', path: /webhooks/, hang: true });
    await page.move(...towerMoves(3));
    await expect.poll(() => discord.requests.some(isEdit)).toBe(true);
    await bot.kill('SIGKILL');
    await launchBot(discord, { env });
    expect(shown()).not.toContain('Solved!');

    expect((await page.send('moves', batchOf(0, towerMoves(3)))).game.result.outcome).toBe('won');
    await expect.poll(shown).toContain('Solved!');
    expect(textOf(await run(one, '/hanoi stats'))).toMatch(/· 1 win\b/);
  });
});

it('spends no time of a distant database on requests whose pages have given up', async () => {
  const relay = await relayTo(await postgres.create(), 'usual');
  const { one } = await startBoardWorld({ url: relay.url });
  const board = await run(one, '/hanoi puzzle');
  const page = await visit(one, board);
  const REQUESTS = 36;
  const leaving = new AbortController();
  const headers = { authorization: `Bearer ${page.token}` };
  Object.assign(relay, { delayMs: 200, roundTrips: 0 });
  const abandoned = range(1, REQUESTS).map(() =>
    fetch(page.url('open'), { method: 'POST', headers, signal: leaving.signal }).catch(() => {}),
  );
  await expect.poll(() => relay.roundTrips).toBeGreaterThan(12);
  leaving.abort();
  await Promise.all(abandoned);

  expect(await page.move(wayFrom(board)[0])).toEqual({ status: 200, version: 1 });
  // Each of them would read its visit and its game.
  expect(relay.roundTrips).toBeLessThan(2 * REQUESTS);
});
