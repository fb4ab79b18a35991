import type { Board, Style, Ui } from '../../buttons/ui.js';
import type { Database } from '../database.js';
import { uiOf } from './game-row.js';
import { findRow, gameOf, updateGame } from './queries.js';

/** Games together with the state of their buttons. */
export class Boards {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  find(gameId: string): Promise<Board | undefined> {
    return this.#database.run(async (sql) => {
      const row = await findRow(sql, gameId);
      return row && { game: await gameOf(sql, row), ui: uiOf(row) };
    });
  }

  /** Stores the next version of a board. False if another change got there first. */
  save({ game, ui }: Board): Promise<boolean> {
    const { controls, display, lifted, confirming } = ui;
    const columns = { controls, board: display, picked: lifted, confirming };
    return this.#database.run((sql) => updateGame(sql, game, game.version - 1, columns));
  }

  /**
   * Sets what is given of a game's style, and returns the buttons' state. The version stays, so the
   * buttons of boards that were posted earlier stay current.
   */
  async restyle(gameId: string, { controls, display }: Partial<Style>): Promise<Ui | undefined> {
    const row = await this.#database.run(async (sql) => {
      if (controls || display) {
        await sql
          .updateTable('games')
          .set({ controls, board: display, picked: controls === 'one-click' ? null : undefined })
          .where('id', '=', gameId)
          .execute();
      }
      return findRow(sql, gameId);
    });
    return row && uiOf(row);
  }
}
