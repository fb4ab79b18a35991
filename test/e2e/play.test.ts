import { describe, expect, it } from 'vitest';
import { LOST, solve } from '../play/playing.js';
import { databases } from '../support/databases.js';
import {
  DETOUR,
  enabledLabelsOf,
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
import { DAY, MINUTE, NO_FILES, OTHER_SERVER, startWorld } from '../support/world.js';

const TEN_MOVES = new Array(5).fill(DETOUR).flat();

describe.each(databases)('a game on $name', (database) => {
  const test = it.skipIf(!database.available);

  test('is played in one message, to its stars', async () => {
    const { discord, one, clock } = await startWorld({ database });
    const start = await run(one, '/hanoi play');
    expect(enabledLabelsOf(start)).toEqual([
      'A → B',
      'A → C',
      'Hint',
      'Restart',
      'Give up',
      'Text',
      'Words',
      'Two taps',
    ]);
    const moved = await press(one, start, 'A → C');
    expect(moved.id).toBe(start.id);
    expect(labelsOf(moved)).toEqual(labelsOf(start));
    expect(textOf(moved)).toMatch(/Moves: 1\b.*Fewest: 7/);
    expect(positionOf(moved)).toBe('A: 3 2; B: -; C: 1');
    expect(discord.files(moved).map(({ description }) => description)).toEqual([
      'Moved disk 1 to C. A holds 3, 2. B is empty. C holds 1. The goal is C.',
    ]);

    expect(
      discord.requests.findLast(({ body }) => body?.data).body.data.embeds[0].image.description,
    ).toBe('Moved disk 1 to C. A holds 3, 2. B is empty. C holds 1. The goal is C.');

    clock.now += 12_345;
    const finish = await press(one, moved, ...towerMoves(3).slice(1));
    expect(textOf(finish)).toMatch(/⭐⭐⭐[\s\S]*Moves: 7[\s\S]*Time: 12\.3s/);
    expect(labelsOf(finish)).toEqual(['Play again', 'One more disk', 'Review']);
    expect(positionOf(await press(one, finish, 'One more disk'))).toBe('A: 4 3 2 1; B: -; C: -');
  });

  test('goes on after a restart and a year, and can be resumed only where it began', async () => {
    const { discord, one, clock, restart } = await startWorld({ database });
    const board = await press(one, await run(one, '/hanoi play'), 'A → C');
    clock.now += 365 * DAY;
    await restart();
    const resumed = await press(one, await run(one, '/hanoi resume'), 'A → B');
    expect(resumed.id).not.toBe(board.id);
    expect(positionOf(await press(one, board, 'C → A'))).toBe('A: 3; B: 2; C: 1');

    for (const guildId of [OTHER_SERVER, null]) {
      const elsewhere = discord.member({ id: one.id, name: one.name, guildId });
      expect(textOf(await run(elsewhere, '/hanoi resume'))).toContain('no unfinished game');
    }
  });

  test('makes one move of a double click', async () => {
    const { one } = await startWorld({ database });
    const start = await run(one, '/hanoi play');
    const boards = await Promise.all(
      ['A → C', 'A → C', 'A → B'].map((label) => press(one, start, label)),
    );
    expect(new Set(boards.map(textOf)).size).toBe(1);
    expect(textOf(boards[0])).toContain('Moves: 1');
  });

  test('has one card, however Share is pressed, unless the card was lost', async () => {
    const world = await startWorld({ database });
    const { discord, one } = world;
    const finish = await win(world, one, { options: 'private:True' });
    discord.failNext(LOST);
    one.press(finish, 'Share').catch(() => {});
    await expect.poll(world.logText).toContain('did not reach Discord');

    const answers = await Promise.all([1, 2, 3].map(() => press(one, finish, 'Share')));
    await world.restart();
    answers.push(await press(one, finish, 'Share'));
    expect(answers.filter(isPrivate).map(textOf)).toEqual(
      new Array(3).fill('You have already shared this game here.'),
    );
  });

  test('starts with the controls and board last chosen, but for Play again', async () => {
    const { discord, one, two } = await startWorld({ database });
    const styleOf = (board) => [
      labelsOf(board)[0],
      discord.files(board).length ? 'picture' : 'text',
    ];
    const earlier = await press(one, await run(one, '/hanoi play'), 'Give up');
    await run(one, '/hanoi play controls:pick-and-place');
    const switched = await press(one, await run(one, '/hanoi play'), 'Text');
    const theirs = await run(two, '/hanoi play');
    expect(styleOf(theirs)).toEqual(['A → B', 'picture']);
    expect(styleOf(await press(one, earlier, 'Play again'))).toEqual(['A → B', 'picture']);

    const starts = [
      switched,
      await run(one, '/hanoi play'),
      await press(one, theirs, 'A → B', 'Play'),
      await press(one, await run(one, '/hanoi solve position:A: 3 2; B: 1'), 'Play from here'),
      await run(one, '/hanoi daily'),
    ];
    expect(starts.map(styleOf)).toEqual(new Array(5).fill(['A', 'text']));
    const restyled = await run(one, '/hanoi daily controls:one-click');
    expect(styleOf(await press(one, restyled, enabledLabelsOf(restyled)[0]))).toEqual([
      'A → B',
      'text',
    ]);
    expect(styleOf(await run(one, '/hanoi play board:picture'))).toEqual(['A → B', 'picture']);
  });

  test('allows ten new games a minute', async () => {
    const { one, two, clock } = await startWorld({ database });
    const answers = await Promise.all(Array.from({ length: 12 }, () => run(one, '/hanoi play')));
    expect(answers.filter(isPrivate).map(textOf)).toEqual(
      new Array(2).fill(expect.stringContaining('10 new games a minute')),
    );
    expect(textOf(await run(two, '/hanoi play'))).toContain('Moves: 0');
    clock.now += MINUTE;
    expect(textOf(await run(one, '/hanoi play'))).toContain('Moves: 0');
  });

  test('is played together: one of several presses moves, and the others are told', async () => {
    const { discord, one, two, moderator } = await startWorld({ database });
    const start = await run(one, '/hanoi play players:anyone');
    const answers = await Promise.all(
      [one, two, moderator].map((member) => member.press(start, 'A → C')),
    );
    await expect
      .poll(() => answers.flatMap(({ followUps }) => followUps).filter(isPrivate).length)
      .toBe(2);
    expect(textOf(discord.message(start.id))).toContain('Moves: 1');

    const board = await press(two, discord.message(start.id), 'A → B');
    expect(textOf(board)).toContain('Last move: Player Two');
    for (const [member, label] of [
      [two, 'Restart'],
      [two, 'Give up'],
      [moderator, 'Undo'],
    ]) {
      expect(textOf(await press(member, board, label))).toMatch(/^Only the/);
    }
    const finish = await press(
      one,
      await press(two, board, 'Undo', 'A → B'),
      ...towerMoves(3).slice(2),
    );
    expect(textOf(finish)).toMatch(/Played by Player One \(\d moves\), .*Player Two/);
    expect(textOf(await run(one, '/hanoi leaderboard'))).toContain('Nobody is on this board');
  });
});

describe('a game', () => {
  it('gives two stars up to one and a half times the fewest, then one', async () => {
    const world = await startWorld();
    const starsFor = async (detours) =>
      /⭐+/.exec(textOf(await win(world, world.one, { detours })))[0];
    expect([await starsFor(1), await starsFor(2)]).toEqual(['⭐⭐', '⭐']);
  });

  it('works in a thread and a DM, and from a scramble on four pegs', async () => {
    const { discord } = await startWorld();
    for (const seat of [{ channel: 'thread' }, { guildId: null }]) {
      const member = discord.member({ name: 'Traveller', ...seat });
      const start = await run(member, '/hanoi play disks:5 pegs:4 start:scramble');
      const way = shortestWay(positionOf(start));
      expect(textOf(start)).toContain(`Fewest: ${way.length}\n`);
      expect(textOf(await press(member, start, ...way))).toContain('⭐⭐⭐');
    }
  });

  it('refuses an illegal move, whatever button arrives', async () => {
    const { one } = await startWorld();
    const board = await press(one, await run(one, '/hanoi play'), 'A → C');
    const { message } = await one.pressId(board, idOf(board, 'A → C'));
    expect(textOf(message)).toMatch(/Disk 2 is larger than disk 1[\s\S]*Moves: 1\b/);
  });

  it('picks and places, keeping its height', async () => {
    const { one } = await startWorld();
    const boards = [await run(one, '/hanoi play controls:pick-and-place board:text')];
    for (const label of ['B', 'A', 'A', 'A', 'C', 'A', 'C', 'B'])
      boards.push(await press(one, boards.at(-1), label));
    const texts = boards.map(textOf);
    expect(texts[1]).toContain('Peg B is empty');
    expect(texts[2]).toContain('Holding disk 1 from A');
    expect(texts[3]).toBe(texts[0]);
    expect(texts[7]).toMatch(/Disk 2 is larger than disk 1[\s\S]*Moves: 1\b/);
    expect(positionOf(boards[8])).toBe('A: 3; B: 2; C: 1');
    expect(new Set(texts.map((text) => text.split('\n').length)).size).toBe(1);
  });

  it('becomes practice with Hint or Undo, until it is restarted', async () => {
    const { one } = await startWorld();
    const hinted = await press(one, await run(one, '/hanoi play'), 'A → C', 'A → B', 'Hint');
    expect(textOf(hinted)).toMatch(/Hint: C → B[\s\S]*5 moves to go[\s\S]*Practice/);
    const restarted = await press(one, hinted, 'Restart');
    expect(textOf(restarted)).not.toContain('Practice');
    const undone = await press(one, restarted, 'A → B', 'Undo');
    expect(textOf(undone)).toMatch(/Moves: 0.*Practice/);
    expect(textOf(await press(one, undone, ...towerMoves(3)))).toContain('⭐⭐⭐');
    expect(textOf(await run(one, '/hanoi leaderboard'))).toContain('Nobody is on this board');
  });

  it('asks twice after ten moves, and a move cancels the question', async () => {
    const { one, clock } = await startWorld();
    const board = await press(one, await run(one, '/hanoi play'), ...TEN_MOVES);
    const asked = await press(one, board, 'Give up');
    expect(textOf(asked)).toContain('Press Give up again');
    expect(textOf(await press(one, board, 'Give up'))).toBe(textOf(asked));
    const askedAnew = await press(one, asked, 'A → B', 'Give up');
    expect(textOf(askedAnew)).toMatch(/Press Give up again[\s\S]*Moves: 11/);
    expect(textOf(await press(one, askedAnew, 'Give up'))).toBe(textOf(askedAnew));
    clock.now += 1000;
    expect(textOf(await press(one, askedAnew, 'Give up'))).toContain('Given up');
  });

  it('switches between picture and text, and is text where files are not allowed', async () => {
    const { discord, one } = await startWorld();
    const text = await press(one, await run(one, '/hanoi play'), 'Text');
    expect([discord.files(text), textOf(text)]).toEqual([[], expect.stringContaining('===3===')]);
    expect(discord.files(await press(one, text, 'Picture'))).toHaveLength(1);

    const restricted = discord.member({ name: 'Restricted', appPermissions: NO_FILES });
    const board = await run(restricted, '/hanoi play');
    expect(textOf(board)).toContain('===3===');
    expect(textOf(await (await restricted.press(board, 'Picture')).nextFollowUp())).toContain(
      'Attach Files',
    );
  });

  it('offers a bystander a game of their own', async () => {
    const { discord, one, two } = await startWorld();
    const board = await run(one, '/hanoi play disks:5');
    const offer = await press(two, board, 'A → B');
    expect(isPrivate(offer)).toBe(true);
    expect(textOf(discord.message(board.id))).toContain('Moves: 0');
    expect(textOf(await press(two, offer, 'Play', 'A → B'))).toMatch(/5 disks[\s\S]*Moves: 1/);
  });

  it('stays private when resumed, and cannot be both private and co-op', async () => {
    const { one } = await startWorld();
    await run(one, '/hanoi play private:True');
    expect(isPrivate(await run(one, '/hanoi resume'))).toBe(true);
    expect(textOf(await run(one, '/hanoi play private:True players:anyone'))).toContain(
      'Nobody else can see',
    );
  });

  it('with moves is resumed before an untouched one, which a menu offers', async () => {
    const { one, two, clock } = await startWorld();
    await press(one, await run(one, '/hanoi play disks:5 pegs:4'), 'A → B');
    clock.now += MINUTE;
    const untouched = await run(one, '/hanoi play private:True');
    const resumed = await one.command('/hanoi resume');
    expect(textOf(resumed.message)).toMatch(/5 disks[\s\S]*Moves: 1/);
    const menu = await resumed.nextFollowUp();
    const [{ custom_id, options }] = menu.components[0].components;
    expect([isPrivate(menu), options]).toMatchObject([
      true,
      [{ label: 'Tower of Hanoi: 3 disks, 3 pegs', description: '0 moves · 2031-03-12' }],
    ]);
    const choose = async (member) =>
      (await member.pressId(menu, custom_id, [options[0].value])).message;
    const chosen = await choose(one);
    expect([isPrivate(chosen), textOf(chosen)]).toEqual([true, textOf(untouched)]);
    expect(textOf(await choose(two))).toContain('over or no longer stored');
    await press(one, chosen, 'Give up');
    expect(textOf(await choose(one))).toContain('over or no longer stored');
  });

  it('names a tower on the wrong peg, and offers the solution when given up', async () => {
    const { discord, one } = await startWorld();
    const home = await press(one, await run(one, '/hanoi play'), ...DETOUR);
    expect(textOf(home)).not.toContain('Wrong peg');
    const wrong = await press(one, home, ...towerMoves(3, 'A', 'B', 'C'));
    expect(textOf(wrong)).toMatch(/Wrong peg: the tower is on B.*\nBring every disk to peg C/);
    const givenUp = await press(one, wrong, 'Give up');
    const solution = await press(one, givenUp, 'Solution');
    expect([isPrivate(solution), textOf(solution)]).toEqual([
      true,
      expect.stringContaining('7. disk 1 A → C'),
    ]);
    expect(textOf(discord.message(givenUp.id))).toContain('Given up');
  });

  it('says why a win is not ranked', async () => {
    const world = await startWorld();
    const { discord, one, moderator } = world;
    const alone = discord.member({ name: 'Alone', guildId: null });
    expect(textOf(await win(world, one))).not.toMatch(/not ranked/i);
    expect(textOf(await win(world, alone))).toContain('Games in this DM are not ranked');
    await run(moderator, `/hanoi-admin remove player:<@${one.id}>`);
    expect(textOf(await win(world, one))).toContain('a moderator removed you');
  });

  it('from a scramble is shared with a button for that scramble', async () => {
    const { one, two } = await startWorld();
    const start = await run(one, '/hanoi play disks:4 start:scramble private:True');
    const finish = await solve(one, start);
    expect(textOf(finish)).toContain('Scrambles are not ranked');
    const same = await press(two, await press(one, finish, 'Share'), 'Play');
    expect(textOf(same)).toBe(`${textOf(start)}\nPlayed by Player Two`);
  });

  it('tells wasted moves from the extra moves that they cost', async () => {
    const { one } = await startWorld();
    const board = await run(one, '/hanoi play private:True');
    const finish = await press(one, board, 'A → C', 'C → A', ...towerMoves(3));
    expect(textOf(await press(one, finish, 'Review'))).toContain(
      'One slip, on move 2. It cost 2 moves.',
    );
    expect(textOf(await press(one, finish, 'Share'))).toMatch(
      /⭐⭐ 2 of 3 stars[\s\S]*Wasted: move 2\n8 good \(blue\), 1 wasted \(orange\), which cost 2 extra moves/,
    );
  });

  it('is reviewed slip by slip, replayed and shared', async () => {
    const world = await startWorld();
    const { discord, one } = world;
    const finish = await win(world, one, { detours: 1, options: 'private:True' });
    const review = await press(one, finish, 'Review');
    expect(textOf(review)).toMatch(
      /2 slips, the first on move 1\. They cost 2 moves\.[\s\S]*Better: \*\*A → C/,
    );
    const second = await press(one, review, 'Next');
    expect([second.id, positionOf(second)]).toEqual([review.id, 'A: 3 2; B: 1; C: -']);
    const [gif] = discord.files(await press(one, review, 'Replay'));
    expect(gif.bytes.toString('latin1', 0, 6)).toBe('GIF89a');

    const card = await press(one, finish, 'Share');
    expect([isPrivate(card), textOf(card)]).toEqual([
      false,
      expect.stringContaining(`🟧🟧${'🟦'.repeat(7)}`),
    ]);
    const unplayed = await press(one, await run(one, '/hanoi play'), 'Give up', 'Review');
    expect([textOf(unplayed), labelsOf(unplayed)]).toEqual([
      expect.stringContaining('No move was made'),
      [],
    ]);
  });
});
