import { describe, expect, it } from 'vitest';
import { button, FORM, PIXEL, row, shop } from './tiny-bot.js';

const picture = (description) => ({
  embeds: [{ image: { url: 'attachment://dot.png' } }],
  files: [{ name: 'dot.png', attachment: PIXEL, description }],
  components: [row(button('Go'), button('Stop', { disabled: true }))],
});
const codes = (list) => list.map(({ code }) => code);

describe('messages', () => {
  it('reaches the bot from a channel, a thread and a DM', async () => {
    const { discord, bot, amber } = await shop();
    bot.handle = (it) => it.reply(`${it.user.displayName} ${it.guildId} ${it.context}`);
    const say = async (place) =>
      (await discord.member({ id: amber.id, name: 'Amber', ...place }).command('/shop look'))
        .message;
    expect((await say({})).content).toBe(`Amber ${discord.guildId} 0`);
    expect((await say({ channel: 'thread' })).content).toBe(`Amber ${discord.guildId} 0`);
    expect((await say({ guildId: null })).content).toBe('Amber null 1');
    expect(discord.rejections).toEqual([]);
  });

  it('stamps interactions with the given clock', async () => {
    let now = Date.UTC(2030, 0, 1);
    const { bot, amber } = await shop({ now: () => now });
    bot.handle = (it) => it.reply(String(it.createdTimestamp));
    now -= 5000;
    expect((await amber.command('/shop look')).message.content).toBe(String(now));
  });

  it('serves an embedded upload, and keeps, replaces or clears it on an update', async () => {
    const { discord, bot, amber } = await shop();
    bot.handle = (it) => it.reply(picture('first'));
    const { message } = await amber.command('/shop look');
    expect(message.attachments).toEqual([]);
    expect(message.embeds[0].image).toMatchObject({ width: 1, height: 1 });
    expect(Buffer.from(await (await fetch(message.embeds[0].image.url)).arrayBuffer())).toEqual(
      PIXEL,
    );

    const after = async (update) => {
      bot.handle = (it) => it.update(update);
      return discord.files((await amber.press(message, 'Go')).message).map((it) => it.description);
    };
    expect(await after({ content: 'kept' })).toEqual(['first']);
    expect(await after(picture('second'))).toEqual(['second']);
    expect(await after({ embeds: [], files: [] })).toEqual([]);
    expect(discord.message(message.id).content).toBe('kept');
    expect(message.content).toBe('');
    expect(discord.files(message)).toEqual([
      { name: 'dot.png', description: 'first', bytes: PIXEL },
    ]);
  });

  it('lets a member press only what they could', async () => {
    const { discord, bot, amber } = await shop();
    bot.handle = (it) => it.reply({ ...picture('dot'), flags: 64 });
    const { message } = await amber.command('/shop look');
    await expect(amber.press(message, 'Stop')).rejects.toThrow('disabled');
    await expect(amber.press(message, 'Run')).rejects.toThrow('among: Go, Stop');
    await expect(discord.member({ name: 'Blue' }).press(message, 'Go')).rejects.toThrow('private');
  });

  it('carries a menu choice, and a modal with the message that opened it', async () => {
    const { bot, amber } = await shop();
    const menu = { type: 3, custom_id: 'menu', options: [{ label: 'Tea', value: 't' }] };
    bot.handle = (it) => it.reply({ components: [row(menu)] });
    const { message } = await amber.command('/shop look');
    bot.handle = (it) => it.showModal({ ...FORM, title: it.values[0] });
    const { modal } = await amber.choose(message, 'Tea');
    expect(modal.title).toBe('t');
    bot.handle = (it) => it.update(it.fields.getTextInputValue('word'));
    await expect(amber.submit(modal, 'x')).rejects.toThrow('between 2 and 10');
    expect((await amber.submit(modal, 'milk')).message).toMatchObject({
      id: message.id,
      content: 'milk',
    });
  });

  it('fixes privacy at the defer, and lets a first follow-up replace it', async () => {
    const { bot, amber } = await shop();
    bot.handle = async (it) => {
      await it.deferReply();
      await it.followUp({ content: 'one', flags: 64 });
      await it.followUp({ content: 'two', flags: 64 });
    };
    const answer = await amber.command('/shop look');
    expect(answer).toMatchObject({
      type: 5,
      deferred: true,
      message: { content: 'one', flags: 0 },
    });
    await answer.nextFollowUp();
    expect(await answer.nextFollowUp()).toMatchObject({ content: 'two', flags: 64 });

    bot.handle = (it) => it.deferReply({ flags: 64 }).then(() => it.editReply('done'));
    expect((await amber.command('/shop look')).message).toMatchObject({
      content: 'done',
      flags: 64,
    });
  });

  it('works without history', async () => {
    const { discord, bot, amber } = await shop({ keepHistory: false });
    bot.handle = (it) => it.reply(picture('dot'));
    const { message } = await amber.command('/shop look');
    bot.handle = (it) => it.deferUpdate().then(() => it.editReply('next'));
    const next = (await amber.press(message, 'Go')).message;
    expect(next).toMatchObject({ id: message.id, content: 'next' });
    expect(discord.files(next)).toHaveLength(1);
    expect([...discord.messages(), ...discord.requests]).toEqual([]);
  });
});

