// Records a release: a database with every kind of row, the messages that it posted, and how it
// answered each of their buttons. It was last run on e2bef6d: before the next recording, add what
// that release has gained. In a checkout of the release, with TEST_POSTGRES_URL set:
//   cp test/release/record.ts test/release/record.test.ts
//   RECORD_TO=folder npx vitest run test/release/record.test.ts
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { postgres, temporaryFolder } from '../support/databases.js';
import { launch } from '../support/process.js';
import {
  DETOUR,
  goalOf,
  idOf,
  isPrivate,
  labelsOf,
  positionOf,
  press,
  run,
  shortestWay,
  textOf,
  towerMoves,
  win,
} from '../support/reading.js';
import { DAY, MINUTE, OTHER_SERVER, SERVER, startWorld } from '../support/world.js';
import { shownBy } from './answers.js';

const adjacentMoves = (disks, from, to) =>
  disks === 0
    ? []
    : [
        ...[...adjacentMoves(disks - 1, from, to), `${from} → B`],
        ...[...adjacentMoves(disks - 1, to, from), `B → ${to}`],
        ...adjacentMoves(disks - 1, from, to),
      ];

const isPost = (message) => !message.interaction_metadata;

const solveIt = (member, board, ...first) =>
  press(member, board, ...first, ...shortestWay(positionOf(board), goalOf(board)));

const beside = async (member, card, label) => (await member.press(card, label)).nextFollowUp();

async function fillDatabase(world) {
  const { discord, clock, one, two, moderator } = world;
  const [removed, forgotten] = ['Removed', 'Forgotten'].map((name) => discord.member({ name }));
  const elsewhere = discord.member({ id: one.id, name: 'One Elsewhere', guildId: OTHER_SERVER });
  const inDm = discord.member({ id: one.id, name: one.name, guildId: null });

  await win(world, two, { ms: 4000 });
  await press(moderator, await run(moderator, '/hanoi-admin reset'), 'Reset the boards');
  await solveIt(one, await run(one, '/hanoi daily'));
  await run(two, '/hanoi daily');
  await run(moderator, '/hanoi-admin schedule channel:#general hour:9 timezone:Europe/Berlin');
  clock.now += DAY;
  await expect.poll(() => discord.messages().filter(isPost)).toHaveLength(2);
  await win(world, one, { ms: 6000 });
  await win(world, two, { ms: 9000, detours: 1 });
  await win(world, removed, { ms: 1000 });
  await run(moderator, `/hanoi-admin remove player:<@${removed.id}>`);
  await win(world, elsewhere);
  await win(world, inDm, { ms: 3000 });
  await run(forgotten, '/hanoi daily');
  const shared = await press(
    forgotten,
    await run(forgotten, '/hanoi play players:anyone'),
    'A → C',
  );
  await press(two, shared, 'A → B');
  const openRace = await run(two, '/hanoi race disks:4 pegs:4 minutes:1440');
  await beside(forgotten, openRace, 'Race');
  await press(forgotten, await run(forgotten, '/hanoi forget'), 'Delete my data');
  return { others: { removed, forgotten }, openRace };
}

/** One race closes, one has no racer, and in the open one a member is under way. */
async function holdRaces({ discord, clock, one, two, moderator }, openRace, racer) {
  await run(moderator, '/hanoi race rules:cyclic minutes:1');
  const closing = await run(one, '/hanoi race disks:3 pegs:3 minutes:1');
  await solveIt(one, await beside(one, closing, 'Race'));
  clock.now += 1000;
  await solveIt(two, await beside(two, closing, 'Race'));
  clock.now += MINUTE;
  await expect.poll(() => labelsOf(discord.message(closing.id))).toContain('Rematch');

  await solveIt(one, await beside(one, openRace, 'Race'));
  const board = await beside(racer, openRace, 'Race');
  const [first, second] = shortestWay(positionOf(board), goalOf(board));
  return [racer, await press(racer, board, first), second];
}

