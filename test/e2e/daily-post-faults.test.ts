// One post for each date, whatever fails. The world begins on 2031-03-12 at 12:00 UTC.
import { PermissionFlagsBits } from 'discord-api-types/v10';
import { describe, expect, it } from 'vitest';
import { inspect } from '../store/fixtures.js';
import { databases } from '../support/databases.js';
import { launchBot } from '../support/process.js';
import { run, textOf } from '../support/reading.js';
import { OTHER_SERVER, SERVER, startDiscord } from '../support/world.js';
import { POSTING, solve, start, startPostWorld, startSecondBot } from './daily-post-world.js';

describe.each(databases)('the daily post in $name', (database) => {
  it('makes a missed post at the next start that day, and none for a day gone by', async () => {
    const world = await startPostWorld({ database });
    const restartAt = async (time) => {
      await world.stop();
      world.clock.now = Date.parse(`${time}Z`);
      await world.start();
      return world.postsAt(time);
    };
    await world.schedule();
    expect(await restartAt('2031-03-13T23:30')).toBe(2);
    expect(await restartAt('2031-03-13T23:45')).toBe(2);
    expect(await restartAt('2031-03-15T08:00')).toBe(2);
    expect(await world.postsAt('2031-03-15T09:00')).toBe(3);
    expect(world.tries()).toHaveLength(3);
  });

  it.each([
    ['had landed', true],
    ['had not landed', false],
  ])('repeats an unconfirmed post that %s only within the nonce’s life', async (_, landed) => {
    const world = await startPostWorld({ database });
    const first = landed ? 1 : 0;
    await world.schedule();
    world.discord.failNext({ ...POSTING, landed, times: 4 });
    expect(await world.postsAt('2031-03-13T09:00')).toBe(1 + first);
    expect(await world.postsAt('2031-03-13T09:01:59')).toBe(2);

    world.discord.failNext({ ...POSTING, landed, times: 4 });
    await world.postsAt('2031-03-14T09:00');
    const tries = world.tries().length;
    expect(await world.postsAt('2031-03-14T09:03')).toBe(2 + first);
    expect(await world.schedule()).toContain('has not confirmed');
    expect(world.tries()).toHaveLength(tries);
    // Even a post that was never confirmed comes alive at a press.
    await solve(world.one, await start(world.one, world.posts().at(-1)));
    if (landed) await expect.poll(world.latestText).toContain('Solved today');
    expect(await world.postsAt('2031-03-15T09:00')).toBe(3 + first);
  });

  it('keeps trying, no sooner than asked and ever less often, a post that surely failed', async () => {
    const world = await startPostWorld({ database });
    await world.schedule();
    for (const retryAfterSeconds of [3600, 60])
      world.discord.failNext({ ...POSTING, retryAfterSeconds });
    expect(await world.postsAt('2031-03-13T09:00')).toBe(1);
    await world.postsAt('2031-03-13T09:59');
    expect(world.tries()).toHaveLength(2);
    expect(await world.postsAt('2031-03-13T10:01')).toBe(1);
    expect(await world.postsAt('2031-03-13T10:30')).toBe(1);
    expect(await world.postsAt('2031-03-13T10:32')).toBe(2);
  });

  it('posts once the database is back, however late that day', async () => {
    const world = await startPostWorld({ database });
    await world.schedule();
    await world.sql.schema.alterTable('standings').renameTo('away').execute();
    world.clock.now = Date.parse('2031-03-13T09:00Z');
    await expect.poll(world.logText).toContain('The daily posts are held up');
    world.clock.now = Date.parse('2031-03-13T20:00Z');
    await world.sql.schema.alterTable('away').renameTo('standings').execute();
    expect(await world.postsAt('2031-03-13T20:00')).toBe(2);
    expect(world.tries()).toHaveLength(2);
  });

  it('is made once by two processes on one shard', async () => {
    const world = await startPostWorld({ database });
    await world.schedule();
    // A process repeats what is in flight at its first look, and the clock must not jump a day in the
    // midst of that. The look ends by deleting old posts.
    const stored = () => world.sql.selectFrom('posts').selectAll().execute();
    await world.sql
      .insertInto('posts')
      .values({ ...(await stored())[0], made_at: 0 })
      .execute();
    await startSecondBot(world);
    await expect.poll(stored).toHaveLength(1);
    for (const day of [13, 14, 15, 16]) await world.postsAt(`2031-03-${day}T09:00`);
    expect(world.posts()).toHaveLength(5);
    expect(world.tries()).toHaveLength(5);
  });

  it('is made by the process that has the server’s shard', async () => {
    const world = await startPostWorld({ database });
    const { discord } = world;
    const other = discord.addChannel({ name: 'news', guildId: OTHER_SERVER });
    await world.schedule();
    await run(
      world.moderatorWith({ guildId: OTHER_SERVER }),
      '/hanoi-admin schedule channel:#news',
    );
    const shardOf = (id) => ({ SHARD_COUNT: '2', SHARD_IDS: String((BigInt(id) >> 22n) % 2n) });
    await world.stop();
    world.clock.now = Date.parse('2031-03-13T09:00Z');

    await startSecondBot(world, shardOf(SERVER));
    await expect.poll(() => world.posts()).toHaveLength(2);
    expect(world.posts(other)).toHaveLength(1);
    await startSecondBot(world, shardOf(OTHER_SERVER));
    await expect.poll(() => world.posts(other)).toHaveLength(2);
    expect(world.tries()).toHaveLength(4);
  });

  it('survives being killed while it sends, whether or not the post had landed', async () => {
    const { discord } = await startDiscord({ now: Date.now });
    const env = { DATABASE_URL: await database.create() };
    const bot = await launchBot(discord, { env });
    const channels = [SERVER, OTHER_SERVER].map((guildId, landed) => {
      const channel = discord.addChannel({ name: 'news', guildId });
      discord.failNext({ path: new RegExp(channel.id), hang: true, landed: Boolean(landed) });
      const permissions = PermissionFlagsBits.ManageGuild;
      const moderator = discord.member({ name: 'Moderator', guildId, permissions });
      moderator.command('/hanoi-admin schedule channel:#news').catch(() => {});
      return channel;
    });
    const counts = () => channels.map(({ id }) => discord.messages(id).length);
    const tries = () => discord.requests.filter(({ path }) => POSTING.path.test(path));
    await expect.poll(tries).toHaveLength(2);
    await expect.poll(counts).toEqual([0, 1]);
    await bot.kill('SIGKILL');

    await launchBot(discord, { env });
    const sql = await inspect(env.DATABASE_URL);
    const confirmed = sql.selectFrom('posts').selectAll().where('message_id', 'is not', null);
    await expect.poll(() => confirmed.execute()).toHaveLength(2);
    expect(counts()).toEqual([1, 1]);
    expect(textOf(discord.messages(channels[0].id)[0])).toContain('Daily puzzle');
  });
});
