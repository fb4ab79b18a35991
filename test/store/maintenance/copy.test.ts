import { sql as raw } from 'kysely';
import { expect, it } from 'vitest';
import { copyDatabase } from '../../../src/store/maintenance/copy.js';
import { databases } from '../../support/databases.js';
import {
  addResults,
  blue,
  describeEachDatabase,
  dump,
  fillEveryTable,
  finish,
  freshStore,
  HOME,
  inspect,
  locationOf,
  namesOn,
  open,
  present,
  red,
  win,
} from '../fixtures.js';

const copy = (from: string, to: string) => copyDatabase(locationOf(from), locationOf(to), () => {});

describeEachDatabase('copying', (source) => {
  for (const target of databases) {
    it.skipIf(!target.available)(`moves every row to ${target.name}, ids and all`, async () => {
      const { store, url } = await freshStore(source);
      const game = await fillEveryTable(store);
      await addResults(url, blue, 1100);
      await store.sharedVerdicts.claim('1', 0);
      const { health: _, ...tables } = await dump(url);
      const counts = Object.fromEntries(
        Object.entries(tables).map(([table, rows]) => [table, rows.length]),
      );
      expect(Object.values(counts)).not.toContain(0);

      const to = await target.create();
      const reported: Record<string, number> = {};
      const rows = await copyDatabase(locationOf(url), locationOf(to), (table, copied) => {
        reported[table] = copied;
      });
      expect(reported).toEqual(counts);
      expect(rows).toBe(Object.values(tables).flat().length);
      expect(await dump(to)).toMatchObject(tables);

      const moved = await open(to);
      await finish(moved, present(await moved.games.find(game.id)), red, { ms: 9000 });
      expect(await namesOn(moved, HOME)).toEqual([red.name, blue.name]);
    });
  }

  it('refuses a target that is not empty, such as the source', async () => {
    const [from, to] = [await freshStore(source), await freshStore(source)];
    await win(from.store, red);
    await win(to.store, blue);
    const before = await dump(to.url);
    await expect(copy(from.url, to.url)).rejects.toThrow(/not empty/);
    await expect(copy(to.url, to.url)).rejects.toThrow(/not empty/);
    expect(await dump(to.url)).toEqual(before);
  });

  it('refuses a source that the bot has never used', async () => {
    await expect(copy(await source.create(), await source.create())).rejects.toThrow(
      /no hanoi-bot database/,
    );
  });

  it('leaves the target empty when rows go missing', async () => {
    const [from, to] = [await freshStore(source), await freshStore(source)];
    await win(from.store, red);
    const loseNames = {
      SQLite: raw`create trigger lose before insert on names begin select raise(ignore); end`,
      PostgreSQL: raw`create rule lose as on insert to names do instead nothing`,
    };
    await loseNames[source.name].execute(await inspect(to.url));
    await expect(copy(from.url, to.url)).rejects.toThrow('names has 1 rows, but 0 arrived');
    expect(Object.values(await dump(to.url)).flat()).toEqual([]);
  });
});
