// The post from day to day. The world begins on 2031-03-12 at 12:00 UTC.
import { describe, expect, it } from 'vitest';
import { translatorFor } from '../../src/text/translator.js';
import { databases } from '../support/databases.js';
import { isPrivate, positionOf, press, run, textOf } from '../support/reading.js';
import { solve, solveDaily, start, startPostWorld, timestamp } from './daily-post-world.js';

describe.each(databases)('the daily post in $name', (database) => {
  it('leaves a removed player out of the turnout, and promises them no points', async () => {
    const world = await startPostWorld({ database });
    const { one, two, moderator } = world;
    await world.schedule();
    for (const { id } of [two, moderator])
      await run(moderator, `/hanoi-admin remove player:<@${id}>`);
    await run(two, '/hanoi daily');
    await solveDaily(one);
    await solveDaily(moderator);
    expect(textOf(await run(one, '/hanoi daily'))).toContain('10 points');
    expect(textOf(await run(moderator, '/hanoi daily'))).not.toContain('points');
    await world.postsAt('2031-03-13T09:00');
    expect(world.latestText()).toContain('1 of 1 solved it');
  });

  it('lists solvers as they come, and next day the podium, the turnout and the leaders', async () => {
    const world = await startPostWorld({ database });
    const { discord, one, two, moderator, clock } = world;
    await world.schedule();
    expect(world.latestText()).toMatch(/Be the first!$/);

    const board = await start(one, world.posts()[0]);
    expect(isPrivate(board)).toBe(true);
    await solve(one, board, 1);
    await expect.poll(world.latestText).toContain('**Solved today by 1 player**\nPlayer One');
    // No press's token is alive now, and this game is won elsewhere.
    clock.now += 16 * 60_000;
    await run(two, '/hanoi daily');
    await solveDaily(discord.member({ id: two.id, name: 'Player Two', guildId: null }));
    await expect.poll(world.latestText).toContain('2 players**\nPlayer Two, Player One');
    expect(world.latestText()).not.toMatch(/\d moves|A:|→/);
    expect(discord.files(world.posts()[0])).toEqual([]);
    const late = await start(moderator, world.posts()[0]);

    expect(await world.postsAt('2031-03-13T08:59:59')).toBe(1);
    expect(await world.postsAt('2031-03-13T09:00')).toBe(2);
    expect(world.latestText()).toMatch(
      /\*\*Yesterday\*\* · 2 of 3 solved it\n.*Player Two.*⭐⭐⭐.*\n.*Player One.* moves ⭐⭐ .*/,
    );
    expect(world.latestText()).toMatch(/March 2031\*\*\n.*Two · 10 points.*\n.*One · 8 points/);
    await solve(moderator, late, 2);
    await expect
      .poll(world.latestText)
      .toMatch(/Be the first.*3 of 3 solved it.*3\.\*\* Moderator/s);
    const leaderboard = await press(two, world.posts()[0], 'Leaderboard');
    expect(isPrivate(leaderboard)).toBe(true);
    expect(textOf(leaderboard)).toMatch(/2031-03-12\n.*Player Two/);
  });

  it('is about the server’s date, and its button outlives that day', async () => {
    const world = await startPostWorld({ database });
    const { one, two } = world;
    await world.postsAt('2031-03-13T00:30');
    await world.schedule('hour:18 timezone:America/Los_Angeles');
    expect(world.latestText()).toContain('Daily puzzle 2031-03-12');
    expect(world.latestText()).toContain(timestamp('2031-03-14T01:00'));
    const earlier = positionOf(await start(two, world.posts()[0]));
    expect(await world.postsAt('2031-03-13T01:00')).toBe(1);
    expect(await world.postsAt('2031-03-14T01:00')).toBe(2);
    expect(world.latestText()).toContain('Daily puzzle 2031-03-13');

    const answer = await one.press(world.posts()[0], 'Start the daily');
    const board = await answer.nextFollowUp();
    expect(textOf(board)).toContain('2031-03-13');
    expect(positionOf(board)).not.toBe(earlier);
    expect(textOf(await answer.nextFollowUp())).toContain('about the puzzle of 2031-03-12');
    await expect.poll(() => textOf(world.posts()[0])).toMatch(/2031-03-12.*A newer puzzle is out/s);
  });

  it('keeps its local hour when the clocks change', async () => {
    const world = await startPostWorld({ database });
    await world.postsAt('2031-03-29T12:00');
    await world.schedule('hour:2 timezone:Europe/Berlin');
    // 02:00 does not exist on 30 March, so it comes at 03:00.
    expect(await world.postsAt('2031-03-30T00:59')).toBe(1);
    expect(await world.postsAt('2031-03-30T01:00')).toBe(2);
    expect(await world.postsAt('2031-03-30T23:59')).toBe(2);
    expect(await world.postsAt('2031-03-31T00:00')).toBe(3);

    await world.postsAt('2031-10-25T12:00');
    await world.schedule('hour:2 timezone:Europe/Berlin');
    // On 26 October there are two.
    expect(await world.postsAt('2031-10-25T23:59')).toBe(4);
    expect(await world.postsAt('2031-10-26T00:00')).toBe(5);
    expect(await world.postsAt('2031-10-26T01:00')).toBe(5);
    expect(await world.postsAt('2031-10-27T00:59')).toBe(5);
    expect(await world.postsAt('2031-10-27T01:00')).toBe(6);
  });

  it('names the champion once, when the month’s last daily has closed', async () => {
    const world = await startPostWorld({ database });
    await world.postsAt('2031-03-31T12:00');
    await world.schedule('hour:0');
    await solveDaily(world.one, 1);
    const unfinished = await run(world.two, '/hanoi daily');
    await world.postsAt('2031-04-01T00:00');
    expect(world.latestText()).not.toContain('Leaders');
    await world.postsAt('2031-04-01T23:59:59');
    await solve(world.two, unfinished);
    await world.postsAt('2031-04-02T00:00');
    await solveDaily(world.one);
    await expect.poll(world.latestText).toContain('Solved today');
    expect(await world.postsAt('2031-04-03T00:00')).toBe(4);
    expect(world.posts().map((post) => /👑.*/.exec(textOf(post))?.[0])).toEqual([
      undefined,
      undefined,
      '👑 **Player Two** is the champion of March 2031, with 10 points!',
      undefined,
    ]);
  });

  it('goes quiet after seven days without a player, until someone there plays', async () => {
    const world = await startPostWorld({ database });
    await world.schedule();
    await world.postsAt('2031-03-13T09:00');
    await solveDaily(world.one);
    expect(await world.postsAt('2031-03-20T09:00')).toBe(3);
    expect(await world.postsAt('2031-03-21T09:00')).toBe(3);
    await run(world.discord.member({ name: 'Elsewhere', guildId: null }), '/hanoi daily');
    await run(world.two, '/hanoi play');
    expect(await world.postsAt('2031-03-22T09:00')).toBe(3);

    expect(await world.postsAt('2031-05-02T12:00')).toBe(3);
    await expect.poll(() => world.sql.selectFrom('posts').selectAll().execute()).toEqual([]);
    expect(textOf(await start(world.two, world.posts()[0]))).toContain('2031-05-02');
    expect(await world.postsAt('2031-05-03T09:00')).toBe(4);
  });

  it('follows a removal, a reset, their undoing and a member’s forget', async () => {
    const world = await startPostWorld({ database });
    const { one, moderator } = world;
    const named = () => expect.poll(() => world.latestText().includes('Player One'));
    await solveDaily(one);
    await world.schedule();
    await named().toBe(true);
    await run(moderator, `/hanoi-admin remove player:<@${one.id}>`);
    await named().toBe(false);
    await run(moderator, `/hanoi-admin restore player:<@${one.id}>`);
    await named().toBe(true);
    await press(moderator, await run(moderator, '/hanoi-admin reset'), 'Reset the boards');
    await named().toBe(false);
    await run(moderator, '/hanoi-admin undo');
    await named().toBe(true);
    await press(one, await run(one, '/hanoi forget'), 'Delete my data');
    await named().toBe(false);
  });
});

