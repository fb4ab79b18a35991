// The live board's server. test/web/browser has the page.
import { describe, expect, it } from 'vitest';
import { wayFrom } from '../play/playing.js';
import { databases } from '../support/databases.js';
import {
  DETOUR,
  isPrivate,
  labelsOf,
  positionOf,
  press,
  run,
  textOf,
  towerMoves,
} from '../support/reading.js';
import { DAY, MINUTE, startWorld } from '../support/world.js';
import { linkTo, movesOf, post, startBoardWorld, useLink, visit } from '../web/world.js';

const raceBoard = async (member, card) => (await member.press(card, 'Race')).nextFollowUp();

it('no board offers it without PUBLIC_URL', async () => {
  const { one } = await startWorld();
  expect(labelsOf(await run(one, '/hanoi play'))).not.toContain('Open board');
});

it('every board of one player offers it, privately and to its owner alone', async () => {
  const { one, two } = await startBoardWorld();
  const board = await run(one, '/hanoi play pegs:4');
  const boards = [
    board,
    await run(one, '/hanoi puzzle'),
    await run(one, '/hanoi daily'),
    await raceBoard(one, await run(one, '/hanoi race')),
    await run(one, '/hanoi play players:anyone'),
  ];
  expect(boards.map((each) => labelsOf(each).includes('Open board'))).toEqual([
    true,
    true,
    true,
    true,
    false,
  ]);
  expect(isPrivate(await (await one.press(board, 'Open board')).nextFollowUp())).toBe(true);
  expect(textOf(await press(two, board, 'Open board'))).toContain('someone else’s game');
});

for (const database of databases) {
  describe.skipIf(!database.available)(`the live board on ${database.name}`, () => {
    it('has links that work once for 10 minutes, and visits that last 12 hours', async () => {
      const { one, clock, restart } = await startBoardWorld({ database });
      const board = await run(one, '/hanoi play');
      const [link, late] = [await linkTo(one, board), await linkTo(one, board)];
      const page = await visit(one, board);
      clock.now += 10 * MINUTE - 1;
      const uses = await Promise.all([link, link, link].map(useLink));
      expect(uses.map(({ status }) => status).sort()).toEqual([200, 401, 401]);
      clock.now += 1;
      expect((await useLink(late)).status).toBe(401);

      await restart();
      clock.now += 710 * MINUTE - 1;
      expect((await page.send('open')).status).toBe(200);
      clock.now += 1;
      expect((await page.send('open')).status).toBe(401);
    });

    it('ends a visit, and an unused link, at forget', async () => {
      const { one } = await startBoardWorld({ database });
      const board = await run(one, '/hanoi play');
      const [link, page] = [await linkTo(one, board), await visit(one, board)];
      const question = await run(one, '/hanoi forget');
      await press(one, question, labelsOf(question)[0]);
      expect([(await page.send('open')).status, (await useLink(link)).status]).toEqual([401, 401]);
    });

    it('ranks a dragged win from when the page got the board, and shows it in Discord', async () => {
      const { discord, one, clock } = await startBoardWorld({ database });
      const board = await run(one, '/hanoi play');
      clock.now += MINUTE;
      const page = await visit(one, board);
      clock.now += 4000;
      await page.move(...DETOUR);
      await page.send('open');
      clock.now += 1000;
      const { game } = await page.move(...towerMoves(3));
      expect(game).toMatchObject({
        elapsedMs: 5000,
        result: { outcome: 'won', stars: 2, slips: [{ number: 1 }, { number: 2 }] },
      });
      expect(game.result.lines.join()).toContain('Rank #1 in this server');
      await expect.poll(() => textOf(discord.message(board.id))).toContain('Solved!');
      expect(discord.files(discord.message(board.id))).toHaveLength(1);
      expect(textOf(await run(one, '/hanoi leaderboard'))).toMatch(/Player One.*9 moves.*🖐️/);

      expect((await page.take('One more disk')).game).toMatchObject({ fewest: 15, elapsedMs: 0 });
      expect((await page.move(...towerMoves(4))).game.elapsedMs).toBe(1500);
    });

    it('makes no move twice, and overwrites none, between Discord and two tabs', async () => {
      const { one } = await startBoardWorld({ database });
      const board = await run(one, '/hanoi play');
      const tabs = [await visit(one, board), await visit(one, board)];
      const batch = { version: 0, moves: movesOf(['A → C', 'A → B']) };
      const answers = await Promise.all([...tabs, ...tabs].map((tab) => tab.send('moves', batch)));
      expect(answers.filter(({ game }) => !game)).toEqual([{ status: 200, version: 2 }]);

      const caughtUp = await press(one, board, 'A → B');
      expect(positionOf(caughtUp)).toBe('A: 3; B: 2; C: 1');
      await press(one, caughtUp, 'C → B');
      const { game } = await tabs[0].move('C → A');
      expect(game.moves).toEqual(movesOf(['A → C', 'A → B', 'C → B']));
    });
  });
}

