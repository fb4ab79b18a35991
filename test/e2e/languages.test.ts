import { describe, expect, it } from 'vitest';
import { COMPLETE_LANGUAGES } from '../support/languages.js';
import { isPrivate, labelsOf, press, run, textOf } from '../support/reading.js';
import { NAMES, tour } from '../support/tour.js';
import { startWorld } from '../support/world.js';

const NO_GAP = { runOptions: { timing: { cardEditGapMs: 0 } } };
/** Latin letters that any language may keep: names, an option, and what the tour's pastes are quoted for. */
const KEPT = new RegExp(
  [
    ...NAMES,
    'Discord|UTC|CSV|GIF|UTF|MiB|IANA|hanoi|Hanoi|Lucas|douard|Sierpi|Frame|Stewart|Bousch|Python|\\bfile\\b|RecursionError.*',
  ].join('|'),
  'g',
);
/** The lesson's function is code, and the same in every language. */
const NAMES_IN_CODE = ['from', 'via', 'return', 'move', 'park', 'split', 'far', 'near'];

/** Without what is typed or computed: inline code, quotes, mentions and times. */
const prose = (text) => text.replace(/(?<!`)`[^`\n]+`|<[^>\n]+>|^> .*/gm, ' ').replace(KEPT, ' ');
const phrasesOf = (texts) =>
  texts.flatMap((text) =>
    Array.from(
      prose(text).matchAll(/\b(?=((?:[a-z’]{2,} ){2}[a-z]{2,}\b))/gi),
      ([, three]) => three,
    ),
  );

let englishPhrases;

describe.each(Object.entries(COMPLETE_LANGUAGES))('%s', (language, locale) => {
  it('leaves no English in a tour of all commands and buttons', async () => {
    englishPhrases ??= new Set(phrasesOf(await tour(await startWorld(NO_GAP), 'en-US')));
    expect(englishPhrases.size).toBeGreaterThan(500);
    const world = await startWorld(NO_GAP);
    const texts = await tour(world, locale);
    expect(world.logs.filter(({ level }) => level >= 50)).toEqual([]);
    expect(phrasesOf(texts).filter((phrase) => englishPhrases.has(phrase))).toEqual([]);
    if (['ja', 'ko', 'ru', 'zh-CN'].includes(language)) {
      const words = new Set(prose(texts.join('\n')).match(/[A-Za-z]{3,}/g));
      expect([...words].filter((word) => !NAMES_IN_CODE.includes(word))).toEqual([]);
    }
  });
});

describe('a member', () => {
  async function withMembers(options = {}) {
    const world = await startWorld({ ...NO_GAP, ...options });
    return { ...world, speaking: (locale) => world.discord.member({ name: locale, locale }) };
  }

  it('reads numbers, plurals and durations as their locale writes them', async () => {
    const { speaking } = await withMembers();
    const count = async (locale, disks) =>
      textOf(await run(speaking(locale), `/hanoi count disks:${disks}`)).replace(
        /[\u00a0\u202f]/g,
        ' ',
      );
    expect(await count('pt-BR', 10)).toContain('1.023 movimentos');
    expect(await count('es-ES', 20)).toContain('1.048.575 movimientos');
    expect(await count('es-419', 20)).toContain('1,048,575 movimientos');
    expect(await count('de', 64)).toContain('584,5 Milliarden Jahre');
    expect(await count('ja', 64)).toContain('5845億年');
    expect(await count('ru', 5)).toMatch(/31 ход(?![а-я])/);
    expect(await count('ru', 201)).toMatch(/602 751 ход(?![а-я])/);
    expect(await count('ru', 202)).toMatch(/205 503 хода/);
    expect(await count('nl', 10)).toContain('1,023 moves');
  });

  it('is answered in their own language, on a shared message that keeps its starter’s', async () => {
    const { discord, speaking } = await withMembers();
    const [german, japanese] = [speaking('de'), speaking('ja')];
    const isJapanese = (message) => /\p{Script=Han}|\p{Script=Katakana}/u.test(textOf(message));

    const together = await run(german, '/hanoi play players:anyone');
    const moved = await press(japanese, together, 'A → C');
    expect([isJapanese(moved), labelsOf(moved)]).toEqual([false, labelsOf(together)]);
    const refusal = await press(japanese, moved, labelsOf(moved).at(-2));
    expect([isJapanese(refusal), isPrivate(refusal)]).toEqual([true, true]);

    const card = await run(german, '/hanoi race');
    expect(isJapanese(await (await japanese.press(card, labelsOf(card)[0])).nextFollowUp())).toBe(
      true,
    );
    await expect.poll(() => textOf(discord.message(card.id))).toMatch(/: ja\b/);
    expect(discord.message(card.id).embeds[0].title).toBe(card.embeds[0].title);
  });

  it('gets the one language that DISCORD_LOCALE pins, also on what was begun before', async () => {
    const { speaking, restart } = await withMembers();
    const together = await run(speaking('de'), '/hanoi play players:anyone');
    await restart({ DISCORD_LOCALE: 'en-US' });
    expect(textOf(await run(speaking('ru'), '/hanoi count disks:10'))).toContain('1,023 moves');
    expect(labelsOf(await press(speaking('ja'), together, 'A → C'))).toContain('Give up');
  });
});
