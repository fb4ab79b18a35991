import { type Awards, type Game, lastMover, type Player, withAwards } from '../../game/game.js';
import type { Records, Win } from '../../game/scores/wins.js';
import { storable } from '../columns.js';
import type { Database } from '../database.js';
import { noteGame } from '../places/places.js';
import { recordWin } from '../rankings/wins.js';
import type { Sql } from '../schema.js';
import { Boards } from './boards.js';
import { fromRow } from './game-row.js';
import { Preferences } from './preferences.js';
import {
  findRow,
  gameOf,
  insertGame,
  limitedUntil,
  type RateLimit,
  updateGame,
} from './queries.js';
import { Shares } from './shares.js';

export class Games {
  readonly boards: Boards;
  readonly preferences: Preferences;
  readonly shares: Shares;
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
    this.boards = new Boards(database);
    this.preferences = new Preferences(database);
    this.shares = new Shares(database);
  }

  /** Stores a new game. If its player is over the limit, says when they may begin one instead. */
  create(game: Game, owner: Player, limit: RateLimit): Promise<{ retryAt: number } | undefined> {
    return this.#database.transactionFor(
      owner.id,
      async (sql) => {
        const retryAt = await limitedUntil(sql, game, owner, limit);
        if (retryAt !== undefined) return { retryAt };
        await insertGame(sql, game).execute();
        if (game.placeId !== null) await noteGame(sql, game.placeId, owner, game.createdAt);
        return undefined;
      },
      game.placeId,
    );
  }

  find(id: string): Promise<Game | undefined> {
    return this.#database.run(async (sql) => {
      const row = await findRow(sql, id);
      return row && gameOf(sql, row);
    });
  }

  /** The player's unfinished attempts that still count, the first to close first. */
  async openAttempts(playerId: string, at: number): Promise<Game[]> {
    const rows = await this.#database.run((sql) =>
      sql
        .selectFrom('games')
        .selectAll()
        .where('owner_id', '=', playerId)
        .where('counts_until', '>', at)
        .where('status', '=', 'playing')
        .orderBy('counts_until')
        .execute(),
    );
    return rows.map((row) => fromRow(row));
  }

  /**
   * What the player began or moved in here, and their daily practice, which belongs to no place. Never
   * a rated puzzle, nor an attempt that still counts. Games with moves come first, and of those the latest.
   */
  unfinished(playerId: string, placeId: string | null, at: number, most: number): Promise<Game[]> {
    return this.#database.run(async (sql) => {
      const own = sql
        .selectFrom('games')
        .select('id')
        .where('owner_id', '=', playerId)
        .where('status', '=', 'playing')
        .where('kind', '!=', 'puzzle');
      const joined = sql
        .selectFrom('seats')
        .select('game_id as id')
        .where('user_id', '=', playerId);
      const rows = await sql
        .selectFrom('games')
        .selectAll()
        .where('id', 'in', own.unionAll(joined))
        .where('status', '=', 'playing')
        .where((eb) =>
          eb('server_id', placeId === null ? 'is' : '=', placeId).or('day', 'is not', null),
        )
        .where((eb) => eb('counts_until', 'is', null).or('counts_until', '<=', at))
        .orderBy((eb) => eb('moves', '=', ''))
        .orderBy('updated_at', 'desc')
        .limit(most)
        .execute();
      return Promise.all(rows.map((row) => gameOf(sql, row)));
    });
  }

  /** Notes when a board was requested, in case its delivery is never recorded. */
  async noteRequest({ id, version }: Game, at: number): Promise<void> {
    await this.#database.run((sql) =>
      sql
        .updateTable('games')
        .set({ updated_at: at })
        .where('id', '=', id)
        .where('version', '=', version)
        .execute(),
    );
  }

  /** Only the first call counts. */
  async startClock(id: string, at: number): Promise<void> {
    await this.#database.run((sql) =>
      sql
        .updateTable('games')
        .set({ shown_at: at })
        .where('id', '=', id)
        .where('shown_at', 'is', null)
        .execute(),
    );
  }

  /** Stores a later version of a game. False if another change got there first. */
  save(game: Game, fromVersion: number): Promise<boolean> {
    return this.#database.run((sql) => updateGame(sql, game, fromVersion));
  }

  /** Like `save`, and seats the player if they made the last move. */
  saveCoop(game: Game, fromVersion: number, player: Player): Promise<boolean> {
    return this.#database.transactionFor(
      player.id,
      async (sql) => {
        const isSaved = await updateGame(sql, game, fromVersion);
        if (isSaved) await seatMover(sql, game, player);
        return isSaved;
      },
      game.placeId,
    );
  }

  /**
   * Stores a won game with its result and with what `awardsFor` says that it earned, all or nothing.
   * Returns the game as stored, or nothing if another change got there first.
   */
  saveWin(
    game: Game,
    fromVersion: number,
    win: Win,
    awardsFor: (win: Win, records: Records) => Awards,
  ): Promise<Game | undefined> {
    return this.#database.transactionFor(
      win.player.id,
      async (sql) => {
        if (!(await updateGame(sql, game, fromVersion))) return undefined;
        const awarded = withAwards(game, awardsFor(win, await recordWin(sql, win)));
        await sql
          .updateTable('games')
          .set({ honours: JSON.stringify(awarded.awards) })
          .where('id', '=', game.id)
          .execute();
        return awarded;
      },
      win.placeId,
    );
  }
}

async function seatMover(sql: Sql, game: Game, player: Player): Promise<void> {
  const mover = lastMover(game);
  if (mover?.id !== player.id) return;
  const name = storable(mover.name);
  await sql
    .insertInto('seats')
    .values({ game_id: game.id, seat: mover.seat, user_id: mover.id, name })
    .onConflict((conflict) => conflict.columns(['game_id', 'seat']).doUpdateSet({ name }))
    .execute();
}
