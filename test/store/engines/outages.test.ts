import { setTimeout as sleep } from 'node:timers/promises';
import { inspect as print } from 'node:util';
import { sql as raw } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Database } from '../../../src/store/database.js';
import { connect } from '../../../src/store/engines/connect.js';
import { DatabaseUnavailable } from '../../../src/store/errors.js';
import { Games } from '../../../src/store/games/games.js';
import type { Store } from '../../../src/store/store.js';
import { postgres, relayTo, sqlite } from '../../support/databases.js';
import {
  afterBestMove,
  begin,
  blue,
  describeEachDatabase,
  dump,
  finish,
  freshStore,
  gameOf,
  HOME,
  inspect,
  locationOf,
  NOON,
  namesOn,
  open,
  red,
  step,
  win,
} from '../fixtures.js';

/** Takes the write lock as another program would. Returns the way to give it back. */
async function lockOut(url: string) {
  const transaction = await (await inspect(url)).startTransaction().execute();
  if (!url.startsWith('file:'))
    await raw`lock games, health in exclusive mode`.execute(transaction);
  return () => transaction.commit().execute();
}

async function expectUnavailable(...attempts: Promise<unknown>[]) {
  const outcomes = await Promise.allSettled(attempts);
  expect(outcomes).toEqual(
    attempts.map(() => ({ status: 'rejected', reason: expect.any(DatabaseUnavailable) })),
  );
  return outcomes;
}

const isHealthy = (store: Store) =>
  store.checkHealth(NOON).then(
    () => true,
    () => false,
  );

describeEachDatabase('a locked database', (database) => {
  it('is waited for without holding the event loop', async () => {
    const { store, url } = await freshStore(database);
    const game = await begin(store, red);
    const unlock = await lockOut(url);
    const [moved] = await Promise.all([step(store, game, red), sleep(50).then(unlock)]);
    expect(await store.games.find(game.id)).toEqual(moved);
  });

  it('is read but not written, and then recovers', async () => {
    const { store, url } = await freshStore(database);
    const game = await step(store, await begin(store, red), red);
    const hasty = database === postgres ? await open((await relayTo(url)).url) : store;
    const unlock = await lockOut(url);
    await expectUnavailable(finish(hasty, game, red), begin(hasty, blue), hasty.checkHealth(NOON));
    expect(await store.games.find(game.id)).toEqual(game);
    await unlock();

    // Through a second connection: the first would also see what it had failed to commit.
    const other = await open(url);
    await win(other, blue, { ms: 1 });
    await finish(store, game, red);
    expect(await namesOn(other, HOME)).toEqual([blue.name, red.name]);
    expect(await isHealthy(hasty)).toBe(true);
  });
});

describeEachDatabase('closing', (database) => {
  it('fails work that comes too late, rather than the process', async () => {
    const { store } = await freshStore(database);
    const game = await begin(store, red);
    const closing = store.close();
    await Promise.allSettled([1, 2, 3, 4, 5].map(() => finish(store, game, red)));
    await closing;
    await expect(store.games.find(game.id)).rejects.toThrow();
  });
});

it('a full SQLite database loses nothing, and recovers', async () => {
  const { url } = await freshStore(sqlite);
  const engine = await connect(locationOf(url), 'serving');
  const database = new Database(engine);
  onTestFinished(() => database.close());
  const games = new Games(database);
  const game = gameOf(red);
  await games.create(game, red, { games: 1, ms: 1 });
  const before = await dump(url);

  const long = { ...afterBestMove(game, red), moves: new Array(9000).fill({ from: 0, to: 1 }) };
  await raw`pragma max_page_count = 1`.execute(engine.sql);
  await expectUnavailable(games.save(long, 0), games.saveCoop(long, 0, red));
  expect(await dump(url)).toEqual(before);

  await raw`pragma max_page_count = 100000`.execute(engine.sql);
  await games.save(long, 0);
  expect(await (await open(url)).games.find(game.id)).toEqual(long);
});

describe.skipIf(!postgres.available)('PostgreSQL', () => {
  async function relayWithPassword() {
    const relay = await relayTo(await postgres.create());
    const url = new URL(relay.url);
    url.password ||= 'open-sesame';
    return { set: relay.set, url: url.href, password: url.password };
  }

  it.each(['down', 'hanging'] as const)('is unavailable while %s, and recovers', async (state) => {
    const relay = await relayWithPassword();
    const store = await open(relay.url);
    const [game] = await Promise.all([begin(store, red), begin(store, blue), isHealthy(store)]);

    relay.set(state);
    // More than the pool holds: some have a connection, some open one, and some wait for one.
    const outcomes = await expectUnavailable(
      finish(store, game, red),
      store.checkHealth(NOON),
      ...Array.from({ length: 12 }, () => store.games.find(game.id)),
      ...Array.from({ length: 40 }, () => begin(store, blue)),
    );
    expect(print(outcomes, { depth: null })).not.toContain(relay.password);

    relay.set('up');
    await expect.poll(() => isHealthy(store)).toBe(true);
    expect((await finish(store, game, red)).awards.rank).toBe(1);
  });

  it.each(['holds', 'refuses'] as const)(
    'is waited for while it wakes and %s connections',
    async (meanwhile) => {
      const relay = await relayTo(await postgres.create(), 'usual');
      relay.sleep(300, meanwhile);
      const store = await open(relay.url);
      const game = await begin(store, red);
      relay.sleep(300, meanwhile);
      await sleep(20);
      expect((await finish(store, game, red)).awards.rank).toBe(1);
    },
  );

  it('survives the server ending its idle connections', async () => {
    const { store, url } = await freshStore(postgres);
    const game = await begin(store, red);
    await raw`select pg_terminate_backend(pid, 5000) from pg_stat_activity
      where datname = current_database() and pid <> pg_backend_pid()`.execute(await inspect(url));
    await expect.poll(() => store.games.find(game.id)).toEqual(game);
  });

  it('says why it cannot start, without the password', async () => {
    const relay = await relayWithPassword();
    const missing = new URL(relay.url);
    missing.pathname += '_missing';
    const unknown = await expectUnavailable(open(missing.href));
    expect(print(unknown)).toContain('does not exist');
    relay.set('down');
    const down = await expectUnavailable(open(relay.url.replace('timeout=1', 'timeout=0.2')));
    expect(print([unknown, down], { depth: null })).not.toContain(relay.password);
  });
});
