import { expect, it, onTestFinished } from 'vitest';
import { databases } from '../support/databases.js';
import { DETOUR, press, run, textOf, towerMoves } from '../support/reading.js';
import { startRelay } from '../support/relay.js';
import { NO_FILES, startWorld } from '../support/world.js';

const firstLine = ({ embeds }) => embeds[0].description.split('\n')[0];
const TOWER = 'A holds 3, 2, 1. B is empty. C is empty.';
const ONE_ON_C = 'A holds 3, 2. B is empty. C holds 1.';
const postgres = databases.find(({ name }) => name === 'PostgreSQL');

function expectOnlyWords(message) {
  expect(message.embeds[0].image).toBeUndefined();
  expect(textOf(message)).not.toMatch(/[`→⭐]/);
}

it('a board in words says what just happened, and then each peg', async () => {
  const { one } = await startWorld();
  let board = await run(one, '/hanoi play board:words controls:pick-and-place');
  expect(firstLine(board)).toBe(TOWER);
  for (const [label, said] of [
    ['B', `Nothing moved. Peg B is empty. ${TOWER}`],
    ['A', 'Disk 1 is lifted from A. A holds 3, 2. B is empty. C is empty.'],
    ['A', `Put disk 1 back on A. ${TOWER}`],
    ['A'],
    ['C', `Moved disk 1 to C. ${ONE_ON_C}`],
    [
      'Hint',
      `Hint: move disk 2 from A to B. Disk 3 goes to C in 3 moves, so disk 2 must get off it and keep C free. 6 moves to go. ${ONE_ON_C}`,
    ],
    ['A'],
    [
      'C',
      'Nothing moved. Disk 2 is larger than disk 1. Disk 2 is lifted from A. A holds 3. B is empty. C holds 1.',
    ],
    ['Undo', `Undone: disk 1 is back on A. ${TOWER}`],
    ['Restart', `Restarted. ${TOWER}`],
  ]) {
    board = await press(one, board, label);
    expectOnlyWords(board);
    if (said) expect(firstLine(board)).toBe(said);
  }
});

it('words follow their player to the finish, the review and the daily, and nobody else', async () => {
  const { discord, one, two } = await startWorld();
  const finish = await press(
    one,
    await run(one, '/hanoi play board:words'),
    ...DETOUR,
    ...towerMoves(3),
  );
  expect(textOf(finish)).toContain(
    '**Solved!** 2 of 3 stars\nMoved disk 1 to C. A is empty. B is empty. C holds 3, 2, 1.',
  );
  const review = await press(one, finish, 'Review');
  expect(textOf(review)).toContain('Better: **disk 1 from A to C**');
  expect(textOf(review)).toContain(TOWER);
  const pictures = [await press(one, review, 'Replay'), await press(one, review, 'Map')];
  const asked = await press(one, await run(one, '/hanoi daily'), 'Give up');
  expect(firstLine(asked)).toMatch(/^\*\*Press Give up again.* A (holds|is empty)/);
  for (const message of [finish, review, ...pictures, asked]) expectOnlyWords(message);
  expect(discord.files(await press(two, finish, 'Review'))).toHaveLength(1);
});

it('words are left by a button, and resume brings them back', async () => {
  const { discord, one } = await startWorld();
  const picture = await press(one, await run(one, '/hanoi play board:words'), 'A → C', 'Picture');
  expect(discord.files(picture)[0].description).toBe(
    `Moved disk 1 to C. ${ONE_ON_C} The goal is C.`,
  );
  const words = await run(one, '/hanoi resume board:words');
  expect(firstLine(await press(one, words, 'C → A'))).toBe(`Moved disk 1 to A. ${TOWER}`);
  expectOnlyWords(await run(one, '/hanoi play'));

  const restricted = discord.member({ name: 'Restricted', appPermissions: NO_FILES });
  const board = await run(restricted, '/hanoi play board:words');
  expectOnlyWords(board);
  expect(textOf(await press(restricted, board, 'Text'))).toContain('===3===');
});

it.skipIf(!postgres.available)(
  'a lesson is in words for that player, and does without a silent database',
  async () => {
    const relay = await startRelay(await postgres.create());
    onTestFinished(() => relay.close());
    const { discord, one } = await startWorld({ url: `${relay.url}?connect_timeout=1` });
    await run(one, '/hanoi play board:words');
    expect(discord.files(await run(one, '/hanoi explain'))).toEqual([]);
    relay.set('hanging');
    const { message, deferred } = await one.command('/hanoi explain');
    expect([discord.files(message).length, deferred]).toEqual([1, false]);
    relay.set('down');
  },
);
