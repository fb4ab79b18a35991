// PostgreSQL as hosts have it: far away, asleep, or behind a pooler. bench/distant.ts has the times.

import { describe, expect, it } from 'vitest';
import { wayFrom } from '../play/playing.js';
import { postgres, relayTo } from '../support/databases.js';
import { range } from '../support/oracles.js';
import { hasPgBouncer, pgBouncerFor } from '../support/pgbouncer.js';
import {
  goalOf,
  positionOf,
  press,
  run,
  shortestWay,
  textOf,
  towerMoves,
  win,
} from '../support/reading.js';
import { DAY, OTHER_SERVER, startWorld } from '../support/world.js';

async function distantWorld(options = {}) {
  const relay = await relayTo(await postgres.create(), 'usual');
  return { relay, ...(await startWorld({ url: relay.url, ...options })) };
}

/** Plays all but the winning move, and returns the way to make that. */
async function nearlyWon(member, line = '/hanoi play') {
  const start = await run(member, line);
  const way = shortestWay(positionOf(start), goalOf(start));
  const board = await press(member, start, ...way.slice(0, -1));
  return async () => textOf(await press(member, board, way.at(-1)));
}

describe.skipIf(!postgres.available)('a distant database', () => {
  it('takes at most 8 round trips for a win, and 2 for a move', async () => {
    // The jobs share the relay, so they are kept from looking for work during the count.
    const timing = { cardEditGapMs: DAY, postTickMs: DAY };
    const { relay, discord, one, two, moderator } = await distantWorld({
      runOptions: { timing },
    });
    await run(moderator, '/hanoi-admin schedule channel:#general timezone:Asia/Tokyo');
    const daily = await run(two, '/hanoi daily');
    const dailyMove = async () => textOf(await press(two, daily, wayFrom(daily)[0]));
    const board = await run(one, '/hanoi play');
    await run(
      discord.member({ id: one.id, name: one.name, guildId: OTHER_SERVER }),
      '/hanoi daily',
    );
    const move = async () => textOf(await press(one, board, 'A → C'));
    for (const [act, answer, most] of [
      [await nearlyWon(one), 'Rank #1', 8],
      [await nearlyWon(one, '/hanoi daily'), '10 points', 8],
      [move, 'Moves: 1', 2],
      [dailyMove, 'Moves: 1', 2],
    ]) {
      relay.roundTrips = 0;
      expect(await act()).toContain(answer);
      expect(relay.roundTrips).toBeGreaterThan(0);
      expect(relay.roundTrips, answer).toBeLessThanOrEqual(most);
    }
  });

  it('answers every command at 100 ms', async () => {
    const { relay, discord, one, moderator } = await distantWorld();
    const [solo, daily, helped, together, leaving] = range(1, 5).map((number) =>
      discord.member({ name: `Player ${number}` }),
    );
    const wins = await Promise.all([
      nearlyWon(solo),
      nearlyWon(daily, '/hanoi daily'),
      nearlyWon(together, '/hanoi play players:anyone'),
    ]);
    const game = await run(helped, '/hanoi play pegs:4');
    const said = async (member, line, ...labels) =>
      textOf(await press(member, await run(member, line), ...labels));
    async function resetAndUndo() {
      await said(moderator, '/hanoi-admin reset', 'Reset the boards');
      return said(moderator, '/hanoi-admin undo');
    }

    relay.delayMs = 100;
    const answers = [
      ...wins.map((winning) => [winning(), 'Solved']),
      [press(helped, game, 'Hint').then(textOf), 'Hint: A →'],
      [said(helped, '/hanoi resume'), '4 pegs'],
      [said(one, '/hanoi play', 'A → C'), 'Moves: 1'],
      [said(one, '/hanoi daily'), 'Moves: 0'],
      [said(helped, '/hanoi solve position:A: 3 2; D: 1'), 'Fewest'],
      [said(one, '/hanoi leaderboard'), 'all time'],
      [said(one, '/hanoi leaderboard month:True'), 'March 2031'],
      [said(one, '/hanoi stats'), 'No wins yet'],
      [said(leaving, '/hanoi forget', 'Delete my data'), 'is deleted'],
      [said(moderator, `/hanoi-admin remove player:<@${one.id}>`), 'now hidden'],
      [said(moderator, '/hanoi-admin export'), 'The file has'],
      [resetAndUndo(), 'is undone'],
    ];
    expect(await Promise.all(answers.map(([answer]) => answer))).toEqual(
      answers.map(([, wanted]) => expect.stringContaining(wanted)),
    );
    relay.delayMs = 0;
    expect(await said(one, '/hanoi leaderboard')).toContain('**1.** Player 1');
  });

  it('takes 50 wins and 50 dailies at once at 20 ms, and lets another server go first', async () => {
    const { relay, discord } = await distantWorld();
    const crowd = range(1, 50).map((number) => discord.member({ name: `Player ${number}` }));
    const elsewhere = discord.member({ name: 'Elsewhere', guildId: OTHER_SERVER });
    const [quiet, ...wins] = await Promise.all(
      [elsewhere, ...crowd].map((member) => nearlyWon(member)),
    );
    const daily = (member) => async () => textOf(await run(member, '/hanoi daily'));

    relay.delayMs = 20;
    for (const [rush, beside, wanted] of [
      [wins, quiet, 'Solved'],
      [crowd.map(daily), daily(elsewhere), 'Moves: 0'],
    ]) {
      const order = [];
      const answers = await Promise.all(
        [...rush, beside].map((act) => act().finally(() => order.push(act))),
      );
      expect(answers).toEqual(answers.map(() => expect.stringContaining(wanted)));
      expect(order.indexOf(beside)).toBeLessThan(35);
    }
    expect(textOf(await run(crowd[0], '/hanoi leaderboard'))).toContain('50 players');
  });

  it('is waited for while it takes 5 seconds to wake', async () => {
    const { relay, one, two } = await distantWorld();
    const winning = await nearlyWon(one);
    relay.sleep(5000, 'holds');
    expect(textOf(await run(two, '/hanoi count disks:3'))).toContain('7');
    const [finish, daily] = await Promise.all([winning(), two.command('/hanoi daily')]);
    expect(finish).toContain('Rank #1');
    expect([daily.deferred, textOf(daily.message)]).toEqual([
      true,
      expect.stringContaining('Moves: 0'),
    ]);
  });

  it.skipIf(!hasPgBouncer)('works through PgBouncer in transaction mode', async () => {
    const world = await startWorld({ url: await pgBouncerFor(await postgres.create()) });
    const { one, two, moderator } = world;
    const board = await run(two, '/hanoi play');
    await win(world, one);
    await press(moderator, await run(moderator, '/hanoi-admin reset'), 'Reset the boards');
    await world.restart();
    await press(two, board, ...towerMoves(3));
    await run(moderator, '/hanoi-admin undo');
    expect(textOf(await run(one, '/hanoi leaderboard'))).toMatch(/Player Two.*Player One/s);
  });
});
