import { expect, it } from 'vitest';
import { type Game, MAX_GAMES_PER_MINUTE, MAX_MOVES_PER_GAME } from '../../../src/game/game.js';
import { NEW_GAME_LIMIT } from '../../../src/play/start.js';
import { pegPairs, tower } from '../../../src/solver/position.js';
import {
  AWAY,
  afterBestMove,
  askDaily,
  begin,
  blue,
  daysLater,
  describeEachDatabase,
  dump,
  exported,
  finish,
  freshStore,
  gameOf,
  HOME,
  NOON,
  namesOn,
  open,
  present,
  press,
  red,
  save,
  solved,
  step,
  TODAY,
  teal,
  turn,
  win,
} from '../fixtures.js';

describeEachDatabase('games', (database) => {
  it('go on after a restart, from the first move to the leaderboard', async () => {
    const { store, url } = await freshStore(database);
    const { id } = await step(store, await begin(store, red), red);
    await store.close();

    const restarted = await open(url);
    let game = present(await restarted.games.find(id));
    while (game.status === 'playing') game = await step(restarted, game, red);
    expect(game.moves).toHaveLength(7);
    expect(await restarted.games.find(id)).toEqual(game);
    expect(await namesOn(restarted, HOME)).toEqual([red.name]);
    expect(await restarted.games.find('unknown\0')).toBeUndefined();
  });

  it('come back with every field, at the largest size', async () => {
    const { store } = await freshStore(database);
    const owner = { id: '18446744073709551615', name: '007' };
    const fresh = await begin(store, owner, {
      kind: 'scramble',
      goal: tower({ disks: 10, pegs: 4 }, 1),
      start: { pegs: 4, pegOf: [0, 0, 1, 2, 3, 3, 2, 1, 0, 0] },
      placeId: '9223372036854775807',
      players: 'anyone',
      isPrivate: true,
    });
    expect(await store.games.find(fresh.id)).toEqual(fresh);

    const pairs = pegPairs(4);
    const played: Game = {
      ...fresh,
      version: 1,
      status: 'abandoned',
      position: tower({ disks: 10, pegs: 4 }),
      moves: Array.from({ length: MAX_MOVES_PER_GAME }, (_, index) =>
        present(pairs[index % pairs.length]),
      ),
      movers: new Array(MAX_MOVES_PER_GAME).fill(1),
      crew: [{ ...blue, seat: 1 }],
      practice: true,
      hinted: true,
      dragged: true,
      firstMoveAt: NOON + 1,
      updatedAt: NOON + 2 ** 40,
      awards: { personalBest: true, rank: 3 },
    };
    await save(store, played, blue);
    expect(await store.games.find(fresh.id)).toEqual(played);

    const ui = { controls: 'pick-and-place', display: 'text', lifted: 0, confirming: 'give-up' };
    const board = { game: { ...played, version: 2 }, ui };
    await store.games.boards.save(board);
    expect(await store.games.boards.find(fresh.id, null)).toMatchObject(board);
  });

  it('keep any name as text, replacing only what text cannot hold', async () => {
    const { store } = await freshStore(database);
    const names = [
      ["👩‍👩‍👧 \u202E'; -- $1 ?", "👩‍👩‍👧 \u202E'; -- $1 ?"],
      ['a\0b', 'a\uFFFDb'],
      ['a\uD83Db', 'a\uFFFDb'],
      ['1e3', '1e3'],
      ['', ''],
    ] as const;
    for (const [index, [given, kept]] of names.entries()) {
      const player = { id: String(index), name: given };
      await win(store, player);
      await askDaily(store, player, HOME);
      const { id } = await step(store, await begin(store, player, { players: 'anyone' }), player);
      expect(await store.games.find(id)).toMatchObject({
        owner: { name: kept },
        crew: [{ name: kept }],
      });
      expect(await namesOn(store, HOME)).toContain(kept);
    }
  });

  it('take only the next version', async () => {
    const { store } = await freshStore(database);
    const fresh = await begin(store, red);
    const first = await step(store, fresh, red);
    expect(await save(store, turn(fresh, { kind: 'hint' }, red), red)).toBeUndefined();
    expect(await save(store, { ...first, version: 3 }, red)).toBeUndefined();
    expect(await save(store, afterBestMove(gameOf(red), red), red)).toBeUndefined();
    expect(await store.games.find(fresh.id)).toEqual(first);
  });

  it.each(['me', 'anyone'] as const)(
    'make one move of racing presses, played by %s',
    async (players) => {
      const { store, url } = await freshStore(database);
      const stores = [store, await open(url)];
      const game = await begin(store, red, { players });
      const pressers = players === 'me' ? [red, red, red] : [red, blue, teal];
      const outcomes = await Promise.all(
        stores.flatMap((each) =>
          pressers.map((player, index) =>
            save(each, afterBestMove(game, player, NOON + index), player),
          ),
        ),
      );
      expect(outcomes.filter(Boolean)).toEqual([await store.games.find(game.id)]);
    },
  );

  it('write one result, however often the winning move is pressed', async () => {
    const { store, url } = await freshStore(database);
    const other = await open(url);
    const won = solved(await begin(store, red), red);
    const outcomes = await Promise.all(
      [store, other, store, other].map((each) => save(each, won, red)),
    );
    expect(outcomes.filter(Boolean)).toHaveLength(1);
    expect(await exported(store, HOME)).toHaveLength(1);
  });

  it('keep no winning move whose result could not be written', async () => {
    const { store, url } = await freshStore(database);
    const game = await begin(store, red);
    const before = await dump(url);
    const nameless = {
      id: red.id,
      get name(): string {
        throw new Error('Interrupted');
      },
    };
    await expect(save(store, solved(game, red), nameless)).rejects.toThrow('Interrupted');
    expect(await dump(url)).toEqual(before);
    expect((await finish(store, game, red)).awards.rank).toBe(1);
  });

  it('credit co-op moves to their seats, and rank nobody', async () => {
    const { store } = await freshStore(database);
    let game = await begin(store, red, { players: 'anyone' });
    for (const player of [blue, teal, { ...blue, name: 'Navy' }])
      game = await step(store, game, player);
    game = await press(store, game, { kind: 'undo' }, blue);
    await finish(store, game, red);
    expect(await store.games.find(game.id)).toMatchObject({
      status: 'won',
      movers: [1, 2, 3, 3, 3, 3, 3],
      crew: [
        { ...blue, name: 'Navy', seat: 1 },
        { ...teal, seat: 2 },
        { ...red, seat: 3 },
      ],
    });
    expect(await exported(store, HOME)).toEqual([]);
  });

  it('are limited to ten a minute for a player, in all servers together', async () => {
    const { store } = await freshStore(database);
    for (let second = 0; second < MAX_GAMES_PER_MINUTE; second++) {
      await begin(store, red, { at: NOON + 1000 * second, placeId: second % 2 ? HOME : null });
    }
    const refused = gameOf(red, { at: NOON + 59_999, placeId: AWAY });
    expect(await store.games.create(refused, red, NEW_GAME_LIMIT)).toEqual({
      retryAt: NOON + 60_000,
    });
    expect(await store.games.find(refused.id)).toBeUndefined();
    expect(await store.games.create(gameOf(blue), blue, NEW_GAME_LIMIT)).toBeUndefined();
    expect(
      await store.games.create(gameOf(red, { at: NOON + 60_000 }), red, NEW_GAME_LIMIT),
    ).toBeUndefined();
  });

  it('are limited when they are all asked for at once', async () => {
    const { store, url } = await freshStore(database);
    const other = await open(url);
    const refusals = await Promise.all(
      Array.from({ length: 16 }, (_, index) =>
        (index % 2 ? store : other).games.create(gameOf(red), red, NEW_GAME_LIMIT),
      ),
    );
    expect(refusals.filter((refusal) => !refusal)).toHaveLength(MAX_GAMES_PER_MINUTE);
  });

  it('resume with those that have moves first, and never with an attempt that counts', async () => {
    const { store } = await freshStore(database);
    const moved = await step(store, await begin(store, red), red, NOON + 1);
    const joined = await step(
      store,
      await begin(store, blue, { players: 'anyone' }),
      red,
      NOON + 2,
    );
    const untouched = await begin(store, red, { at: NOON + 9 });
    const inDm = await begin(store, red, { placeId: null });
    await win(store, red, { at: NOON + 3 });
    await press(store, await begin(store, red, { at: NOON + 4 }), { kind: 'give-up' }, red);
    const attempt = await askDaily(store, red, HOME, NOON + 5);
    const practice = await begin(store, red, {
      kind: 'daily-practice',
      day: TODAY,
      placeId: null,
      at: NOON + 6,
    });

    const unfinished = (player, placeId, at = NOON) =>
      store.games.unfinished(player.id, placeId, at, 9);
    expect(await unfinished(red, HOME)).toEqual([joined, moved, untouched, practice]);
    expect(await unfinished(red, null)).toEqual([practice, inDm]);
    expect(await unfinished(red, AWAY, daysLater(2))).toEqual([practice, attempt]);
    expect(await unfinished(teal, HOME)).toEqual([]);
  });
});
