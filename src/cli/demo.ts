import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startChat } from '../../demo/chat/server.js';
import { type StandIn, startStandIn } from '../../demo/discord/stand-in.js';
import { createLogger } from '../app/logger.js';
import { runBot } from '../app/run.js';
import { readSettings, readWhole } from '../config.js';
import { SetupProblem } from '../protocol/errors.js';
import { demoPageFolder, demoWithOptions } from '../runtime.js';
import { freePort } from './free-port.js';
import { stopSignal } from './stopping.js';

export interface Demo {
  readonly url: string;
  close(): Promise<void>;
}

const EXAMPLES = [
  '/hanoi play disks:3',
  '/hanoi puzzle',
  '/hanoi race disks:4 minutes:2',
  '/hanoi count disks:64 pegs:4',
  '/hanoi moves disks:8',
  '/hanoi-admin schedule channel:#general role:@Players',
];

export async function demo(port = '3000'): Promise<void> {
  if (!existsSync(demoPageFolder)) {
    throw new SetupProblem(
      'A production install leaves out what the demo’s page is made of. Run: npm ci --include=dev',
    );
  }
  const stopped = once(stopSignal('SIGINT', 'SIGTERM', 'SIGHUP'), 'abort');
  const { url, close } = await startDemo({ port: readWhole('--port', port, 0, 65_535) });
  console.log(`The demo is running. Open ${url}\nNothing is kept. Press Ctrl+C to stop.`);
  await stopped;
  await close();
}

/** The real bot, the stand-in for Discord and the chat page. No setting of the host's is read. */
export async function startDemo({
  port,
  pageFolder = demoPageFolder,
}: {
  port: number;
  pageFolder?: string;
}): Promise<Demo> {
  const discord = await startStandIn({ botName: 'Hanoi' });
  const chat = await startChat({ discord, port, pageFolder, examples: EXAMPLES }).catch(
    async (error: NodeJS.ErrnoException) => {
      await discord.close();
      throw portProblem(port, error);
    },
  );
  const folder = await mkdtemp(join(tmpdir(), 'hanoi-demo-'));
  const boardPort = await freePort();
  const settings = readSettings({
    PORT: String(boardPort),
    PUBLIC_URL: `http://127.0.0.1:${boardPort}`,
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: `file:${join(folder, 'hanoi.db')}`,
  });
  const stopping = new AbortController();
  // The start-up lines would offer an invite link to an application that does not exist.
  const log = await createLogger('warn');
  const running = runBot(settings, {
    log,
    signal: stopping.signal,
    startLog: log,
    publicHost: '127.0.0.1',
  });

  async function close(): Promise<void> {
    stopping.abort();
    await Promise.allSettled([chat.close(), running]);
    await discord.close();
    await rm(folder, { recursive: true, force: true }).catch(() => removeAfterExit(folder));
  }

  await Promise.race([registration(discord), running]).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return { url: chat.url, close };
}

/** libsql may hold its file until this process ends, and Windows deletes no file that is open. */
function removeAfterExit(folder: string): void {
  const program =
    'fs.promises.rm(process.argv[1], { recursive: true, force: true, maxRetries: 10 })';
  const options = { detached: true, stdio: 'ignore', windowsHide: true } as const;
  spawn(process.execPath, ['-e', program, folder], options).unref();
}

function registration(discord: StandIn): Promise<void> {
  return new Promise((resolve) => {
    discord.onChange(() => discord.commands().length > 0 && resolve());
  });
}

function portProblem(port: number, error: NodeJS.ErrnoException): Error {
  if (error.code !== 'EADDRINUSE' && error.code !== 'EACCES') return error;
  const state = error.code === 'EACCES' ? 'is reserved' : 'is already in use';
  return new SetupProblem(
    `Port ${port} ${state}. Pick another: ${demoWithOptions} --port ${port === 3001 ? 3002 : 3001}`,
  );
}
