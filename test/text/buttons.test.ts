import { Message, parse } from '@fluent/syntax';
import { describe, expect, it } from 'vitest';
import { ENGLISH, LANGUAGES, sourceOf } from '../../src/text/catalogue.js';

const BUTTON_KEY = /^(control|pager)-|-button(-|$)|^leaderboard-(previous|next)$/;

/** Every message without arguments, by key. */
function plainTexts(language) {
  const messages = parse(sourceOf(language), {}).body.filter((it) => it instanceof Message);
  return new Map(
    messages
      .filter(({ value }) => value?.elements.length === 1 && value.elements[0].value)
      .map(({ id, value }) => [id.name, value.elements[0].value]),
  );
}

const english = plainTexts(ENGLISH);
const buttons = [...english.keys()].filter((key) => BUTTON_KEY.test(key));
const groupOf = (key) => key.split('-')[0];

/**
 * The buttons of one group share a message, and a pager sits beside other groups' buttons. A game's
 * controls change the game, so they must not look like any other button.
 */
function canMeet(...keys) {
  const [first, second] = keys.map(groupOf);
  return first === second || [first, second].some((it) => it === 'control' || it === 'pager');
}

const distinctPairs = buttons.flatMap((a, index) =>
  buttons
    .slice(index + 1)
    .filter((b) => canMeet(a, b) && english.get(a) !== english.get(b))
    .map((b) => [a, b]),
);

it('compares Undo with Previous', () => {
  expect(distinctPairs.map((pair) => pair.toSorted())).toContainEqual([
    'control-undo',
    'pager-previous',
  ]);
});

describe.each(LANGUAGES.filter((language) => language !== ENGLISH))('%s', (language) => {
  const texts = plainTexts(language);

  it('gives distinct labels to distinct buttons that can meet', () => {
    const alike = distinctPairs.filter(([a, b]) => texts.has(a) && texts.get(a) === texts.get(b));
    expect(alike).toEqual([]);
  });

  it('does not call Restart a reset, which is what moderators do to the leaderboards', () => {
    const restart = texts.get('control-restart');
    if (restart) expect(texts.get('admin-reset-button') ?? '').not.toContain(restart);
    expect(sourceOf(language).match(/^[^#\n]*\bReset\b.*/gm)).toBeNull();
  });
});
