import { describe, expect, it } from 'vitest';
import { MAX_RACERS } from '../../src/game/race.js';
import { inspect } from '../store/fixtures.js';
import { databases } from '../support/databases.js';
import {
  isPrivate,
  labelsOf,
  positionOf,
  press,
  run,
  shortestWay,
  textOf,
} from '../support/reading.js';
import { DAY, MINUTE, OTHER_SERVER, startWorld } from '../support/world.js';

const NO_GAP = { timing: { cardEditGapMs: 0 } };

async function startRace(options = 'disks:3 pegs:3', worldOptions = {}) {
  const world = await startWorld({ runOptions: NO_GAP, ...worldOptions });
  const card = await run(world.one, `/hanoi race ${options}`);
  const now = () => world.discord.message(card.id);
  return { ...world, card, now, cardText: () => expect.poll(() => textOf(now())) };
}

async function beside(member, card, label) {
  return (await member.press(card, label)).nextFollowUp();
}

/** Solves a board in so many milliseconds, after going there and back so many times. */
async function finish({ clock }, member, board, { ms = 1000, detours = 0 } = {}) {
  const way = shortestWay(positionOf(board));
  const detour = [way[0], way[0].split(' ').reverse().join(' ')];
  const [first, ...rest] = [...new Array(detours).fill(detour).flat(), ...way];
  const begun = await press(member, board, first);
  clock.now += ms;
  return press(member, begun, ...rest);
}

async function race(world, member, how) {
  return finish(world, member, await beside(member, world.card, 'Race'), how);
}

const ranking = (message) => textOf(message).match(/(?<=\.\*\* )[\w ]+(?= ·)/g);

