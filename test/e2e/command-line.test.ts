import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { build } from 'esbuild';
import Sqlite from 'libsql';
import { describe, expect, it, onTestFinished } from 'vitest';
import { databases, sqlite, temporaryFolder } from '../support/databases.js';
import { freePort, launch, launchBot } from '../support/process.js';
import { positionOf, press, run, textOf, win } from '../support/reading.js';
import { startDiscord, startWorld } from '../support/world.js';

function expectPlainFailure({ code, output }, ...phrases) {
  expect(code).toBe(1);
  for (const phrase of phrases) expect(output).toContain(phrase);
  expect(output).not.toMatch(/^\s+at |s3cret/m);
}

describe('starting', () => {
  it('reads a .env as Windows saves it, and makes its database beside it', async () => {
    const { discord, one } = await startDiscord();
    const cwd = temporaryFolder();
    writeFileSync(
      join(cwd, '.env'),
      `\ufeffDISCORD_TOKEN = "Bot ${discord.token}" \r\nDISCORD_GUILD_ID=\r\nLOG_LEVEL=ERROR\r\n`,
    );
    const bot = await launchBot(discord, { cwd, env: { DISCORD_TOKEN: '' } });
    expect(textOf(await run(one, '/hanoi play'))).toContain('Moves: 0');
    expect(statSync(join(cwd, 'data/hanoi.db')).mode & 0o777).toBe(0o600);
    const { code, output } = await bot.kill('SIGINT');
    expect(code).toBe(0);
    expect(
      output
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).msg),
    ).toContainEqual(expect.stringContaining('Invite link'));
  });

  it.each([
    [{ DISCORD_TOKEN: '' }, ['DISCORD_TOKEN is not set', 'main.js demo']],
    [{ DISCORD_TOKEN: 's3cret' }, ['rejected DISCORD_TOKEN', 'Reset Token']],
    [{ DISCORD_TOKEN: 's3cret\n✓' }, ['DISCORD_TOKEN']],
    [{ DISCORD_GUILD_ID: 's3cret' }, ['DISCORD_GUILD_ID must be']],
    [{ DATABASE_URL: 'file:.' }, ['DATABASE_URL', 'not a folder']],
  ])('fails plainly with %o, before it spends a login', async (env, phrases) => {
    const { discord } = await startDiscord();
    expectPlainFailure(await launch(discord, { env }).ended, ...phrases);
    expect(discord.identifies).toEqual([]);
    discord.rejections.length = 0;
  });

  it('fails plainly when Discord, the database or the health port cannot be had', async () => {
    const { discord } = await startDiscord();
    const closed = `127.0.0.1:${await freePort()}`;
    const faults = {
      DISCORD_API_URL: `http://${closed}/api`,
      DATABASE_URL: `postgres://hanoi:s3cret@${closed}/hanoi?connect_timeout=0.2`,
      HEALTH_PORT: new URL(discord.apiUrl).port,
    };
    await Promise.all(
      Object.entries(faults).map(async ([name, value]) =>
        expectPlainFailure(await launch(discord, { env: { [name]: value } }).ended, name),
      ),
    );
    expect(discord.identifies).toEqual([]);
  });

  it('refuses a database of a newer release, untouched', async () => {
    const { discord, databaseUrl, stop } = await startWorld();
    await stop();
    const path = databaseUrl.replace('file:', '');
    const file = new Sqlite(path);
    file.exec(
      "insert into kysely_migration values ('999-future', '2040-01-01'); pragma wal_checkpoint(truncate)",
    );
    file.close();
    const before = readFileSync(path);
    expectPlainFailure(
      await launch(discord, { env: { DATABASE_URL: databaseUrl } }).ended,
      'newer release',
    );
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  it('waits when the daily logins run short, and can be stopped meanwhile', async () => {
    const { discord } = await startDiscord({ loginsRemaining: 3 });
    const bot = launch(discord);
    await bot.printed(/Only 3 of Discord's 1000 daily logins/);
    expect((await bot.kill('SIGTERM')).code).toBe(0);
    expect(discord.identifies).toEqual([]);
  });

  it('loads none of the demo, and for a check none of the bot', async () => {
    const { metafile } = await build({
      entryPoints: ['src/main.ts'],
      bundle: true,
      write: false,
      metafile: true,
      platform: 'node',
      format: 'esm',
      packages: 'external',
    });
    function loadedFor(...entries) {
      const loaded = new Set(['src/main.ts']);
      for (const file of loaded) {
        for (const { path, kind } of metafile.inputs[file]?.imports ?? []) {
          const isSubcommand = kind === 'dynamic-import' && path.startsWith('src/cli/');
          if (!isSubcommand || entries.some((name) => path === `src/cli/${name}.ts`))
            loaded.add(path);
        }
      }
      return [...loaded].join('\n');
    }
    expect(loadedFor('command-line', 'start')).toContain('src/app/run.ts');
    expect(loadedFor('command-line', 'start')).not.toMatch(/demo|canvas/);
    expect(loadedFor('check')).toContain('src/check/check.ts');
    expect(loadedFor('check')).not.toMatch(/discord\.js|src\/(?:bot|store|config)/);
  });
});

describe('stopping', () => {
  it('finishes what is in flight on SIGTERM', async () => {
    const { discord, one } = await startDiscord();
    const bot = await launchBot(discord);
    discord.failNext({ path: /\/callback$/, retryAfterSeconds: 0.5 });
    const answer = run(one, '/hanoi play');
    await expect.poll(() => discord.requests.map(({ status }) => status)).toContain(429);
    expect((await bot.kill('SIGTERM')).code).toBe(0);
    expect(textOf(await answer)).toContain('Moves: 0');
  });

  it('does not outlive npm start', async () => {
    const { discord } = await startDiscord();
    const env = {
      PATH: process.env.PATH,
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      DATABASE_URL: await sqlite.create(),
    };
    // A copy of the manifest, so that a .env in the clone is not read.
    const cwd = temporaryFolder();
    copyFileSync('package.json', join(cwd, 'package.json'));
    symlinkSync(resolve('index.js'), join(cwd, 'index.js'));
    const npm = spawn('npm', ['start', '--no-update-notifier'], { cwd, env });
    onTestFinished(() => void npm.kill());
    const output = text(npm.stdout);
    await expect.poll(() => discord.connectedShards()).toEqual([0]);
    npm.kill('SIGTERM');
    expect(await output).toContain('Stopped');
    await expect.poll(() => discord.connectedShards()).toEqual([]);
  });

  it('names the token when it is reset', async () => {
    const { discord } = await startDiscord({ token: 's3cret' });
    const bot = await launchBot(discord);
    discord.resetToken();
    expectPlainFailure(await bot.ended, 'rejected DISCORD_TOKEN');
    discord.rejections.length = 0;
  });
});

it('has --help and --version, and explains wrong arguments', async () => {
  const { discord } = await startDiscord();
  const ended = (...args) => launch(discord, { args }).ended;
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await ended('--version')).toEqual({ code: 0, output: `${version}\n` });
  expect(await ended('--help')).toEqual({
    code: 0,
    output: expect.stringMatching(/hanoi-bot demo.*hanoi-bot check.*DISCORD_LOCALE/s),
  });
  expectPlainFailure(await ended('backup'), 'backup FILE');
  expectPlainFailure(await ended('--colour'), '--colour');
  expectPlainFailure(await ended('demo', '--port', 'x'), '--port must be');
  expectPlainFailure(await ended('demo', '--port', new URL(discord.apiUrl).port), 'already in use');
});

