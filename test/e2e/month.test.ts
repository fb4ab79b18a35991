import { describe, expect, it } from 'vitest';
import { databases } from '../support/databases.js';
import {
  goalOf,
  labelsOf,
  positionOf,
  press,
  run,
  shortestWay,
  textOf,
} from '../support/reading.js';
import { DAY, startWorld } from '../support/world.js';

const MARCH_30 = Date.UTC(2031, 2, 30, 12);

const rowsOf = (message) => textOf(message).match(/(?<=^\*\*\d+\.\*\* ).*/gm) ?? [];

/** A detour takes the first move back, and so costs two moves. */
function solve(member, board, detours = 0) {
  const way = shortestWay(positionOf(board), goalOf(board));
  const back = way[0].split(' → ').reverse().join(' → ');
  return press(member, board, ...new Array(detours).fill([way[0], back]).flat(), ...way);
}

describe.each(databases)('on $name', (database) => {
  const test = it.skipIf(!database.available);

  test('dailies add up to the month’s points, which turn at the month’s end', async () => {
    const { discord, one, two, moderator, clock } = await startWorld({ database });
    async function daily(member, seconds, detours = 0) {
      const board = await run(member, '/hanoi daily');
      clock.now += 1000 * seconds;
      return solve(member, board, detours);
    }
    clock.now = MARCH_30;
    const empty = await press(one, await run(one, '/hanoi leaderboard'), 'This month');
    expect(textOf(empty)).toMatch(/March 2031\nNobody/);
    expect(labelsOf(empty)).toEqual(expect.arrayContaining(['Start the daily', 'Daily puzzle']));

    await daily(one, 30);
    expect(textOf(await daily(two, 20, 1))).toMatch(/#2[\s\S]*8 points|8 points[\s\S]*#2/);
    clock.now = MARCH_30 + 1.5 * DAY - 20_000;
    await daily(two, 10);
    const afterMidnight = await daily(one, 40, 1);

    const april = await run(one, '/hanoi leaderboard month:True');
    expect([textOf(april), rowsOf(april)]).toEqual([expect.stringContaining('April 2031'), []]);
    const march = await press(one, april, 'Last month');
    expect(rowsOf(march)).toEqual([
      'Player Two · 18 points · 2 dailies · 30.0s',
      'Player One · 18 points · 2 dailies · 1m 10s',
    ]);
    expect(textOf((await one.choose(march, 'This month')).message)).toContain('April 2031');

    clock.now += 5 * DAY;
    const ownDay = await press(one, afterMidnight, 'Leaderboard');
    expect(textOf(ownDay)).toMatch(/2031-03-31[\s\S]*\*\*2\.\*\* Player One/);
    expect(textOf(await press(one, ownDay, 'Today'))).toContain('2031-04-06');
    const [file] = discord.files(await run(moderator, '/hanoi-admin export'));
    expect(String(file.bytes).split('\r\n')[1]).toMatch(/^"2031-04-01 .*"2031-03-31",8,"no",,$/);
  });

  test('a daily begun late mends the streak, and earns no rank or points', async () => {
    const { one, two, clock } = await startWorld({ database });
    const stats = () => run(one, '/hanoi stats');
    await solve(one, await run(one, '/hanoi daily'));
    expect(labelsOf(await stats())).toEqual(['Play']);
    clock.now += 2 * DAY;
    const broken = await stats();
    expect(textOf(broken)).toMatch(/Daily streak: 0 days.*\nLongest streak: 1 day/);

    await solve(one, await press(one, broken, labelsOf(broken).at(-1)));
    for (const mended of [await stats(), await run(two, `/hanoi stats player:<@${one.id}>`)]) {
      expect(textOf(mended)).toMatch(/Daily streak: 2 days\nPerfect: 2 /);
    }
    const today = await run(one, '/hanoi leaderboard daily:True');
    expect(rowsOf(await press(one, today, 'Yesterday'))).toEqual([]);
    expect(rowsOf(await run(one, '/hanoi leaderboard month:True'))).toEqual([
      'Player One · 10 points · 1 daily · 0.0s',
    ]);
  });
});
