// What each release stored and posted, as record.ts caught it, must work today.
import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { PermissionFlagsBits } from 'discord-api-types/v10';
import Sqlite from 'libsql';
import pg from 'pg';
import { describe, expect, it } from 'vitest';
import { readLocation } from '../../src/store/location.js';
import { migrate } from '../../src/store/migrate.js';
import { PRIMARY_KEYS } from '../../src/store/schema.js';
import { translatorFor } from '../../src/text/translator.js';
import { databases, postgres, relayTo } from '../support/databases.js';
import { launch } from '../support/process.js';
import { isPrivate, labelsOf, run, textOf } from '../support/reading.js';
import { DAY, startDiscord, startWorld } from '../support/world.js';
import { shownBy } from './answers.js';

const ERROR_LEVEL = 50;
const FIRST_TABLES = [
  ...['games', 'seats', 'results', 'standings', 'names', 'servers', 'removals'],
  ...['daily_puzzles', 'daily_entries', 'spent_dailies'],
];
/** With their tables. ee38218 also had `tallies`, which only counted what `standings` holds. */
const RELEASES = {
  ee38218: FIRST_TABLES,
  e2bef6d: [
    ...FIRST_TABLES,
    ...['shares', 'preferences', 'races', 'racers', 'cards', 'schedules', 'posts'],
  ],
};

