import { expect, test } from 'vitest';
import { towerMoves } from '../../support/reading.js';
import { button, row } from '../tiny-bot.js';
import { hasFocus, show, textOf, visitDemo } from './visit.js';

const MAX_TABS = 20;

/** Reaches a button with Tab or Shift+Tab alone, and presses Enter on it. */
async function pressByKeys(tab, message, label) {
  const target = tab.button(label, message);
  const isAhead = await target.evaluate(
    (it) => document.activeElement.compareDocumentPosition(it) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  for (let count = 0; !(await hasFocus(target)); count++) {
    expect(count, `Tab presses to reach ${label}`).toBeLessThan(MAX_TABS);
    await tab.page.keyboard.press(isAhead ? 'Tab' : 'Shift+Tab');
  }
  await tab.page.keyboard.press('Enter');
  await message.locator('[aria-busy=true]').waitFor({ state: 'detached' });
  await tab.settled();
}

const buttons = (...labels) => ({ components: [row(...labels.map((it) => button(it)))] });

export function keyboardCases() {
  test('wins a game from the message box, and goes on to the next', async () => {
    const tab = await visitDemo();
    await expect.poll(() => hasFocus(tab.box)).toBe(true);
    await tab.page.keyboard.type('/hanoi play');
    const game = await tab.answerTo(() => tab.page.keyboard.press('Enter'));
    const moves = towerMoves(3);
    for (const move of moves.slice(0, -1)) {
      await pressByKeys(tab, game, move);
      expect(await hasFocus(tab.button(move, game))).toBe(true);
    }
    await pressByKeys(tab, game, moves.at(-1));
    await textOf(game).toContain('⭐⭐⭐');
    expect(await hasFocus(game)).toBe(true);

    await pressByKeys(tab, game, 'Play again');
    await textOf(tab.last).toContain('Moves: 0');
  });

  test.each([
    ['follows a button that has moved', ['New', 'Stay', 'Go'], 'Go'],
    ['stays on a switch whose label has changed', ['Stay', 'Stop'], 'Stop'],
  ])('the focus %s', async (_, labels, focused) => {
    const { tab, shown } = await show(buttons('Stay', 'Go'), (it) => it.update(buttons(...labels)));
    await pressByKeys(tab, shown, 'Go');
    expect(await hasFocus(tab.button(focused))).toBe(true);
  });

  test('the focus goes to the message when all its buttons are replaced', async () => {
    const { tab, shown } = await show(buttons('Stay', 'Go'), (it) =>
      it.update(buttons('Review', 'Share')),
    );
    await pressByKeys(tab, shown, 'Go');
    expect(await hasFocus(shown)).toBe(true);
  });
}
