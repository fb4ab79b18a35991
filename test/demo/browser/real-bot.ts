import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { english } from '../../../src/text/translator.js';
import { EVERY_LANGUAGE } from '../../views/fit.js';
import { PHONE, SMALL_PHONE, show, textOf, visitDemo as visit } from './visit.js';

const SOLUTION = ['A → C', 'A → B', 'C → B', 'A → C', 'B → A', 'B → C', 'A → C'];

const widthOf = (picture) => expect.poll(() => picture.evaluate((it) => it.naturalWidth));

export function realBotCases() {
  test.each([0, 1, 2, 3])('answers example %i with an embed', async (index) => {
    const tab = await visit();
    const example = tab.page.getByRole('button', { name: '/hanoi' }).nth(index);
    const answer = await tab.answerTo(() => example.click());
    expect(await answer.locator('discord-embed').count()).toBe(1);
  });

  test('counts, pages, jumps and downloads', async () => {
    const tab = await visit();
    const count = await tab.command('/hanoi count disks:10 pegs:4');
    await textOf(count).toMatch(/49.*1,023/s);

    const list = await tab.answerTo(() => tab.press(count, 'Show moves'));
    await textOf(list).toContain('Moves 1–20 of 49');
    await tab.press(list, 'Next');
    await textOf(list).toContain('Moves 21–40 of 49');
    await tab.press(list, 'Jump');
    await tab.submit('last');
    await textOf(list).toContain('Moves 41–49 of 49');
    expect(await tab.button('Next', list).isDisabled()).toBe(true);

    const file = await tab.answerTo(() => tab.press(list, 'Download'));
    const started = tab.page.waitForEvent('download');
    await file.getByRole('link').click();
    expect(await readFile(await (await started).path(), 'utf8')).toContain('49. disk 1');
  });

  test('plays a game to its stars and onto the leaderboard', async () => {
    const tab = await visit();
    const game = await tab.command('/hanoi play');
    await widthOf(game.getByAltText('A holds 3, 2, 1')).toBeGreaterThan(0);
    await tab.pressQuickly(game, ...SOLUTION);
    await textOf(game).toContain('⭐⭐⭐');
    await widthOf(game.getByAltText('C holds 3, 2, 1')).toBeGreaterThan(0);

    await tab.actAs('Player Two');
    await textOf(await tab.command('/hanoi leaderboard')).toContain('Player One');
  });

  test("answers someone else's press privately, and lets them move in co-op", async () => {
    const tab = await visit();
    const solo = await tab.command('/hanoi play');
    const coop = await tab.command('/hanoi play players:anyone');
    await tab.actAs('Player Two');
    await textOf(await tab.answerTo(() => tab.press(solo, 'A → C'))).toContain('Only you can see');
    await tab.press(coop, 'A → C');

    await tab.actAs('Player One');
    await textOf(solo).toContain('Moves: 0');
    await textOf(coop).toMatch(/Moves: 1.*Player Two/s);
    expect(await tab.messages.count()).toBe(2);
  });

  test('checks a move list from a file, and one pasted into the modal', async () => {
    const tab = await visit();
    await tab.attach('/hanoi check disks:3 file:', 'moves.txt', SOLUTION.join('\n'));
    await textOf(await tab.answerTo(() => tab.box.press('Enter'))).toContain('Optimal');

    await tab.enter('/hanoi check disks:3');
    await textOf(await tab.answerTo(() => tab.submit('A C\nA C'))).toMatch(
      /Illegal move.*line 2/is,
    );
  });

  test('lets the bot itself refuse a file over 10 MiB', async () => {
    const tab = await visit();
    await tab.attach('/hanoi check disks:3 file:', 'big.txt', 10 * 1024 * 1024 + 1);
    await textOf(await tab.answerTo(() => tab.box.press('Enter'))).toContain('10 MiB');
  });

  test('shows a GIF', async () => {
    const tab = await visit();
    const picture = (await tab.command('/hanoi watch disks:3')).locator('img[src$=".gif"]');
    await widthOf(picture).toBeGreaterThan(0);
  });

  test('keeps a practice game’s score on one line at move 1,000 on the smallest phone', async () => {
    const embeds = [0, 1000].map((moves) => ({
      description: english('game-score-practice', { moves, fewest: 1023 }),
    }));
    const { tab, shown } = await show({ embeds }, undefined, { viewport: SMALL_PHONE });
    await tab.page.evaluate(() => document.fonts.ready);
    const lines = await shown.locator('discord-embed-description').all();
    const [first, last] = await Promise.all(lines.map((it) => it.boundingBox()));
    expect(last.height).toBe(first.height);
  });

  test('fits the longest counts and lists on a phone', async () => {
    const tab = await visit(PHONE);
    await tab.command('/hanoi count disks:1000 pegs:8');
    await tab.command('/hanoi moves disks:200 move:last');
    expect(await tab.overflow()).toBe(0);
  });

  test('on a phone, no language wraps a game’s controls or a pager', async () => {
    const tab = await visit(PHONE);
    await tab.command('/hanoi play');
    const wrapped = [];
    for (const [locale] of EVERY_LANGUAGE) {
      await tab.speak(locale);
      for (const line of ['resume board:picture', 'resume board:text', 'moves disks:2']) {
        const message = await tab.command(`/hanoi ${line}`);
        await tab.page.evaluate(() => document.fonts.ready);
        const tall = await message
          .locator('discord-action-row')
          .evaluateAll((rows) =>
            rows.filter((row) => row.offsetHeight > 44).map((row) => row.textContent),
          );
        wrapped.push(...tall.map((labels) => `${locale}: ${labels.replace(/\s+/g, ' ')}`));
      }
    }
    expect(wrapped).toEqual([]);
  });

  const widest = EVERY_LANGUAGE.filter(([locale]) => /^(en|de|ru|ja)/.test(locale));
  test.each(widest)(
    'on a phone in %s, a game’s buttons neither wrap nor move',
    async (locale, t) => {
      const tab = await visit(PHONE);
      await tab.speak(locale);
      const game = await tab.command('/hanoi play');
      await tab.page.evaluate(() => document.fonts.ready);
      const rows = game.locator('discord-action-row');
      const heights = await rows.evaluateAll((all) => all.map((it) => it.offsetHeight));
      expect(new Set(heights)).toEqual(new Set([44]));

      // Within the message, since pressing the last row may scroll the page.
      const layout = async () => {
        const [message, button] = [
          await game.boundingBox(),
          await tab.button('A → B', game).boundingBox(),
        ];
        return [message.height, { ...button, y: button.y - message.y }];
      };
      const before = await layout();
      // The coach's sentence makes a board taller, but only while its hint shows.
      for (const labels of [['A → C'], [t('control-hint'), 'A → B'], [t('control-undo')]]) {
        await tab.press(game, ...labels);
        expect(await layout(), `after ${labels}`).toEqual(before);
      }
      expect(await tab.overflow()).toBe(0);
    },
  );
}
