import type { Game, Player } from '../../game/game.js';
import { type Attempt, DAILY_PEGS } from '../../game/puzzles/daily.js';
import type { Records, Win } from '../../game/scores/wins.js';
import { type Calendar, isLate } from '../../game/time/days.js';
import type { Puzzle } from '../../solver/position.js';
import { bit, hashOf } from '../columns.js';
import type { Database } from '../database.js';
import { noteEntrant } from '../places/places.js';
import { readCalendar } from '../posts/calendars.js';

import { enterDaily, lateIn } from '../rankings/wins.js';
import type { Sql } from '../schema.js';
import { attemptsSince } from './attempts.js';
import { fromRow, packPuzzle, unpackPuzzle } from './game-row.js';
import { insertGame } from './queries.js';

const PEGS = { pegs: DAILY_PEGS };

export class Dailies {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  calendar(placeId: string | null): Promise<Calendar> {
    return this.#database.run((sql) => readCalendar(sql, placeId));
  }

  /** The stored puzzles of these days and those between them, by day. */
  async puzzles(first: number, last: number): Promise<Map<number, Puzzle>> {
    const rows = await this.#database.run((sql) =>
      sql
        .selectFrom('daily_puzzles')
        .selectAll()
        .where('day', '>=', first)
        .where('day', '<=', last)
        .execute(),
    );
    return new Map(rows.map((row) => [row.day, unpackPuzzle(row, PEGS)]));
  }

  /** Stores a day's puzzle for good, unless it has one by now. Returns the one that it has. */
  async keepPuzzle(day: number, puzzle: Puzzle): Promise<Puzzle> {
    const row = await this.#database.transaction((sql) =>
      sql
        .insertInto('daily_puzzles')
        .values({ day, ...packPuzzle(puzzle) })
        // This changes nothing, but makes the statement return the row that was there.
        .onConflict((conflict) => conflict.column('day').doUpdateSet({ day }))
        .returningAll()
        .executeTakeFirstOrThrow(),
    );
    return unpackPuzzle(row, PEGS);
  }

  /** In the order of `days`. */
  attempts(playerId: string, days: readonly number[]): Promise<(Attempt | undefined)[]> {
    return this.#database.run((sql) => attemptsOn(sql, playerId, days));
  }

  /**
   * Stores `fresh` as the player's attempt, unless they have one, and returns the one that they have.
   * A later win enters every place in which this was called.
   */
  begin(
    day: number,
    fresh: Game,
    player: Player,
    { placeId, calendar }: { readonly placeId: string | null; readonly calendar: Calendar },
  ): Promise<Attempt> {
    return this.#database.transactionFor(
      player.id,
      async (sql) => {
        const [attempt = fresh] = await attemptsOn(sql, player.id, [day]);
        if (attempt === fresh) await insertGame(sql, fresh).execute();
        if (attempt === 'spent' || placeId === null) return attempt;
        const late = bit(isLate(day, attempt.createdAt, calendar));
        await sql
          .insertInto('daily_entries')
          .values({ game_id: attempt.id, server_id: placeId, day, late })
          .onConflict((conflict) => conflict.doNothing())
          .execute();
        await noteEntrant(sql, placeId, player, fresh.createdAt);
        return attempt;
      },
      placeId,
    );
  }

  /** Enters a won daily in the win's place, once. Nothing if its player has been forgotten since. */
  enterResult(win: Win): Promise<Records | undefined> {
    return this.#database.transactionFor(
      win.player.id,
      async (sql) => {
        const stored = await sql
          .selectFrom('games')
          .select(lateIn(sql, win).as('late'))
          .where('id', '=', win.gameId)
          .executeTakeFirst();
        return stored && enterDaily(sql, win, stored.late);
      },
      win.placeId,
    );
  }
}

async function attemptsOn(
  sql: Sql,
  playerId: string,
  days: readonly number[],
): Promise<(Attempt | undefined)[]> {
  const hashes = days.map((day) => hashOf(playerId, day));
  const [games, spent] = await Promise.all([
    attemptsSince(sql, playerId, Math.min(...days))
      .selectAll()
      .where('day', 'in', days)
      .execute(),
    sql
      .selectFrom('spent_dailies')
      .select('day')
      .where('day', 'in', days)
      .where('user_hash', 'in', hashes)
      .execute(),
  ]);
  return days.map((day) => {
    if (spent.some((row) => row.day === day)) return 'spent';
    const row = games.find((game) => game.day === day);
    return row && fromRow(row);
  });
}
