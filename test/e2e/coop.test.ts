import { describe, expect, it } from 'vitest';
import { translatorFor } from '../../src/text/translator.js';
import { holdNextAnswer } from '../play/playing.js';
import { databases } from '../support/databases.js';
import {
  isPrivate,
  labelsOf,
  positionOf,
  press,
  run,
  textOf,
  towerMoves,
} from '../support/reading.js';
import { startWorld } from '../support/world.js';

const COOP = '/hanoi play players:anyone';

describe.each(databases)('a slow redraw on $name', (database) => {
  it.skipIf(!database.available)(
    'does not stay over a finish that another process drew',
    async () => {
      const here = await startWorld({ database });
      const there = await startWorld({ url: here.databaseUrl });
      const board = await press(here.one, await run(here.one, COOP), ...towerMoves(3).slice(0, 5));
      const slow = holdNextAnswer(here.discord);
      const pressing = here.one.press(board, 'B → C');
      await slow.reached;

      const current = await run(
        there.discord.member({ id: here.one.id, name: 'Twin' }),
        '/hanoi resume',
      );
      expect(textOf(await press(there.two, current, 'A → C'))).toContain('Solved!');
      slow.release();
      await pressing;
      await expect.poll(() => textOf(here.discord.message(board.id))).toContain('Solved!');
      expect(
        here.discord
          .edits(board.id)
          .slice(-2)
          .map(({ message }) => /Moves: \d/.exec(textOf(message))[0]),
      ).toEqual(['Moves: 6', 'Moves: 7']);
    },
  );
});

describe('a slow redraw', () => {
  it.each([COOP, '/hanoi play'])('does not stay over a newer board of %s', async (command) => {
    const { discord, one, clock } = await startWorld();
    const board = await run(one, command);
    const slow = holdNextAnswer(discord);
    const pressing = one.press(board, 'A → C');
    await slow.reached;
    clock.now += 1000;
    await press(one, board, 'A → C', 'A → B');
    slow.release();
    expect(textOf((await pressing).message)).toContain('Moves: 1');
    await expect.poll(() => positionOf(discord.message(board.id))).toBe('A: 3; B: 2; C: 1');
  });
});

describe('co-op', () => {
  it('works in a group DM, is resumed by whoever moved, and says why it is unranked', async () => {
    const { discord } = await startWorld({ standIn: { userInstalls: true } });
    const [host, guest, onlooker] = ['Host', 'Guest', 'Onlooker'].map((name) =>
      discord.member({ name, groupDm: '300000000000000001', install: 'user' }),
    );
    await press(guest, await run(host, COOP), 'A → C');
    expect(textOf(await run(onlooker, '/hanoi resume'))).toContain('no unfinished game in this DM');
    const resumed = await run(guest, '/hanoi resume');
    expect(isPrivate(resumed)).toBe(false);
    expect(textOf(await press(host, resumed, ...towerMoves(3).slice(1)))).toMatch(
      /Host \(6 moves\), Guest \(1 move\)\nCo-op games are not ranked/,
    );
    expect(textOf(await press(host, await run(host, '/hanoi play'), ...towerMoves(3)))).toContain(
      'Rank #1 in this chat',
    );
  });

  it('keeps its starter’s language, while private notes are in the presser’s', async () => {
    const { discord, one, restart } = await startWorld();
    const german = translatorFor('de');
    const board = await run(discord.member({ name: 'Starter', locale: 'de' }), COOP);
    await restart();
    const moved = await press(one, board, 'A → C');
    const stale = await one.press(board, 'A → B');
    for (const message of [moved, stale.message, await run(one, '/hanoi resume')]) {
      expect(textOf(message)).toContain(german('status-last-mover', { name: 'Player One' }));
    }
    expect(textOf(await stale.nextFollowUp())).toContain('your press made no move');
    expect(textOf(await press(one, moved, german('control-restart')))).toMatch(/^Only the member/);
  });

  it('is refused where nobody else could see it', async () => {
    const { discord } = await startWorld({ standIn: { userInstalls: true } });
    const alone = discord.member({ name: 'Alone', guildId: null });
    const unseen = discord.member({
      name: 'Unseen',
      guildId: '100000000000000777',
      install: 'user',
      permissions: 0n,
    });
    expect(textOf(await run(alone, COOP))).toContain('nobody else in this DM');
    expect(textOf(await run(unseen, COOP))).toContain('only to you here');

    const finish = await press(unseen, await run(unseen, '/hanoi play'), ...towerMoves(3));
    expect(labelsOf(finish)).toEqual(['Play again', 'One more disk', 'Review']);
  });
});
