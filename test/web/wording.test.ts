import { expect, it } from 'vitest';
import { LOCALES } from '../../src/text/catalogue.js';
import { PAGE_MESSAGES } from '../../src/web/page-messages.js';
import { wordingFor } from '../../src/web/wording.js';

it.each([
  [['de'], 'de'],
  [['de-AT', 'en'], 'de'],
  [['nl', 'pt', 'en'], 'pt-BR'],
  [['ZH-Hans'], 'zh-CN'],
  [['es-419'], 'es-419'],
  [['nl', '', '__proto__'], 'en-US'],
  [[], 'en-US'],
])('serves the languages %j with %s', (languages, locale) => {
  expect(wordingFor(languages).locale).toBe(locale);
});

it('leaves a placeholder for each argument', () => {
  expect(wordingFor(['en']).messages['board-moved']).toBe('Moved disk {disk} to {to}.');
});

it.each([...LOCALES.keys()])('has every argument and no Markdown in %s', (locale) => {
  const { messages } = wordingFor([locale]);
  for (const [key, names] of Object.entries(PAGE_MESSAGES)) {
    const placeholders = new Set(messages[key].match(/(?<=\{)\w+(?=\})/g));
    expect(placeholders, key).toEqual(new Set(names));
    expect(messages[key], key).not.toMatch(/[*`]/);
  }
});