describe.each(databases)('a race on $name', (database) => {
  const test = it.skipIf(!database.available);

  test('runs from its card to its winner, rematch and stats', async () => {
    const world = await startRace(undefined, { database });
    const { one, two, moderator, clock, card, now, cardText } = world;
    expect([isPrivate(card), labelsOf(card)]).toEqual([false, ['Race']]);

    const first = await beside(one, card, 'Race');
    await cardText().toContain('Racing: Player One');
    expect(isPrivate(first)).toBe(true);
    expect(labelsOf(first).filter((label) => !label.includes('→'))).toEqual([
      'Give up',
      'Text',
      'Words',
      'Two taps',
    ]);
    const fewest = shortestWay(positionOf(first)).length;
    expect(textOf(card)).toContain(`Fewest: ${fewest}`);
    expect(textOf(await finish(world, one, first, { detours: 1 }))).toContain('Rank #1 so far');

    clock.now += MINUTE;
    const second = await beside(two, card, 'Race');
    expect(positionOf(second)).toBe(positionOf(first));
    expect(textOf(await finish(world, two, second, { ms: 9000 }))).toMatch(/Time: 9\.0s.*#1 so/s);
    expect(textOf(await race(world, moderator, { ms: 9500 }))).toContain('Rank #2 so far');
    expect(textOf(await beside(one, card, 'Race'))).toMatch(/Solved!.*Rank #3/s);
    await expect.poll(() => ranking(now())).toEqual(['Player Two', 'Moderator', 'Player One']);
    expect(textOf(now())).toContain(`Player One · ${fewest + 2} moves`);
    expect(textOf(now())).not.toMatch(/A: |wins/);
    expect(textOf(await run(two, '/hanoi stats'))).not.toContain('Races won');

    clock.now += 9 * MINUTE;
    await cardText().toContain('**Player Two** wins!');
    expect(labelsOf(now())).toEqual(['Solution', 'Rematch', 'Practice']);
    expect(textOf(await run(two, '/hanoi stats'))).toContain('Races won: 1');
    expect(textOf(await run(one, '/hanoi stats'))).not.toContain('Races won');
    expect(textOf(await run(one, '/hanoi leaderboard'))).not.toContain('Player Two');

    const [solution, practice] = [
      await beside(one, now(), 'Solution'),
      await beside(one, now(), 'Practice'),
    ];
    expect([solution, practice].map(positionOf)).toEqual([first, first].map(positionOf));
    expect(labelsOf(practice)).toContain('Hint');

    const rematches = await Promise.all(
      [one, two].map((member) => press(member, now(), 'Rematch')),
    );
    expect(rematches.map(isPrivate).sort()).toEqual([false, true]);
    const rematch = rematches.find((message) => !isPrivate(message));
    const slower = rematches.findIndex(isPrivate);
    await press([one, two][slower], rematches[slower], 'Race');
    await expect.poll(() => textOf(world.discord.message(rematch.id))).toContain('Racing: Player');
    expect(textOf(now())).toContain('wins!');
  });

  test('ranks no late finish, and counts no win without a rival', async () => {
    const world = await startRace('disks:3 pegs:3 minutes:1', { database });
    const { one, two, moderator, clock, card, cardText } = world;
    await race(world, one, { detours: 2 });
    const late = await race(world, two, { ms: MINUTE });
    expect(textOf(late)).toContain('not ranked');
    await cardText().toContain('**Player One** wins as the only finisher');
    expect(ranking(world.now())).toEqual(['Player One']);
    expect(textOf(await beside(moderator, card, 'Race'))).toContain('has closed');
    clock.now += DAY;
    expect(textOf(await run(one, '/hanoi stats'))).not.toContain('Races won');
  });

  test('gives one attempt, whatever is pressed or forgotten', async () => {
    const world = await startRace(undefined, { database });
    const { one, two, clock, card, cardText, databaseUrl } = world;
    const boards = await Promise.all([1, 2, 3].map(() => beside(two, card, 'Race')));
    const moved = await press(two, boards[0], shortestWay(positionOf(boards[0]))[0]);
    expect(positionOf(await beside(two, card, 'Race'))).toBe(positionOf(moved));
    await cardText().toMatch(/Racing: Player Two\n.*1 racer, 0 finished/s);

    await press(two, await run(two, '/hanoi forget'), 'Delete my data');
    await cardText().not.toContain('Player Two');
    expect(textOf(await beside(two, card, 'Race'))).toContain('before your data was deleted');
    const sql = await inspect(databaseUrl);
    const racers = () => sql.selectFrom('racers').selectAll().execute();
    expect(await racers()).toMatchObject([{ user_id: null, name: null, game_id: null }]);

    const asked = await press(one, await beside(one, card, 'Race'), 'Give up');
    clock.now += 2000;
    expect(labelsOf(await press(one, asked, 'Give up'))).toEqual(['Review']);
    expect(textOf(await beside(one, card, 'Race'))).toContain('Given up');

    clock.now += DAY;
    await world.restart();
    await expect.poll(async () => (await racers()).map(({ name }) => name)).toEqual(['Player One']);
  });

  test('hides a removed racer, and exports the others', async () => {
    const world = await startRace(undefined, { database });
    const { discord, one, two, moderator, clock, now, cardText } = world;
    for (const [index, member] of [one, two, moderator].entries()) {
      await race(world, member, { detours: index });
    }
    await run(moderator, `/hanoi-admin remove player:<@${one.id}>`);
    await expect.poll(() => ranking(now())).toEqual(['Player Two', 'Moderator']);
    clock.now += 10 * MINUTE;
    await cardText().toContain('**Player Two** wins!');
    expect(textOf(await run(one, `/hanoi stats player:<@${two.id}>`))).toContain('Races won: 1');
    const [{ bytes }] = discord.files(await run(moderator, '/hanoi-admin export'));
    expect(String(Buffer.from(bytes)).match(/"race"/g)).toHaveLength(2);
  });

  test('seats no more than its limit, also when a crowd presses at once', async () => {
    const { discord, card, databaseUrl } = await startRace(undefined, { database });
    const sql = await inspect(databaseUrl);
    await sql
      .updateTable('races')
      .set({ seats_taken: MAX_RACERS - 5 })
      .execute();
    const crowd = Array.from({ length: 12 }, (_, index) =>
      discord.member({ name: `Racer ${index}` }),
    );
    const answers = await Promise.all(crowd.map((member) => beside(member, card, 'Race')));
    expect(answers.filter((answer) => /limit is 500 racers/.test(textOf(answer)))).toHaveLength(7);
    await expect.poll(() => textOf(discord.message(card.id))).toContain('5 racers');
  });

  test('closes its card after a restart, however late', async () => {
    const world = await startRace(undefined, { database });
    const { one, clock, cardText } = world;
    await race(world, one);
    await cardText().toContain('1 finished');
    await world.stop();
    clock.now += DAY;
    await world.start();
    await cardText().toContain('wins as the only finisher');
  });
});

describe('an open race', () => {
  it('keeps its start to its racers', async () => {
    const world = await startRace('disks:4');
    const { discord, one, two, clock, card } = world;
    const board = await beside(one, card, 'Race');
    const solve = `/hanoi solve position:${positionOf(board)}`;
    const refusal = await run(one, solve);
    expect(textOf(refusal)).toContain('attempt at a race is still open');
    expect(positionOf(await press(one, refusal, 'Resume the race'))).toBe(positionOf(board));
    expect(textOf(await run(one, '/hanoi resume'))).toContain('no unfinished game');

    const finished = await finish(world, one, board);
    expect(labelsOf(finished)).toEqual(['Review', 'Share']);
    const shared = await press(one, finished, 'Share');
    expect([textOf(shared).includes('A: '), labelsOf(shared)]).toEqual([false, ['Race']]);
    const elsewhere = discord.member({ id: one.id, name: one.name, guildId: OTHER_SERVER });
    for (const member of [two, elsewhere]) expect(isPrivate(await run(member, solve))).toBe(true);
    const id = card.components[0].components[0].custom_id;
    for (const role of ['solution', 'practice']) {
      const answer = await two.pressId(card, id.replace('join', role));
      expect(textOf(await answer.nextFollowUp())).toContain('still open');
    }
    const stranger = discord.member({ name: 'Stranger', guildId: OTHER_SERVER });
    expect(textOf(await press(stranger, shared, 'Race'))).toContain('another server');

    clock.now += 10 * MINUTE;
    expect(isPrivate(await run(two, solve))).toBe(false);
    const again = await press(one, await beside(one, card, 'Race'), 'Play again');
    expect(positionOf(again)).toBe(positionOf(board));
  });

  it('can be turned into words, and says when an attempt has become practice', async () => {
    const { one, clock, card } = await startRace();
    await beside(one, card, 'Race');
    const inWords = await press(
      one,
      await run(one, '/hanoi resume board:words'),
      'Resume the race',
    );
    expect([textOf(inWords), inWords.embeds[0].image]).toEqual([
      expect.stringContaining('A '),
      undefined,
    ]);
    expect(textOf(inWords)).toMatch(/ holds /);
    clock.now += 10 * MINUTE;
    const answer = await one.press(card, 'Race');
    expect(textOf(await answer.nextFollowUp())).toContain('Practice');
    expect(textOf(await answer.nextFollowUp())).toContain('has run out');
  });

  it('says on the board when it closes, once that is near', async () => {
    const { one, card, clock } = await startRace('minutes:1440');
    const board = await beside(one, card, 'Race');
    expect(textOf(board)).not.toContain('Counts until');
    clock.now += 1400 * MINUTE;
    expect(textOf(await beside(one, card, 'Race'))).toMatch(/Counts until <t:\d+:t>/);
  });

  it('is withdrawn if its card never reaches Discord', async () => {
    const { discord, one, databaseUrl, logs } = await startWorld();
    discord.failNext({ path: /callback/, code: 10062 });
    one.command('/hanoi race').catch(() => {});
    await expect.poll(() => logs.some(({ outcome }) => outcome === 'undelivered')).toBe(true);
    const sql = await inspect(databaseUrl);
    await expect.poll(() => sql.selectFrom('races').select('id').execute()).toEqual([]);
    expect(
      await sql.selectFrom('servers').select('id').where('used_on', 'is not', null).execute(),
    ).not.toEqual([]);
  });

  it('is one of five that a member may have', async () => {
    const { one, two, clock } = await startRace('minutes:1');
    for (let count = 1; count < 5; count++) await run(one, '/hanoi race');
    expect(textOf(await run(one, '/hanoi race'))).toContain('5 open races');
    expect(textOf(await run(two, '/hanoi race'))).toContain('Race: 6 disks, 4 pegs');
    clock.now += MINUTE;
    expect(labelsOf(await run(one, '/hanoi race'))).toEqual(['Race']);
  });

  it('takes a full tower, and other rules', async () => {
    const { one, card } = await startRace('rules:cyclic start:tower');
    expect(textOf(card)).toMatch(/3 disks, 3 pegs, cyclic.*Fewest: 21/s);
    const board = await beside(one, card, 'Race');
    expect(positionOf(board)).toBe('A: 3 2 1; B: -; C: -');
    expect(labelsOf(board)).not.toContain('A → C');
    expect(textOf(await run(one, '/hanoi race rules:adjacent pegs:4'))).toContain(
      'three pegs only',
    );
    expect(textOf(await run(one, '/hanoi race rules:adjacent disks:7'))).toContain('at most 6');
  });

  it('runs in a group DM and without the bot, and says where it cannot', async () => {
    const world = await startWorld({ runOptions: NO_GAP, standIn: { userInstalls: true } });
    const { discord } = world;
    const without = { guildId: '100000000000000777', install: 'user' };
    for (const place of [{ groupDm: '100000000000000555', install: 'user' }, without]) {
      const [host, guest] = ['Host', 'Guest'].map((name) => discord.member({ name, ...place }));
      const card = await run(host, '/hanoi race disks:3');
      await race({ ...world, card }, guest);
      await expect.poll(() => ranking(discord.message(card.id))).toEqual(['Guest']);
    }
    const muted = discord.member({ name: 'Muted', ...without, permissions: 0n });
    expect(textOf(await run(muted, '/hanoi race'))).toContain('Use External Apps');
    const alone = discord.member({ name: 'Alone', guildId: null });
    expect(textOf(await run(alone, '/hanoi race'))).toContain('nobody to race');
  });
});
