import { describe, expect, it } from 'vitest';
import { solve, wayFrom } from '../play/playing.js';
import { databases } from '../support/databases.js';
import {
  enabledLabelsOf,
  goalOf,
  isPrivate,
  labelsOf,
  positionOf,
  press,
  run,
  shortestWay,
  textOf,
} from '../support/reading.js';
import { DAY, OTHER_SERVER, startWorld } from '../support/world.js';

const numberIn = (message, pattern) => Number(pattern.exec(textOf(message))[1].replace(',', ''));
const ratingOf = (result) => numberIn(result, /Rating: ([\d,]+)/);
const puzzleOf = (board) => `${positionOf(board)} to ${goalOf(board)}`;
const solveLine = (board) => `/hanoi solve position:${positionOf(board)} goal:${goalOf(board)}`;

/** Only one first move is right in a player's first puzzles. */
function wrongMove(board) {
  return enabledLabelsOf(board).find((label) => label.includes('→') && label !== wayFrom(board)[0]);
}

/** Elo's rule for a newcomer, written out again. */
function afterElo(rating, result, score) {
  const expected = 1 / (1 + 10 ** ((numberIn(result, /Puzzle rating: ([\d,]+)/) - rating) / 400));
  return rating + Math.round(64 * (score - expected));
}

for (const database of databases) {
  describe.skipIf(!database.available)(`/hanoi puzzle on ${database.name}`, () => {
    it('climbs from the easiest puzzles, in one private message', async () => {
      const { one, clock } = await startWorld({ database });
      const first = await run(one, '/hanoi puzzle');
      expect([isPrivate(first), textOf(first).split('\n')[1]]).toEqual([
        true,
        'Reach the goal in 2 moves.',
      ]);
      let [board, rating] = [first, 900];
      const seen = new Set();
      for (let count = 0; count < 8; count++) {
        seen.add(puzzleOf(board));
        expect(textOf(board)).toContain(`Fewest: ${wayFrom(board).length}\n`);
        // Time plays no part.
        clock.now += DAY;
        const result = await solve(one, board);
        const next = afterElo(rating, result, 1);
        expect(textOf(result)).toContain(
          `Rating: ${next.toLocaleString('en')}** (+${next - rating})`,
        );
        [board, rating] = [await press(one, result, 'Next puzzle'), next];
      }
      expect([seen.size, board.id]).toEqual([8, first.id]);
    });

    it('lowers the rating once at the first slip, says why, and is then unrated', async () => {
      const { one } = await startWorld({ database });
      const board = await run(one, '/hanoi puzzle');
      const wrong = wrongMove(board);
      const [missed] = await Promise.all([press(one, board, wrong), press(one, board, wrong)]);
      const rating = afterElo(900, missed, 0);
      expect(textOf(missed)).toMatch(new RegExp(`Missed: ${wrong} .*\n.*isk \\d.*\n`));
      expect(textOf(missed)).toContain(`Rating: ${rating}** (−${900 - rating})`);
      expect(labelsOf(missed)).toEqual(['Next puzzle', 'Try again', 'Solution', 'Share']);
      expect(textOf(await press(one, missed, 'Solution'))).toContain('Fewest: 2');

      const again = await press(one, missed, 'Try again');
      expect(puzzleOf(again)).toBe(puzzleOf(board));
      const practised = await solve(one, await press(one, again, 'Hint'));
      expect(textOf(practised)).toContain(`Rating: ${rating}** (unchanged)`);
      const next = await solve(one, await press(one, practised, 'Next puzzle'));
      expect(ratingOf(next)).toBe(afterElo(rating, next, 1));
    });

    it('comes back anywhere until it is over, and only its own answer is refused', async () => {
      const world = await startWorld({ database });
      const { discord, one, two, clock } = world;
      const [board, twin] = await Promise.all([
        run(one, '/hanoi puzzle'),
        run(one, '/hanoi puzzle'),
      ]);
      expect(puzzleOf(twin)).toBe(puzzleOf(board));
      const moved = await press(one, board, wayFrom(board)[0]);
      expect(textOf(moved)).toContain('Right! 1 move to go.');

      clock.now += 400 * DAY;
      await world.restart();
      for (const guildId of [OTHER_SERVER, null]) {
        const elsewhere = discord.member({ id: one.id, name: 'Player One', guildId });
        expect(textOf(await run(elsewhere, '/hanoi puzzle'))).toBe(textOf(moved));
      }
      for (const asked of [board, moved]) {
        expect(textOf(await run(one, solveLine(asked)))).toContain('your open puzzle');
      }
      expect(textOf(await run(two, solveLine(board)))).toContain('Fewest: 2');
      expect(textOf(await run(one, '/hanoi solve position:A: 4 3 2 1'))).toContain('Fewest: 15');
      expect(textOf(await press(one, await run(one, '/hanoi play'), 'Hint'))).toContain(
        'Hint: A → C',
      );
    });
  });
}

