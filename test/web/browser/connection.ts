import { expect, test } from 'vitest';
import { positionOf, press, run, textOf, towerMoves } from '../../support/reading.js';
import { linkTo } from '../world.js';
import { DESKTOP, newTabs, textIn, visit } from './visit.js';

const MOVES = towerMoves(3);

export function connectionCases() {
  test('play goes on with the line cut, and the result waits for the server', async () => {
    const { tab, context } = await visit('/hanoi play');
    await context.setOffline(true);
    await tab.type(...MOVES);
    expect(await tab.position()).toBe('A: -; B: -; C: 3 2 1');
    await textIn(tab.header).toContain('Offline');
    await textIn(tab.status).toContain('No connection');
    expect(await tab.result.isVisible()).toBe(false);

    await context.setOffline(false);
    await textIn(tab.result).toContain('Solved!');
    // The world's clock stands still, so this is the least time for seven moves.
    await textIn(tab.header).toMatch(/Saved.*Moves: 7.*0:00\.7/s);
  });

  test('moves made during a restart arrive once', async () => {
    const { tab, one, stop, start } = await visit('/hanoi play');
    await tab.type(...MOVES.slice(0, 2));
    await tab.saved();
    await stop();
    await tab.type(...MOVES.slice(2, 5));
    await textIn(tab.header).toContain('Offline');
    await start();
    await tab.saved();
    expect(textOf(await run(one, '/hanoi resume'))).toContain('Moves: 5');
  });

  test('a reload delivers unsaved moves, and none twice whose answer was lost', async () => {
    const { tab, page, one } = await visit('/hanoi play');
    await page.route('**/moves', async (route) => {
      await route.fetch();
      await route.abort();
    });
    await tab.type(MOVES[0]);
    await textIn(tab.header).toContain('Offline');
    await page.route('**/moves', (route) => route.abort());
    await tab.type(...MOVES.slice(1, 4));
    await tab.reload();
    await textIn(tab.header).toMatch(/Offline.*Moves: 4/s);

    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await tab.saved();
    const board = await run(one, '/hanoi resume');
    expect(textOf(board)).toContain('Moves: 4');
    expect(positionOf(board)).toBe(await tab.position());
  });

  test('two tabs and Discord play one game, and the newer move wins', async () => {
    const { tab, page, newTab, one, board } = await visit('/hanoi play');
    const other = await newTab();
    await other.open(await linkTo(one, board));
    await other.type('A → C');
    await other.saved();
    await tab.type('A → B');
    await textIn(tab.status).toContain('moved on in Discord or another tab');
    expect(await tab.position()).toBe('A: 3 2; B: -; C: 1');

    await press(one, await run(one, '/hanoi resume'), 'A → B');
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect.poll(() => tab.position()).toBe('A: 3; B: 2; C: 1');
    await tab.type(...MOVES.slice(2));
    await textIn(tab.result).toContain('Solved!');
    await textIn(tab.header).toContain('Moves: 7');
  });

  test('a used link, and a visit that has ended, say to press again', async () => {
    const world = await visit('/hanoi play');
    const { tab, page, link, clock } = world;
    expect(page.url()).toBe(world.pageUrl);
    const late = await (await newTabs(world, { ...DESKTOP, locale: 'de-AT' })).newTab();
    await late.page.goto(link);
    await textIn(late.page.getByRole('alert')).toContain('Discord');
    expect(await late.page.locator('html').getAttribute('lang')).toBe('de');

    clock.now += 13 * 3_600_000;
    await tab.type(MOVES[0]);
    await textIn(page.getByRole('alert')).toContain('Press Open board in Discord again');
  });
}