it('hands check its own arguments and exit code, without a token', async () => {
  const { discord } = await startDiscord();
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, 'moves.txt'), 'A -> C');
  const check = (...args) =>
    launch(discord, { args: ['check', ...args], cwd, env: { DISCORD_TOKEN: '' } }).ended;
  const ends = await Promise.all([
    check('--disks', '1', 'moves.txt'),
    check('--disks=2', 'moves.txt'),
    check('--port'),
  ]);
  expect(ends.map(({ code }) => code)).toEqual([0, 1, 2]);
  expect(ends[0].output).toMatch(/^moves.txt: Optimal/);
  expect(readdirSync(cwd)).toEqual(['moves.txt']);
});

it('an interrupted backup leaves nothing, and fails', async () => {
  const { discord, databaseUrl, stop } = await startWorld();
  await stop();
  const file = new Sqlite(databaseUrl.replace('file:', ''));
  file.exec('create table ballast as select zeroblob(60000000)');
  file.close();
  const cwd = temporaryFolder();
  const watcher = watch(cwd);
  onTestFinished(() => watcher.close());
  const backup = launch(discord, {
    args: ['backup', 'b.db'],
    cwd,
    env: { DATABASE_URL: databaseUrl },
  });
  await once(watcher, 'change');
  expectPlainFailure(await backup.kill('SIGINT'), 'No backup was made: it was interrupted.');
  expect(readdirSync(cwd)).toEqual([]);
});

it('the demo ignores the real token and database', async () => {
  const { discord } = await startDiscord();
  const cwd = temporaryFolder();
  const port = await freePort();
  const demo = launch(discord, {
    args: ['demo', `--port=${port}`],
    cwd,
    env: { DATABASE_URL: 'file:real.db', SHARD_COUNT: 'x' },
  });
  await demo.printed(`http://127.0.0.1:${port}`);
  expect((await demo.kill('SIGINT')).code).toBe(0);
  expect([
    discord.requests,
    existsSync(join(cwd, 'real.db')),
    existsSync(join(cwd, 'data')),
  ]).toEqual([[], false, false]);
});

it('unregister removes leftover commands', async () => {
  const { discord } = await startWorld();
  expect((await launch(discord, { args: ['unregister', 'global'] }).ended).code).toBe(0);
  expect(discord.commands()).toEqual([]);
});

describe('posted buttons and results work on', () => {
  async function expectCarriedOver(carry, url) {
    const world = await startWorld();
    const { discord, one, databaseUrl, restart } = world;
    await win(world, one);
    const board = await press(one, await run(one, '/hanoi play'), 'A → C');
    const { code, output } = await launch(discord, {
      args: carry(databaseUrl),
      env: { DATABASE_URL: databaseUrl },
    }).ended;
    expect(code, output).toBe(0);
    await press(one, board, 'C → B');
    await restart({ DATABASE_URL: url });
    expect(positionOf(await press(one, board, 'A → B'))).toBe('A: 3; B: 2; C: 1');
    expect(textOf(await run(one, '/hanoi leaderboard'))).toContain('Player One');
    expectPlainFailure(
      await launch(discord, { args: carry(databaseUrl), env: { DATABASE_URL: databaseUrl } }).ended,
      'name a new',
    );
    return output;
  }

  it('a backup of the running bot', async () => {
    const url = await sqlite.create();
    expect(await expectCarriedOver(() => ['backup', url.replace('file:', '')], url)).toContain(
      'Backed up',
    );
  });

  for (const { name, available, create } of databases) {
    it.skipIf(!available)(`a copy into ${name}`, async () => {
      const url = await create();
      expect(await expectCarriedOver((from) => ['copy', from, url], url)).toMatch(
        /games: 2 of 2[\s\S]*verified/,
      );
    });
  }
});
