import { describe, expect, it } from 'vitest';
import { giveUp, holdNextAnswer, LOST, solve, wayFrom } from '../play/playing.js';
import { inspect } from '../store/fixtures.js';
import { databases } from '../support/databases.js';
import { goalOf, isPrivate, labelsOf, positionOf, press, run, textOf } from '../support/reading.js';
import { DAY, MINUTE, OTHER_SERVER, SERVER, startWorld } from '../support/world.js';

const YESTERDAY = 'Yesterday’s puzzle';
const HOUR = 60 * MINUTE;

async function clockStarted({ databaseUrl }) {
  const sql = await inspect(databaseUrl);
  const waiting = sql.selectFrom('games').select('id').where('shown_at', 'is', null);
  await expect.poll(() => waiting.execute(), { interval: 5 }).toEqual([]);
}

describe.each(databases)('the daily on $name', (database) => {
  const test = it.skipIf(!database.available);

  test('is timed from its first delivered board, and shows its points and its rank in each place', async () => {
    const world = await startWorld({ database });
    const { discord, one, two, clock } = world;
    await solve(two, await run(two, '/hanoi daily'));

    discord.failNext(LOST);
    one.command('/hanoi daily').catch(() => {});
    await expect.poll(world.logText).toContain('did not reach Discord');
    clock.now += HOUR;
    const slow = holdNextAnswer(discord);
    const asking = run(one, '/hanoi daily');
    await slow.reached;
    clock.now += 2000;
    slow.release();
    await asking;
    await clockStarted(world);

    clock.now += 20_000;
    const away = discord.member({ id: one.id, name: one.name, guildId: OTHER_SERVER });
    const awayBoard = await run(away, '/hanoi daily');
    const board = await run(one, '/hanoi daily');
    clock.now += 10_000;
    expect(textOf(await solve(one, board))).toMatch(
      /Time: 30\.0s[\s\S]*Rank #2 in this server\n.*10 points/,
    );
    expect(textOf(await press(away, awayBoard, 'Text'))).toContain('Rank #1 in this server');
    const alone = discord.member({ id: one.id, name: one.name, guildId: null });
    expect(textOf(await run(alone, '/hanoi daily'))).toMatch(
      /This DM is not ranked.*\n.*10 points/,
    );

    const sql = await inspect(world.databaseUrl);
    const entries = await sql
      .selectFrom('daily_entries')
      .select('server_id')
      .orderBy('server_id')
      .execute();
    expect(entries.map(({ server_id }) => server_id)).toEqual([SERVER, SERVER, OTHER_SERVER]);
  });

  test('mends a streak with yesterday’s puzzle, which then earns no rank or points', async () => {
    const world = await startWorld({ database });
    const { one, clock } = world;
    const first = await solve(one, await run(one, '/hanoi daily'));
    expect(labelsOf(first)).not.toContain(YESTERDAY);
    clock.now += 2 * DAY;
    const broken = await solve(one, await run(one, '/hanoi daily'));
    expect(textOf(broken)).toContain('Streak: 1 day');

    const late = await press(one, broken, YESTERDAY);
    expect(textOf(late)).toMatch(/2031-03-13[\s\S]*only for your streak/);
    expect(labelsOf(late)).not.toContain('Hint');
    expect(textOf(await run(one, '/hanoi daily day:yesterday'))).toBe(textOf(late));
    const mended = await solve(one, late);
    expect(textOf(mended)).toMatch(/not ranked and earns no points\.\n.*Streak: 3 days/);
    expect(textOf(await press(one, mended, 'Leaderboard'))).toMatch(/2031-03-13\nNobody is/);

    const today = await run(one, '/hanoi daily');
    expect(textOf(today)).toContain('Streak: 3 days');
    expect(labelsOf(today)).not.toContain(YESTERDAY);
    expect(textOf(await press(one, broken, 'Share'))).toContain('Streak: 3 days');
    clock.now += DAY;
    expect(textOf(await press(one, broken, YESTERDAY))).toContain('2031-03-13 no longer counts');
  });

  test('counts until the end of the next day, bars help until then, and plays on as practice', async () => {
    const { one, two, clock } = await startWorld({ database });
    const closes = clock.now + DAY / 2 + DAY;
    const game = await run(one, '/hanoi play pegs:4');
    const over = await press(one, await run(one, '/hanoi play pegs:4'), 'A → B', 'Give up');
    const daily = await run(one, '/hanoi daily');
    expect(textOf(daily)).not.toContain('Counts until');
    const question = `/hanoi solve position:${positionOf(daily)} goal:${goalOf(daily)}`;

    clock.now = closes - 1;
    expect(textOf(await run(one, '/hanoi daily day:yesterday'))).toContain(
      `Counts until <t:${closes / 1000}:t>`,
    );
    const refusals = [
      await run(one, question),
      await press(one, game, 'Hint'),
      await press(one, over, 'Review'),
    ];
    for (const refusal of refusals) {
      expect(textOf(refusal)).toContain('2031-03-12 daily puzzle is still open');
      expect(textOf(await press(one, refusal, 'Resume the daily'))).toContain(textOf(daily));
    }
    expect(isPrivate(await run(two, question))).toBe(true);
    expect(textOf(await press(one, await run(one, '/hanoi play'), 'Hint'))).toContain(
      'Hint: A → C',
    );
    const counted = await press(one, daily, wayFrom(daily)[0]);
    expect(textOf(counted)).not.toContain('Practice');

    clock.now = closes;
    expect(textOf(await run(one, question))).toContain('Fewest');
    expect(textOf(await press(one, game, 'Hint'))).toContain('Hint: A →');
    const lapsed = await one.press(counted, wayFrom(daily)[1]);
    expect(textOf(await lapsed.nextFollowUp())).toContain('plays on as practice');
    expect(textOf(lapsed.message)).toMatch(/Moves: 2.*Practice/);
    expect(labelsOf(lapsed.message)).toContain('Hint');
    const finish = await press(one, lapsed.message, ...wayFrom(daily).slice(2));
    expect(textOf(finish)).toContain('Practice games are not ranked');
    expect(textOf(await run(one, '/hanoi stats'))).toContain('streak: 0 days');
    // It is still today's puzzle where the day begins last.
    expect(isPrivate(await run(one, question))).toBe(true);
    clock.now += 11 * HOUR;
    expect(isPrivate(await run(one, question))).toBe(false);
  });

  test('gives a forgotten player no second attempt, at today’s puzzle or yesterday’s', async () => {
    const { one, clock } = await startWorld({ database });
    await run(one, '/hanoi daily');
    clock.now += DAY;
    await run(one, '/hanoi daily board:text');
    const question = await run(one, '/hanoi forget');
    await press(one, question, labelsOf(question)[0]);
    expect(textOf(await run(one, '/hanoi daily'))).toContain('used today’s attempt');
    const spent = await run(one, '/hanoi daily day:yesterday');
    expect(textOf(spent)).toContain('used your attempt at yesterday’s');
    const practice = textOf(await press(one, spent, 'Play again'));
    expect(practice).toMatch(/2031-03-12[\s\S]*Practice/);
    expect(practice).not.toContain('```');
  });
});

