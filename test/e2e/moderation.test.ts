import { describe, expect, it } from 'vitest';
import { solve } from '../play/playing.js';
import { inspect } from '../store/fixtures.js';
import { databases } from '../support/databases.js';
import { isPrivate, press, run, textOf, win } from '../support/reading.js';
import { startWorld } from '../support/world.js';

const namesOn = (board) => textOf(board).match(/(?<=^\*\*\d+\.\*\* )[^·]+(?= ·)/gm) ?? [];
const reset = async (moderator) =>
  press(moderator, await run(moderator, '/hanoi-admin reset'), 'Reset the boards');

async function exported({ discord, moderator }, ...columns) {
  const [file] = discord.files(await run(moderator, '/hanoi-admin export'));
  const lines = String(file.bytes).trim().replaceAll('"', '').split('\r\n');
  const [header, ...rows] = lines.map((line) => line.split(','));
  return rows.map((row) => columns.map((column) => row[header.indexOf(column)]).join(' '));
}

describe.each(databases)('on $name', (database) => {
  it('an undo that reaches two processes takes back one reset', async () => {
    const world = await startWorld({ database });
    const { discord, one, two, moderator } = world;
    for (const member of [one, two]) {
      await win(world, member);
      await reset(moderator);
    }
    await run(moderator, '/hanoi-admin undo');
    await world.restart();
    discord.repeatLastInteraction();
    // Discord takes only the first answer.
    await expect.poll(() => discord.rejections).toHaveLength(1);
    discord.rejections.length = 0;
    expect(namesOn(await run(one, '/hanoi leaderboard'))).toEqual(['Player Two']);
    await run(moderator, '/hanoi-admin undo');
    expect(namesOn(await run(one, '/hanoi leaderboard'))).toEqual(['Player One', 'Player Two']);
  });

  it('an old question does not reset again after an undo', async () => {
    const world = await startWorld({ database });
    const { one, moderator } = world;
    await win(world, one);
    const old = await run(moderator, '/hanoi-admin reset');
    await reset(moderator);
    await run(moderator, '/hanoi-admin undo');
    expect(textOf(await press(moderator, old, 'Reset the boards'))).toContain('nothing changed');
    expect(namesOn(await run(one, '/hanoi leaderboard'))).toEqual(['Player One']);
    await reset(moderator);
    expect(namesOn(await run(one, '/hanoi leaderboard'))).toEqual([]);
  });

  it('a removed player shares nothing until restored', async () => {
    const { one, moderator } = await startWorld({ database });
    const finishes = [];
    for (const line of ['/hanoi play private:True', '/hanoi daily', '/hanoi puzzle']) {
      finishes.push(await solve(one, await run(one, line)));
    }
    await run(moderator, `/hanoi-admin remove player:<@${one.id}>`);
    for (const finish of finishes) {
      const refusal = await press(one, finish, 'Share');
      expect([isPrivate(refusal), textOf(refusal)]).toEqual([
        true,
        expect.stringContaining('hidden'),
      ]);
    }
    await run(moderator, `/hanoi-admin restore player:<@${one.id}>`);
    for (const finish of finishes) expect(isPrivate(await press(one, finish, 'Share'))).toBe(false);
  });

  it('the export has daily practice and puzzles, and calls no race ranked', async () => {
    const world = await startWorld({ database });
    const { one, clock } = world;
    const finish = async (board) => {
      clock.now += 1000;
      return solve(one, board);
    };
    const daily = await finish(await run(one, '/hanoi daily'));
    const puzzle = await finish(await run(one, '/hanoi puzzle'));
    await finish(await press(one, daily, 'Play again'));
    const card = await run(one, '/hanoi race disks:3 pegs:3');
    await finish(await (await one.press(card, 'Race')).nextFollowUp());
    const sql = await inspect(world.databaseUrl);
    // As the last release stored a race.
    await sql.updateTable('results').set({ ranked: 1 }).where('kind', '=', 'race').execute();

    const [rating] = /(?<=Rating: )\d+/.exec(textOf(puzzle));
    expect(await exported(world, 'kind', 'ranked', 'rating')).toEqual([
      'race no ',
      'daily-practice no ',
      `puzzle no ${rating}`,
      'daily yes ',
    ]);
  });

  it('a renamed member has one name, and an invisible name is replaced', async () => {
    const world = await startWorld({ database });
    const { discord, one, two } = world;
    await win(world, one);
    for (const name of ['\u3164', '\u2800\u200b \u202e', '\u034f\ufe0f']) {
      await win(world, discord.member({ name }));
    }
    const expected = ['Renamed', 'A player', 'A player', 'A player'];
    const own = await run(discord.member({ id: one.id, name: 'Renamed' }), '/hanoi leaderboard');
    expect([namesOn(own), textOf(own).includes('Player One')]).toEqual([expected, false]);
    expect(namesOn(await run(two, '/hanoi leaderboard'))).toEqual(expected);
    expect(await exported(world, 'player')).toEqual(expected.reverse());
  });

  it('a dragged result is marked until a better one with buttons replaces it, through an undo too', async () => {
    const world = await startWorld({ database });
    const { one, moderator } = world;
    await reset(moderator);
    await win(world, one);
    const sql = await inspect(world.databaseUrl);
    for (const table of ['results', 'standings']) {
      await sql.updateTable(table).set({ dragged: 1 }).execute();
    }
    await run(moderator, '/hanoi-admin undo');
    expect(textOf(await run(one, '/hanoi leaderboard'))).toMatch(/5\.0s 🖐️\n[\s\S]*🖐️ .*live board/);
    await win(world, one, { ms: 100 });
    expect(textOf(await run(one, '/hanoi leaderboard'))).not.toContain('🖐️');
    expect(await exported(world, 'dragged')).toEqual(['no', 'yes']);
  });
});
