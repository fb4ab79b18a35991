// A process to measure, with a stand-in for Discord and a database of its own.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { type StandIn, startStandIn } from '../demo/discord/stand-in.js';
import type { Constant } from './floor.js';
import type { Reading } from './probe.js';

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));
/** Inside node_modules, so that the floor finds discord.js. */
const COMPILED = pathOf('../node_modules/.cache/hanoi-bench');
const PROGRAMS = { bot: pathOf('../dist/src/main.js'), floor: join(COMPILED, 'floor.mjs') };

export interface Contender {
  readonly discord: StandIn;
  readonly folder: string;
  /** The floor takes a message as its constant. */
  read(constant?: Constant): Promise<Reading>;
  stop(): Promise<void>;
}

export async function startContender(
  program: keyof typeof PROGRAMS,
  { keepHistory = false, env = {} }: { keepHistory?: boolean; env?: NodeJS.ProcessEnv } = {},
): Promise<Contender> {
  // tsx would add its own memory to what is measured.
  await build({
    entryPoints: [pathOf('floor.ts'), pathOf('probe.ts')],
    outdir: COMPILED,
    outExtension: { '.js': '.mjs' },
  });
  const discord = await startStandIn({ keepHistory });
  const cwd = await mkdtemp(join(tmpdir(), 'hanoi-bench-'));
  const child = fork(PROGRAMS[program], {
    cwd,
    env: {
      NODE_OPTIONS: process.env.NODE_OPTIONS,
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      ...env,
    },
    execArgv: ['--import', join(COMPILED, 'probe.mjs')],
    serialization: 'advanced',
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const read: Contender['read'] = async (constant) => {
    child.send(constant ?? 'read');
    return (await once(child, 'message'))[0];
  };

  await new Promise<void>((resolve, reject) => {
    void exited.then(() => reject(new Error(`The ${program} ended early`)));
    createInterface(child.stdout as Readable).on('line', (line) => {
      if (line.includes('Logged in')) resolve();
      if (/"level":[456]0/.test(line) && !line.includes('gave no slot')) console.error(line);
    });
  });
  while (program === 'bot' && discord.commands().length === 0) await sleep(10);

  return {
    discord,
    folder: cwd,
    read,
    async stop() {
      child.kill();
      await exited;
      await discord.close();
      await rm(cwd, { recursive: true });
    },
  };
}