describe('the daily', () => {
  it('always asks before Give up, and a double click is no answer', async () => {
    const { one, clock } = await startWorld();
    const asked = await press(one, await run(one, '/hanoi daily'), 'Give up');
    expect(textOf(asked)).toMatch(/Press Give up again.*\nThat spends your only attempt/);
    clock.now += 300;
    expect(textOf(await press(one, asked, 'Give up'))).toBe(textOf(asked));
    clock.now += 700;
    expect(textOf(await press(one, asked, 'Give up'))).toContain('Given up');
  });

  it('is timed from the board last asked for, if the bot died before noting its delivery', async () => {
    const world = await startWorld();
    const { one, clock } = world;
    const sql = await inspect(world.databaseUrl);
    let board;
    for (const wait of [HOUR, 5000]) {
      board = await run(one, '/hanoi daily');
      await clockStarted(world);
      await sql.updateTable('games').set({ shown_at: null }).execute();
      clock.now += wait;
    }
    expect(textOf(await solve(one, board))).toContain('Time: 5.0s');
  });

  it('finished after midnight is ranked on its own day, and is offered until then', async () => {
    const world = await startWorld();
    const { one, clock } = world;
    await run(one, '/hanoi daily');
    clock.now += DAY;
    const today = await giveUp(world, one, await run(one, '/hanoi daily'));
    const finish = await solve(one, await press(one, today, YESTERDAY));
    expect(textOf(finish)).toMatch(/2031-03-12[\s\S]*Rank #1.*\n.*10 points/);
    clock.now += 3 * DAY;
    expect(textOf(await press(one, finish, 'Leaderboard'))).toMatch(/2031-03-12[\s\S]*Player One/);
  });

  it('offers its solution only when nobody competes on it any more', async () => {
    const world = await startWorld();
    const { one, clock } = world;
    const givenUp = await giveUp(world, one, await run(one, '/hanoi daily'));
    const practised = async () => press(one, givenUp, 'Play again', 'Give up');
    expect(labelsOf(givenUp)).not.toContain('Solution');
    clock.now += DAY;
    expect(labelsOf(await practised())).not.toContain('Solution');
    clock.now += DAY;
    expect(textOf(await press(one, await practised(), 'Solution'))).toContain(positionOf(givenUp));
  });

  it('resumes as practice only privately, and never as an attempt', async () => {
    const world = await startWorld();
    const { one } = world;
    const daily = await run(one, '/hanoi daily');
    expect(textOf(await run(one, '/hanoi resume'))).toContain('no unfinished game');
    const practice = await press(
      one,
      await giveUp(world, one, daily),
      'Play again',
      wayFrom(daily)[0],
    );
    const resumed = await run(one, '/hanoi resume private:False');
    expect([isPrivate(resumed), textOf(resumed)]).toEqual([true, textOf(practice)]);
  });
});