async function query(url, text) {
  const location = readLocation(url);
  if (location.kind === 'sqlite') {
    const file = new Sqlite(location.path);
    const rows = file.prepare(text).all();
    file.close();
    return rows;
  }
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** Wording may improve. These may not change: sizes, days, positions, counts, moves and rankings. */
function factsOf(text, { id }) {
  const isRandom = /:scramble:|:rematch:/.test(id);
  const patterns = [
    /^[^\n]*?(\d+ disks, \d pegs|\d{4}-\d\d-\d\d)/g,
    !isRandom && /`(A: [^`]+)`|(Fewest: \d+)/g,
    /(Moves: \d+)/g,
    /(\d+\. disk \d+ . → .)/g,
    id.startsWith('1:explain:') && /^[^→]*(. → .)/g,
    /(\*\*\d+\.\*\* [\w ]+ · \d+)/g,
  ];
  const matches = patterns.flatMap((pattern) => (pattern ? [...text.matchAll(pattern)] : []));
  return matches.map(([, first, second]) => first ?? second);
}

const read = (release, name) => readFileSync(new URL(`${release}/${name}`, import.meta.url));
const recordOf = (release) => JSON.parse(gunzipSync(read(release, 'messages.json.gz')));

async function restore(release, database) {
  const url = await database.create();
  const { kind, path } = readLocation(url);
  if (kind === 'sqlite') writeFileSync(path, gunzipSync(read(release, 'sqlite.db.gz')));
  else await query(url, String(read(release, 'postgres.sql')));
  return url;
}

async function startOn(release, database) {
  const record = recordOf(release);
  const url = await restore(release, database);
  // Only the stand-in that made the record knew these tokens.
  if (RELEASES[release].includes('cards'))
    await query(url, 'update cards set token = null returning id');
  const world = await startWorld({ url });
  world.clock.now = record.now;
  const members = Object.entries(record.members).map(([role, member]) => {
    const permissions = role === 'moderator' ? PermissionFlagsBits.ManageGuild : undefined;
    return [role, world.discord.member({ ...member, permissions })];
  });
  return { ...world, members: Object.fromEntries(members) };
}

describe.each(Object.entries(RELEASES))('release %s', (release, tables) => {
  const record = recordOf(release);

  describe.each(databases)('on $name', (database) => {
    const test = it.skipIf(!database.available);

    test('keeps every row through the migrations', async () => {
      const url = await restore(release, database);
      const everything = () =>
        Promise.all(tables.map((table) => query(url, `select * from ${table}`)));
      const before = await everything();
      await migrate(readLocation(url));
      const after = await everything();
      for (const [index, rows] of before.entries()) {
        expect(rows.length, tables[index]).toBeGreaterThan(0);
        for (const row of rows) expect(after[index]).toContainEqual(expect.objectContaining(row));
      }
    });

    it.for(databases)('is copied to $name as if upgraded, and stays as it was', async (target) => {
      const [from, to] = [await restore(release, database), await target.create()];
      const everything = async (url, names) => {
        const all = await Promise.all(names.map((table) => query(url, `select * from ${table}`)));
        const cells = (row) => JSON.stringify(Object.values(row).map(String));
        return all.map((rows) => rows.map(cells).sort());
      };
      const before = await everything(from, [...tables, 'kysely_migration']);
      const { discord } = await startDiscord();
      const copy = (url) => launch(discord, { args: ['copy', from, url] }).ended;
      if (target === postgres) {
        const unreachable = await relayTo(to);
        unreachable.set('down');
        expect((await copy(unreachable.url)).output).toContain('Nothing was copied');
      }
      expect((await copy(to)).output).toContain('verified');
      expect(await everything(from, [...tables, 'kysely_migration'])).toEqual(before);

      await migrate(readLocation(from));
      const current = Object.keys(PRIMARY_KEYS).filter((table) => table !== 'health');
      expect(await everything(to, current)).toEqual(await everything(from, current));
    });

    test('answers every posted button as the release did', async () => {
      const { clock, members, logs } = await startOn(release, database);
      for (const press of record.presses) {
        clock.now += 10_000;
        const member = Object.values(members).find(({ id }) => id === press.by);
        const answer = await member.pressId(
          record.messages[press.messageId],
          press.id,
          press.values,
        );
        if (press.answer === 'modal') {
          expect(answer.modal, press.id).toBeDefined();
          continue;
        }
        const message = await shownBy(answer, press.id);
        const text = textOf(message);
        expect(text, press.id).not.toContain(translatorFor('en-US')('error-dead-button'));
        for (const fact of factsOf(press.answer.text, press)) {
          expect(text, press.id).toContain(fact);
        }
        expect(isPrivate(message), press.id).toBe(press.answer.isPrivate);
      }
      expect(logs.filter(({ level }) => level >= ERROR_LEVEL)).toEqual([]);
    });

    test('keeps its modals, streaks, removals, resets and spent attempts', async () => {
      const { one, moderator, forgotten } = (await startOn(release, database)).members;
      const submit = async (modal, text) => textOf((await one.submit(modal, text)).message);
      expect(await submit(record.modals.paste, 'A B\nA C\nB C')).toContain('Optimal');
      const jump = record.presses.find(({ answer }) => answer === 'modal');
      const { modal } = await one.pressId(record.messages[jump.messageId], jump.id);
      expect(await submit(Object.assign(modal, record.modals.jump), '50')).toContain('50. disk 2 ');
      expect(textOf(await run(one, '/hanoi stats'))).toMatch(/🔥.* 2 days/);
      expect(textOf(await run(one, '/hanoi leaderboard month:True'))).toContain(
        'Player One · 20 points',
      );
      expect(labelsOf(await run(forgotten, '/hanoi daily'))).not.toContain('Give up');

      const ranking = async () =>
        textOf(await run(one, '/hanoi leaderboard disks:3')).match(/(?<=\.\*\* )[\w ]+(?= ·)/g);
      expect(await ranking()).toEqual(['Player One', 'Player Two']);
      await run(moderator, '/hanoi-admin undo');
      await run(moderator, `/hanoi-admin restore player:<@${record.members.removed.id}>`);
      expect(await ranking()).toEqual(['Removed', 'Player Two', 'Player One']);
    });
  });
});

describe.each(databases)('release e2bef6d on $name', (database) => {
  const test = it.skipIf(!database.available);

  test('keeps its races, with their winners and their one attempt each', async () => {
    const { clock, members } = await startOn('e2bef6d', database);
    const { messages, presses } = recordOf('e2bef6d');
    const { messageId, id } = presses.find((press) => press.id.startsWith('1:race:join:'));
    const join = async (member) =>
      textOf(await shownBy(await member.pressId(messages[messageId], id), id));
    expect(await join(members.racer)).toContain('Moves: 1');
    expect(await join(members.one)).toContain('Moves: 6');
    expect(await join(members.forgotten)).not.toContain('Moves:');
    clock.now += DAY;
    expect(textOf(await run(members.one, '/hanoi stats'))).toMatch(/Races won: 1/);
  });

  test('keeps the tower of a stored daily, and gives the next day a goal', async () => {
    const { clock, discord } = await startOn('e2bef6d', database);
    const daily = async () =>
      textOf(await run(discord.member({ name: 'Newcomer' }), '/hanoi daily'));
    const stored = await daily();
    expect(stored).toContain('Bring every disk to peg D');
    expect(stored).not.toContain('Difficulty');
    clock.now += DAY;
    expect(await daily()).toMatch(/Goal: .*Difficulty: 5 of 7/s);
  });

  test('keeps the day of each post, and which attempts were late', async () => {
    const url = await restore('e2bef6d', database);
    await query(
      url,
      `update games set created_at = created_at + ${DAY} where status = 'playing' returning id`,
    );
    await migrate(readLocation(url));
    const dayOf = (time) => Math.floor(Number(time) / DAY);
    for (const { day, made_at } of await query(url, 'select * from posts'))
      expect(day).toBe(dayOf(made_at));
    const entries = await query(
      url,
      'select late, games.day, created_at from daily_entries join games on id = game_id',
    );
    for (const { late, day, created_at } of entries)
      expect(late === 1).toBe(dayOf(created_at) > day);
    expect(new Set(entries.map(({ late }) => late))).toEqual(new Set([0, 1]));
  });

  test('keeps its schedule, and does not repeat the post that it made', async () => {
    const { discord, clock, restart } = await startOn('e2bef6d', database);
    const posts = () => discord.messages(discord.generalChannel().id).map(textOf);
    await restart();
    clock.now += DAY;
    await restart();
    await expect.poll(posts).toEqual([expect.stringMatching(/2031-03-14.*Player One/s)]);
  });
});

it('edits the cards that e2bef6d left, while their tokens last, to learn their channels', async () => {
  const url = await restore('e2bef6d', databases[0]);
  const [{ token }] = await query(url, 'select token from cards where token is not null');
  const { discord, clock } = await startWorld({ url });
  clock.now = recordOf('e2bef6d').now + 60_000;
  // This stand-in never issued the token.
  await expect.poll(() => discord.rejections.map(({ path }) => path).join()).toContain(token);
  discord.rejections.length = 0;
});
