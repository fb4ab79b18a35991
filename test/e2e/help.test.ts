import { expect, it } from 'vitest';
import { isPrivate, press, run, textOf } from '../support/reading.js';
import { startWorld } from '../support/world.js';

/** The first page, and then each that the menu leads to. */
async function pagesOf(member) {
  const first = await run(member, '/hanoi help');
  const [menu] = first.components[0].components;
  const pages = { first };
  for (const { value } of menu.options) {
    pages[value] = (await member.pressId(first, menu.custom_id, [value])).message;
    expect(pages[value].id).toBe(first.id);
  }
  return pages;
}

it('opens short and private, and its menu leads to the rest and back', async () => {
  const { discord, one } = await startWorld();
  const { first, basics, strategies, goals, legend, variants, commands } = await pagesOf(one);
  expect(isPrivate(first)).toBe(true);
  expect(textOf(first)).toMatch(/Rules[\s\S]*Stars[\s\S]*\/hanoi play/);
  expect(textOf(first).length).toBeLessThan(700);
  expect(textOf(basics)).toBe(textOf(first));
  expect(textOf(strategies)).toMatch(/recursive[\s\S]*alternating/);
  expect(textOf(goals)).toMatch(/Four pegs[\s\S]*any goal[\s\S]*Start: [\s\S]*Goal: /);
  expect(textOf(await press(one, goals, 'Warm up'))).toContain('Fewest: ');
  expect(textOf(legend)).toMatch(/Lucas.*1883/);
  expect(textOf(variants)).toMatch(/rules:cyclic[\s\S]*rules:adjacent/);
  for (const command of discord.commands()) {
    for (const { name } of command.options) {
      expect(textOf(commands)).toContain(`\`/${command.name} ${name}\``);
    }
  }
});

it('gives examples that work as typed', async () => {
  const { discord, one } = await startWorld();
  const { first: _, ...pages } = await pagesOf(one);
  const examples = Object.values(pages).flatMap((page) =>
    textOf(page)
      .split('**Try it**')[1]
      .match(/(?<=`)\/[^`]+/g),
  );
  expect(examples.length).toBeGreaterThan(10);
  for (const typed of examples) {
    // A refusal or an apology has no embed. Each has a new member, whom no open attempt holds back.
    const answer = await run(discord.member({ name: 'Newcomer' }), typed);
    expect(answer.embeds, `${typed}: ${answer.content}`).toHaveLength(1);
  }
});
