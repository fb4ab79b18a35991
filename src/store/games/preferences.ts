import type { Style } from '../../buttons/ui.js';
import type { Database } from '../database.js';

/** The controls and the display that each player last chose. */
export class Preferences {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async of(playerId: string): Promise<Partial<Style>> {
    const row = await this.#database.run((sql) =>
      sql.selectFrom('preferences').selectAll().where('user_id', '=', playerId).executeTakeFirst(),
    );
    return { controls: row?.controls ?? undefined, display: row?.board ?? undefined };
  }

  /** What is left out stays as it was. */
  async remember(playerId: string, { controls, display }: Partial<Style>): Promise<void> {
    if (!controls && !display) return;
    const chosen = { controls, board: display };
    await this.#database.run((sql) =>
      sql
        .insertInto('preferences')
        .values({ user_id: playerId, ...chosen })
        .onConflict((conflict) => conflict.column('user_id').doUpdateSet(chosen))
        .execute(),
    );
  }
}
