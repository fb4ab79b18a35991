// What /hanoi solve must not give away.
import { expect, it } from 'vitest';
import { giveUp, wayFrom } from '../play/playing.js';
import { goalOf, isPrivate, positionOf, press, run, textOf } from '../support/reading.js';
import { MINUTE, startWorld } from '../support/world.js';

function solveLine(board, rename = (line) => line) {
  const goal = goalOf(board) ? ` goal:${rename(goalOf(board))}` : '';
  return `/hanoi solve position:${rename(positionOf(board))}${goal}`;
}

const swapAB = (line) => line.replace(/^A: (.*?); B: (.*?);/, 'A: $2; B: $1;');

it('the daily is not solved for a member until they have finished it', async () => {
  const world = await startWorld();
  const { one, two } = world;
  const daily = await run(one, '/hanoi daily');
  const later = await press(one, daily, wayFrom(daily)[0]);
  for (const line of [solveLine(daily), solveLine(later), solveLine(daily, swapAB)]) {
    expect(textOf(await run(two, line))).toContain('would give away a daily puzzle');
  }
  expect(textOf(await run(two, '/hanoi solve position:A: 3 2 1; B: -; C: -; D: -'))).toContain(
    'Fewest: 5',
  );

  const offered = await press(two, await run(two, solveLine(daily)), 'Start the daily');
  await giveUp(world, two, offered);
  const answer = await run(two, solveLine(daily));
  expect([isPrivate(answer), textOf(answer)]).toEqual([true, expect.stringContaining('Fewest')]);
});

it('every position of an open race’s size is answered privately, so that none stands out', async () => {
  const { one, two, clock } = await startWorld();
  await run(one, '/hanoi race disks:4 pegs:3');
  const privacyOf = async (position) =>
    isPrivate(await run(two, `/hanoi solve position:${position}`));
  const sameSize = ['A: 4 3 2 1', 'A: 4 1; B: 3; C: 2', 'A: 2; B: 4 3; C: 1'];
  expect(await Promise.all(sameSize.map(privacyOf))).toEqual([true, true, true]);
  expect(await privacyOf('A: 3 1; B: 2')).toBe(false);
  clock.now += 10 * MINUTE;
  expect(await privacyOf(sameSize[1])).toBe(false);
});
