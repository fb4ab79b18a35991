import { get } from 'node:http';
import { MessageFlags, PermissionFlagsBits } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { LINE_FIELD, MAX_UPLOAD_BYTES } from '../../demo/chat/api.js';
import { startChat } from '../../demo/chat/server.js';
import { button, row, SHOP, shop } from './tiny-bot.js';

/** No script is run here, so the page's source will do. */
const pageFolder = 'demo/page';

async function chatWithShop() {
  const { discord, bot } = await shop();
  const { url, close } = await startChat({ discord, port: 0, pageFolder, examples: [] });
  onTestFinished(close);
  const post = (seat, path, body) =>
    fetch(`${url}/api/members/${seat}/channels/0/${path}`, { method: 'POST', body });
  const command = (seat, line, file) => {
    const form = new FormData();
    form.set(LINE_FIELD, line);
    if (file) form.set('list', new File([file], 'list.txt'));
    return post(seat, 'command', form);
  };
  const channel = async (seat) =>
    (await fetch(`${url}/api/members/${seat}/channels/0/view`)).json();
  return { discord, bot, url, post, command, channel };
}

test('serves the page under a policy that confines it to its own origin', async () => {
  const response = await fetch((await chatWithShop()).url);
  expect(await response.text()).toContain('Local preview');
  expect(response.headers.get('content-security-policy')).toContain("default-src 'self';");
});

test.each([{ host: 'example.invalid' }, { origin: 'http://example.invalid' }, { origin: 'null' }])(
  'refuses a request with %j',
  async (headers) => {
    const { url } = await chatWithShop();
    const response = await new Promise((resolve) =>
      get(`${url}/api/members/0/channels/0/view`, { headers }, resolve),
    );
    expect(response.resume().statusCode).toBe(403);
  },
);

test('rejects with EADDRINUSE on a busy port', async () => {
  const { discord, url } = await chatWithShop();
  const port = Number(new URL(url).port);
  await expect(startChat({ discord, port, pageFolder, examples: [] })).rejects.toMatchObject({
    code: 'EADDRINUSE',
  });
});

test('gives Manage Server, and the commands that need it, to Player One alone', async () => {
  const { discord, channel } = await chatWithShop();
  const default_member_permissions = String(PermissionFlagsBits.ManageGuild);
  discord.setCommands([SHOP, { name: 'boss', description: 'Boss', default_member_permissions }]);
  const [one, two] = [await channel(0), await channel(1)];
  expect(one.members).toMatchObject([
    { id: one.viewerId, name: 'Player One', managesServer: true },
    { id: two.viewerId, name: 'Player Two', managesServer: false },
    { name: 'Player Three', managesServer: false },
  ]);
  expect(one.commands.map(({ name }) => name)).toEqual(['shop', 'boss']);
  expect(two.commands.map(({ name }) => name)).toEqual(['shop']);
});

test('neither sends a private message to the other member nor lets them press it', async () => {
  const { bot, post, command, channel } = await chatWithShop();
  bot.handle = (it) => it.reply({ components: [row(button('Go'))], flags: MessageFlags.Ephemeral });
  await command(0, '/shop look');
  expect((await channel(1)).messages).toEqual([]);
  const press = JSON.stringify({ messageId: (await channel(0)).messages[0].id, customId: 'Go' });
  expect((await post(1, 'press', press)).status).toBe(400);
  expect((await post(0, 'press', press)).status).toBe(200);
});

test('passes on a file at the limit, and refuses a larger one', async () => {
  const { bot, command, channel } = await chatWithShop();
  bot.handle = (it) => it.reply(String(it.options.getAttachment('list').size));
  await command(0, '/shop order count:1', Buffer.alloc(MAX_UPLOAD_BYTES));
  const refused = await command(0, '/shop order count:1', Buffer.alloc(MAX_UPLOAD_BYTES + 100_000));
  expect(refused.status).toBe(413);
  expect((await channel(0)).messages).toMatchObject([{ content: String(MAX_UPLOAD_BYTES) }]);
});

test.each([
  ['command', 'no form'],
  ['press', '{'],
  ['press', '{"messageId":1}'],
  ['submit', '{"modalId":"gone","texts":{}}'],
  ['language', '{"locale":"xx"}'],
  ['suggest', '{"line":"/shop look"}'],
  ['dismiss', '{"messageId":"1"}'],
])('answers %s with %s by naming the problem', async (path, body) => {
  const response = await (await chatWithShop()).post(0, path, body);
  expect([response.status, await response.json()]).toEqual([400, { problem: expect.any(String) }]);
});
