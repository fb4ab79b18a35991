import axe from 'axe-core';
import { expect, test } from 'vitest';
import { button, row } from '../tiny-bot.js';
import { DESKTOP, SMALL_PHONE, textOf, visit, visitDemo } from './visit.js';

const TARGETS = 'button, select, input, textarea, a[href], [role=combobox], [role=option]';

function seriousFindings(page) {
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map((it) => `${id}: ${it.html} ${it.failureSummary}`));
  });
}

function smallTargets(page) {
  return page.locator(TARGETS).evaluateAll((all) =>
    all.flatMap((it) => {
      const { width, height } = it.getBoundingClientRect();
      const isSmall = it.checkVisibility() && Math.min(width, height) < 44;
      return isSmall ? [`${it.outerHTML}: ${width} × ${height}`] : [];
    }),
  );
}

/** Brings the page into each of its states, and has it inspected there. */
async function tour(tab, inspect) {
  await inspect('the empty channel');
  await tab.box.fill('/hanoi ');
  await tab.box.press('ArrowDown');
  await inspect('suggestions');

  await tab.command('/hanoi play');
  const card = await tab.command('/hanoi race');
  await tab.answerTo(() => tab.press(card, 'Race'));
  await tab.command('/hanoi help');
  await tab.command('/hanoi-admin schedule channel:#games');
  const list = await tab.command('/hanoi moves disks:5');
  await tab.answerTo(() => tab.press(list, 'Download'));
  await tab.command('/hanoi leaderboard');
  await tab.enter('/hanoi count disks:1,000');
  await textOf(tab.page.getByRole('alert')).toContain('drop the comma');
  expect(await tab.log.getByRole('combobox').count()).toBeGreaterThan(0);
  await inspect('a game, a race, a menu, a list, a file and a refusal');

  await tab.log.getByRole('combobox').last().click();
  await tab.log.getByRole('listbox').waitFor();
  await inspect('an open menu');

  await tab.page.keyboard.press('Escape');
  await tab.press(list, 'Jump');
  await tab.page.getByRole('dialog').waitFor();
  await inspect('a modal');
}

export function accessibilityCases() {
  test('axe-core finds nothing serious', async () => {
    const tab = await visitDemo({ ...DESKTOP, height: 2400 });
    await tab.page.evaluate(axe.source);
    await tour(tab, async (state) =>
      expect.soft(await seriousFindings(tab.page), state).toEqual([]),
    );
  });

  test('nor in a ping, a wait, a failure or a lost connection', async () => {
    const { tab, page, discord, bot, chat } = await visit((it) => it.deferReply());
    const [channel] = discord.channels();
    const [, role] = discord.roles();
    const content = `<@&${role.id}> <#${channel.id}> <t:0:R> [site](https://example.com/)\n-# small`;
    await bot.client.rest.post(`/channels/${channel.id}/messages`, {
      body: {
        content,
        components: [row(button('Go', { style: 3 }), button('Stop', { style: 4 }))],
      },
    });
    await textOf(tab.last).toContain('small');
    await tab.command('/shop look');
    await chat.close();
    await tab.press(tab.messages.first(), 'Go');
    await page.evaluate(axe.source);
    expect(await seriousFindings(page)).toEqual([]);
  });

  test('on a phone every touch target is at least 44 px, and nothing overflows', async () => {
    const tab = await visitDemo(SMALL_PHONE);
    await tour(tab, async (state) => {
      expect.soft(await smallTargets(tab.page), state).toEqual([]);
      expect.soft(await tab.overflow(), state).toBe(0);
    });
  });
}