it('keeps the moves before an illegal one, and names the rule', async () => {
  const { one } = await startBoardWorld();
  const page = await visit(one, await run(one, '/hanoi play'));
  expect(await page.move('A → C', 'A → C', 'A → B')).toMatchObject({
    refusal: 'Disk 2 is larger than disk 1.',
    game: { version: 1, moves: [{ from: 0, to: 2 }] },
  });
});

it('keeps an earlier start in Discord, and catches the message up once its token has lapsed', async () => {
  const { discord, one, clock } = await startBoardWorld();
  const [first, ...rest] = towerMoves(3);
  const board = await press(one, await run(one, '/hanoi play'), first);
  clock.now += MINUTE;
  const page = await visit(one, board);
  clock.now += 15 * MINUTE;
  expect((await page.move(...rest)).game.elapsedMs).toBe(16 * MINUTE);
  expect(textOf(discord.message(board.id))).not.toContain('Solved!');
  expect(textOf(await press(one, board, 'Open board'))).toContain('Solved!');
});

it('gives a lapsed attempt the time that the page has shown', async () => {
  const { one, clock } = await startBoardWorld();
  const board = await run(one, '/hanoi daily');
  clock.now += 3 * DAY;
  const page = await visit(one, board);
  const shown = page.game.elapsedMs;
  clock.now += 5000;
  const { game } = await page.move(...wayFrom(board));
  expect(game).toMatchObject({ isPractice: true, elapsedMs: shown + 5000 });
});

it('has the controls of the buttons, under their rules', async () => {
  const { one, clock } = await startBoardWorld();
  const page = await visit(one, await run(one, '/hanoi play'));
  expect(page.game.controls.map(({ confirm }) => confirm.fromMoves)).toEqual([10, 10, 10, 10]);
  await page.move('A → B');
  expect((await page.control('undo')).game).toMatchObject({ moves: [], isPractice: true });
  expect((await page.control('hint')).game.hint.move).toEqual({ from: 0, to: 2 });
  clock.now += MINUTE;
  expect((await page.control('restart')).game).toMatchObject({ isPractice: false, elapsedMs: 0 });

  const daily = await visit(one, await run(one, '/hanoi daily'));
  expect(daily.game.controls).toMatchObject([{ control: 'give-up', confirm: { fromMoves: 0 } }]);
  const refused = await daily.control('hint');
  expect([refused.refusal, refused.game.hint]).toEqual([
    expect.stringContaining('no Hint'),
    undefined,
  ]);
});

it('rates a puzzle at its first slip, ignores the rest, and begins the next', async () => {
  const { one } = await startBoardWorld();
  const board = await run(one, '/hanoi puzzle');
  const page = await visit(one, board);
  const [right] = wayFrom(board);
  const { game } = await page.move(right, [...right].reverse().join(''), ...wayFrom(board));
  expect(game).toMatchObject({ version: 2, elapsedMs: null, result: { outcome: 'missed' } });
  expect(game.result.rating.value).toBe(900 + game.result.rating.change);

  const next = (await page.take('Next puzzle')).game;
  expect(next.id).not.toBe(game.id);
  expect(textOf(await run(one, '/hanoi puzzle'))).toContain(`Fewest: ${next.fewest}`);
});

it('shows a race live, on the page and on its card, and counts no move after the close', async () => {
  const { discord, one, two, clock } = await startBoardWorld();
  const card = await run(one, '/hanoi race disks:3 pegs:3 start:tower');
  const pages = [
    await visit(one, await raceBoard(one, card)),
    await visit(two, await raceBoard(two, card)),
  ];
  await pages[0].move(...towerMoves(3));
  expect((await pages[1].standings()).rows).toMatchObject([
    { name: 'Player One', isYou: false, finish: { rank: 1, moves: 7 } },
    { name: 'Player Two', isYou: true },
  ]);
  clock.now += 5000;
  await expect.poll(() => textOf(discord.message(card.id))).toMatch(/Player One.*7 moves/);

  clock.now += 10 * MINUTE;
  const [first, ...rest] = towerMoves(3);
  expect((await pages[1].move(first)).game).toMatchObject({ isCounted: false, isPractice: true });
  expect((await pages[1].move(...rest)).game.result.lines).toEqual([
    'Practice games are not ranked.',
  ]);
});

it('lets a token reach no game of another member’s, and begin only what is offered', async () => {
  const { one, two } = await startBoardWorld();
  const board = await run(one, '/hanoi daily');
  const [mine, theirs] = [await visit(one, board), await visit(two, await run(two, '/hanoi play'))];
  const bodies = {
    open: {},
    moves: { version: 0, moves: movesOf(['A → C']) },
    control: { version: 0, control: 'give-up' },
    next: { offer: 'play-again' },
  };
  for (const [route, body] of Object.entries(bodies)) {
    expect(await post(theirs.url(route), body, mine.token)).toEqual({ status: 404 });
  }

  const { id } = mine.game;
  for (const offer of ['play-again', 'next-puzzle', 'retry:1']) {
    expect(await mine.send('next', { offer })).toMatchObject({ game: { id }, refusal: /./ });
  }
  await mine.move(...wayFrom(board));
  expect((await mine.take('Play again')).game).toMatchObject({
    isCounted: false,
    isPractice: true,
  });
});
