import { describe, expect, it } from 'vitest';
import { databases } from '../support/databases.js';
import {
  goalOf,
  idOf,
  isPrivate,
  labelsOf,
  positionOf,
  press,
  run,
  shortestWay,
  textOf,
  towerMoves,
  win,
} from '../support/reading.js';
import { DAY, OTHER_SERVER, startWorld } from '../support/world.js';

const ranking = (message) =>
  [...textOf(message).matchAll(/^\*\*\d+\.\*\* (.*) · \d+ moves/gm)].map((row) => row[1]);
const solve = (member, board) =>
  press(member, board, ...shortestWay(positionOf(board), goalOf(board)));

/** A daily asks again, and a second press at once would be a double click. */
async function giveUp(member, board, clock) {
  const asked = await press(member, board, 'Give up');
  clock.now += 1000;
  await press(
    member,
    asked,
    labelsOf(asked).find((label) => /give up/i.test(label)),
  );
}

describe.each(databases)('on $name', (database) => {
  const test = it.skipIf(!database.available);

  test('a leaderboard ranks by moves, then time, then the earlier game', async () => {
    const world = await startWorld({ database });
    const { discord, one, two, moderator, clock } = world;
    expect(textOf(await win(world, one, { ms: 1000, detours: 1 }))).toMatch(
      /personal best[\s\S]*Rank #1 /,
    );
    expect(textOf(await win(world, two, { ms: 9000 }))).toContain('Rank #1 ');
    expect(textOf(await win(world, moderator, { ms: 9000 }))).toContain('Rank #2 ');
    expect(textOf(await win(world, two, { ms: 9001 }))).not.toContain('personal best');
    const board = await run(one, '/hanoi leaderboard');
    expect(ranking(board)).toEqual(['Player Two', 'Moderator', 'Player One']);

    clock.now += 7 * DAY;
    const renamed = discord.member({ id: one.id, name: 'Renamed' });
    await win(world, renamed, { detours: 2 });
    const week = await press(renamed, board, 'This week');
    expect(ranking(week)).toEqual(['Renamed']);
    expect(ranking(await press(renamed, week, 'All time'))).toEqual([
      'Player Two',
      'Moderator',
      'Renamed',
    ]);
    expect(textOf((await one.choose(board, '4 disks, 4 pegs')).message)).toMatch(
      /4 disks, 4 pegs[\s\S]*Nobody/,
    );
  });

  test('a leaderboard has pages, and always shows the caller’s rank', async () => {
    const world = await startWorld({ database });
    const members = Array.from({ length: 11 }, (_, index) =>
      world.discord.member({ name: `Player ${index + 1}` }),
    );
    for (const member of members) await win(world, member);
    const board = await run(members[10], '/hanoi leaderboard');
    expect([ranking(board).length, textOf(board)]).toEqual([
      10,
      expect.stringContaining('Rank of Player 11: **#11'),
    ]);
    const other = await press(members[2], board, 'Next');
    expect([isPrivate(other), ranking(other)]).toEqual([true, ['Player 11']]);
    expect(textOf(other)).toContain('Your rank: **#3');
    expect(textOf(await press(members[2], other, 'Previous'))).not.toContain('Your rank');
  });

  test('a leaderboard names nobody twice, and tells only the asker why they are not on it', async () => {
    const world = await startWorld({ database });
    const { one, two, moderator } = world;
    const seenBy = async (member, options = '') =>
      textOf(await run(member, `/hanoi leaderboard ${options}`));
    expect(await seenBy(one)).not.toMatch(/\byour?s?\b/i);
    await win(world, one, { detours: 1 });
    await solve(two, await run(two, '/hanoi daily'));
    expect((await seenBy(one, 'disks:3')).split('\n').slice(1, -1)).toEqual([
      '**1.** Player One · 9 moves ⭐⭐ 5.0s',
    ]);
    expect(await seenBy(two, 'disks:3')).not.toContain('Player Two');
    expect(await seenBy(two, 'disks:3 private:True')).toContain('You are not on this board yet.');

    await run(moderator, `/hanoi-admin remove player:<@${one.id}>`);
    expect(textOf(await run(moderator, '/hanoi-admin export'))).toMatch(
      /has 1 result .* leaves out removed players/,
    );
    await press(moderator, await run(moderator, '/hanoi-admin reset'), 'Reset the boards');
    for (const [member, options, reason] of [
      [one, '', 'A moderator has hidden your results'],
      [two, 'daily:True', 'You have used your attempt'],
    ]) {
      const [own, shared] = [
        await seenBy(member, `${options} private:True`),
        await seenBy(member, options),
      ];
      expect(own).toContain(reason);
      expect(shared).not.toContain(reason);
    }
  });

  test('only full towers are bests for a size', async () => {
    const { one } = await startWorld({ database });
    const finish = await solve(one, await run(one, '/hanoi daily'));
    await solve(one, await press(one, finish, 'Play again'));
    await solve(one, await run(one, '/hanoi play start:scramble'));
    const stats = textOf(await run(one, '/hanoi stats'));
    expect(stats).toContain('Other games won: 2');
    expect(stats).not.toMatch(/Best|No wins/);
  });

  test('each variant has its own leaderboards, bests and rows in the export', async () => {
    const world = await startWorld({ database });
    const { discord, one, two, moderator } = world;
    await win(world, two);
    const empty = await run(one, '/hanoi leaderboard rules:adjacent');
    expect(ranking(empty)).toEqual([]);
    // The largest disk goes by way of B, and the others cross three times.
    const across = (disks, from, to) =>
      disks === 0
        ? []
        : [
            ...[...across(disks - 1, from, to), `${from} → B`, ...across(disks - 1, to, from)],
            ...[`B → ${to}`, ...across(disks - 1, from, to)],
          ];
    expect(textOf(await press(one, empty, 'Play', ...across(3, 'A', 'C')))).toContain('Rank #1 ');

    const classic = await run(one, '/hanoi leaderboard rules:classic');
    expect(ranking(classic)).toEqual(['Player Two']);
    const adjacent = (await one.choose(classic, '3 disks, 3 pegs, adjacent')).message;
    const week = await press(one, adjacent, 'This week');
    expect(textOf(week)).toMatch(/adjacent · this week\n.* Player One · 26 moves ⭐⭐⭐/);
    const larger = (await one.choose(week, '6 disks, 3 pegs, adjacent')).message;
    expect(ranking((await one.choose(larger, '3 disks, 3 pegs')).message)).toEqual(['Player Two']);
    expect(textOf(await run(one, '/hanoi stats'))).toContain('3 pegs, adjacent\nBest: 26 moves');
    const [file] = discord.files(await run(moderator, '/hanoi-admin export'));
    expect(String(file.bytes)).toContain('3,3,26,26,3,0,"yes","adjacent",,');

    for (const [options, cause] of [
      ['pegs:4', 'three pegs only'],
      ['disks:7', 'up to 6 disks'],
    ]) {
      const refusal = await run(one, `/hanoi leaderboard rules:cyclic ${options}`);
      expect([isPrivate(refusal), textOf(refusal)]).toEqual([true, expect.stringContaining(cause)]);
    }
  });

  test('no server sees another’s results, and a DM counts only for the player', async () => {
    const world = await startWorld({ database });
    const { discord, one, two } = world;
    const inDm = discord.member({ id: one.id, name: one.name, guildId: null });
    await win(world, discord.member({ id: one.id, name: one.name, guildId: OTHER_SERVER }));
    expect(textOf(await win(world, inDm, { ms: 100 }))).toMatch(/personal best!(?![\s\S]*Rank #)/);
    expect(ranking(await run(two, '/hanoi leaderboard'))).toEqual([]);
    expect(textOf(await run(two, `/hanoi stats player:<@${one.id}>`))).toContain('No wins yet');
    expect(textOf(await run(one, '/hanoi stats'))).toContain('7 moves ⭐⭐⭐ 0.1s · 2 wins');
    expect(textOf(await run(inDm, '/hanoi leaderboard'))).toContain('belong to servers');
  });

  test('the daily is one private attempt for all servers, and survives a restart', async () => {
    const { discord, one, two, clock, restart } = await startWorld({ database });
    const away = discord.member({ id: one.id, name: one.name, guildId: OTHER_SERVER });
    const start = await run(one, '/hanoi daily');
    expect([isPrivate(start), labelsOf(start).includes('Hint')]).toEqual([true, false]);
    const forged = await one.pressId(start, idOf(start, 'Give up').replace('give-up', 'hint'));
    expect(textOf(forged.message)).toContain('no Hint, Undo or Restart');
    expect(textOf(await run(one, '/hanoi resume'))).toContain('no unfinished game');
    await restart();
    expect(positionOf(await run(two, '/hanoi daily'))).toBe(positionOf(start));

    clock.now += 30_000;
    const finish = await solve(one, start);
    expect(textOf(finish)).toMatch(
      /⭐⭐⭐[\s\S]*Time: 30\.0s[\s\S]*Streak: 1 day[\s\S]*<t:1931126400:R>/,
    );
    expect(ranking(await run(away, '/hanoi leaderboard daily:True'))).toEqual([]);
    expect(textOf(await run(away, '/hanoi daily'))).toBe(textOf(finish));
    expect(ranking(await run(away, '/hanoi leaderboard daily:True'))).toEqual(['Player One']);

    const card = await press(one, finish, 'Share');
    expect([isPrivate(card), discord.files(card)]).toEqual([false, []]);
    expect(textOf(card)).not.toMatch(/A:|→/);
    const practice = await press(one, finish, 'Play again');
    expect([isPrivate(practice), textOf(practice)]).toEqual([
      true,
      expect.stringContaining('Practice'),
    ]);
    await solve(one, practice);
    expect(textOf(await press(one, finish, 'Leaderboard'))).toContain('30.0s');
  });

  test('an attempt belongs to the day it began, and a streak needs every day', async () => {
    const { one, clock } = await startWorld({ database });
    clock.now += DAY / 2 - 1;
    const late = await run(one, '/hanoi daily');
    clock.now += 1;
    const next = await run(one, '/hanoi daily');
    expect(positionOf(next)).not.toBe(positionOf(late));
    await solve(one, late);
    const board = await run(one, '/hanoi leaderboard daily:True');
    expect([ranking(board), ranking(await press(one, board, 'Yesterday'))]).toEqual([
      [],
      ['Player One'],
    ]);
    expect(textOf(await solve(one, next))).toContain('Streak: 2 days');

    clock.now += DAY;
    await giveUp(one, await run(one, '/hanoi daily'), clock);
    expect(textOf(await run(one, '/hanoi daily'))).toContain('Given up');
    clock.now += DAY;
    expect(textOf(await run(one, '/hanoi stats'))).toContain('streak: 0 days');
  });

  test('an open daily attempt turns off four-peg answers', async () => {
    const { one, two, clock } = await startWorld({ database });
    const game = await run(one, '/hanoi play pegs:4');
    const daily = await run(one, '/hanoi daily');
    const question = '/hanoi solve position:A: 3 2; D: 1';
    const friends = await run(two, question);
    for (const answer of [
      await run(one, question),
      await press(one, game, 'Hint'),
      await press(one, friends, 'Download'),
    ]) {
      expect(textOf(answer)).toContain('daily puzzle is still open');
    }
    expect(textOf(await run(one, '/hanoi solve position:A: 2 1'))).toContain('Fewest: 3');
    await giveUp(one, daily, clock);
    expect(textOf(await press(one, game, 'Hint'))).toContain('Hint: A →');
  });

  test('the daily’s solution is not public while attempts at it count', async () => {
    const { one, two, clock } = await startWorld({ database });
    const daily = await run(one, '/hanoi daily');
    const question = `/hanoi solve position:${positionOf(daily)} goal:${goalOf(daily)}`;
    await giveUp(two, await run(two, '/hanoi daily'), clock);
    const friends = await run(two, question);
    expect(isPrivate(friends)).toBe(true);
    const copy = (await one.pressId(daily, idOf(friends, 'Play from here'))).message;
    expect(textOf(await press(one, copy, 'Give up', 'Review'))).toContain(
      'daily puzzle is still open',
    );

    clock.now += DAY;
    expect(isPrivate(await run(two, question))).toBe(true);
    clock.now += DAY;
    expect(isPrivate(await run(one, question))).toBe(false);
  });

  test('forget deletes a player everywhere, in the midst of games, and is no way to cheat', async () => {
    const world = await startWorld({ database });
    const { one, two, moderator, clock } = world;
    await win(world, one);
    const solo = await press(one, await run(one, '/hanoi play'), 'A → C');
    const coop = await press(one, await run(two, '/hanoi play players:anyone'), 'A → C');
    await run(one, '/hanoi daily');
    const question = await run(one, '/hanoi forget');
    await press(one, question, 'Cancel');
    expect(ranking(await run(two, '/hanoi leaderboard'))).toEqual(['Player One']);
    await run(moderator, `/hanoi-admin remove player:<@${one.id}>`);
    expect(textOf(question)).toContain('hash');
    expect(textOf(await press(one, question, 'Delete my data'))).toContain('deleted');

    expect(textOf(await press(one, solo, 'A → B'))).toContain('no longer stored');
    expect(textOf(await run(one, '/hanoi stats'))).toContain('No wins yet');
    const redrawn = await press(two, coop, 'A → B');
    const finish = await press(two, redrawn, ...towerMoves(3).slice(1));
    expect(textOf(redrawn) + textOf(finish)).not.toContain('Player One');
    expect(textOf(finish)).toContain('Solved');
    expect(textOf(await run(one, '/hanoi daily'))).toContain('used today’s attempt');
    await win(world, one);
    expect(ranking(await run(two, '/hanoi leaderboard'))).toEqual([]);
    clock.now += DAY;
    expect(textOf(await run(one, '/hanoi daily'))).toContain('Moves: 0');
  });

  test('moderators remove, restore, reset and undo, and nobody else does', async () => {
    const world = await startWorld({ database });
    const { one, two, moderator } = world;
    const names = async () => ranking(await run(one, '/hanoi leaderboard'));
    await win(world, one);
    await run(moderator, `/hanoi-admin remove player:<@${one.id}>`);
    expect(await names()).toEqual([]);
    await run(moderator, `/hanoi-admin restore player:<@${one.id}>`);

    const question = await run(moderator, '/hanoi-admin reset');
    const refusals = [
      await one.rawCommand('hanoi-admin', [{ type: 1, name: 'undo' }]),
      await one.pressId(question, idOf(question, 'Reset the boards')),
    ];
    for (const { message } of refusals) expect(textOf(message)).toContain('Manage Server');
    expect(await names()).toEqual(['Player One']);
    await Promise.all([1, 2].map(() => press(moderator, question, 'Reset the boards')));
    await win(world, two, { ms: 1000 });
    expect(await names()).toEqual(['Player Two']);
    await run(moderator, '/hanoi-admin undo');
    expect(await names()).toEqual(['Player Two', 'Player One']);
    expect(textOf(await run(moderator, '/hanoi-admin undo'))).toContain('no reset to undo');
  });

  test('a name stays text on a board and in the export', async () => {
    const world = await startWorld({ database });
    const { discord, moderator } = world;
    const member = discord.member({ name: '=1+1,"@everyone" `**\u202e' });
    await win(world, member);
    expect(ranking(await run(member, '/hanoi leaderboard'))).toEqual([
      '\\=1\\+1\\,\\"\\@everyone\\" \\`\\*\\*',
    ]);
    const [file] = discord.files(await run(moderator, '/hanoi-admin export'));
    expect(file.bytes.toString().split('\r\n')).toEqual([
      '\ufefffinished_utc,player,player_id,kind,disks,pegs,moves,fewest,stars,seconds,ranked,rules,daily_date,points,dragged,puzzle_rating,rating',
      `"2031-03-12 12:00:05","'=1+1,""@everyone"" \`**","<@${member.id}>","tower",3,3,7,7,3,5,"yes","classic",,,"no",,`,
      '',
    ]);
    const callbacks = discord.requests.filter(({ path }) => path.endsWith('/callback'));
    expect(
      new Set(callbacks.map(({ body }) => JSON.stringify(body.data.allowed_mentions))),
    ).toEqual(
      new Set([
        '{"parse":[]}',
        ...callbacks.filter(({ body }) => body.type === 5).map(() => undefined),
      ]),
    );
  });
});
