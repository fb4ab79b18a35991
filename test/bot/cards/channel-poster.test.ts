import { PermissionFlagsBits } from 'discord-api-types/v10';
import { expect, it, onTestFinished } from 'vitest';
import { ChannelPoster } from '../../../src/bot/cards/channel-poster.js';
import { Rest } from '../../../src/bot/rest/rest.js';
import { USUAL_TIMING } from '../../../src/bot/rest/timing.js';
import { notice } from '../../../src/views/parts.js';
import { startDiscord } from '../../support/world.js';
import { keptLog } from '../interactions/harness.js';

const POST = /^\/channels\/\d+\/messages$/;

async function startPoster(parts = {}) {
  const { discord } = await startDiscord();
  const { log } = await keptLog();
  const rest = new Rest(discord, { ...USUAL_TIMING, retryPauseMs: 1 });
  const poster = new ChannelPoster({ rest, log, ...parts });
  onTestFinished(() => poster.close().then(() => rest.close()));
  const channelId = discord.generalChannel().id;
  const post = (more = {}) =>
    poster.post({ channelId, message: notice('today'), nonce: 'day-1', ...more });
  return { discord, poster, channelId, post };
}

it('posts, pings only the one role, and edits without a ping', async () => {
  const { discord, poster, channelId, post } = await startPoster();
  const [fans, others] = ['Fans', 'Others'].map((name) => discord.addRole({ name }).id);
  const text = `<@&${fans}> <@&${others}> <@100000000000000009> @everyone`;
  const { messageId } = await post({ message: notice(text), roleId: fans });
  await post({ message: notice(text), nonce: 'day-2' });
  expect(await poster.edit({ channelId, messageId }, notice(`${text}!`))).toBe('edited');
  expect(discord.message(messageId).content).toBe(`${text}!`);
  expect(discord.pings).toEqual([{ messageId, kind: 'role', id: fans }]);

  discord.deleteMessage(messageId);
  expect(await poster.edit({ channelId, messageId }, notice('late'))).toBe('channel-gone');
});

it.each([
  ['the connection closes', { drop: true, landed: true }],
  ['Discord fails', { status: 502, landed: true }],
  ['Discord asks to wait', { retryAfterSeconds: 0.01 }],
])('posts once when %s, and when asked again', async (_, failure) => {
  const { discord, post } = await startPoster();
  discord.failNext({ path: POST, ...failure });
  const results = [await post(), await post()];
  const [{ id }, ...more] = discord.messages();
  expect([results, more]).toEqual([new Array(2).fill({ kind: 'posted', messageId: id }), []]);
});

it('tells a channel that is gone or forbidden, after one request each', async () => {
  const { discord, post } = await startPoster();
  const channels = [
    {},
    { appPermissions: 0n },
    { appPermissions: PermissionFlagsBits.ViewChannel },
    { type: 11, locked: true, archived: true },
  ].map((settings) => discord.addChannel({ name: 'news', ...settings }));
  discord.deleteChannel(channels[0].id);
  const results = await Promise.all(channels.map(({ id }) => post({ channelId: id })));
  expect(results.map(({ kind }) => kind)).toEqual([
    'channel-gone',
    'forbidden',
    'forbidden',
    'forbidden',
  ]);
  expect(discord.requests).toHaveLength(4);
});

it.each([
  ['unsure', { drop: true }],
  ['unsure', { status: 500 }],
  ['failed', { retryAfterSeconds: 3600 }],
  ['failed', { code: 200000 }],
])('is %s after %o', async (kind, failure) => {
  const { discord, post } = await startPoster();
  discord.failNext({ path: POST, times: 99, ...failure });
  expect(await post()).toEqual({ kind });
});

it('stays under the global limit, and lets an edit go first', async () => {
  const { discord, poster, channelId, post } = await startPoster();
  const { messageId } = await post();
  const posts = Array.from({ length: 55 }, (_, index) =>
    post({ channelId: discord.addChannel({ name: 'news' }).id, nonce: `n${index}` }),
  );
  await poster.edit({ channelId, messageId }, notice('edited'));
  expect(discord.messages().length).toBeLessThan(40);
  await Promise.all(posts);
  expect(discord.requests.map(({ status }) => status)).toEqual(new Array(57).fill(200));
});

it('fails what has not begun when it is closed', async () => {
  const { discord, poster, post } = await startPoster({ requestsASecond: 1 });
  await post();
  const posts = Array.from({ length: 30 }, (_, index) => post({ nonce: `n${index}` }));
  await poster.close();
  const posted = (await Promise.all(posts)).filter(({ kind }) => kind !== 'failed');
  expect(posted.length).toBeLessThanOrEqual(1);
  expect(discord.messages()).toHaveLength(1 + posted.length);
});
