// The real bot with the test's own clock, which the demo command does not take.
import { expect, test } from 'vitest';
import { shortestWay } from '../../support/reading.js';
import { MINUTE } from '../../support/world.js';
import { hasFocus, textOf, visitWorld } from './visit.js';

const positionOn = (board) => board.locator('code').innerText();

export function togetherCases() {
  test('three members race, and the card follows them by itself to the close', async () => {
    const { tab, clock } = await visitWorld();
    const card = await tab.command('/hanoi race disks:3 pegs:3 minutes:2');
    await textOf(card).toContain('Everyone gets one attempt');
    const join = async (name) => {
      await tab.actAs(name);
      const board = await tab.answerTo(() => tab.press(card, 'Race'));
      await textOf(board).toContain('Only you can see this');
      await expect.poll(() => hasFocus(board)).toBe(true);
      return board;
    };

    const first = await join('Player One');
    const start = await positionOn(first);
    const way = shortestWay(start);
    await tab.pressQuickly(first, way[0], way[0].split(' ').reverse().join(' '), ...way);
    await textOf(first).toContain('Rank #1 so far');

    const second = await join('Player Two');
    expect(await positionOn(second)).toBe(start);
    await tab.pressQuickly(second, ...way);
    await join('Player Three');
    await textOf(card).toMatch(/1\. Player Two.*2\. Player One.*Racing: Player Three/s);
    expect(await tab.messages.count()).toBe(2);
    expect(await card.innerText()).not.toContain(start);

    clock.now += 2 * MINUTE;
    await textOf(card).toContain('Player Two wins!');
    await textOf(await tab.answerTo(() => tab.press(card, 'Solution'))).toContain(start);
  });

  test('the daily post is scheduled from suggestions, pings its role and lists a solver', async () => {
    const { tab } = await visitWorld();
    await textOf(await tab.command('/hanoi-admin schedule channel:#no-bots')).toContain(
      'Send Messages',
    );
    await tab.box.fill('/hanoi-admin schedule channel:#games role:@Players timezone:berl');
    await tab.suggestions.getByText('Europe/Berlin').click();
    await textOf(await tab.answerTo(() => tab.box.press('Enter'))).toContain('Europe/Berlin');

    await tab.actAs('Player Three');
    await tab.goTo('games');
    const post = tab.messages.first();
    await textOf(post).toMatch(/Players.*Nobody has solved it yet/s);
    expect(await post.getAttribute('data-pinged')).toBe('');
    expect(await post.getAttribute('lang')).toBe('en-US');
    const board = await tab.answerTo(() => tab.press(post, 'Start the daily'));
    await tab.pressQuickly(board, ...shortestWay(...(await board.locator('code').allInnerTexts())));
    await textOf(post).toMatch(/Solved today by 1 player.*Player Three/s);
  });
}
