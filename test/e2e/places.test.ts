import { describe, expect, it } from 'vitest';
import { solve } from '../play/playing.js';
import { dump, inspect } from '../store/fixtures.js';
import { databases } from '../support/databases.js';
import { idOf, press, run, textOf, win } from '../support/reading.js';
import { DAY, OTHER_SERVER, SERVER, startWorld } from '../support/world.js';

const WITHOUT_BOT = { guildId: '100000000000000007', install: 'user' };
const COMMANDS_ONLY = { guildId: '100000000000000008', install: 'server' };
const GROUP = { groupDm: '100000000000000009' };

describe.each(databases)('on $name', (database) => {
  const test = it.skipIf(!database.available);

  async function startPlaces() {
    // A week of starts within a second would pass Discord's usual limit.
    const standIn = { userInstalls: true, requestsPerSecond: 1000 };
    const world = await startWorld({ database, standIn });
    const { discord, one, clock, stop, start, restart } = world;
    return {
      ...world,
      oneIn: (seat) => discord.member({ id: one.id, name: one.name, ...seat }),
      /** Runs the bot on each of `runs` days, the first of them `days` from now. */
      async winsAfter(days, runs = 1) {
        for (let count = 0; count < runs; count++) {
          // Stopping waits for the housekeeping that the start began.
          await stop();
          clock.now += (count === 0 ? days : 1) * DAY;
          await start();
        }
        await restart();
        const inDm = discord.member({ id: one.id, name: one.name, guildId: null });
        return Number(/(\d) wins?/.exec(textOf(await run(inDm, '/hanoi stats')))?.[1] ?? 0);
      },
    };
  }

  test('a group DM and a server without the bot each have their own leaderboards and stats', async () => {
    const world = await startPlaces();
    const { discord, one, oneIn } = world;
    for (const [index, seat] of [GROUP, WITHOUT_BOT].entries()) {
      const friend = discord.member({ name: 'Friend', ...seat });
      expect(textOf(await run(friend, '/hanoi leaderboard'))).toContain('Nobody');
      expect(textOf(await win(world, oneIn(seat), { detours: index }))).toContain('Rank #1 ');
      const moves = `${7 + 2 * index} moves`;
      expect(textOf(await run(friend, '/hanoi leaderboard'))).toContain(`Player One · ${moves}`);
      expect(textOf(await run(friend, `/hanoi stats player:<@${one.id}>`))).toContain(
        `Best: ${moves}`,
      );
    }
    expect(textOf(await run(one, '/hanoi leaderboard'))).toContain('Nobody');
  });

  test('a server’s data goes 37 days after the bot was removed, even while it was offline', async () => {
    const world = await startPlaces();
    const { discord, one, oneIn, stop, start, winsAfter } = world;
    await win(world, one);
    await win(world, oneIn({ guildId: OTHER_SERVER }));
    const unplayed = await run(one, '/hanoi play');
    discord.guildOutage(SERVER);
    await stop();
    discord.removeGuild(OTHER_SERVER);
    await start();

    expect([await winsAfter(29), world.logText()]).toEqual([2, expect.not.stringContaining('due')]);
    expect(await winsAfter(1, 7)).toBe(2);
    expect(world.logText().match(/The data of \d+ is due/g)).toEqual([
      `The data of ${OTHER_SERVER} is due`,
    ]);
    expect(await winsAfter(1)).toBe(1);
    expect(world.logText()).toContain(`Deleted the data of ${OTHER_SERVER}: it removed the bot`);
    expect(textOf(await run(one, '/hanoi leaderboard'))).toContain('**1.** Player One');
    expect(textOf(await press(one, unplayed, 'A → C'))).toContain('no longer stored');
  });

  test('a place that never had the bot keeps its data for a year without use, and a week', async () => {
    const world = await startPlaces();
    const { oneIn, winsAfter } = world;
    for (const seat of [GROUP, WITHOUT_BOT, COMMANDS_ONLY]) await win(world, oneIn(seat));
    expect([await winsAfter(1), await winsAfter(364)]).toEqual([3, 3]);
    await run(oneIn(GROUP), '/hanoi leaderboard');
    expect([await winsAfter(1, 7), await winsAfter(1)]).toEqual([3, 1]);
    expect(textOf(await run(oneIn(GROUP), '/hanoi leaderboard'))).toContain('**1.** Player One');
  });

  test('a server that has the bot never expires', async () => {
    const world = await startPlaces();
    await win(world, world.one);
    expect(await world.winsAfter(1000, 9)).toBe(1);
    expect(world.logText()).not.toContain('due');
  });

  test('a start with another application’s token is no removal', async () => {
    const world = await startPlaces();
    const { discord, one, stop, winsAfter } = world;
    await win(world, one);
    await stop();
    // The stand-in has one application, so it is the stored one that becomes another.
    const sql = await inspect(world.databaseUrl);
    await sql.updateTable('servers').set({ application_id: '7' }).execute();
    discord.removeGuild(SERVER);
    expect([await winsAfter(400), await winsAfter(40, 9)]).toEqual([1, 1]);
    expect(world.logText()).not.toContain('due');
  });

  test('races without a move go after a week, and an open puzzle and a rating never do', async () => {
    const world = await startPlaces();
    const { one, two, winsAfter } = world;
    const race = () => run(one, '/hanoi race disks:3 pegs:3 start:tower');
    const join = async (card) => (await two.press(card, 'Race')).nextFollowUp();
    await race();
    await join(await race());
    await press(two, await join(await race()), 'A → C');
    await solve(one, await run(one, '/hanoi puzzle'));
    const puzzle = await run(one, '/hanoi puzzle');
    const races = async () => (await dump(world.databaseUrl)).races.length;

    await winsAfter(6);
    expect(await races()).toBe(3);
    await winsAfter(1000);
    expect(await races()).toBe(1);
    expect(idOf(await run(one, '/hanoi puzzle'), 'Hint')).toBe(idOf(puzzle, 'Hint'));
    expect(textOf(await run(one, '/hanoi stats'))).toMatch(/Rating: 9\d\d/);
  });
});
