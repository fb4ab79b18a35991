import { readFile } from 'node:fs/promises';
import { createCanvas } from '@napi-rs/canvas';
import { MessageFlags } from 'discord.js';
import { expect, test } from 'vitest';
import { button, FORM, row } from '../tiny-bot.js';
import { hasFocus, PHONE, SMALL_PHONE, show, textOf, visit } from './visit.js';

function pictured(colour) {
  const canvas = createCanvas(600, 300);
  const pen = canvas.getContext('2d');
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 600, 300);
  return {
    embeds: [{ image: { url: 'attachment://wall.png' } }],
    files: [{ name: 'wall.png', attachment: canvas.toBuffer('image/png'), description: colour }],
  };
}

export function messageCases() {
  test('draws every part of an embed, and its markdown', async () => {
    const description = [
      '## Heading',
      '**bold** \\*plain\\* `code` <t:86400:D> [site](https://example.com/)',
      '```\n  1. kept\n```',
      '> quoted',
      '3. third\n3. fourth',
      '-# small',
    ].join('\n');
    const fields = [{ name: 'Price', value: '*low*', inline: true }];
    const embed = { title: 'A\\_title', description, fields, footer: { text: '**foot**' } };
    const { shown } = await show({ embeds: [embed] });
    const texts = (selector) => shown.locator(`.text > ${selector}`).allInnerTexts();
    expect(await shown.getByRole('heading').allInnerTexts()).toEqual(['A_title', 'Heading']);
    expect(await texts('strong')).toEqual(['bold']);
    expect(await texts('em')).toEqual(['low']);
    expect(await texts('code')).toEqual(['code']);
    expect(await texts('pre')).toEqual(['  1. kept']);
    expect(await texts('discord-time')).toEqual(['2 January 1970']);
    expect(await texts('ol[start="3"] li')).toEqual(['third', 'fourth']);
    expect(await texts('small')).toEqual(['small']);
    expect(await shown.getByRole('link').getAttribute('href')).toBe('https://example.com/');
    expect(await shown.innerText()).toMatch(/\*plain\*.*quoted.*Price.*\*\*foot\*\*/s);
  });

  test('keeps HTML as text, and neither links a script nor fetches a foreign picture', async () => {
    const text = '<img src=x onerror=alert(1)><b>hi</b>';
    const image = { url: 'https://example.invalid/attachments/1/a.png' };
    const { shown } = await show({
      content: `${text} [run](javascript:alert)`,
      embeds: [{ title: text, fields: [{ name: text, value: text }], footer: { text }, image }],
      components: [row(button(text))],
    });
    expect((await shown.innerText()).split(text)).toHaveLength(7);
    expect(await shown.locator('b, a, img[src=x], img[src^=http]').count()).toBe(0);
  });

  test('keeps the focus on a button through updates, also once it is disabled', async () => {
    const counter = (count) => ({
      content: `Count ${count}`,
      components: [
        row(
          button('Less', { disabled: count === 0 }),
          button('More', { custom_id: String(count + 1), disabled: count === 2 }),
        ),
      ],
    });
    const { tab, page, shown } = await show(counter(0), (it) =>
      it.update(counter(Number(it.customId))),
    );
    const more = tab.button('More');
    expect(await tab.button('Less').evaluate((it) => it.disabled)).toBe(true);
    await more.focus();
    for (const [key, count] of [
      ['Enter', 1],
      ['Space', 2],
      ['Enter', 2],
    ]) {
      await page.keyboard.press(key);
      await shown.locator('[aria-busy=true]').waitFor({ state: 'detached' });
      await textOf(shown).toContain(`Count ${count}`);
      expect(await hasFocus(more)).toBe(true);
    }
    await page.keyboard.press('Shift+Tab');
    expect(await hasFocus(tab.button('Less'))).toBe(true);
    expect(await more.evaluate((it) => it.disabled)).toBe(true);
  });

  test('shows the old picture, at the same size and position, until the new one has come', async () => {
    const { tab, page, shown } = await show(
      { ...pictured('red'), components: [row(button('Paint'))] },
      (it) => it.update(pictured('blue')),
    );
    const picture = shown.locator('.picture');
    const look = async () => {
      const clip = await picture.boundingBox();
      return { clip, pixels: await page.screenshot({ clip }) };
    };
    await tab.button('Paint').hover();
    await picture.evaluate((it) => it.decode());
    const before = await look();

    const held = new Promise((resolve) => void page.route('**/attachments/**', resolve));
    await tab.press(shown, 'Paint');
    const request = await held;
    expect(await picture.getAttribute('alt')).toBe('blue');
    expect(await look()).toEqual(before);

    await request.continue();
    await expect.poll(async () => (await look()).pixels.equals(before.pixels)).toBe(false);
    expect(await picture.boundingBox()).toEqual(before.clip);
  });

  test('downloads a file', async () => {
    const { page } = await show({ files: [{ name: 'list.txt', attachment: Buffer.from('eggs') }] });
    const started = page.waitForEvent('download');
    await page.getByRole('link', { name: 'list.txt' }).click();
    const download = await started;
    expect(download.suggestedFilename()).toBe('list.txt');
    expect(await readFile(await download.path(), 'utf8')).toBe('eggs');
  });

  test('opens a link button in a new tab that cannot reach the page, and tells the bot nothing', async () => {
    const pressed = [];
    const { tab, page, bot, chat } = await visit();
    const url = new URL('licences.txt', chat.url).href;
    const link = (label, disabled) => ({ type: 2, style: 5, label, url, disabled });
    bot.handle = (it) => {
      if (it.isCommand()) {
        return it.reply({ components: [row(link('Open'), link('Closed', true), button('Go'))] });
      }
      pressed.push(it.customId);
      return it.update('Gone');
    };
    const shown = await tab.command('/shop look');
    expect(await shown.getByRole('link').count()).toBe(1);

    const opening = page.context().waitForEvent('page');
    await shown.getByRole('link', { name: 'Open' }).click();
    const opened = await opening;
    await opened.waitForURL(url);
    expect(await opened.evaluate(() => [window.opener, document.referrer])).toEqual([null, '']);
    await opened.close();
    await tab.press(shown, 'Go');
    expect(pressed).toEqual(['Go']);
  });

  test('opens a modal that can be cancelled or submitted, and gives the focus back', async () => {
    const { tab, page, shown } = await show({ components: [row(button('Ask'))] }, (it) =>
      it.isButton()
        ? it.showModal(FORM)
        : it.update(`Word: ${it.fields.getTextInputValue('word')}`),
    );
    const dialog = page.getByRole('dialog', { name: 'A form' });
    await tab.press(shown, 'Ask');
    expect(await hasFocus(dialog.getByLabel('Your word'))).toBe(true);
    await page.keyboard.press('Escape');
    await dialog.waitFor({ state: 'detached' });
    expect(await hasFocus(tab.button('Ask'))).toBe(true);

    await tab.press(shown, 'Ask');
    await tab.submit('plum');
    await textOf(shown).toContain('Word: plum');
    expect(await hasFocus(tab.button('Ask'))).toBe(true);
  });

  test('shows a private message to its member alone, until they dismiss it', async () => {
    const { tab, shown } = await show({ content: 'Secret', flags: MessageFlags.Ephemeral });
    await textOf(shown).toContain('Only you can see this');
    await tab.actAs('Player Two');
    expect(await tab.messages.count()).toBe(0);
    await tab.actAs('Player One');
    await tab.button('Dismiss message').click();
    await expect.poll(() => tab.messages.count()).toBe(0);
  });

  test('shows that the bot is thinking, and then its answer', async () => {
    let interaction;
    const { tab } = await visit((it) => {
      interaction = it;
      return it.deferReply();
    });
    await textOf(await tab.command('/shop look')).toContain('Bot is thinking');
    await interaction.editReply('Done');
    await textOf(tab.last).toBe('Done');
  });

  test('says when a press gets no answer', async () => {
    const { tab, bot, discord } = await visit(() => {}, { deadlineMs: 50 });
    await bot.client.rest.post(`/channels/${discord.generalChannel().id}/messages`, {
      body: { components: [row(button('Go'))] },
    });
    await tab.press(tab.last, 'Go');
    await textOf(tab.last.getByRole('alert')).toContain('This interaction failed');
  });

  test('fits five short buttons in a row on the smallest phone', async () => {
    const labels = ['First', 'Previous', 'Next', 'Last', 'Jump'];
    const message = { components: [row(...labels.map((it) => button(it)))] };
    const { tab } = await show(message, undefined, { viewport: SMALL_PHONE });
    const boxes = await Promise.all(labels.map((it) => tab.button(it).boundingBox()));
    expect(new Set(boxes.map(({ y }) => y)).size).toBe(1);
  });

  test('fits wide things on a phone', async () => {
    const long = '9'.repeat(200);
    const { embeds, files } = pictured('red');
    const fields = ['a', 'b', 'c'].map((name) => ({ name, value: long, inline: true }));
    const message = {
      content: long,
      embeds: [{ ...embeds[0], title: long, description: `\`\`\`${long}\`\`\``, fields }],
      files: [...files, { name: `${long}.txt`, attachment: Buffer.from('x') }],
      components: [row(...['a', 'b', 'c', 'd', 'e'].map((it) => button(`Button ${it}`)))],
    };
    const { tab, shown } = await show(message, undefined, { viewport: PHONE });
    expect(await tab.overflow()).toBe(0);
    const { x, width } = await shown.locator('.picture').boundingBox();
    expect(x + width).toBeLessThan(PHONE.width);
  });
}
