// Refusals by Discord, and mistakes of set-up, each named for what it is.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { LANGUAGES, sourceOf } from '../../src/text/catalogue.js';
import { launch, launchBot } from '../support/process.js';
import { isPrivate, run, textOf } from '../support/reading.js';
import { startDiscord, startWorld } from '../support/world.js';

const CALLBACK = /\/callback$/;
const warningsOf = (logs) => logs.filter(({ level }) => level >= 40);

it.each([
  ['an answer', 'count disks:3', CALLBACK],
  ['a deferred answer', 'watch disks:2', /\/messages\//],
])('names AutoMod when it blocks %s, and logs no bug', async (_, line, path) => {
  const { discord, one, logs } = await startWorld();
  discord.failNext({ path, code: 200000 });
  const answer = await one.command(`/hanoi ${line}`);
  const told = answer.deferred ? await answer.nextFollowUp() : answer.message;
  expect([isPrivate(told), told.content]).toEqual([true, expect.stringContaining('AutoMod')]);
  expect(warningsOf(logs)).toMatchObject([{ level: 40, msg: expect.stringContaining('AutoMod') }]);
});

describe('a 403 from Cloudflare at start is named', () => {
  const NAMED = {
    code: 1,
    output: expect.stringMatching(/Cloudflare.*HTTP 403.*\n.*another address/),
  };

  it('when it is a page', async () => {
    const { discord } = await startDiscord();
    const front = createServer((_, response) => response.writeHead(403).end('<h1>Blocked</h1>'));
    await once(front.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => front.close().closeAllConnections());
    const env = { DISCORD_API_URL: `http://127.0.0.1:${front.address().port}/api` };
    expect(await launch(discord, { env }).ended).toEqual(NAMED);
  });

  it('when it is code 40333', async () => {
    const { discord } = await startDiscord();
    discord.failNext({ path: /\/gateway\/bot$/, status: 403, code: 40333 });
    expect(await launch(discord).ended).toEqual(NAMED);
  });
});

it('registers in English and warns when Discord refuses the translations', async () => {
  const { discord, start, stop, logs } = await startWorld();
  await stop();
  discord.setCommands([]);
  discord.failNext({ path: /\/commands$/, method: 'PUT', code: 50035 });
  await start();
  expect(discord.commands()).toHaveLength(2);
  expect(JSON.stringify(discord.commands())).not.toContain('"de":');
  expect(warningsOf(logs)).toMatchObject([{ msg: expect.stringContaining('in English only') }]);
  const member = discord.member({ name: 'Player', locale: 'de' });
  expect(textOf(await run(member, '/hanoi count disks:3'))).toContain('7 Züge');
});

it('tells a new application which install link adds the bot', async () => {
  const { logText } = await startWorld({ standIn: { userInstalls: true } });
  await expect.poll(logText).toContain('own install link adds the commands without the bot');
  const { searchParams } = new URL(/Invite link: (\S+)/.exec(logText())[1]);
  expect(Object.fromEntries(searchParams)).toMatchObject({
    scope: 'bot applications.commands',
    integration_type: '0',
  });
});

it('writes no arrow that Discord would show as an emoji', async () => {
  const { one } = await startWorld();
  expect(textOf(await run(one, '/hanoi play rules:adjacent'))).toContain('A ⇄ B ⇄ C');
  expect(LANGUAGES.filter((language) => /[↔-↙↩↪]/.test(sourceOf(language)))).toEqual([]);
});

it('says at start when Node.js lacks the number formats of a language in use', async () => {
  const { logs, restart } = await startWorld();
  const englishOnly = vi
    .spyOn(Intl.NumberFormat, 'supportedLocalesOf')
    .mockImplementation((locales) => [locales].flat().filter((name) => name.startsWith('en')));
  onTestFinished(() => englishOnly.mockRestore());
  await restart({ DISCORD_LOCALE: 'en-US' });
  expect(warningsOf(logs)).toEqual([]);
  await restart();
  expect(warningsOf(logs)).toMatchObject([
    { msg: expect.stringMatching(/no number formats for .*\bru\b.*apk add icu-data-full/) },
  ]);
});

it('logs a bug with a stack trace in the TypeScript source', async () => {
  const { discord, one } = await startDiscord();
  const bot = await launchBot(discord);
  discord.failNext({ path: CALLBACK, code: 50035 });
  await one.command('/hanoi count disks:3');
  await bot.printed(/"stack":"[^"]*\bat [^"]*rest\.ts:\d+/);
  expect(bot.output()).not.toMatch(/rest\.js:\d+/);
});
