import { sql as raw } from 'kysely';
import { type Game, type Player, withAwards } from '../../game/game.js';
import type { PlayerRating } from '../../game/puzzles/rating.js';
import type { PuzzleResult } from '../../game/puzzles/result.js';
import type { Puzzle } from '../../solver/position.js';
import { bit, hashOf } from '../columns.js';
import type { Database } from '../database.js';
import { fromRow, packPosition, unpackPuzzle } from '../games/game-row.js';
import { insertGame, limitedUntil, type RateLimit, updateGame } from '../games/queries.js';
import { markPlaceUsed, upsertName } from '../places/places.js';
import { lockedSeasonOf } from '../rankings/standings.js';
import type { Sql, Write } from '../schema.js';

/** Rated puzzles, and the ratings that come of them. */
export class Puzzles {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** A player has at most one puzzle open. */
  open(playerId: string): Promise<Game | undefined> {
    return this.#database.run((sql) => openPuzzle(sql, playerId));
  }

  /** Nothing before the player's first puzzle is over. */
  ratingOf(playerId: string): Promise<PlayerRating | undefined> {
    return this.#database.run((sql) => ratingOf(sql, playerId));
  }

  async latest(playerId: string, count: number): Promise<Puzzle[]> {
    const rows = await this.#database.run((sql) =>
      sql
        .selectFrom('puzzle_results')
        .select(['pegs', 'start', 'goal'])
        .where('user_id', '=', playerId)
        .orderBy('number', 'desc')
        .limit(count)
        .execute(),
    );
    return rows.map((row) => unpackPuzzle(row, row));
  }

  /**
   * Stores `fresh` unless the player has a puzzle open by now, and returns the open one. If they are
   * over the limit, says when they may begin one instead.
   */
  begin(fresh: Game, player: Player, limit: RateLimit): Promise<Game | { retryAt: number }> {
    return this.#database.transactionFor(player.id, async (sql) => {
      const open = await openPuzzle(sql, player.id);
      if (open) return open;
      const retryAt = await limitedUntil(sql, fresh, player, limit);
      if (retryAt !== undefined) return { retryAt };
      await insertGame(sql, fresh).execute();
      return fresh;
    });
  }

  /**
   * Stores a finished puzzle with the result that `rate` makes of the player's rating so far, all or
   * nothing. Returns the game as stored, or nothing if another change got there first.
   */
  saveResult(
    game: Game,
    fromVersion: number,
    { player, placeId }: { readonly player: Player; readonly placeId: string | null },
    rate: (before: PlayerRating | undefined) => PuzzleResult,
  ): Promise<Game | undefined> {
    return this.#database.transactionFor(
      player.id,
      async (sql) => {
        const result = rate(await ratingOf(sql, player.id));
        const rated = withAwards(game, result.awards);
        if (!(await updateGame(sql, rated, fromVersion))) return undefined;
        await sql.writeTogether(
          keepRating(sql, player.id, result, game.updatedAt),
          insertResult(sql, game, player.id, placeId, result),
          ...(placeId === null ? [] : enterPlayer(sql, placeId, player, game.updatedAt)),
        );
        return rated;
      },
      placeId,
    );
  }
}

async function openPuzzle(sql: Sql, playerId: string): Promise<Game | undefined> {
  const row = await sql
    .selectFrom('games')
    .selectAll()
    .where('owner_id', '=', playerId)
    // As literals, since a partial index is not used for parameters.
    .where('kind', '=', raw.lit('puzzle'))
    .where('status', '=', raw.lit('playing'))
    .executeTakeFirst();
  return row && fromRow(row);
}

function ratingOf(sql: Sql, playerId: string): Promise<PlayerRating | undefined> {
  return sql
    .selectFrom('ratings')
    .select(['rating', 'puzzles as played'])
    .where('user_id', '=', playerId)
    .executeTakeFirst();
}

function keepRating(sql: Sql, playerId: string, { after }: PuzzleResult, at: number): Write {
  const { rating, played } = after;
  const columns = { rating, puzzles: played, rated_at: at };
  return sql
    .insertInto('ratings')
    .values({ user_id: playerId, best: rating, ...columns })
    .onConflict((conflict) =>
      conflict.column('user_id').doUpdateSet((eb) => ({
        ...columns,
        best: eb
          .case()
          .when('ratings.best', '>', rating)
          .then(eb.ref('ratings.best'))
          .else(eb.ref('excluded.best'))
          .end(),
      })),
    );
}

function insertResult(
  sql: Sql,
  game: Game,
  playerId: string,
  placeId: string | null,
  { after, fewest, awards }: PuzzleResult,
): Write {
  return sql.insertInto('puzzle_results').values({
    user_id: playerId,
    number: after.played,
    server_id: placeId,
    pegs: game.start.pegs,
    start: packPosition(game.start),
    goal: packPosition(game.goal),
    fewest,
    puzzle_rating: awards.puzzleRating,
    solved: bit(game.status === 'won'),
    rating: after.rating,
    finished_at: game.updatedAt,
  });
}

/** Puts the player on the place's puzzle leaderboard. */
function enterPlayer(sql: Sql, placeId: string, player: Player, at: number): Write[] {
  const entry = sql
    .insertInto('puzzle_players')
    .values({
      server_id: placeId,
      season: lockedSeasonOf(placeId),
      user_id: player.id,
      user_hash: hashOf(player.id, placeId),
    })
    .onConflict((conflict) => conflict.doNothing());
  return [entry, upsertName(sql, placeId, player), markPlaceUsed(sql, placeId, at)];
}