/** A press changes a game, so each of its controls gets a game of its own, and is pressed first. */
async function postMessages(world) {
  const { clock, one, two, moderator } = world;
  const firstPresses = [];
  const begun = async (options, ...moves) => {
    clock.now += MINUTE;
    return press(one, await run(one, `/hanoi play ${options}`), ...moves);
  };
  for (const label of ['A → B', 'Undo', 'Hint', 'Restart', 'Give up', 'Text']) {
    firstPresses.push([one, await begun('', 'A → C'), label]);
  }
  firstPresses.push(
    [one, await begun('controls:pick-and-place board:text pegs:4', 'A'), 'D'],
    [one, await begun('controls:one-click board:picture', ...towerMoves(3).slice(0, -1)), 'A → C'],
    [one, await begun('disks:4', ...new Array(5).fill(DETOUR).flat(), 'Restart'), 'Restart'],
    [one, await begun('rules:cyclic board:picture controls:one-click', 'A → B'), 'B → C'],
    [one, await begun('rules:adjacent', 'A → B'), 'B → C'],
    [one, await begun('board:words', 'A → C'), 'A → B'],
    [one, await begun('board:picture', 'A → C', 'A → B'), 'C → B'],
    [two, await begun('players:anyone', 'A → C'), 'A → B'],
  );
  const daily = await run(two, '/hanoi daily');
  firstPresses.push([two, daily, shortestWay(positionOf(daily), goalOf(daily))[0]]);

  const dailyWon = await solveIt(one, await run(one, '/hanoi daily'));
  await solveIt(one, await press(one, dailyWon, 'Play again'));
  await solveIt(one, await begun('start:scramble'));
  const finish = await begun('private:True', ...DETOUR, ...towerMoves(3));
  await press(one, finish, 'Review');
  await press(one, finish, 'Share');
  await begun('', 'A → B', 'Give up');
  await begun('players:anyone', ...towerMoves(3));
  await begun('rules:adjacent', ...adjacentMoves(3, 'A', 'C'));
  const solution = await run(one, '/hanoi solve position:A: 3 2; B: -; C: 1');
  await solveIt(one, await press(one, solution, 'Play from here'));

  const lines = [
    ...['count disks:8 pegs:4', 'moves disks:8 move:50', 'moves disks:200 move:2^63'],
    ...['explain disks:4', 'watch', 'help', 'leaderboard', 'leaderboard daily:True', 'forget'],
    ...['count disks:5 rules:cyclic', 'moves disks:4 rules:adjacent', 'explain disks:5 pegs:4'],
    ...['explain rules:cyclic', 'leaderboard month:True', 'leaderboard rules:adjacent', 'resume'],
    'solve position:A: 6 5 4 3 2 1; B: -; C: - goal:B',
  ];
  for (const line of lines) await run(one, `/hanoi ${line}`);
  await press(one, await run(one, '/hanoi explain disks:3'), 'Next', 'Map');
  await run(moderator, '/hanoi stats');
  await run(moderator, '/hanoi-admin reset');
  const { modal } = await one.command('/hanoi check disks:2');
  await one.submit(modal, 'A B\nA C\nB C');
  const { modal: jump } = await one.press(await run(one, '/hanoi moves disks:6'), 'Jump');
  return { firstPresses, modals: { paste: modal, jump } };
}

/** One press for each kind of button, and those that destroy data last. */
function everyPress({ discord, one, two, moderator }, firstPresses) {
  const presses = firstPresses.map(([{ id: by }, message, label]) => ({
    by,
    message,
    id: idOf(message, label),
  }));
  const kindOf = (id, message) => `${id.split(':', 3)} ${message.embeds[0]?.title}`;
  const seen = new Set();
  for (const message of discord.messages().toReversed()) {
    const by = isPost(message) ? moderator.id : message.interaction_metadata.user.id;
    if (![one, two, moderator].some(({ id }) => id === by)) continue;
    for (const control of message.components.flatMap((row) => row.components)) {
      const { custom_id: id, disabled, options } = control;
      if (disabled || /^1:(move|peg|control):/.test(id) || seen.has(kindOf(id, message))) continue;
      seen.add(kindOf(id, message));
      const choices = options?.filter((_, index) => index < 3 || index === options.length - 1);
      for (const values of choices?.map(({ value }) => [value]) ?? [undefined]) {
        presses.push({ by, message, id, values });
      }
    }
  }
  return presses.toSorted((a, b) => a.id.includes(':confirm') - b.id.includes(':confirm'));
}

it('records the release', { timeout: 300_000 }, async () => {
  const world = await startWorld({ runOptions: { timing: { postTickMs: 5, cardEditGapMs: 0 } } });
  const { discord, clock, one, two, moderator, databaseUrl } = world;
  const racer = discord.member({ name: 'Racer' });
  const { others, openRace } = await fillDatabase(world);
  const racersPress = await holdRaces(world, openRace, racer);
  const { firstPresses, modals } = await postMessages(world);
  // A card has a row only while a press's token can edit it.
  await beside(racer, openRace, 'Race');
  const presses = everyPress(world, [racersPress, ...firstPresses]);
  const save = (name, bytes) => writeFileSync(join(process.env.RECORD_TO, name), bytes);

  const [backup, postgresUrl] = [join(temporaryFolder(), 'hanoi.db'), await postgres.create()];
  await launch(discord, { args: ['backup', backup], env: { DATABASE_URL: databaseUrl } }).ended;
  await launch(discord, { args: ['copy', databaseUrl, postgresUrl] }).ended;
  save('sqlite.db.gz', gzipSync(readFileSync(backup)));
  const dump = execFileSync('pg_dump', ['--inserts', '--no-owner', postgresUrl], {
    encoding: 'utf8',
  });
  save(
    'postgres.sql',
    dump.replace(/^(--|\\|SET |SELECT pg_catalog).*\n/gm, '').replace(/\n+/g, '\n'),
  );

  const { now } = clock;
  const members = { one, two, moderator, racer, ...others };
  const recorded = [];
  for (const { by, message, id, values } of presses) {
    clock.now += 10_000;
    const member = Object.values(members).find((each) => each.id === by);
    const answer = await shownBy(await member.pressId(message, id, values), id);
    const shown = answer && { text: textOf(answer), isPrivate: isPrivate(answer) };
    recorded.push({ by, messageId: message.id, id, values, answer: shown ?? 'modal' });
  }
  const record = {
    now,
    server: SERVER,
    members: Object.fromEntries(
      Object.entries(members).map(([key, { id, name }]) => [key, { id, name }]),
    ),
    messages: Object.fromEntries(presses.map(({ message }) => [message.id, message])),
    modals,
    presses: recorded,
  };
  save('messages.json.gz', gzipSync(JSON.stringify(record)));
});
