import type { Board, Style } from '../../buttons/ui.js';
import { storable } from '../columns.js';
import type { Database } from '../database.js';
import { type CalendarRow, calendarIn, calendarOf } from '../posts/calendars.js';
import type { Sql } from '../schema.js';
import { uiOf } from './game-row.js';
import { gameOf, updateGame } from './queries.js';
import type { GameRow } from './tables.js';

/** Games together with the state of their buttons. */
export class Boards {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The board as it is shown in this place. */
  find(gameId: string, placeId: string | null): Promise<Board | undefined> {
    return this.#database.run(async (sql) => {
      const row = await boardRow(sql, gameId, placeId);
      return row && { game: await gameOf(sql, row), ui: uiOf(row), calendar: calendarOf(row) };
    });
  }

  /** Stores the next version of a board. False if another change got there first. */
  save({ game, ui }: Board): Promise<boolean> {
    const { controls, display, lifted, confirming } = ui;
    const columns = { controls, board: display, picked: lifted, confirming };
    return this.#database.run((sql) => updateGame(sql, game, game.version - 1, columns));
  }

  /**
   * Sets what is given of a game's style, and returns the rest of its board. The version stays, so
   * the buttons of boards that were posted earlier stay current.
   */
  async restyle(
    gameId: string,
    placeId: string | null,
    { controls, display }: Partial<Style>,
  ): Promise<Omit<Board, 'game'> | undefined> {
    const row = await this.#database.run(async (sql) => {
      if (controls || display) {
        await sql
          .updateTable('games')
          .set({ controls, board: display, picked: controls === 'one-click' ? null : undefined })
          .where('id', '=', gameId)
          .execute();
      }
      return boardRow(sql, gameId, placeId);
    });
    return row && { ui: uiOf(row), calendar: calendarOf(row) };
  }
}

function boardRow(
  sql: Sql,
  gameId: string,
  placeId: string | null,
): Promise<(GameRow & CalendarRow) | undefined> {
  return sql
    .selectFrom('games')
    .leftJoin(calendarIn(sql, placeId).as('calendar'), (join) => join.onTrue())
    .selectAll()
    .where('id', '=', storable(gameId))
    .executeTakeFirst();
}
