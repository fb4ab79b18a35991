import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql as raw } from 'kysely';
import { afterAll, expect, it } from 'vitest';
import { withMaintenanceEngine } from '../../src/store/engines/connect.js';
import { DatabaseRefused } from '../../src/store/errors.js';
import { toRow } from '../../src/store/games/game-row.js';
import { describeLocation } from '../../src/store/location.js';
import { applyMigrations, migrate } from '../../src/store/migrate.js';
import { MIGRATIONS } from '../../src/store/migrations/index.js';
import { PRIMARY_KEYS } from '../../src/store/schema.js';
import { postgres, sqlite, temporaryFolder } from '../support/databases.js';
import {
  afterBestMove,
  describeEachDatabase,
  dump,
  finish,
  freshStore,
  gameOf,
  HOME,
  inspect,
  locationOf,
  namesOn,
  open,
  red,
  win,
} from './fixtures.js';

async function migrateAsANewerRelease(url) {
  await migrate(locationOf(url));
  await raw`insert into kysely_migration values ('999-future', '')`.execute(await inspect(url));
}

async function listed(url, table = 'kysely_migration') {
  const rows = await (await inspect(url)).selectFrom(table).selectAll().orderBy('name').execute();
  return rows.map(({ name }) => name);
}

async function addOtherProgram(url, table) {
  const sql = await inspect(url);
  await raw`create table ${raw.table(table)} (name text, "timestamp" text)`.execute(sql);
  await sql.insertInto(table).values({ name: 'shop-1' }).execute();
}

// Begun now and shared, since a process takes longer to start than all these tests to run.
const children = [1, 2, 3].map(() =>
  fork(new URL('open-store.ts', import.meta.url), { execArgv: ['--import', 'tsx'] }),
);
const replies = () => Promise.all(children.map(async (child) => (await once(child, 'message'))[0]));
const ready = replies();
afterAll(() => {
  for (const child of children) child.kill();
});

describeEachDatabase('migrating', (database) => {
  it('makes just the tables that copying knows of', async () => {
    const { url } = await freshStore(database);
    const tables = await (await inspect(url)).introspection.getTables();
    expect(tables.map(({ name }) => name).sort()).toEqual(Object.keys(PRIMARY_KEYS).sort());
  });

  it('keeps the games of the first schema', async () => {
    const url = await database.create();
    await withMaintenanceEngine(locationOf(url), (engine) =>
      applyMigrations(engine, engine.sql, ['001-games']),
    );
    const old = [HOME, HOME, null].map((placeId) => afterBestMove(gameOf(red, { placeId }), red));
    const sql = await inspect(url);
    const { columns } = (await sql.introspection.getTables()).find(({ name }) => name === 'games');
    const rows = old.map((game) =>
      Object.fromEntries(
        columns.map(({ name }) => [
          name,
          { ...toRow(game), controls: 'one-click', board: 'picture' }[name],
        ]),
      ),
    );
    await sql
      .insertInto('games')
      .values(rows as never[])
      .execute();

    const store = await open(url);
    expect((await dump(url)).servers).toMatchObject([{ id: HOME, season: 0, left_at: null }]);
    for (const game of old) {
      expect(await store.games.find(game.id)).toEqual(game);
      await finish(store, game, red);
    }
    expect(await namesOn(store, HOME)).toEqual([red.name]);
  });

  it('leaves nothing of a migration that fails', async () => {
    const url = await database.create();
    const sql = await inspect(url);
    await raw`create table races (id integer)`.execute(sql);
    await expect(migrate(locationOf(url))).rejects.toThrow(/races/);
    await expect(raw`select * from games`.execute(sql)).rejects.toThrow(/games/);
  });

  it('leaves another program’s list of migrations alone', async () => {
    const url = await database.create();
    await addOtherProgram(url, 'kysely_migration');
    await expect(open(url)).rejects.toThrow('another program keeps its migrations there');
    expect(await listed(url)).toEqual(['shop-1']);
  });

  it('refuses the database of a newer release', async () => {
    const { store, url } = await freshStore(database);
    await win(store, red);
    await migrateAsANewerRelease(url);
    const before = await dump(url);
    await expect(open(url)).rejects.toMatchObject({
      name: 'DatabaseRefused',
      message: expect.stringMatching(/newer release.*999-future/),
    });
    expect(await dump(url)).toEqual(before);
  });

  it('is safe for several processes at once', async () => {
    await ready;
    for (let round = 0; round < 3; round++) {
      const url = await database.create();
      for (const child of children) child.send(url);
      expect(await replies()).toEqual(['opened', 'opened', 'opened']);
      expect(await listed(url)).toEqual(Object.keys(MIGRATIONS));
    }
  });
});

it.each(['public', 'hanoi,shop'])(
  'starts with the search path %s beside the migrations of another schema',
  async (path) => {
    const url = await postgres.create();
    await raw`create schema shop; create schema hanoi`.execute(await inspect(url));
    await addOtherProgram(url, 'shop.kysely_migration');
    const ours = `${url}${url.includes('?') ? '&' : '?'}options=-csearch_path%3D${path}`;
    await win(await open(ours), red);
    expect(await namesOn(await open(ours), HOME)).toEqual([red.name]);
    expect(await listed(url, 'shop.kysely_migration')).toEqual(['shop-1']);
  },
);

it('changes no byte of a newer SQLite file', async () => {
  const newer = await sqlite.create();
  await migrateAsANewerRelease(newer);
  // A copy has no write-ahead log yet, so even a change of journal mode would show.
  const path = join(temporaryFolder(), 'newer.db');
  await raw`vacuum into ${path}`.execute(await inspect(newer));
  const before = readFileSync(path);
  await expect(open(`file:${path}`)).rejects.toThrow(DatabaseRefused);
  expect(readFileSync(path).equals(before)).toBe(true);
});

it('refuses a file that is no database, and a path that is no file', async () => {
  const url = await sqlite.create();
  const path = describeLocation(locationOf(url));
  writeFileSync(path, 'A shopping list. '.repeat(50));
  await expect(open(url)).rejects.toThrow(new DatabaseRefused('file is not a database'));
  expect(readFileSync(path, 'utf8')).toBe('A shopping list. '.repeat(50));
  await expect(open(`${url}/hanoi.db`)).rejects.toThrow(DatabaseRefused);
  await expect(open(`file:${temporaryFolder()}`)).rejects.toThrow('is a folder');
});
