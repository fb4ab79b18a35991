import { expect, test } from 'vitest';
import { textOf, towerMoves } from '../../support/reading.js';
import { centreOf } from './tab.js';
import { DESKTOP, PHONE, textIn, visit } from './visit.js';

const WITH_MOTION = { ...DESKTOP, reducedMotion: 'no-preference' };

function isOver(tab, disk, letter) {
  return expect.poll(async () => {
    const [one, other] = [await centreOf(tab.disk(disk)), await centreOf(tab.peg(letter))];
    return Math.abs(one.x - other.x) < 1;
  });
}

export function inputCases() {
  test('a mouse drags a game to its win, and on to one more disk', async () => {
    const { tab, page, board, discord } = await visit('/hanoi play', WITH_MOTION);
    const lit = () => page.locator('.can-take').allInnerTexts();
    await tab.drag('A → C');
    await tab.carry('A → C');
    await isOver(tab, 2, 'C').toBe(true);
    expect(await lit()).toEqual(['B']);

    await page.mouse.up();
    await textIn(tab.status).toBe('Disk 2 is larger than disk 1.');
    await isOver(tab, 2, 'A').toBe(true);
    expect([await tab.position(), await lit()]).toEqual(['A: 3 2; B: -; C: 1', []]);
    await textIn(tab.header).toMatch(/Moves: 1\s+Fewest: 7/);

    await tab.drag(...towerMoves(3).slice(1));
    await page.locator('.confetti').waitFor();
    await tab.result.getByRole('img', { name: '3 of 3 stars' }).waitFor();
    await textIn(tab.result).toMatch(/Solved!.*Rank #1/s);
    await expect.poll(() => textOf(discord.message(board.id))).toContain('Solved!');

    await tab.button('One more disk').click();
    await expect.poll(() => tab.position()).toBe('A: 4 3 2 1; B: -; C: -');
    await tab.reload();
    expect(await tab.position()).toBe('A: 4 3 2 1; B: -; C: -');
  });

  test('a finger drags or taps, and a second finger does not disturb a drag', async () => {
    const { tab, page, context } = await visit('/hanoi play', PHONE);
    const screen = await context.newCDPSession(page);
    const [a, b, c] = await Promise.all([...'ABC'].map((letter) => centreOf(tab.peg(letter))));
    const touch = (type, ...points) =>
      screen.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map((point, id) => ({ ...point, id })),
      });
    await touch('touchStart', a);
    await touch('touchMove', c);
    await isOver(tab, 1, 'C').toBe(true);
    await touch('touchStart', c, b);
    await touch('touchEnd');
    await expect.poll(() => tab.position()).toBe('A: 3 2; B: -; C: 1');

    // The system takes the finger away, as for a call.
    await touch('touchStart', a);
    await touch('touchMove', b);
    await touch('touchCancel');
    await isOver(tab, 2, 'A').toBe(true);

    // Two taps on one peg lift its disk and put it back.
    for (const letter of 'CCAB') await tab.peg(letter).tap();
    await expect.poll(() => tab.position()).toBe('A: 3; B: 2; C: 1');

    // Two thumbs, of which the second is down before the first is up.
    await touch('touchStart', c);
    await touch('touchStart', c, b);
    await touch('touchEnd');
    await expect.poll(() => tab.position()).toBe('A: 3; B: 2 1; C: -');
    await textIn(tab.header).toContain('Moves: 3');
  });

  test('keys play, and every step is announced', async () => {
    const { tab, page } = await visit('/hanoi play pegs:4');
    const announced = () => page.locator('[aria-live]').textContent();
    await page.keyboard.type('1');
    expect(await announced()).toBe('Disk 1 is lifted from A.');
    await page.keyboard.press('Escape');
    expect(await announced()).toBe('Put disk 1 back on A.');
    await page.keyboard.type('2');
    await textIn(tab.status).toBe('Peg B is empty.');
    await page.keyboard.type('14Ab');
    expect(await announced()).toBe('Moved disk 2 to B.');

    await page.keyboard.press('Control+a');
    await tab.peg('A').press('Enter');
    await tab.peg('C').press('Space');
    expect(await tab.position()).toBe('A: -; B: 2; C: 3; D: 1');
    expect(await tab.peg('C').getAttribute('aria-label')).toBe('Peg C holds 3.');
  });

  test('Hint, Undo, Restart and Give up follow the buttons’ rules', async () => {
    const { tab, page } = await visit('/hanoi play disks:4');
    const dialog = page.getByRole('dialog');
    expect(await tab.button('Undo').isDisabled()).toBe(true);
    await tab.type(...towerMoves(4).slice(0, 10));
    await tab.button('Hint').click();
    await textIn(dialog).toContain('not ranked');
    await tab.type(towerMoves(4)[10]);
    await tab.button('Cancel').click();
    await textIn(tab.header).toContain('Moves: 10');

    await tab.button('Hint').click();
    await dialog.getByRole('button', { name: 'Hint' }).click();
    await textIn(tab.status).toContain(`Hint: ${towerMoves(4)[10]}`);
    await page.getByText('Practice').waitFor();
    await tab.button('Undo').click();
    await textIn(tab.header).toContain('Moves: 9');
    await tab.button('Restart').click();
    await expect.poll(() => tab.position()).toBe('A: 4 3 2 1; B: -; C: -');

    await tab.button('Give up').click();
    await textIn(tab.result).toContain('Given up.');
  });
}
