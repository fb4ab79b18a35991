import { PermissionFlagsBits } from 'discord-api-types/v10';
import { expect, it, onTestFinished } from 'vitest';
import { DiscordCardSender, REQUESTS_PER_SECOND } from '../../src/bot/card-sender.js';
import { Rest } from '../../src/bot/rest/rest.js';
import { DEFAULT_TIMING } from '../../src/bot/rest/timing.js';
import { notice } from '../../src/views/parts.js';
import { testLogger } from '../support/log.js';
import { startDiscord } from '../support/world.js';

const POST = /^\/channels\/\d+\/messages$/;

async function startSender() {
  const { discord } = await startDiscord();
  const { log } = await testLogger();
  const rest = new Rest(discord, { ...DEFAULT_TIMING, retryPauseMs: 1 });
  const sender = new DiscordCardSender({ rest, log, requestsPerSecond: REQUESTS_PER_SECOND });
  onTestFinished(() => rest.close());
  const general = discord.generalChannel().id;
  const post = ({ channelId = general, message = notice('today'), nonce = 'day-1' } = {}) =>
    sender.post(channelId, message, nonce);
  return { discord, sender, post };
}

it('posts, pings only the one role, and edits without a ping', async () => {
  const { discord, sender, post } = await startSender();
  const [fans, others] = ['Fans', 'Others'].map((name) => discord.addRole({ name }).id);
  const content = `<@&${fans}> <@&${others}> <@100000000000000009> @everyone`;
  const { location } = await post({ message: { content, roleId: fans } });
  const { messageId } = location;
  await post({ message: { content }, nonce: 'day-2' });
  await sender.edit(location, { content: `${content}!`, roleId: fans });
  expect(discord.message(messageId).content).toBe(`${content}!`);
  expect(discord.pings).toEqual([{ messageId, kind: 'role', id: fans }]);

  discord.deleteMessage(messageId);
  expect(await sender.edit(location, notice('late'))).toEqual({ kind: 'gone' });
});

it.each([
  ['the connection closes', { drop: true, landed: true }],
  ['Discord fails', { status: 502, landed: true }],
  ['Discord asks to wait', { retryAfterSeconds: 0.01 }],
])('posts once when %s, and when asked again', async (_, failure) => {
  const { discord, post } = await startSender();
  discord.failNext({ path: POST, ...failure });
  const results = [await post(), await post()];
  const [{ id }, ...more] = discord.messages();
  expect([results.map(({ location }) => location.messageId), more]).toEqual([[id, id], []]);
});

it('tells a channel that is gone or forbidden, after one request each', async () => {
  const { discord, post } = await startSender();
  const channels = [
    {},
    { appPermissions: 0n },
    { appPermissions: PermissionFlagsBits.ViewChannel },
    { type: 11, locked: true, archived: true },
  ].map((settings) => discord.addChannel({ name: 'news', ...settings }));
  discord.deleteChannel(channels[0].id);
  const results = await Promise.all(channels.map(({ id }) => post({ channelId: id })));
  expect(results.map(({ kind }) => kind)).toEqual(['gone', 'refused', 'refused', 'refused']);
  expect(discord.requests).toHaveLength(4);
});

it.each([
  ['unsure', { drop: true }],
  ['unsure', { status: 500 }],
  ['failed', { retryAfterSeconds: 3600 }],
  ['refused', { code: 200000 }],
])('is %s after %o', async (kind, failure) => {
  const { discord, post } = await startSender();
  discord.failNext({ path: POST, times: 99, ...failure });
  expect(await post()).toMatchObject({ kind });
});

it('stays under the global limit, and lets an edit go first', async () => {
  const { discord, sender, post } = await startSender();
  const { location } = await post();
  const posts = Array.from({ length: 55 }, (_, index) =>
    post({ channelId: discord.addChannel({ name: 'news' }).id, nonce: `n${index}` }),
  );
  await sender.edit(location, notice('edited'));
  expect(discord.messages().length).toBeLessThan(40);
  await Promise.all(posts);
  expect(discord.requests.map(({ status }) => status)).toEqual(new Array(57).fill(200));
});
