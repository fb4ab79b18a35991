import { describe, expect, it } from 'vitest';
import { dayOf } from '../../src/game/time/calendar.js';
import { giveUp, solve, wayFrom } from '../play/playing.js';
import { inspect } from '../store/fixtures.js';
import { databases } from '../support/databases.js';
import { range } from '../support/oracles.js';
import { press, run, textOf, win } from '../support/reading.js';
import { DAY, NO_FILES, OTHER_SERVER, SERVER, startWorld } from '../support/world.js';

const rowsOf = (board) => textOf(board).match(/(?<=^\*\*\d+\.\*\* ).*/gm) ?? [];

/** Plays a puzzle for each letter, `s` to solve and `m` to miss, and returns the ratings shown. */
async function playPuzzles(world, member, outcomes) {
  const ratings = [];
  for (const outcome of outcomes) {
    world.clock.now += 10_000;
    const board = await run(member, '/hanoi puzzle');
    const result = await (outcome === 's' ? solve(member, board) : giveUp(world, member, board));
    ratings.push(/Rating: ([\d,]*\d)/.exec(textOf(result))[1]);
  }
  return ratings;
}

describe.each(databases)('on $name', (database) => {
  it('with no option, the leaderboard is the one last played on here', async () => {
    const world = await startWorld({ database });
    const { discord, one, two, moderator, clock } = world;
    const opened = async (options = '') => {
      clock.now += 1000;
      return textOf(await run(moderator, `/hanoi leaderboard ${options}`));
    };
    expect(await opened()).toMatch(/3 disks, 3 pegs.*\nNobody/);
    await solve(one, await run(one, '/hanoi daily'));
    expect(await opened('private:True')).toMatch(/2031-03-12\n.*Player One/);
    await solve(two, await run(two, '/hanoi play disks:4 pegs:4'));
    expect(await opened()).toMatch(/4 disks, 4 pegs.*\n.*Player Two/);
    expect(await opened('disks:3')).toMatch(/3 disks, 3 pegs.*\nNobody/);

    // None of these shows on a leaderboard here.
    await win(world, discord.member({ id: one.id, name: one.name, guildId: OTHER_SERVER }));
    await solve(one, await run(one, '/hanoi play start:scramble'));
    await playPuzzles(world, one, 's');
    expect(await opened()).toContain('4 disks, 4 pegs');
    await run(moderator, `/hanoi-admin remove player:<@${two.id}>`);
    clock.now += 3 * DAY;
    expect(await opened()).toMatch(/2031-03-12\n.*Player One/);
  });

  it('puzzle ratings rank those with ten puzzles, one of them here', async () => {
    const world = await startWorld({ database });
    const { discord, one, two, moderator } = world;
    const ranked = async () => rowsOf(await run(moderator, '/hanoi leaderboard puzzles:True'));
    const away = discord.member({ id: two.id, name: two.name, guildId: OTHER_SERVER });
    await playPuzzles(world, one, 'ssmmmmmmm');
    await playPuzzles(world, away, 'ssssmmmmmm');
    expect(await ranked()).toEqual([]);

    const first = `Player One · ${await playPuzzles(world, one, 'm')} · 10 puzzles`;
    const second = `Player Two · ${await playPuzzles(world, two, 's')} · 11 puzzles`;
    expect(await ranked()).toEqual([second, first]);
    expect(rowsOf(await run(one, '/hanoi leaderboard'))).toEqual([second, first]);
    const chosen = await one.choose(await run(one, '/hanoi leaderboard disks:3'), 'Puzzle ratings');
    expect(rowsOf(chosen.message)).toEqual([second, first]);
    expect(textOf(await press(one, chosen.message, 'Play'))).toContain('Reach the goal');

    await run(moderator, `/hanoi-admin remove player:<@${two.id}>`);
    expect(await ranked()).toEqual([first]);
    expect(textOf(await run(one, `/hanoi stats player:<@${two.id}>`))).not.toContain('Rating');
    await run(moderator, `/hanoi-admin restore player:<@${two.id}>`);
    await press(moderator, await run(moderator, '/hanoi-admin reset'), 'Reset the boards');
    expect(await ranked()).toEqual([]);
    const later = `Player One · ${await playPuzzles(world, one, 'm')} · 11 puzzles`;
    expect(await ranked()).toEqual([later]);
    await run(moderator, '/hanoi-admin undo');
    expect(await ranked()).toEqual([second, later]);

    await press(two, await run(two, '/hanoi forget'), 'Delete my data');
    expect(await ranked()).toEqual([later]);
    expect(textOf(await run(two, '/hanoi stats'))).not.toContain('Rating');
  });

  it('stats give the rating, its best and its course, in words where there are no pictures', async () => {
    const world = await startWorld({ database });
    const { discord, one, two } = world;
    const inDm = discord.member({ id: two.id, name: two.name, guildId: null });
    const [first, best, last] = await playPuzzles(world, inDm, 'ssm');
    const line = `Rating: ${last} · best ${best} · 3 puzzles`;
    const course = `From ${first} to ${last} over the last 3 puzzles.`;
    expect(textOf(await run(one, `/hanoi stats player:<@${two.id}>`))).toContain('No wins yet');

    const own = await run(two, '/hanoi stats');
    expect(textOf(own)).toContain(line);
    expect(discord.files(own)).toMatchObject([{ name: 'rating.png', description: course }]);
    const noFiles = discord.member({ id: two.id, name: two.name, appPermissions: NO_FILES });
    const words = await run(noFiles, '/hanoi stats');
    expect([textOf(words), discord.files(words)]).toEqual([expect.stringContaining(course), []]);
  });

  it('stats count perfect, near and other dailies, those in a DM too', async () => {
    const { discord, one, two, clock } = await startWorld({ database });
    const inDm = discord.member({ id: one.id, name: one.name, guildId: null });
    for (const [member, detours] of [
      [one, 0],
      [inDm, 0],
      [one, 1],
      [inDm, 2],
    ]) {
      clock.now += DAY;
      const board = await run(member, '/hanoi daily board:text');
      const way = wayFrom(board);
      const detour = [way[0], way[0].split(' → ').reverse().join(' → ')];
      await press(member, board, ...new Array(detours).fill(detour).flat(), ...way);
    }
    expect(textOf(await run(one, '/hanoi stats'))).toContain(
      'streak: 4 days\nPerfect: 2 · Over by 1–2: 1 · By more: 1',
    );
    expect(textOf(await run(two, `/hanoi stats player:<@${one.id}>`))).toContain(
      'Perfect: 1 · Over by 1–2: 1 · By more: 0',
    );
  });

  it('a crowd that asks for a large month holds up no other server', async () => {
    const { discord, clock, databaseUrl } = await startWorld({ database });
    clock.now = Date.UTC(2031, 2, 31, 12);
    const sql = await inspect(databaseUrl);
    for (const daysAgo of range(0, 30)) {
      const rows = range(1, 3000).map((player) => ({
        user_id: String(player),
        server_id: SERVER,
        season: 0,
        board: `daily ${dayOf(clock.now) - daysAgo}`,
        hidden: 0,
        moves: 20 + (player % 7),
        fewest: 20,
        duration_ms: player,
        finished_at: clock.now,
      }));
      await sql.insertInto('standings').values(rows).execute();
    }

    const crowd = range(1, 50).map((number) =>
      run(discord.member({ name: `Player ${number}` }), '/hanoi leaderboard month:True'),
    );
    // The stand-in refuses an answer that takes more than Discord's 3 seconds.
    const elsewhere = run(discord.member({ name: 'Other', guildId: OTHER_SERVER }), '/hanoi play');
    const [game, ...boards] = await Promise.all([elsewhere, ...crowd]);
    expect(textOf(game)).toContain('Moves: 0');
    for (const board of boards) expect(textOf(board)).toMatch(/310 points[\s\S]*3,000 players/);
  });
});
