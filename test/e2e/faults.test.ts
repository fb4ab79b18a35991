import { execFileSync } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { describe, expect, it, onTestFinished } from 'vitest';
import { postgres, relayTo, temporaryFolder } from '../support/databases.js';
import { freePort, launch } from '../support/process.js';
import { isPrivate, positionOf, press, run, textOf } from '../support/reading.js';
import { startDiscord, startWorld } from '../support/world.js';

const CALLBACK = /\/callback$/;
const AFTER_ONE_MOVE = 'A: 3 2; B: -; C: 1';

const HASTY = { runOptions: { timing: { retryPauseMs: 1 } } };

const outcomeOfMove = (logs) => logs.findLast(({ command }) => command === 'button move')?.outcome;

async function watchedWorld(options = {}) {
  const port = await freePort();
  const world = await startWorld({ ...options, env: { HEALTH_PORT: String(port) } });
  return { ...world, ...monitorOn(port) };
}

function monitorOn(port) {
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  return {
    health: async () => (await get('/healthz')).status,
    metrics: async () => (await get('/metrics')).text(),
  };
}

describe('when REST answers', () => {
  it.each([
    ['429', { retryAfterSeconds: 0.02 }],
    ['500', { status: 500, times: 2 }],
    ['500 to a request that landed', { status: 500, landed: true }],
  ])('%s, the move is still shown once', async (_, failure) => {
    const { discord, one, logs } = await startWorld(HASTY);
    const board = await run(one, '/hanoi play');
    discord.failNext({ path: CALLBACK, ...failure });
    expect(positionOf(await press(one, board, 'A → C'))).toBe(AFTER_ONE_MOVE);
    await expect.poll(() => outcomeOfMove(logs)).toBe('ok');
    expect(discord.messages()).toHaveLength(1);
  });

  it.each([
    ['500 every time', { status: 500, times: 4 }],
    ['unknown interaction', { code: 10062 }],
    ['unknown message', { code: 10008 }],
    ['unknown channel', { code: 10003 }],
    ['not at all', { hang: true }],
  ])('%s, the next press shows the true board', async (_, failure) => {
    const { discord, one, logs } = await startWorld({
      runOptions: { timing: { retryPauseMs: 1, requestMs: 1500, callbackWithinMs: 1500 } },
    });
    const board = await run(one, '/hanoi play');
    discord.failNext({ path: CALLBACK, ...failure });
    const lost = expect(one.press(board, 'A → C')).rejects.toThrow();
    await expect.poll(() => outcomeOfMove(logs)).toBe('undelivered');
    const repaired = await press(one, board, 'A → B');
    expect([positionOf(repaired), textOf(repaired)]).toEqual([
      AFTER_ONE_MOVE,
      expect.stringContaining('Moves: 1'),
    ]);
    await discord.close();
    await lost;
  });

  it('that the message is invalid, the member gets an apology whose id is in the log', async () => {
    // While the worker starts, the bot must not defer: the deferral would take the refusal.
    const { discord, one, logs } = await startWorld({
      standIn: { deadlineMs: 30_000 },
      runOptions: { timing: { deferAfterMs: 30_000 } },
    });
    const { modal } = await one.command('/hanoi check disks:3');
    discord.failNext({ path: CALLBACK, code: 50035 });
    const { message } = await one.submit(modal, 'confidential homework');
    const { errorId } = logs.find(({ level }) => level === 50);
    expect([isPrivate(message), message.content]).toEqual([
      true,
      expect.stringContaining(`\`${errorId}\``),
    ]);
    const token = discord.requests.findLast(({ path }) => CALLBACK.test(path)).path.split('/')[3];
    for (const secret of ['confidential', token, discord.token])
      expect(JSON.stringify(logs)).not.toContain(secret);
  });
});

it('a game whose message was deleted can be resumed', async () => {
  const { discord, one } = await startWorld();
  const board = await press(one, await run(one, '/hanoi play'), 'A → C');
  discord.deleteMessage(board.id);
  expect(positionOf(await run(one, '/hanoi resume'))).toBe(AFTER_ONE_MOVE);
});

describe('the database', () => {
  async function expectOutage({ one, health, metrics }, begin, end) {
    const board = await run(one, '/hanoi play');
    await begin();
    const answers = await Promise.all([one.press(board, 'A → C'), one.command('/hanoi play')]);
    for (const answer of answers) {
      const told =
        answer.message && isPrivate(answer.message) ? answer.message : await answer.nextFollowUp();
      expect([isPrivate(told), told.content]).toEqual([true, expect.stringContaining('try again')]);
    }
    expect(
      textOf(await press(one, await run(one, '/hanoi count disks:8'), 'Show moves', 'Next')),
    ).toContain('Moves 21–40');
    expect(await health()).toBe(503);
    expect(await metrics()).toContain(
      'hanoi_errors_total{command="button move",kind="unavailable"} 1',
    );

    await end();
    await expect.poll(health).toBe(200);
    expect(positionOf(await press(one, board, 'A → C'))).toBe(AFTER_ONE_MOVE);
  }

  it('is locked, and then is not', async () => {
    const world = await watchedWorld();
    const intruder = new Sqlite(world.databaseUrl.replace('file:', ''));
    onTestFinished(() => void intruder.close());
    await expectOutage(
      world,
      () => intruder.exec('begin immediate'),
      () => intruder.exec('rollback'),
    );
  });

  // With a limit of one byte on its files, a process can write no more than on a full disk.
  it.skipIf(process.platform !== 'linux')('is full, as is the log, and then is not', async () => {
    const port = await freePort();
    const place = await startDiscord();
    const logFile = openSync(join(temporaryFolder(), 'log'), 'w');
    onTestFinished(() => closeSync(logFile));
    const { pid } = launch(place.discord, { env: { HEALTH_PORT: String(port) }, stdout: logFile });
    await expect.poll(() => place.discord.commands()).not.toEqual([]);
    const limitFiles = (bytes) => () =>
      execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
    await expectOutage({ ...place, ...monitorOn(port) }, limitFiles(1), limitFiles('unlimited'));
  });

  it.skipIf(!postgres.available).each(['down', 'hanging'])(
    'is %s, and then is not',
    async (state) => {
      const relay = await relayTo(await postgres.create());
      const world = await watchedWorld({ url: relay.url });
      await expectOutage(
        world,
        () => relay.set(state),
        () => relay.set('up'),
      );
    },
  );
});

it('/metrics counts and times each command', async () => {
  const { one, metrics } = await watchedWorld();
  for (const disks of [1, 2]) await run(one, `/hanoi count disks:${disks}`);
  await expect.poll(metrics).toContain('hanoi_interactions_total{command="hanoi count"} 2');
  expect(await metrics()).toContain(
    'hanoi_interaction_duration_seconds_count{command="hanoi count"} 2',
  );
});
