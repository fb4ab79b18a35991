// A server's day turns with its post. The world begins on 2031-03-12 at 12:00 UTC.
import { describe, expect, it } from 'vitest';
import { wayFrom } from '../play/playing.js';
import { databases } from '../support/databases.js';
import { goalOf, labelsOf, positionOf, press, run, textOf } from '../support/reading.js';
import { OTHER_SERVER } from '../support/world.js';
import { solve, solveDaily, start, startPostWorld, timestamp } from './daily-post-world.js';

const said = async (member, line) => textOf(await run(member, line));
const question = (board) => `/hanoi solve position:${positionOf(board)} goal:${goalOf(board)}`;
/** The same member in a place whose day is UTC's. */
const away = ({ discord }, { id, name }) => discord.member({ id, name, guildId: OTHER_SERVER });

describe.each(databases)('a server’s day on $name', (database) => {
  const test = it.skipIf(!database.available);

  async function scheduled(time, options) {
    const world = await startPostWorld({ database });
    await world.postsAt(time);
    await world.schedule(options);
    return world;
  }

  test('in Los Angeles lasts through the evening, a month’s end and the end of daylight saving', async () => {
    const world = await scheduled('2031-10-30T16:00', 'hour:9 timezone:America/Los_Angeles');
    const { one, two } = world;
    await solveDaily(one);

    // 20:00 on 31 October, when UTC is in November.
    expect(await world.postsAt('2031-11-01T03:00')).toBe(2);
    const evening = textOf(await solve(one, await start(one, world.posts()[1])));
    expect(evening).toMatch(/2031-10-31.*Rank #1.*10 points.*20.*Streak: 2 days/s);
    expect(evening).toContain(`Next daily ${timestamp('2031-11-01T16:00')}`);
    await expect.poll(world.latestText).toMatch(/2031-10-31.*today by 1 player\*\*\nPlayer One/s);
    expect(world.latestText()).toContain(`Next puzzle: ${timestamp('2031-11-01T16:00')}`);
    expect(await said(one, '/hanoi leaderboard daily:True')).toMatch(/2031-10-31\n.*Player One/);
    expect(await said(one, '/hanoi leaderboard month:True')).toMatch(/October 2031\n.*20 points/);
    expect(await said(two, '/hanoi daily day:yesterday')).toMatch(/2031-10-30.*Begun late/s);

    // The clocks go back, so 1 November lasts 25 hours.
    expect(await world.postsAt('2031-11-02T16:59')).toBe(2);
    expect(await said(one, '/hanoi stats')).toContain('streak: 2 days');
    expect(textOf(await solveDaily(one))).toMatch(/2031-11-01.*10 points.*Streak: 3 days/s);
    expect(await world.postsAt('2031-11-02T17:00')).toBe(3);
    expect(world.latestText()).toMatch(/2031-11-02.*1 of 1 solved it.*champion of October/s);
    expect(await said(one, '/hanoi leaderboard month:True')).toMatch(/November 2031\n.*10 points/);
  });

  test('in Berlin begins before UTC’s, over the start of daylight saving and a month’s end', async () => {
    const world = await scheduled('2031-03-29T23:00', 'hour:0 timezone:Europe/Berlin');
    const { one, two } = world;
    expect(world.latestText()).toMatch(/2031-03-30.*Difficulty: 7 of 7/s);
    await solveDaily(one);
    expect(await world.postsAt('2031-03-30T22:00')).toBe(2);
    expect(textOf(await solveDaily(one))).toMatch(/2031-03-31.*Streak: 2 days/s);

    expect(await world.postsAt('2031-03-31T22:00')).toBe(3);
    const board = await run(one, '/hanoi daily');
    expect(textOf(board)).toMatch(/2031-04-01.*Difficulty: 2 of 7/s);
    expect(await said(two, question(board))).toContain('would give away a daily');
    expect(await said(away(world, two), question(board))).toContain(
      `still secret. Ask again ${timestamp('2031-04-01T00:00')}`,
    );
    expect(await said(away(world, two), '/hanoi daily')).toContain('2031-03-31');
    const refusal = await run(away(world, one), question(board));
    expect(textOf(await press(away(world, one), refusal, 'Resume the daily'))).toBe(textOf(board));

    await press(one, await run(one, '/hanoi forget'), 'Delete my data');
    expect(await said(one, '/hanoi daily')).toContain(
      `next comes ${timestamp('2031-04-01T22:00')}`,
    );
    await world.postsAt('2031-04-01T00:00');
    expect(await said(away(world, one), '/hanoi daily')).toContain('used today’s attempt');
  });

  test('gives one attempt in two places, ranked only where it was begun in time', async () => {
    const world = await scheduled('2031-03-13T03:00', 'hour:20 timezone:America/Los_Angeles');
    const { one, two } = world;
    await world.postsAt('2031-03-13T12:00');
    const here = await solveDaily(one);
    expect(textOf(here)).toMatch(/2031-03-12.*Rank #1/s);
    const there = await run(away(world, one), '/hanoi daily day:yesterday');
    expect(textOf(there)).toMatch(/2031-03-12.*not ranked and earns no points/s);
    expect(textOf(there)).not.toContain('10 points');
    expect(await said(away(world, one), '/hanoi leaderboard month:True')).toContain('Nobody');

    await solve(away(world, two), await run(away(world, two), '/hanoi daily day:yesterday'));
    expect(await said(two, '/hanoi daily')).toMatch(/Rank #2.*10 points/s);

    const ahead = await solveDaily(away(world, one));
    await world.postsAt('2031-03-14T03:00');
    const again = await run(one, '/hanoi daily');
    expect([positionOf(again), labelsOf(again).includes('Give up')]).toEqual([
      positionOf(ahead),
      false,
    ]);
    expect(await said(one, '/hanoi leaderboard month:True')).toContain('Player One · 20 points');
  });

  test('gives no practice, answer or second attempt where the day has ended, while it lasts here', async () => {
    const world = await scheduled('2031-03-13T03:00', 'hour:20 timezone:America/Los_Angeles');
    const [one, two] = [away(world, world.one), away(world, world.two)];
    const board = await run(one, '/hanoi daily day:yesterday');
    const offer = await run(two, question(board));

    await world.postsAt('2031-03-14T01:00');
    const secret = `still secret. Ask again ${timestamp('2031-03-14T11:00')}`;
    expect(await said(two, question(board))).toContain(secret);
    const closed = await press(two, offer, 'Start the daily');
    expect(textOf(await press(two, closed, 'Play again'))).toContain(secret);
    await press(one, board, wayFrom(board)[0]);
    expect(await said(world.one, '/hanoi daily')).toMatch(/2031-03-12.*Moves: 1.*Practice/s);
    await press(one, await run(one, '/hanoi forget'), 'Delete my data');
    await world.restart();
    expect(await said(world.one, '/hanoi daily')).toContain('used today’s attempt');

    await world.postsAt('2031-03-14T11:00');
    expect(textOf(await press(two, closed, 'Play again'))).toContain('Practice');
  });

  test('closes an attempt when the following day ends', async () => {
    const world = await scheduled('2031-03-12T16:00', 'hour:9 timezone:America/Los_Angeles');
    const board = await run(world.one, '/hanoi daily');
    const [first, second] = wayFrom(board);
    await world.postsAt('2031-03-14T15:59');
    const counted = await press(world.one, board, first);
    expect(textOf(counted)).toContain(`Counts until <t:${Date.parse('2031-03-14T16:00Z') / 1000}`);
    await world.postsAt('2031-03-14T16:00');
    expect(textOf(await press(world.one, counted, second))).toContain('Practice');
  });

  test('earns nothing twice, and goes at most a day ahead, however the schedule changes', async () => {
    const world = await scheduled('2031-03-12T12:00', 'hour:9');
    const { one, moderator } = world;
    for (const [options, date, posts, points] of [
      ['hour:9', '2031-03-12', 1, 10],
      ['hour:23', '2031-03-12', 1, 10],
      ['hour:0 timezone:Pacific/Kiritimati', '2031-03-13', 2, 20],
      ['hour:23 timezone:Pacific/Pago_Pago', '2031-03-13', 2, 20],
      ['hour:0 timezone:Pacific/Kiritimati', '2031-03-13', 2, 20],
    ]) {
      world.clock.now += 1000;
      await world.schedule(options);
      const board = await run(one, '/hanoi daily');
      if (labelsOf(board).includes('Give up')) await solve(one, board);
      expect([textOf(board), world.posts().length]).toEqual([expect.stringContaining(date), posts]);
      expect(await said(one, '/hanoi leaderboard month:True')).toContain(`One · ${points} points`);
    }
    await run(moderator, '/hanoi-admin unschedule');
    expect(await said(one, '/hanoi daily')).toMatch(/2031-03-12.*Solved/s);
  });
});

it('a week of dailies gives its difficulty on the post, the board and the shared card', async () => {
  const world = await startPostWorld();
  const { one } = world;
  await world.schedule();
  for (let level = 1; level <= 7; level++) {
    await world.postsAt(`2031-03-${16 + level}T09:00`);
    const board = await start(one, world.posts().at(-1));
    const card = await press(one, await solve(one, board), 'Share');
    for (const text of [world.latestText(), textOf(board), textOf(card)])
      expect(text).toContain(`Difficulty: ${level} of 7`);
    expect(textOf(card)).toContain(`Streak: ${level} day`);
    expect(textOf(card) + world.latestText()).not.toContain('A:');
  }
  expect(textOf(await press(one, world.posts().at(-1), 'Warm up'))).toContain('Puzzle: 3 disks');
});

it('stats count a daily that was solved where the day is ahead', async () => {
  const world = await startPostWorld();
  await world.postsAt('2031-10-30T16:00');
  await world.schedule('hour:9 timezone:America/Los_Angeles');
  await world.postsAt('2031-10-31T03:00');
  expect(textOf(await solveDaily(away(world, world.one)))).toMatch(/2031-10-31.*Streak: 1 day/s);
  expect(await said(world.one, '/hanoi stats')).toContain('Daily streak: 1 day');
});
