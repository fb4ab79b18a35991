import axe from 'axe-core';
import { expect, test } from 'vitest';
import { translatorFor } from '../../../src/text/translator.js';
import { buttonsOf, DETOUR, run, towerMoves } from '../../support/reading.js';
import { linkTo, startBoardWorld } from '../world.js';
import { newTabs, PHONE, textIn, visit } from './visit.js';

const SIZES = [
  { width: 320, height: 520 },
  { width: 568, height: 320 },
  { width: 1280, height: 720 },
];

/** What reaches past the window, is cut off or is too small for a finger. */
function misfits() {
  const parts = document.querySelectorAll(
    'header, #saved, #panels, #status, #board .face, button, input',
  );
  return [...parts].flatMap((part) => {
    const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
    const isOutside = Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5;
    const isSmall = part.matches('button, input') && Math.min(width, height) < 43.5;
    const isCut = part.matches('header, #saved, .button') && part.scrollWidth > part.clientWidth;
    return part.checkVisibility() && (isOutside || isSmall || isCut) ? part.outerHTML : [];
  });
}

async function inspect(page, state) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expect
      .poll(() => page.evaluate(misfits), { message: `${state}, ${size.width}` })
      .toEqual([]);
  }
  await page.setViewportSize(SIZES[0]);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  const findings = violations.flatMap(({ id, nodes }) => nodes.map((it) => `${id}: ${it.html}`));
  expect.soft(findings, state).toEqual([]);
}

export function screenCases() {
  test('every state fits a phone held either way, and passes axe-core', async () => {
    const world = await startBoardWorld();
    const { one, pageUrl } = world;
    const tab = await (await newTabs(world)).newTab();
    const { page } = tab;
    const open = async (board) => {
      await page.goto('about:blank');
      await tab.open(await linkTo(one, board));
    };
    await page.goto(pageUrl);
    await textIn(page.getByRole('alert')).toContain('Open board');
    await inspect(page, 'without a link');

    await open(await run(one, '/hanoi play'));
    await tab.type(...DETOUR, ...towerMoves(3));
    await tab.button('Next slip').click();
    await inspect(page, 'a win and its slip');

    const card = await run(one, '/hanoi race disks:7 start:puzzle');
    await open(await (await one.press(card, 'Race')).nextFollowUp());
    await textIn(page.locator('#standings')).toContain('Player One');
    await inspect(page, 'a race towards a goal');
    await tab.button('Give up').click();
    await inspect(page, 'a question');
  });

  test('ten disks and a hint fit in long languages too', async () => {
    const world = await startBoardWorld();
    const { newTab } = await newTabs(world);
    for (const locale of ['de', 'ru']) {
      const member = world.discord.member({ name: 'Player', locale });
      const board = await run(member, '/hanoi play disks:10 pegs:4');
      const tab = await newTab();
      const answer = await member.press(board, translatorFor(locale)('control-open-board'));
      await tab.open(buttonsOf(await answer.nextFollowUp())[0].url);
      await tab.page.locator('[name=hint]').click();
      await textIn(tab.status).toContain('→');
      expect(await tab.page.locator('html').getAttribute('lang')).toBe(locale);
      await inspect(tab.page, locale);
    }
  });

  test('with reduced motion, nothing is animated', async () => {
    const { tab, page } = await visit('/hanoi play', PHONE);
    const running = () => page.evaluate(() => document.getAnimations().length);
    await page.evaluate(() => {
      Element.prototype.animate = () => reportError(new Error('Something was animated'));
    });
    await tab.type(...towerMoves(3));
    await tab.result.waitFor();
    expect(await running()).toBe(0);
  });
}
