import { describe, expect, it } from 'vitest';
import { commandFaults } from '../../demo/discord/command-limits.js';
import { option, SHOP, shop } from './tiny-bot.js';

describe('registering', () => {
  it('returns commands as Discord does, and guards guilds and entry points', async () => {
    const { discord, bot } = await shop();
    const commands = bot.client.application.commands;
    const [registered] = discord.commands();
    expect(registered).toMatchObject({ type: 1, nsfw: false, default_member_permissions: null });
    expect(registered.options[1].options[1]).toEqual(option(10, 'weight'));
    expect((await commands.fetch()).first().id).toBe(registered.id);

    await commands.set([SHOP], discord.guildId);
    expect(discord.commands(discord.guildId)).toMatchObject([{ guild_id: discord.guildId }]);
    await expect(commands.set([], '123456789012345678')).rejects.toMatchObject({ code: 50001 });
    await expect(commands.set([{ ...SHOP, name: 'Shop' }])).rejects.toMatchObject({ code: 50035 });
    discord.setCommands([{ type: 4, name: 'launch', handler: 2 }]);
    await expect(commands.set([SHOP])).rejects.toMatchObject({ code: 50240 });
  });

  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const wordy = (index) => option(3, `o${index}`, { description: 'x'.repeat(100) });
  it.each([
    ['lower case', [option(3, 'Big')]],
    ['description', [option(3, 'a', { description: 'x'.repeat(101) })]],
    ['come first', [option(3, 'a'), option(3, 'b', { required: true })]],
    ['two of a', [option(3, 'a'), option(4, 'a')]],
    ['beside', [option(1, 'a'), option(4, 'b')]],
    ['another type', [option(4, 'a', { choices: [{ name: 'x', value: 'x' }] })]],
    ['25', many(26, wordy)],
    ['8000', many(4, (index) => option(1, `s${index}`, { options: many(25, wordy) }))],
  ])('finds the fault: %s', (fault, options) => {
    expect(commandFaults([{ ...SHOP, options }])).toEqual([expect.stringContaining(fault)]);
  });
});

describe('typing a command', () => {
  it('reads every kind of option', async () => {
    const { discord, bot, amber } = await shop();
    discord.member({ name: 'Blue Player' });
    bot.handle = async (it) => {
      const values = ['count', 'weight', 'note', 'size', 'gift'].map(
        (n) => it.options.get(n).value,
      );
      const list = await (await fetch(it.options.getAttachment('list').url)).text();
      await it.reply(JSON.stringify([...values, it.options.getUser('for').displayName, list]));
    };
    const { message } = await amber.command(
      '/shop order note:A: 3 2; B: - count: 7 weight:1e-3 size:extra large gift:True for:@Blue Player',
      { files: { list: { name: 'my list.txt', bytes: Buffer.from('tea') } } },
    );
    expect(JSON.parse(message.content)).toEqual([
      7,
      0.001,
      'A: 3 2; B: -',
      'E',
      true,
      'Blue Player',
      'tea',
    ]);
  });

  it.each([
    ['hello', 'Start with /shop'],
    ['/shop', 'look, order, or announce'],
    ['/shop look now', 'takes no options'],
    ['/shop order', '"count": this option is required'],
    ['/shop order 3', 'name:value'],
    ['/shop order amount:3', 'no option "amount"'],
    ['/shop order count:3 colour:red', 'no option "colour"'],
    ['/shop order count:', 'specify a value'],
    ['/shop order count:1.5', 'valid integer'],
    ['/shop order count:1,000', 'drop the comma: write 1000'],
    ['/shop order count:1001', 'between 1 and 1,000'],
    ['/shop order count:1 count:2', 'only once'],
    ['/shop order count:1 size:huge', 'Small or Extra large'],
    ['/shop order count:1 gift:yes', 'True or False'],
    ['/shop order count:1 for:@nobody', 'not a valid user'],
    ['/shop order count:1 list:a.txt', 'attach a file'],
    [`/shop order count:1 note:${'x'.repeat(31)}`, '30 characters'],
  ])('explains %s', async (line, advice) => {
    const { amber } = await shop();
    await expect(amber.command(line)).rejects.toThrow(advice);
  });

  it('offers a command for guilds only in no DM', async () => {
    const { discord } = await shop();
    discord.setCommands([{ ...SHOP, contexts: [0] }]);
    const member = discord.member({ name: 'Blue', guildId: null });
    await expect(member.command('/shop look')).rejects.toThrow('No commands');
  });

  it('can misstate a file, and fail or stall its download', async () => {
    const { bot, amber } = await shop();
    bot.handle = async (it) => {
      const { url, size } = it.options.getAttachment('list');
      const response = await fetch(url);
      const { value } = await response.body.getReader().read();
      await it.reply(`${size} ${response.status} ${response.ok && value.length}`);
    };
    const send = async (extra) => {
      const list = { name: 'a.txt', bytes: Buffer.from('tea'), ...extra };
      return (await amber.command('/shop order count:1', { files: { list } })).message.content;
    };
    expect(await send({ declaredSize: 1 })).toBe('1 200 3');
    expect(await send({ download: 'fail' })).toBe('3 500 false');
    expect(await send({ download: 'stall' })).toBe('3 200 1');
  });
});
