import { describe, expect, it } from 'vitest';
import { solve, wayFrom } from '../play/playing.js';
import { databases } from '../support/databases.js';
import { goalOf, isPrivate, positionOf, press, run, textOf } from '../support/reading.js';
import { MINUTE, startWorld } from '../support/world.js';

const beside = async (member, card, label) => (await member.press(card, label)).nextFollowUp();
const puzzleOf = (board) => [positionOf(board), goalOf(board)];

describe.each(databases)('a race with start:puzzle on $name', (database) => {
  it.skipIf(!database.available)('follows its goal from the card to the rematch', async () => {
    const { discord, one, two, moderator, clock } = await startWorld({ database });
    const card = await run(one, '/hanoi race start:puzzle minutes:1');
    const board = await beside(one, card, 'Race');
    expect(goalOf(board)).toBeDefined();
    expect(textOf(card)).toMatch(/6 disks, 4 pegs.*hidden start and goal/s);
    expect(textOf(card)).toContain(`Fewest: ${wayFrom(board).length}*`);
    expect(textOf(card)).not.toContain('A:');
    expect(puzzleOf(await beside(two, card, 'Race'))).toEqual(puzzleOf(board));

    const question = `/hanoi solve position:${positionOf(board)} goal:${goalOf(board)}`;
    expect(textOf(await run(two, question))).not.toContain('Fewest');
    expect(isPrivate(await run(moderator, question))).toBe(true);
    expect(textOf(await solve(one, board))).toContain('Solved');

    clock.now += MINUTE;
    await beside(one, card, 'Race');
    const closed = () => discord.messages(card.channel_id).find(({ id }) => id === card.id);
    await expect.poll(() => textOf(closed()), { timeout: 10_000 }).toContain('Player One** ');
    expect(textOf(await beside(two, closed(), 'Solution'))).toContain(goalOf(board));
    expect(puzzleOf(await beside(two, closed(), 'Practice'))).toEqual(puzzleOf(board));
    const next = await beside(two, await press(two, closed(), 'Rematch'), 'Race');
    expect(goalOf(next)).toBeDefined();
    expect(positionOf(next)).not.toBe(positionOf(board));
  });
});

it.each([
  ['disks:9', false],
  ['rules:cyclic', false],
  ['disks:8', true],
  ['disks:3 pegs:3', true],
  ['disks:10 pegs:3', true],
])('a race with start:puzzle %s can be had: %s', async (options, isPossible) => {
  const { one } = await startWorld();
  const answer = await run(one, `/hanoi race start:puzzle ${options}`);
  expect(isPrivate(answer)).toBe(!isPossible);
  expect(textOf(answer)).toContain(isPossible ? 'Fewest' : 'needs the classic rules');
});
