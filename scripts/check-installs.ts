// Installs a copy of the project in each way that hosts do, and after each plays a game in
// Discord and opens the live board in a browser.
// To check one source of the package instead: npm run check:package -- git+file://$PWD
import assert from 'node:assert/strict';
import { execFileSync, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { type Member, startStandIn } from '../demo/discord/stand-in.js';
import { freePort } from '../src/cli/free-port.js';
import { launchBrowser } from '../test/demo/browser/launch.js';
import { buttonsOf } from '../test/support/reading.js';
import { BoardTab } from '../test/web/browser/tab.js';

const SOLUTION = ['A → C', 'A → B', 'C → B', 'A → C', 'B → A', 'B → C', 'A → C'];
const NOBODY = 65_534;
const QUIETLY = ['--no-audit', '--no-fund', '--prefer-offline', '--loglevel=error'];

const scratch = mkdtempSync(join(tmpdir(), 'hanoi-installs-'));
const clone = join(scratch, 'clone');
const discord = await startStandIn();
const browser = await launchBrowser();

function npm(cwd: string, args: string[], env: NodeJS.ProcessEnv = {}): string {
  const options = { cwd, env: { ...process.env, ...env }, encoding: 'utf8' } as const;
  return execFileSync('npm', [...args, ...QUIETLY], options);
}

/** An empty folder in which any user may write. */
function newFolder(): string {
  const folder = mkdtempSync(join(scratch, 'folder-'));
  chmodSync(folder, 0o777);
  return folder;
}

/** Runs a command, works with it once it has printed `ready`, and expects it to stop cleanly. */
async function whileRunning(
  [program = '', ...args]: string[],
  options: SpawnOptions,
  ready: RegExp,
  work: (match: string) => Promise<void>,
): Promise<void> {
  const PORT = String(await freePort());
  const env = {
    PATH: process.env.PATH,
    PORT,
    PUBLIC_URL: `http://127.0.0.1:${PORT}`,
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: `file:${join(newFolder(), 'hanoi.db')}`,
    npm_config_update_notifier: 'false',
  };
  const child = spawn(program, args, { ...options, env, stdio: 'pipe', timeout: 120_000 });
  child.stderr.pipe(process.stderr);
  const closed = once(child, 'close');
  try {
    await work(
      await new Promise<string>((resolve, reject) => {
        void closed.then(() => reject(new Error(`${program} ${args.join(' ')} ended early`)));
        createInterface(child.stdout).on('line', (line) => ready.exec(line)?.forEach(resolve));
      }),
    );
  } finally {
    child.kill();
    await closed;
  }
  // npm does not pass on the exit status of a script that was stopped by a signal.
  if (program !== 'npm') assert.deepEqual(await closed, [0, null]);
}

/** Exercises the database, the sprites, the catalogue and both kinds of worker task. */
function playWith(command: string[], options: SpawnOptions): Promise<void> {
  return whileRunning(command, options, /registered (?:the commands|globally)/i, async () => {
    const member = discord.member({ name: 'Player One' });
    const shown = async (line: string, format: RegExp) => {
      const { message } = await member.command(line);
      assert.ok(message);
      assert.match(String(discord.files(message)[0]?.bytes.toString('latin1', 0, 6)), format);
      return message;
    };
    let board = await shown('/hanoi play disks:3', /^.PNG/);
    for (const move of SOLUTION) board = (await member.press(board, move)).message ?? board;
    assert.match(JSON.stringify(board.components), /Play again/);
    await shown('/hanoi watch disks:2', /^GIF89a/);
    const file = { name: 'moves.txt', bytes: Buffer.from('A -> C') };
    const { message } = await member.command('/hanoi check disks:1', { files: { file } });
    assert.match(String(message?.embeds[0]?.title), /^Optimal/);
    await playOnLiveBoard(member);
  });
}

async function playOnLiveBoard(member: Member): Promise<void> {
  const { message } = await member.command('/hanoi play disks:3');
  assert.ok(message);
  const answer = await member.press(message, 'Open board');
  const tab = new BoardTab(await browser.newPage());
  await tab.open(buttonsOf(await answer.nextFollowUp())[0].url);
  await tab.drag(...SOLUTION);
  await tab.result.getByText('Solved!').waitFor();
  await tab.page.close();
}

function openDemo(command: string[], cwd: string): Promise<void> {
  return whileRunning([...command, '--port', '0'], { cwd }, /http:\S+/, async (url) => {
    const read = async (path: string): Promise<string> => {
      const response = await fetch(new URL(path, url));
      assert.equal(response.status, 200, path);
      return response.text();
    };
    const [page, styles] = [await read('/'), await read('/page.css')];
    const assets = (page + styles).match(/[\w-]+\.(?:js|woff2)\b/g) ?? [];
    assert.ok(assets.length > 1, 'The page has a script and a font');
    for (const asset of assets) await read(asset);
  });
}

async function checkInstall(args: string[], env: NodeJS.ProcessEnv = {}): Promise<void> {
  if (args[0] === 'ci') rmSync(join(clone, 'dist'), { recursive: true, force: true });
  npm(clone, args, env);
  await playWith(['npm', 'start'], { cwd: clone });
  await playWith([process.execPath, '.'], { cwd: clone });
  console.log(
    `Played after npm ${args.join(' ')}`,
    ...Object.entries(env).map((it) => `with ${it.join('=')}`),
  );
}

/** Changes the source as `git pull` would, with no install afterwards. */
function checkChangedSource(): void {
  const file = join(clone, 'src/cli/command-line.ts');
  const source = readFileSync(file, 'utf8');
  writeFileSync(file, source.replace('Start the bot', 'Start the new bot'));
  assert.match(
    String(execFileSync('npm', ['start', '--', '--help'], { cwd: clone })),
    /Start the new bot/,
  );
  console.log('Ran a changed source');
}

async function checkReadOnly(): Promise<void> {
  execFileSync('chmod', ['-R', 'a+rX,a-w', clone]);
  chmodSync(scratch, 0o755);
  try {
    // Nothing is read-only to root.
    const uid = process.getuid?.() === 0 ? NOBODY : undefined;
    await playWith([process.execPath, '.'], { cwd: clone, uid });
  } finally {
    execFileSync('chmod', ['-R', 'u+w', clone]);
  }
  console.log('Played in a read-only folder');
}

async function checkPackage(source: string): Promise<void> {
  const cwd = newFolder();
  const command = join(cwd, 'node_modules/.bin/hanoi-bot');
  writeFileSync(join(cwd, 'package.json'), '{ "private": true }');
  npm(cwd, ['install', source]);
  for (const tool of ['tsx', 'typescript', '@napi-rs/canvas']) {
    assert.ok(!existsSync(join(cwd, 'node_modules', tool)), `${tool} was installed`);
  }
  assert.match(String(execFileSync(command, ['--version'])), /^\d+\.\d+\.\d+\n$/);
  await playWith([command], { cwd });
  await openDemo([command, 'demo'], cwd);
  console.log('Played with the installed package, and opened its demo');
}

async function checkAll(): Promise<void> {
  const listed = execFileSync('git', [
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  ]);
  for (const file of String(listed).split('\0').filter(existsSync)) cpSync(file, join(clone, file));

  await checkInstall(['ci'], { NODE_ENV: 'production' });
  checkChangedSource();
  await checkInstall(['ci', '--omit=dev']);
  await checkReadOnly();
  await checkInstall(['ci', '--omit=dev', '--ignore-scripts']);
  await checkInstall(['ci']);
  await openDemo(['npm', 'run', 'demo', '--'], clone);
  const packed = npm(clone, ['pack']).trim().split('\n').at(-1) ?? '';
  await checkInstall(['prune', '--omit=dev']);
  await checkPackage(join(clone, packed));
}

try {
  const [, , source] = process.argv;
  await (source ? checkPackage(source) : checkAll());
} finally {
  await Promise.all([discord.close(), browser.close()]);
  rmSync(scratch, { recursive: true });
}
