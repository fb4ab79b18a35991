import { expect, test } from 'vitest';
import { MAX_UPLOAD_BYTES } from '../../../demo/chat/api.js';
import { EXAMPLES, echoOptions, textOf, visit } from './visit.js';

export function composerCases() {
  test('says that it is a preview, and offers examples until there is a message', async () => {
    const { tab, page } = await visit(echoOptions);
    await textOf(page.getByRole('banner')).toContain('Local preview');
    const examples = page.getByRole('button', { name: '/' });
    expect(await examples.allInnerTexts()).toEqual(EXAMPLES);
    await examples.last().click();
    await textOf(tab.last).toContain('count=2 gift=true');
    expect(await examples.count()).toBe(0);
  });

  test('builds a command from suggestions, by keyboard and by mouse', async () => {
    const { tab, page } = await visit(echoOptions);
    for (const key of ['/', 'o', 'Enter', 'Tab', '3', 'Space', 's', 'Tab']) {
      await page.keyboard.press(key);
    }
    expect(await tab.suggestions.allInnerTexts()).toEqual(['Small', 'Extra large']);
    for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key);
    await page.getByRole('option', { name: 'gift' }).click();
    await page.getByRole('option', { name: 'False' }).click();
    expect(await tab.box.inputValue()).toBe('/shop order count:3 size:Extra large gift:False ');
    await page.keyboard.press('Enter');
    await textOf(tab.last).toContain('count=3 size=E gift=false');
    expect(await tab.box.inputValue()).toBe('');
  });

  test('explains a wrong option, and keeps the line to be mended', async () => {
    const { tab, page } = await visit(echoOptions);
    await tab.enter('/shop order count:0');
    await textOf(page.getByRole('alert')).toContain('between 1 and 1,000');
    expect(await tab.box.inputValue()).toBe('/shop order count:0');
    await textOf(await tab.command('/shop order count:1')).toContain('count=1');
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test('picks a member for a user option, and shows the mention by name', async () => {
    const { tab } = await visit((it) => it.reply(`For ${it.options.getUser('for')}`));
    await tab.box.fill('/shop order count:1 for:');
    await tab.suggestions.getByText('Player Two').click();
    await tab.box.press('Enter');
    await textOf(tab.last.locator('discord-mention')).toBe('Player Two');
  });

  test('opens a picker for a file option, and refuses a file over the limit', async () => {
    const { tab, page } = await visit(async (it) => {
      const { name, url } = it.options.getAttachment('list');
      await it.reply(`${name} holds ${await (await fetch(url)).text()}`);
    });
    await tab.attach('/shop order count:1 list:', 'huge.txt', MAX_UPLOAD_BYTES + 1);
    await textOf(page.getByRole('alert')).toContain('up to 12 MiB');
    await tab.box.clear();
    await tab.attach('/shop order count:1 list:', 'my size: list.txt', 'eggs');
    await tab.box.press('Enter');
    await textOf(tab.last).toContain('my size: list.txt holds eggs');
  });

  test('tells a number with a comma to drop it', async () => {
    const { tab, page } = await visit(echoOptions);
    await tab.enter('/shop order count:1,000');
    await textOf(page.getByRole('alert')).toContain('drop the comma: write 1000');
  });

  test('recalls earlier lines with Up, and returns to the draft with Down', async () => {
    const { tab, page } = await visit(echoOptions);
    const [one, two, refused] = [1, 2, 0].map((count) => `/shop order count:${count}`);
    const after = async (key) => {
      await tab.box.press(key);
      return tab.box.inputValue();
    };
    await tab.command(one);
    await tab.command(two);
    expect(await after('ArrowUp')).toBe(two);
    expect(await after('ArrowUp')).toBe(one);
    expect(await after('ArrowUp')).toBe(one);
    expect(await after('ArrowDown')).toBe(two);
    expect(await after('ArrowDown')).toBe('');
    await tab.enter(refused);
    await page.getByRole('alert').waitFor();
    expect(await after('ArrowUp')).toBe(two);
    expect(await after('ArrowDown')).toBe(refused);
  });

  test('offers channels, roles and what the bot suggests', async () => {
    const { tab } = await visit((it) =>
      it.isAutocomplete()
        ? it.respond([{ name: `${it.options.getFocused()}ris, France`, value: 'paris' }])
        : it.reply(`${it.options.get('in').channel.name} ${it.options.get('to').role.name}`),
    );
    await tab.box.fill('/shop announce in:');
    expect(await tab.suggestions.allInnerTexts()).toEqual(['#general', '#games', '#no-bots']);
    await tab.box.pressSequentially('ga');
    await tab.box.press('Tab');
    await tab.box.pressSequentially('to:');
    expect(await tab.suggestions.allInnerTexts()).toEqual(['@everyone', '@Players', '@Staff']);
    await tab.suggestions.getByText('@Staff').click();
    await tab.box.pressSequentially('city:Pa');
    await tab.suggestions.getByText('Paris, France').click();
    expect(await tab.box.inputValue()).toBe('/shop announce in:#games to:@Staff city:paris ');
    await textOf(await tab.answerTo(() => tab.box.press('Enter'))).toBe('games Staff');
  });
}
