import { PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { describe, expect, it } from 'vitest';
import { commandFaults } from '../../demo/discord/command-limits.js';
import { button, option, row, SHOP, shop } from './tiny-bot.js';

const ELSEWHERE = '1200000000000000000';
const GROUP = '1300000000000000000';
const codes = (list) => list.map(({ code }) => code);
const commandsOf = (discord) => `/applications/${discord.applicationId}/commands`;

describe('user installs', () => {
  it('takes a command for users only where the application allows them', async () => {
    const { discord, bot } = await shop();
    const { rest } = bot.client;
    const register = (extra) => rest.put(commandsOf(discord), { body: [{ ...SHOP, ...extra }] });
    const allowed = async () =>
      Object.keys((await rest.get('/applications/@me')).integration_types_config);
    expect(await allowed()).toEqual(['0']);
    await expect(register({ integration_types: [0, 1] })).rejects.toMatchObject({ code: 50035 });
    discord.allowUserInstalls(true);
    expect(await allowed()).toEqual(['0', '1']);
    expect(await register({})).toMatchObject([{ integration_types: [0, 1] }]);

    const seats = [{}, { guildId: ELSEWHERE, install: 'user' }, { groupDm: GROUP }];
    const offered = () =>
      seats.map((seat) => discord.member({ name: 'Blue', ...seat }).commands().length);
    expect(offered()).toEqual([1, 1, 1]);
    await register({ contexts: [0, 1] });
    expect(offered()).toEqual([1, 1, 0]);
    await register({ integration_types: [0] });
    expect(offered()).toEqual([1, 0, 0]);
  });

  it('names the group, the language and the installer, who need not be the presser', async () => {
    const { discord, bot } = await shop({ userInstalls: true });
    bot.handle = (it) =>
      it.reply({
        content: [it.context, it.channelId, it.locale, it.authorizingIntegrationOwners[1]].join(),
        components: [row(button('Go'))],
      });
    const owner = discord.member({ name: 'Owner', groupDm: GROUP, locale: 'ru' });
    const guest = discord.member({ name: 'Guest', groupDm: GROUP, install: 'none' });
    const { message } = await owner.command('/shop look');
    expect(message.content).toBe(`2,${GROUP},ru,${owner.id}`);
    expect((await guest.press(message, 'Go')).message.content).toBe(`2,${GROUP},en-US,${owner.id}`);
    await expect(guest.command('/shop look')).rejects.toThrow('No commands');
  });

  it('forces answers private without Use External Apps, and allows five follow-ups', async () => {
    const { discord, bot } = await shop({ userInstalls: true });
    const flagsFor = async (seat) =>
      (await discord.member({ name: 'Blue', guildId: ELSEWHERE, ...seat }).command('/shop look'))
        .message.flags;
    expect(await flagsFor({ install: 'user' })).toBe(0);
    expect(await flagsFor({ install: 'both', permissions: 0n })).toBe(0);
    bot.handle = async (it) => {
      await it.reply('first');
      for (const count of '123456') await it.followUp(count);
    };
    expect(await flagsFor({ install: 'user', permissions: 0n })).toBe(64);
    await expect.poll(() => codes(bot.errors)).toEqual([40094]);
    expect(discord.messages().at(-1)).toMatchObject({ content: '5', flags: 64 });
  });
});

describe('translations', () => {
  it('lists them only when asked, without those that equal the default', async () => {
    const { discord, bot } = await shop();
    const description_localizations = { de: 'Ein Laden', fr: SHOP.description };
    await bot.client.rest.put(commandsOf(discord), {
      body: [{ ...SHOP, description_localizations }],
    });
    const list = async (query) => (await bot.client.rest.get(commandsOf(discord) + query))[0];
    expect(JSON.stringify(await list(''))).not.toContain('localizations');
    expect((await list('?with_localizations=true')).description_localizations).toEqual({
      de: 'Ein Laden',
    });
  });

  it('limits each, and counts the longest towards the total', () => {
    const faults = (description_localizations, subcommands = 1) => {
      const options = [...'abcdefghijklmnopqrstuvwxy'].map((name) =>
        option(3, name, { description_localizations }),
      );
      const branches = [...'abcd'].slice(0, subcommands).map((it) => option(1, it, { options }));
      return commandFaults([{ ...SHOP, options: branches }]).join();
    };
    expect(faults({ de: 'x'.repeat(101) })).toContain('description_localizations.de');
    expect(faults({ es: 'x' })).toContain('description_localizations');
    expect(faults({ de: 'x'.repeat(70), fr: 'x'.repeat(70) }, 4)).toBe('');
    expect(faults({ de: 'x', fr: 'x'.repeat(80) }, 4)).toContain('8000');
  });
});

describe('channels, roles and autocomplete', () => {
  it('resolves a channel and a role', async () => {
    const { discord, bot, amber } = await shop();
    const news = discord.addChannel({ name: 'news', appPermissions: 1024n });
    discord.addChannel({ name: 'voice', type: 2 });
    const fans = discord.addRole({ name: 'Big Fans', mentionable: false });
    let resolved;
    bot.client.ws.on('INTERACTION_CREATE', ({ data }) => ({ resolved } = data));
    await amber.command('/shop announce in:#news to:@big fans');
    expect(resolved.channels[news.id]).toMatchObject({ type: 0, app_permissions: '1024' });
    expect(resolved.roles[fans.id]).toMatchObject({ name: 'Big Fans', mentionable: false });
    await amber.command('/shop announce in:general to:@everyone');
    expect(Object.keys(resolved.roles)).toEqual([discord.guildId]);
    await expect(amber.command('/shop announce in:#voice')).rejects.toThrow('valid channel');
    await expect(amber.command('/shop announce to:<@&404>')).rejects.toThrow('valid role');
  });

  it('asks for suggestions, and takes only 25 choices for an answer', async () => {
    const { discord, bot, amber } = await shop();
    bot.handle = async (it) => {
      const choice = { name: `${it.options.getFocused()}ris`, value: 'x' };
      const callback = `/interactions/${it.id}/${it.token}/callback`;
      await it.client.rest.post(callback, { body: { type: 5 }, auth: false }).catch(() => {});
      await it.respond(Array(26).fill(choice)).catch(() => it.respond([choice]));
    };
    expect(await amber.suggest('/shop announce in:#nowhere city:Pa')).toMatchObject([
      { name: 'Paris' },
    ]);
    expect(codes(discord.rejections)).toEqual([50035, 50035]);
  });
});

describe('posts', () => {
  async function poster(options = {}) {
    const clock = { now: Date.UTC(2030, 0, 1) };
    const place = await shop({ now: () => clock.now, ...options });
    const channel = place.discord.addChannel({ name: 'news' });
    const path = `/channels/${channel.id}/messages`;
    const post = (body) => place.bot.client.rest.post(path, { body });
    return { ...place, clock, channel, path, post };
  }

  it('needs the channel, the bot and its permissions', async () => {
    const { discord, channel, post } = await poster();
    const codeAfter = (change) => {
      Object.assign(channel, change);
      return post({ embeds: [{ title: 'News' }] }).catch(({ code }) => code);
    };
    const { ViewChannel, SendMessages, EmbedLinks } = Permission;
    expect(await codeAfter({})).toMatchObject({ channel_id: channel.id });
    expect(await codeAfter({ type: 11, archived: true })).toBe(50083);
    expect(await codeAfter({ locked: true })).toBe(160005);
    Object.assign(channel, { archived: false, locked: false });
    expect(await codeAfter({ appPermissions: ViewChannel | SendMessages | EmbedLinks })).toBe(
      50013,
    );
    expect(await codeAfter({ type: 0, appPermissions: ViewChannel | SendMessages })).toBe(50013);
    expect(await codeAfter({ appPermissions: SendMessages })).toBe(50001);
    discord.removeGuild(discord.guildId);
    expect(await codeAfter({ appPermissions: Permission.Administrator })).toBe(50001);
    discord.deleteChannel(channel.id);
    expect(await codeAfter({})).toBe(10003);
    expect([...discord.messages(), ...discord.rejections]).toEqual([]);
  });

  it('remembers a nonce for a few minutes', async () => {
    const { discord, clock, post } = await poster();
    const body = { content: 'News', nonce: 'today', enforce_nonce: true };
    expect((await post(body)).id).toBe((await post(body)).id);
    clock.now += 3 * 60_000;
    await post(body);
    expect(discord.messages()).toHaveLength(2);
    await expect(post({ ...body, nonce: 'x'.repeat(26) })).rejects.toMatchObject({ code: 50035 });
  });

  it('pings only what is allowed and mentionable', async () => {
    const { discord, channel, post } = await poster();
    const role = discord.addRole({ name: 'Fans', mentionable: false });
    const pinged = async (allowed_mentions) => {
      const { id } = await post({ content: `<@&${role.id}> @everyone`, allowed_mentions });
      return discord.pings.filter((it) => it.messageId === id).map((it) => it.kind);
    };
    expect(await pinged({ roles: [role.id] })).toEqual([]);
    role.mentionable = true;
    expect(await pinged({ roles: [role.id] })).toEqual(['role']);
    expect(await pinged({ parse: [] })).toEqual([]);
    role.mentionable = false;
    channel.appPermissions |= Permission.MentionEveryone;
    expect(await pinged(undefined)).toEqual(['role', 'everyone']);
  });

  it('holds the bot’s token to the global limit', async () => {
    const { discord, path } = await poster({ requestsPerSecond: 5 });
    const request = {
      method: 'POST',
      headers: { authorization: `Bot ${discord.token}` },
      body: '{"content":"News"}',
    };
    const answers = await Promise.all(
      Array.from({ length: 12 }, () => fetch(`${discord.apiUrl}/v10${path}`, request)),
    );
    const refused = answers.find(({ status }) => status === 429);
    expect(refused.headers.get('retry-after')).toBe('1');
    expect(await refused.json()).toMatchObject({ global: true });
  });

  it('lets a press’s token edit the post and its own follow-up for 15 minutes', async () => {
    const { discord, bot, amber, clock, path, post } = await poster();
    const card = await post({ content: 'none', components: [row(button('Join'))] });
    await bot.client.rest.patch(`${path}/${card.id}`, { body: { content: 'soon' } });
    let press;
    bot.handle = (it) => {
      press = it;
      return it.deferUpdate();
    };
    const answer = await amber.press(card, 'Join', { until: 'acknowledged' });
    await expect.poll(() => press.deferred).toBe(true);
    await press.followUp({ content: 'yours', flags: 64, components: [row(button('Move'))] });
    const { id } = await answer.nextFollowUp();
    clock.now += 15 * 60_000 - 1;
    await press.editReply('one');
    await press.editReply({ message: id, content: 'moved' });
    expect(discord.message(id)).toMatchObject({ content: 'moved', flags: 64 });
    clock.now += 1;
    await expect(press.editReply('two')).rejects.toMatchObject({ code: 50027 });
    expect(discord.edits(card.id).map(({ message }) => message.content)).toEqual(['soon', 'one']);
  });
});

it('repeats an event', async () => {
  const { discord, bot, amber } = await shop();
  await amber.command('/shop look');
  discord.repeatLastInteraction();
  await expect.poll(() => codes(bot.errors)).toEqual([40060]);
});