it.each(['Hint', 'Give up'])('%s asks first, and then counts as a miss', async (label) => {
  const { one, clock } = await startWorld();
  const board = await run(one, '/hanoi puzzle');
  const asked = await press(one, board, label);
  expect(textOf(asked)).toContain('It counts as a miss.');
  clock.now += 1000;
  const result = await press(one, asked, label);
  expect(ratingOf(result)).toBe(afterElo(900, result, 0));
  expect(textOf(result)).toContain(label === 'Hint' ? `Hint: ${wayFrom(board)[0]}` : 'Given up');
});

it('a shared puzzle shows no solution, and is unrated for whoever tries it', async () => {
  const { one, two } = await startWorld();
  const board = await run(one, '/hanoi puzzle');
  const card = await press(one, await solve(one, board), 'Share');
  expect([isPrivate(card), puzzleOf(card)]).toEqual([false, puzzleOf(board)]);
  expect(textOf(card)).not.toContain('→');
  const tried = await press(two, card, 'Try it');
  expect([isPrivate(tried), puzzleOf(tried)]).toEqual([true, puzzleOf(board)]);
  expect(textOf(await solve(two, tried))).toContain('Rating: 900** (unchanged)');
});

it('a puzzle keeps the chosen controls and board, and says its goal in words', async () => {
  const { one, clock } = await startWorld();
  const asked = await press(
    one,
    await run(one, '/hanoi puzzle board:words controls:pick-and-place'),
    'Give up',
  );
  clock.now += 1000;
  const next = await press(one, asked, 'Give up', 'Next puzzle');
  expect(textOf(next)).toMatch(/Goal: A (holds|is empty)|Bring every disk to peg/);
  expect(labelsOf(next).slice(0, 3)).toEqual(['A', 'B', 'C']);
});

it('a game to any goal has hints, stars, a review and a retry that follow that goal', async () => {
  const { one } = await startWorld();
  const [start, goal] = ['A: 4 1; B: 3; C: 2; D: -', 'A: 2; B: 1; C: 4; D: 3'];
  const list = await run(one, `/hanoi solve position:${start} goal:${goal}`);
  const board = await press(one, list, 'Play from here');
  expect(textOf(board)).toMatch(new RegExp(`Fewest: 5.*\n\`${start}\`\\s*\nGoal: \`${goal}\``));

  const hinted = await press(one, board, 'Hint');
  const [, hint] = /Hint: (. → .)/.exec(textOf(hinted));
  expect(textOf(hinted)).toMatch(/5 moves to go\n.*isk \d/);
  const nearer = await press(one, hinted, hint);
  expect(shortestWay(positionOf(nearer), goal)).toHaveLength(4);

  const finish = await solve(one, await press(one, nearer, [...hint].reverse().join('')));
  expect(textOf(finish)).toContain('2 of 3 stars');
  const review = await press(one, finish, 'Review');
  expect(textOf(review)).toContain('One slip, on move 2. It cost 2 moves.');
  const retry = await press(one, review, 'Retry from here');
  expect([isPrivate(retry), puzzleOf(retry)]).toEqual([true, puzzleOf(nearer)]);
  expect(textOf(retry)).toContain('Fewest: 4 · Practice');
});
