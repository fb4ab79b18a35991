// Every command, every kind of button and the common mistakes, as members of one locale meet them.
import { PermissionFlagsBits } from 'discord-api-types/v10';
import { expect } from 'vitest';
import { goalOf, positionOf, press, run, shortestWay, textOf, towerMoves } from './reading.js';
import { DAY, MINUTE, NO_FILES } from './world.js';

export const NAMES = ['Player One', 'Player Two'];

const LESSONS = [
  ...['count disks:64', 'count disks:21 pegs:5 pace:2.5', 'count disks:10 rules:cyclic'],
  ...['count disks:1000 pegs:4', 'count disks:2 pegs:4 rules:adjacent', 'moves disks:5 move:22'],
  ...['moves disks:64 move:2^63', 'moves disks:3 move:99', 'explain', 'explain disks:5 pegs:4'],
  ...['explain rules:adjacent', 'watch', 'watch disks:10', 'help', 'solve position:A: 3 2; C: 1'],
  ...['solve position:A: 3 3', 'solve position:A: 2 1 goal:A', 'leaderboard', 'stats', 'resume'],
];
const PASTES = [
  ...[
    'A B\nA C\nB C',
    'A C\nA B\nC B',
    'A B\nB C\nA B\nC B\nB A\nB C\nA C',
    'A B',
    'A B\nA B',
    '???',
  ],
  'A B\nTraceback (most recent call last):\nRecursionError: maximum recursion depth exceeded',
];
const LATER = [
  ...['leaderboard', 'leaderboard daily:True', 'leaderboard month:True', 'stats', 'resume'],
  ...['play players:anyone private:True', 'play rules:cyclic disks:9', 'daily day:yesterday'],
];

/** All that a message or a modal shows in words. */
export function wordsOf(discord, { message, modal }) {
  if (modal) {
    const [{ label, description, component }] = modal.components;
    return [modal.title, label, description, component.placeholder].join('\n');
  }
  const controls = message.components.map(({ components }) =>
    components
      .flatMap(({ label, placeholder, options = [] }) => [
        label && `[${label}]`,
        placeholder,
        ...options.flatMap((option) => [option.label, option.description]),
      ])
      .filter(Boolean)
      .join(' '),
  );
  const altTexts = discord.files(message).map(({ description }) => description);
  return [textOf(message), ...altTexts, ...controls].filter(Boolean).join('\n');
}

/** Returns each different text that was shown. The world's cards must update without a gap. */
export async function tour({ discord, clock }, locale) {
  const [one, two] = NAMES.map((name) =>
    discord.member({ name, locale, permissions: PermissionFlagsBits.ManageGuild }),
  );
  const shown = new Set();
  const note = (answer) => shown.add(wordsOf(discord, answer));
  const stop = discord.onChange(() => {
    for (const message of discord.messages()) note({ message });
  });
  const idWith = (message, part) =>
    controlsOf(message).find((it) => it.custom_id.includes(part)).custom_id;
  const pressRole = async (member, message, part) => {
    clock.now += 10_000;
    return (await member.pressId(message, idWith(message, part))).message;
  };
  const solve = (member, board) =>
    press(member, board, ...shortestWay(positionOf(board), goalOf(board)));

  for (const line of LESSONS) await run(one, `/hanoi ${line}`);
  for (const paste of PASTES) {
    const answer = await one.command('/hanoi check disks:2');
    note(answer);
    await one.submit(answer.modal, paste);
  }
  await run(
    discord.member({ id: one.id, name: one.name, locale, appPermissions: NO_FILES }),
    '/hanoi watch',
  );
  await run(discord.member({ id: one.id, name: one.name, locale, guildId: null }), '/hanoi race');

  await press(one, await run(one, '/hanoi play private:True'), 'A → B', 'B → A', ...towerMoves(3));
  await press(two, await run(one, '/hanoi play players:anyone'), ...towerMoves(3));
  const game = await press(
    two,
    await run(two, '/hanoi play controls:pick-and-place board:words'),
    'A',
    'C',
    'A',
    'C',
  );
  await pressRole(one, game, ':hint:');
  await pressRole(
    two,
    await pressRole(two, await pressRole(two, game, ':hint:'), ':undo:'),
    ':give-up:',
  );
  await run(two, '/hanoi play rules:cyclic controls:one-click board:text');

  const daily = await run(one, '/hanoi daily');
  await run(one, '/hanoi solve position:A: 2 1; B: -; C: -; D: -');
  await solve(one, await pressRole(one, daily, ':give-up:'));
  const card = await run(one, '/hanoi race disks:3 minutes:1');
  for (const member of [one, two]) {
    await solve(member, await (await member.pressId(card, idWith(card, ':join:'))).nextFollowUp());
  }
  clock.now += MINUTE;
  await expect.poll(() => controlsOf(discord.message(card.id)).length).toBe(3);

  clock.now += DAY;
  const actions = [
    'schedule channel:#general timezone:Asia/Tokyo',
    'schedule channel:#general timezone:?',
    'unschedule',
  ];
  for (const line of [
    ...actions,
    'export',
    `remove player:<@${two.id}>`,
    `restore player:<@${two.id}>`,
  ]) {
    await run(one, `/hanoi-admin ${line}`);
  }
  for (const line of LATER) await run(one, `/hanoi ${line}`);
  for (const line of ['/hanoi-admin reset', '/hanoi-admin undo', '/hanoi forget'])
    await run(one, line);

  await pressEveryKind({ discord, clock }, [one, two], note);
  stop();
  return [...shown];
}

function controlsOf(message) {
  return message.components.flatMap((row) => row.components);
}

/** Presses one control of each kind, including those that presses bring up. Confirmations come last. */
async function pressEveryKind({ discord, clock }, members, note) {
  const pressed = new Set();
  for (;;) {
    const next = discord
      .messages()
      .flatMap((message) => controlsOf(message).map((control) => ({ message, ...control })))
      .map((it) => ({ ...it, kind: String(it.custom_id.split(':', 3)) }))
      .filter(({ kind, disabled }) => !disabled && !pressed.has(kind))
      .sort((a, b) => a.kind.includes('confirm') - b.kind.includes('confirm'))[0];
    if (!next) return;
    pressed.add(next.kind);
    const { message, custom_id, options } = next;
    const member =
      members.find(({ id }) => id === message.interaction_metadata?.user.id) ?? members[0];
    for (const values of options?.slice(-6).map(({ value }) => [value]) ?? [undefined]) {
      clock.now += 10_000;
      note(await member.pressId(message, custom_id, values));
    }
  }
}
