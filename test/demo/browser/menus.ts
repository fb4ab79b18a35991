import { expect, test } from 'vitest';
import { row } from '../tiny-bot.js';
import { hasFocus, SMALL_PHONE, show, textOf } from './visit.js';

const DRINKS = ['tea', 'milk', 'water'];

/** Shows a menu whose first option is chosen. `sent` collects the choices that reach the bot. */
async function showMenu({ values = DRINKS, disabled = false, viewport } = {}) {
  const message = (chosen) => {
    const options = values.map((value) => ({
      label: value,
      value,
      description: `A cup of ${value}`,
      default: value === chosen,
    }));
    const select = { type: 3, custom_id: 'drink', placeholder: 'Drink', options, disabled };
    return { content: `Chosen: ${chosen}`, components: [row(select)] };
  };
  const sent = [];
  const answer = (it) => {
    sent.push(...it.values);
    return it.update(message(it.values[0]));
  };
  const visited = await show(message(values[0]), answer, { viewport });
  const { shown } = visited;
  const menu = shown.getByRole('combobox', { name: 'Drink' });
  return { ...visited, sent, menu, options: shown.getByRole('option') };
}

export function menuCases() {
  test('shows each option’s description, and sends the one that is clicked', async () => {
    const { shown, menu, options } = await showMenu();
    await textOf(menu).toBe('tea');
    await menu.click();
    expect(await options.allInnerTexts()).toEqual(DRINKS.map((it) => `${it}\nA cup of ${it}`));
    await options.nth(1).click();
    await textOf(shown).toContain('Chosen: milk');
    await textOf(menu).toBe('milk');
    expect(await options.count()).toBe(0);
  });

  test('chooses on Enter, and not on an arrow key, Escape or Tab', async () => {
    const { page, shown, menu, options, sent } = await showMenu();
    for (const leave of ['Escape', 'Tab']) {
      await menu.focus();
      for (const key of ['ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
      expect(await options.count()).toBe(3);
      await page.keyboard.press(leave);
      expect(await options.count()).toBe(0);
    }
    await menu.focus();
    for (const key of ['Space', 'End', 'ArrowUp', 'ArrowDown', 'ArrowDown', 'Enter']) {
      await page.keyboard.press(key);
    }
    await textOf(shown).toContain('Chosen: water');
    expect(sent).toEqual(['water']);
    expect(await hasFocus(menu)).toBe(true);
  });

  test('does not open when it is disabled', async () => {
    const { menu, options } = await showMenu({ disabled: true });
    await menu.press('Enter');
    expect(await options.count()).toBe(0);
  });

  test('keeps 25 options within the smallest phone, and scrolls to the last', async () => {
    const values = Array.from({ length: 25 }, (_, index) => `${index}`.padEnd(80, 'x'));
    const { tab, shown, menu, options } = await showMenu({ values, viewport: SMALL_PHONE });
    await menu.click();
    const [list, log] = [
      await shown.getByRole('listbox').boundingBox(),
      await tab.log.boundingBox(),
    ];
    expect(list.y).toBeGreaterThanOrEqual(log.y);
    expect(list.y + list.height).toBeLessThanOrEqual(log.y + log.height);
    expect(await tab.overflow()).toBe(0);
    await options.last().click();
    await textOf(shown).toContain('Chosen: 24');
  });
}
