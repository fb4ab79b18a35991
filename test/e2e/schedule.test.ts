// What moderators ask and are told. The world begins on 2031-03-12 at 12:00 UTC.
import { ChannelType, PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { describe, expect, it } from 'vitest';
import { translatorFor } from '../../src/text/translator.js';
import { databases } from '../support/databases.js';
import { isPrivate, labelsOf, run, textOf } from '../support/reading.js';
import { POSTING, solveDaily, startPostWorld, timestamp } from './daily-post-world.js';

const { ViewChannel, SendMessages, EmbedLinks, MentionEveryone, Administrator } = Permission;

describe('/hanoi-admin schedule', () => {
  it('posts at once, pings only the role, and says when the next post comes', async () => {
    const world = await startPostWorld();
    const { discord, news } = world;
    const fans = discord.addRole({ name: 'Fans' });
    await solveDaily(discord.member({ name: `@everyone <@&${fans.id}>` }));
    const answer = await run(
      world.moderator,
      '/hanoi-admin schedule channel:#news hour:7 timezone:asia/KOLKATA role:@Fans',
    );
    expect(isPrivate(answer)).toBe(true);
    expect(textOf(answer)).toContain(`<#${news.id}> every day at 07:00, \`Asia/Kolkata\` time`);
    expect(textOf(answer)).toContain(timestamp('2031-03-13T01:30'));

    const [post] = world.posts();
    expect(post.content).toBe(`<@&${fans.id}>`);
    expect(labelsOf(post)).toEqual(['Start the daily', 'Warm up', 'Leaderboard']);
    expect(textOf(post)).toMatch(/Daily puzzle 2031-03-12.*One attempt.*clock starts at once/s);
    expect(textOf(post)).toContain(`Next puzzle: ${timestamp('2031-03-13T01:30')}`);
    await solveDaily(world.one);
    await expect.poll(world.latestText).toContain('Player One');
    expect(discord.pings).toEqual([{ messageId: post.id, kind: 'role', id: fans.id }]);
  });

  it('names all that is wrong, and stores nothing', async () => {
    const world = await startPostWorld();
    const { discord, news, schedule } = world;
    discord.addRole({ name: 'Shy*Fans', mentionable: false });
    news.appPermissions = ViewChannel;
    expect((await schedule('timezone:Mars/Olympus role:@Shy*Fans')).split('\n')).toEqual([
      `The bot needs these permissions in <#${news.id}>: **Send Messages**, **Embed Links**.`,
      expect.stringContaining('cannot ping the role **Shy\\*Fans**'),
      expect.stringContaining('“Mars\\/Olympus” is not a time zone'),
      'Nothing was changed.',
    ]);
    news.appPermissions = SendMessages | EmbedLinks;
    expect(await schedule()).toContain('this permission in <#');
    expect(await schedule()).toContain('**View Channel**.');
    news.appPermissions = Administrator;
    expect(await schedule('role:@everyone')).toContain('never pings `@everyone`');
    expect(await schedule('timezone:berlin')).toContain('Did you mean `Europe/Berlin`?');
    const appPermissions = ViewChannel | SendMessages | EmbedLinks;
    discord.addChannel({ name: 'chat', type: ChannelType.PublicThread, appPermissions });
    expect(await schedule('', '#chat')).toContain('**Send Messages in Threads**');
    expect(textOf(await run(world.one, '/hanoi-admin unschedule'))).toContain('Manage Server');
    expect([...(await world.schedules()), ...world.tries()]).toEqual([]);

    news.appPermissions = appPermissions | MentionEveryone;
    await schedule('role:@Shy*Fans');
    expect(discord.pings).toHaveLength(1);
  });

  it('gives the invite link where only the commands are installed', async () => {
    const world = await startPostWorld();
    const guildId = '1200000000000000000';
    world.discord.addChannel({ name: 'news', guildId });
    const answer = await run(
      world.moderatorWith({ guildId }),
      '/hanoi-admin schedule channel:#news',
    );
    expect(textOf(answer)).toMatch(/must be a member.*oauth2\/authorize\?client_id=\d+&scope=bot/);
    expect([...(await world.schedules()), ...world.tries()]).toEqual([]);
  });

  it('gives EST its daylight saving, and asks what an ambiguous name means', async () => {
    const world = await startPostWorld();
    expect(await world.schedule('timezone:MST')).toContain('`America/Denver` or `America/Phoenix`');
    const answer = await world.schedule('timezone:EST');
    expect(answer).toContain('`America/New_York`');
    expect(answer).toContain(timestamp('2031-03-13T13:00'));
    expect(await world.postsAt('2031-03-13T12:59')).toBe(1);
    expect(await world.postsAt('2031-03-13T13:00')).toBe(2);
  });

  it('posts in the chosen language, and answers in the moderator’s', async () => {
    const world = await startPostWorld();
    expect(await world.schedule('language:Deutsch')).toContain('Language: Deutsch.');
    expect(labelsOf(world.posts()[0])[0]).toBe(translatorFor('de')('daily-start-button'));
  });

  it('suggests zones', async () => {
    const { moderator } = await startPostWorld();
    const [first] = await moderator.suggest('/hanoi-admin schedule timezone:ber');
    expect(first).toMatchObject({ name: 'Europe/Berlin', value: 'Europe/Berlin' });
  });

  it('says that a first post is still to come, or in doubt', async () => {
    const world = await startPostWorld();
    world.discord.failNext({ ...POSTING, retryAfterSeconds: 3600 });
    expect(await world.schedule()).toContain('could not be sent yet');
    world.discord.failNext({ ...POSTING, status: 502, landed: true, times: 4 });
    expect(await world.schedule()).toContain('has not confirmed');
    expect(await world.schedule()).toContain('has not confirmed');
    expect(await world.postsAt('2031-03-12T12:00:30')).toBe(1);
    expect(await world.schedule()).toContain('already in');
  });
});

describe.each(databases)('schedules in $name', (database) => {
  it('makes one post a date, however often it is scheduled, wherever and in whatever zone', async () => {
    const world = await startPostWorld({ database });
    const { discord, moderator, schedule } = world;
    const games = discord.addChannel({ name: 'games' });
    await Promise.all([schedule(), schedule(), schedule()]);
    expect(textOf(await run(moderator, '/hanoi-admin unschedule'))).toContain('is stopped');
    expect(textOf(await run(moderator, '/hanoi-admin unschedule'))).toContain('no daily post');
    for (const zone of ['Asia/Tokyo', 'Etc/GMT+12', 'UTC']) {
      expect(await schedule(`hour:15 timezone:${zone}`, '#games')).toContain(
        `already in <#${world.news.id}>`,
      );
    }
    expect(await world.postsAt('2031-03-13T14:59')).toBe(1);
    expect(world.posts(games)).toHaveLength(0);
    expect(await world.postsAt('2031-03-13T15:00')).toBe(1);
    expect(world.posts(games)).toHaveLength(1);

    await run(moderator, '/hanoi-admin unschedule');
    await world.postsAt('2031-03-14T15:00');
    expect(world.tries()).toHaveLength(2);
  });

  it('keeps the old schedule, or none, if Discord refuses the first post', async () => {
    const world = await startPostWorld({ database });
    world.discord.addChannel({ name: 'old', type: ChannelType.PublicThread, locked: true });
    expect(await world.schedule('', '#old')).toMatch(/did not let the bot post.*Nothing was/s);
    expect(await world.schedules()).toEqual([]);
    expect(await world.schedule()).toContain('Today’s post is there now');

    await world.postsAt('2031-03-13T08:00');
    const before = await world.schedules();
    expect(await world.schedule('hour:20', '#old')).toContain('Nothing was changed');
    expect(await world.schedules()).toEqual(before);
    expect(await world.postsAt('2031-03-13T09:00')).toBe(2);
  });

  it('tries again each day after a refusal, and stops after seven in a row', async () => {
    const world = await startPostWorld({ database });
    const { moderator, news } = world;
    const admin = async (line) => textOf(await run(moderator, `/hanoi-admin ${line}`));
    await world.schedule();
    expect(await admin('undo')).not.toContain('⚠️');
    const allowed = news.appPermissions;
    news.appPermissions = 0n;
    await world.postsAt('2031-03-13T09:00');
    expect(await admin('undo')).toMatch(/^⚠️.*tries again each day/);
    news.appPermissions = allowed;
    await world.restart();
    expect(await world.postsAt('2031-03-14T08:59')).toBe(1);
    expect(await world.postsAt('2031-03-14T09:00')).toBe(2);
    expect(await admin('undo')).not.toContain('⚠️');

    news.appPermissions = ViewChannel;
    for (let day = 15; day <= 23; day++) {
      await world.postsAt(`2031-03-${day}T09:00`);
      await run(world.one, '/hanoi daily');
    }
    expect(world.tries()).toHaveLength(3 + 7);
    for (const line of ['undo', 'export', 'reset']) {
      expect(await admin(line)).toMatch(/^⚠️.*no longer allowed to post.*starts it again.*\n\n./);
    }
    expect(textOf(await run(world.one, '/hanoi-admin undo'))).not.toContain('⚠️');

    news.appPermissions = allowed;
    expect(await world.schedule()).toContain('Today’s post is there now');
    expect(await admin('undo')).not.toContain('⚠️');
  });

  it('stops at once if the channel is gone, and tells moderators until one sees to it', async () => {
    const world = await startPostWorld({ database });
    const admin = async (line) => textOf(await run(world.moderator, `/hanoi-admin ${line}`));
    await world.schedule();
    world.discord.deleteChannel(world.news.id);
    for (const day of [13, 14]) await world.postsAt(`2031-03-${day}T09:00`);
    expect(world.tries()).toHaveLength(2);
    expect(await admin('undo')).toContain('was deleted');
    await admin('unschedule');
    expect(await admin('undo')).not.toContain('⚠️');
  });
});
