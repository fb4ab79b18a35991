// What /hanoi solve, and the games that follow an attempt, must not give away.
import { expect, it } from 'vitest';
import { giveUp, solve, wayFrom } from '../play/playing.js';
import {
  DETOUR,
  enabledLabelsOf,
  goalOf,
  isPrivate,
  positionOf,
  press,
  run,
  shortestWay,
  textOf,
} from '../support/reading.js';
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

it('a retry from far off the daily’s way shows its goal to nobody else', async () => {
  const { one, two } = await startWorld();
  const daily = await run(one, '/hanoi daily board:text');
  const disks = positionOf(daily).match(/\d/g).sort().reverse().join(' ');
  const astray = shortestWay(positionOf(daily), `A: ${disks}; B: -; C: -; D: -`);
  const finish = await solve(one, await press(one, daily, ...astray, ...DETOUR));
  let review = await press(one, finish, 'Review');
  while (enabledLabelsOf(review).includes('Next')) review = await press(one, review, 'Next');
  const retry = await press(one, review, 'Retry from here');
  expect(goalOf(retry)).toBe(goalOf(daily));

  expect(isPrivate(await run(one, '/hanoi resume private:False'))).toBe(true);
  expect(textOf(await run(two, solveLine(retry)))).toContain('would give away a daily puzzle');
  const card = await press(one, await solve(one, retry), 'Share');
  expect(goalOf(await press(two, card, 'Play'))).toBeUndefined();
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