describe('refusals', () => {
  const raw = (it, body) =>
    it.client.rest.post(`/interactions/${it.id}/${it.token}/callback`, { body, auth: false });

  it.each([
    ['an empty message', 50006, {}, (it) => raw(it, { type: 4, data: {} })],
    ['a long message', 50035, {}, (it) => it.reply('x'.repeat(2001))],
    ['an update of no message', 50035, {}, (it) => raw(it, { type: 7, data: { content: 'x' } })],
    ['a large file', 50045, { attachmentSizeLimit: 10 }, (it) => it.reply(picture('dot'))],
    ['a file without permission', 50013, { appPermissions: 0n }, (it) => it.reply(picture('dot'))],
    ['an early follow-up', 10015, {}, (it) => it.webhook.send('x')],
  ])('refuses %s, and still takes a good answer', async (_name, code, seat, attempt) => {
    const { discord, bot } = await shop();
    bot.handle = (it) => attempt(it).catch((error) => it.reply(String(error.code)));
    const { message } = await discord.member({ name: 'Blue', ...seat }).command('/shop look');
    expect(message.content).toBe(String(code));
    expect(codes(discord.rejections)).toEqual([code]);
  });

  it('refuses a second answer, and a modal that answers a modal', async () => {
    const { discord, bot, amber } = await shop();
    bot.handle = (it) => it.showModal(FORM).then(() => raw(it, { type: 5 }));
    const { modal } = await amber.command('/shop look');
    await expect.poll(() => codes(bot.errors)).toEqual([40060]);
    bot.handle = (it) => raw(it, { type: 9, data: FORM }).catch(() => it.reply('no'));
    await amber.submit(modal, { word: 'hello' });
    expect(codes(discord.rejections)).toEqual([40060, 50035]);
  });

  it('refuses a late answer', async () => {
    const { discord, bot, amber } = await shop({ deadlineMs: 20 });
    const received = new Promise((resolve) => {
      bot.handle = resolve;
    });
    await expect(amber.command('/shop look')).rejects.toThrow('did not respond');
    await expect((await received).reply('late')).rejects.toMatchObject({ code: 10062 });
    expect(codes(discord.rejections)).toEqual([10062]);
  });
});

describe('planned failures', () => {
  it('fails, rate-limits and lands requests without blaming the bot', async () => {
    const { discord, bot, amber } = await shop();
    const statuses = () =>
      discord.requests.filter((it) => it.method === 'POST').map((it) => it.status);
    discord.failNext({ path: /callback/, times: 2 });
    discord.failNext({ path: /callback/, retryAfterSeconds: 0.01 });
    await amber.command('/shop look');
    expect(statuses()).toEqual([500, 500, 429, 204]);

    discord.failNext({ path: /callback/, landed: true });
    expect((await amber.command('/shop look')).message.content).toBe('Hello');
    await expect.poll(() => codes(bot.errors)).toEqual([40060]);
    expect(discord.rejections).toEqual([]);
  });

  it('leaves a request hanging', async () => {
    const { discord, bot } = await shop();
    discord.failNext({ path: /users/, hang: true });
    const abort = new AbortController();
    const request = bot.client.rest.get('/users/@me', { signal: abort.signal });
    await expect
      .poll(() => discord.requests.at(-1))
      .toMatchObject({ path: '/users/@me', status: 0 });
    abort.abort();
    await expect(request).rejects.toThrow('abort');
  });

  it('knows that a deleted message is gone', async () => {
    const { discord, bot, amber } = await shop();
    const { message } = await amber.command('/shop look');
    discord.deleteMessage(message.id);
    bot.handle = (it) => it.update('x').catch((error) => it.reply(String(error.code)));
    expect((await amber.pressId(message, 'any')).message.content).toBe('10008');
  });
});
