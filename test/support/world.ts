// The real bot in this process, with a stand-in for Discord and a database of its own.
import { PermissionFlagsBits } from 'discord-api-types/v10';
import { expect, onTestFinished } from 'vitest';
import { startStandIn } from '../../demo/discord/stand-in.js';
import { runBot } from '../../src/app/run.js';
import { readSettings } from '../../src/config.js';
import { seededRandom } from '../solver/samples.js';
import { sqlite } from './databases.js';
import { testLogger } from './log.js';

export const SERVER = '100000000000000001';
export const OTHER_SERVER = '100000000004194305';
export const NO_FILES = PermissionFlagsBits.EmbedLinks;
export const MINUTE = 60_000;
export const DAY = 86_400_000;

/** A Wednesday. */
const NOON = Date.UTC(2031, 2, 12, 12);

export async function startDiscord(options = {}) {
  const clock = { now: NOON };
  const discord = await startStandIn({
    now: () => clock.now,
    guilds: [SERVER, OTHER_SERVER],
    ...options,
  });
  onTestFinished(async () => {
    await discord.close();
    expect(discord.rejections).toEqual([]);
  });
  return {
    discord,
    clock,
    one: discord.member({ name: 'Player One' }),
    two: discord.member({ name: 'Player Two' }),
    moderator: discord.member({ name: 'Moderator', permissions: PermissionFlagsBits.ManageGuild }),
  };
}

export async function startWorld({
  database = sqlite,
  url = '',
  standIn = {},
  env = {},
  awaitCommands = true,
  runOptions = {},
} = {}) {
  const databaseUrl = url || (await database.create());
  const standInWorld = await startDiscord(standIn);
  const { discord, clock } = standInWorld;
  const { log, logs } = await testLogger();
  let stop = async () => {};

  async function start(changedEnv = {}) {
    const stopping = new AbortController();
    const settings = readSettings({
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      DATABASE_URL: databaseUrl,
      ...env,
      ...changedEnv,
    });
    const seen = logs.length;
    const running = runBot(settings, {
      log,
      signal: stopping.signal,
      now: () => clock.now,
      random: seededRandom(7),
      ...runOptions,
    });
    stop = () => {
      stopping.abort();
      return running;
    };
    const wanted = awaitCommands ? /registered (?:the commands|globally|in server)/i : /Logged in/;
    await Promise.race([
      running,
      expect.poll(() => logs.slice(seen).some(({ msg }) => wanted.test(msg))).toBe(true),
    ]);
  }

  onTestFinished(() => stop());
  await start();
  return {
    ...standInWorld,
    databaseUrl,
    logs,
    logText: () => logs.map(({ msg }) => msg).join('\n'),
    start,
    stop: () => stop(),
    async restart(changedEnv = {}) {
      await stop();
      await start(changedEnv);
    },
  };
}
