import { expect, onTestFinished, test } from 'vitest';
import { startChat } from '../../../demo/chat/server.js';
import { button, row, SHOP, standIn } from '../tiny-bot.js';
import { pageFolder, show, textOf, visit } from './visit.js';

export function memberCases() {
  test('keeps the member and the channel over a reload', async () => {
    const { tab, page, chat } = await visit((it) => it.reply({ content: 'Mine', flags: 64 }));
    await tab.actAs('Player Three');
    await tab.goTo('games');
    await tab.command('/shop look');
    await page.reload();
    await textOf(page.getByRole('button', { pressed: true })).toBe('Player Three');
    await textOf(tab.last).toContain('Mine');
    await page.goto(`${chat.url}/?member=9`);
    await textOf(page.getByRole('button', { pressed: true })).toBe('Player One');
  });

  test('says when the server has gone, and no longer once it is back', async () => {
    const { tab, page, shown, chat } = await show({ components: [row(button('Go'))] });
    await chat.close();
    await tab.press(shown, 'Go');
    await tab.enter('/shop look');
    const notices = page.getByText('The demo is not running');
    await expect.poll(() => notices.count()).toBe(3);

    const port = Number(new URL(chat.url).port);
    const next = await startChat({ discord: await standIn(), port, pageFolder, examples: [] });
    onTestFinished(next.close);
    await expect.poll(() => notices.count()).toBe(0);
    expect(await tab.box.inputValue()).toBe('/shop look');
  });

  test('shows a post in its channel, with its ping and its time, and keeps it current', async () => {
    const { tab, discord, bot } = await visit(async (it) => {
      await it.deferUpdate();
      await it.followUp({ content: 'Yours', flags: 64 });
      await it.editReply(`${it.user.displayName} joined`);
    });
    const [, games] = discord.channels();
    const [, players] = discord.roles();
    const soon = Math.floor(Date.now() / 1000) + 50;
    await bot.client.rest.post(`/channels/${games.id}/messages`, {
      body: {
        content: `<@&${players.id}> in <#${games.id}> <t:${soon}:R>`,
        components: [row(button('Join'))],
      },
    });
    await tab.goTo('games');
    const card = tab.messages.first();
    await textOf(card).toMatch(/Players\s+in\s+games\s+in \d+ seconds/);
    expect(await card.getAttribute('data-pinged')).toBe('');
    await textOf(card).not.toBe(await card.innerText());

    await textOf(await tab.answerTo(() => tab.press(card, 'Join'))).toContain('Only you can see');
    await tab.actAs('Player Two');
    await textOf(card).toContain('Player One joined');
    expect(await tab.messages.count()).toBe(1);
    await tab.goTo('general');
    expect(await tab.messages.count()).toBe(0);
  });

  test('switches one member’s language, and marks each message with its own', async () => {
    const answer = (it) => ({ content: `${it.locale} <t:0:D>`, components: [row(button('Go'))] });
    const { tab, page, discord } = await visit((it) =>
      it.isCommand() ? it.reply(answer(it)) : it.update(answer(it)),
    );
    const description_localizations = { ru: 'Посмотреть', ja: '見る' };
    discord.setCommands([
      { ...SHOP, options: [{ ...SHOP.options[0], description_localizations }] },
    ]);
    const english = await tab.command('/shop look');
    await tab.speak('Русский');
    await tab.box.fill('/');
    await textOf(tab.suggestions).toContain('Посмотреть');
    const russian = await tab.command('/shop look');
    await textOf(russian).toMatch(/ru\s+1 января 1970/);
    const languages = () => Promise.all([english, russian].map((it) => it.getAttribute('lang')));
    expect(await languages()).toEqual(['en-US', 'ru']);
    await tab.press(english, 'Go');
    expect(await languages()).toEqual(['', 'ru']);

    await tab.actAs('Player Two');
    expect(await page.getByLabel('Language').inputValue()).toBe('en-US');
    await textOf(await tab.command('/shop look')).toContain('en-US');
  });
}
