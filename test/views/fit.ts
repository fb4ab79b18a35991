// Discord's limits, by the stand-in's copy of them, and a phone's.
import { expect } from 'vitest';
import { messageFaults } from '../../demo/discord/limits.js';
import { LOCALES } from '../../src/text/catalogue.js';
import { translatorFor } from '../../src/text/translator.js';

/** For `describe.each`, as `[locale, t]`. */
export const EVERY_LANGUAGE = [...LOCALES.keys()]
  .filter((locale) => locale !== 'en-GB')
  .map((locale) => [locale, translatorFor(locale)]);

export const LONGEST_NAME = `א${'*'.repeat(31)}`;
const PHONE_COLUMNS = 28;

export function expectToFit({ content, embed, rows, attachment }) {
  const attachments = attachment
    ? [{ id: '0', filename: attachment.name, description: attachment.description }]
    : [];
  const body = { content, embeds: embed ? [embed] : [], components: rows, attachments };
  expect(
    messageFaults(
      body,
      attachments.map(({ filename }) => filename),
    ),
  ).toEqual([]);
  expect(JSON.stringify(body)).not.toMatch(/undefined|NaN|Infinity|∞/);
  const code = [...(embed?.description ?? '').matchAll(/```\n([\s\S]*?)\n```/g)].flatMap(
    ([, block]) => block.split('\n'),
  );
  const narrowed = code.map((line) =>
    line.replace(/[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}]/gu, '##'),
  );
  expect(narrowed.filter((line) => line.length > PHONE_COLUMNS)).toEqual([]);
}