it('gives a server in which nobody has ever played a week of posts, at each schedule', async () => {
  const world = await startPostWorld();
  await world.schedule();
  expect(await world.postsAt('2031-03-19T09:00')).toBe(2);
  expect(await world.postsAt('2031-03-20T09:00')).toBe(2);
  await world.schedule();
  expect(await world.postsAt('2031-03-21T09:00')).toBe(4);
});

it('lists a daily that was won elsewhere once it is entered here', async () => {
  const world = await startPostWorld();
  await world.schedule();
  await solveDaily(world.discord.member({ id: world.one.id, name: 'One', guildId: null }));
  expect(world.latestText()).toContain('Be the first');
  await run(world.one, '/hanoi daily');
  await expect.poll(world.latestText).toContain('1 player**\nPlayer One');
});

it('keeps the language of whoever scheduled it, whoever presses', async () => {
  const world = await startPostWorld();
  const t = translatorFor('de');
  await run(world.moderatorWith({ locale: 'de' }), '/hanoi-admin schedule channel:#news');
  await world.restart();
  await world.postsAt('2031-03-13T09:00');
  const answer = await world.one.press(world.posts()[1], t('daily-start-button'));
  const board = await answer.nextFollowUp();
  expect(textOf(board)).toContain('Daily puzzle 2031-03-13');
  await solve(world.one, board);
  await expect.poll(world.latestText).toContain(t('post-solvers', { solvers: 1 }));
  expect(world.latestText()).toContain(t('post-title', { date: t.date(world.clock.now) }));
  expect(await world.sql.selectFrom('posts').select('locale').distinct().execute()).toEqual([
    { locale: t.locale },
  ]);
});
