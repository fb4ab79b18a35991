import { expect, test } from 'vitest';
import { DETOUR, positionOf, press, run, shortestWay, towerMoves } from '../../support/reading.js';
import { MINUTE } from '../../support/world.js';
import { startBoardWorld } from '../world.js';
import { follow, textIn, visit } from './visit.js';

const reversed = (move) => move.split(' ').reverse().join(' ');
const labelsIn = (page) => page.locator('#actions').getByRole('button').allInnerTexts();

async function joinRace(member, card) {
  return (await member.press(card, 'Race')).nextFollowUp();
}

export function modeCases() {
  test('a puzzle is solved, the next is missed, and then tried again', async () => {
    const { tab, page } = await visit('/hanoi puzzle');
    expect(await page.getByRole('timer').count()).toBe(0);
    await tab.type(...(await tab.wayToGoal()));
    await textIn(tab.result).toMatch(/Solved!.*Rating: 9\d\d \+\d+/s);
    expect(await page.locator('#board .home').count()).toBe(3);

    await page.keyboard.press('Enter');
    await tab.result.waitFor({ state: 'hidden' });
    const [start, [first]] = [await tab.position(), await tab.wayToGoal()];
    await tab.type(first, reversed(first), first);
    await textIn(tab.result).toMatch(/Not this time\..*Rating: \d+ -\d+/s);
    await textIn(tab.status).toMatch(/^Move 2 was a slip\. Better: /);
    await textIn(tab.header).toContain('Moves: 2');

    await tab.button('Try again').click();
    await tab.result.waitFor({ state: 'hidden' });
    expect(await tab.position()).toBe(start);
  });

  test('the slider goes through a game, stops at its slips and retries one', async () => {
    const { tab, page } = await visit('/hanoi play');
    const slider = page.getByRole('slider');
    await tab.type(
      ...towerMoves(3).slice(0, 4),
      ...DETOUR.map(reversed),
      ...towerMoves(3).slice(4),
    );
    await tab.result.getByRole('img', { name: '2 of 3 stars' }).waitFor();
    await slider.fill('1');
    expect(await tab.position()).toBe('A: 3 2; B: -; C: 1');
    expect(await page.locator('.mark').count()).toBe(1);

    await tab.button('Next slip').click();
    expect(await slider.inputValue()).toBe('5');
    await textIn(tab.status).toMatch(/^Move 6 was a slip\. Better: B → C/);
    await tab.button('Replay').click();
    await expect.poll(() => slider.inputValue()).toBe('9');

    await tab.button('Next slip').click();
    await tab.button('Retry from here').click();
    await textIn(tab.header).toMatch(/Moves: 0\s+Fewest: 2/);
  });

  test('the daily offers no help, and gives its points', async () => {
    const { tab, page, clock } = await visit('/hanoi daily');
    expect(await labelsIn(page)).toEqual(['Give up']);
    clock.now += 83_400;
    await tab.type(...(await tab.wayToGoal()));
    await textIn(tab.result).toMatch(/Rank #1.*10 points/s);
    await textIn(page.getByRole('timer')).toBe('1:23.4');
  });

  test('a race shows its standings live, names as text, and that late moves do not count', async () => {
    const world = await startBoardWorld();
    const rival = world.discord.member({ name: '<img src=x>' });
    const card = await run(world.one, '/hanoi race disks:3 pegs:3 minutes:2');
    const { tab, page } = await follow(world, world.one, await joinRace(world.one, card));
    const standings = page.locator('#standings');
    await textIn(standings).toMatch(/Closes in [12]:\d\d.*Player One/s);

    const board = await joinRace(rival, card);
    await press(rival, board, ...shortestWay(positionOf(board)));
    await textIn(standings.getByRole('listitem').first()).toMatch(/^1\s+<img src=x>\s+\d+ · 0:/);

    world.clock.now += 3 * MINUTE;
    await tab.type(...(await tab.wayToGoal()));
    await textIn(tab.result).toContain('not ranked');
    await textIn(tab.status).toContain('has run out');
  });

  test('a variant shows its ways, and refuses the others', async () => {
    const { tab, page } = await visit('/hanoi play rules:cyclic');
    expect(await page.locator('.way').count()).toBe(3);
    await tab.carry('A → C');
    expect(await page.locator('.can-take').allInnerTexts()).toEqual(['B']);
    await page.mouse.up();
    await textIn(page.locator('.warning')).toBe('Only A → B, B → C and C → A.');
    await tab.drag('A → B', 'B → C');
    await tab.saved();
    expect(await tab.position()).toBe('A: 3 2; B: -; C: 1');
  });
}
