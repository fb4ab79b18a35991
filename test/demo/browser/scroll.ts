import { expect, test } from 'vitest';
import { button, FORM, row } from '../tiny-bot.js';
import { hasFocus, show, textOf, visit } from './visit.js';

const TALL = Array.from({ length: 80 }, (_, line) => `Line ${line}`).join('\n');

const topOf = async (locator) => (await locator.boundingBox()).y;

/** A browser scrolls by whole pixels. */
const expectTop = async (locator, top) =>
  expect(Math.abs((await topOf(locator)) - top)).toBeLessThanOrEqual(1);

export function scrollCases() {
  test.each([
    ['at once', (it) => it.reply(TALL)],
    ['after thinking', (it) => it.deferReply().then(() => it.editReply(TALL))],
  ])('opens a tall answer at its top when it comes %s', async (_when, handle) => {
    const { tab } = await visit(handle);
    for (let count = 0; count < 2; count++) {
      const answer = await tab.command('/shop look');
      await textOf(answer).toContain('Line 79');
      await tab.settled();
      await expectTop(answer, await topOf(tab.log));
    }
  });

  test('keeps a reader’s position when another’s message comes or grows', async () => {
    const { tab, page, discord, bot, shown } = await show(TALL);
    await tab.settled();
    await tab.log.evaluate((it) => it.scrollBy(0, 200));
    const before = await topOf(shown);
    let theirs;
    bot.handle = (it) => {
      theirs = it;
      return it.reply('Short');
    };
    await tab.answerTo(() => discord.member({ name: 'Blue' }).command('/shop look'));
    await tab.settled();
    await expectTop(shown, before);
    await theirs.editReply('Some\nmore\nlines');
    await textOf(tab.last).toContain('lines');
    await tab.settled();
    await expectTop(shown, before);

    const news = page.getByRole('button', { name: 'New messages' });
    await news.click();
    await news.waitFor({ state: 'hidden' });
    expect(await tab.log.evaluate((it) => it.scrollTop)).toBe(0);
  });

  test('follows the channel at its end, but not from under a player’s thumb', async () => {
    const { tab, discord, shown } = await show(
      { content: TALL, components: [row(button('Go'))] },
      (it) => it.update('Gone\n'.repeat(80)),
    );
    const blue = discord.member({ name: 'Blue' });
    await tab.settled();
    await tab.log.evaluate((it) => it.scrollTo(0, 0));
    const theirs = await tab.answerTo(() => blue.command('/shop look'));
    await tab.settled();
    await expectTop(theirs, await topOf(tab.log));

    await tab.log.evaluate((it) => it.scrollTo(0, 0));
    await tab.press(theirs, 'Go');
    const before = await topOf(shown);
    await tab.answerTo(() => blue.command('/shop look'));
    await tab.settled();
    await expectTop(shown, before);
  });

  test('gives the focus to what a button or its form opened', async () => {
    const opened = { content: 'Opened', flags: 64, components: [row(button('Ask'))] };
    const { tab, page, shown } = await show({ components: [row(button('Open'))] }, (it) => {
      if (it.customId === 'Open') return it.deferUpdate().then(() => it.followUp(opened));
      return it.isButton() ? it.showModal(FORM) : it.reply('Thanks');
    });
    expect(await hasFocus(tab.box)).toBe(true);
    const first = await tab.answerTo(() => tab.press(shown, 'Open'));
    await expect.poll(() => hasFocus(first)).toBe(true);
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
    const second = await tab.answerTo(() => tab.submit('plum'));
    await expect.poll(() => hasFocus(second)).toBe(true);
  });

  test('keeps the focus in a message whose buttons have gone', async () => {
    const { tab, shown } = await show({ components: [row(button('End'))] }, (it) =>
      it.update({ content: 'Over', components: [] }),
    );
    await tab.press(shown, 'End');
    await expect.poll(() => hasFocus(shown)).toBe(true);
  });
}
