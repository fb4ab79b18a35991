// The compiled command line, as a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { temporaryFolder } from './databases.js';
import { printOnFailure } from './log.js';

export const compiled = (path) => new URL(`../../dist/${path}`, import.meta.url);
const MAIN = fileURLToPath(compiled('src/main.js'));

/** The process inherits none of the caller's settings, and always talks to a stand-in. */
export function launch(
  discord,
  { args = [], env = {}, cwd = temporaryFolder(), stdout = 'pipe' } = {},
) {
  const child = spawn(process.execPath, [MAIN, ...args], {
    cwd,
    stdio: ['ignore', stdout, 'pipe'],
    env: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, ...env },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (data) => (output += data));
  const ended = once(child, 'close').then(([code]) => ({ code, output }));
  const kill = (signal) => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(async () => void (await kill('SIGKILL')));
  printOnFailure(`The output of ${['hanoi-bot', ...args].join(' ')}`, () => output);
  return {
    pid: child.pid,
    ended,
    kill,
    output: () => output,
    printed: (pattern) => expect.poll(() => output, { timeout: 40_000 }).toMatch(pattern),
  };
}

export async function launchBot(discord, options = {}) {
  const bot = launch(discord, options);
  await bot.printed(/registered (?:the commands|globally)/i);
  return bot;
}

export { freePort } from '../../src/cli/free-port.js';
