import type { PastResult } from '../../game/scores/ranking.js';
import { playerRedraws } from '../cards/redraws.js';
import { bit, hashOf } from '../columns.js';
import type { Database } from '../database.js';
import { inPlace, removalOf } from '../rankings/standings.js';
import type { Sql } from '../schema.js';
import { resultsIn } from './export.js';
import { moderating } from './locks.js';
import { insertPlace } from './places.js';
import { beginSeason, undoSeason } from './seasons.js';

export class Moderation {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Hides or shows a player's past and future results. False if that was so already. */
  setRemoved(placeId: string, playerId: string, removed: boolean): Promise<boolean> {
    return this.#database.transaction(
      async (sql) => {
        if ((await isRemoved(sql, placeId, playerId)) === removed) return false;

        const removal = { server_id: placeId, user_hash: hashOf(playerId, placeId) };
        await sql.writeTogether(
          insertPlace(sql, placeId),
          ...playerRedraws(sql, playerId, placeId),
          removed
            ? sql.insertInto('removals').values(removal)
            : sql.deleteFrom('removals').where((row) => row.and(removal)),
          sql
            .updateTable('standings')
            .set({ hidden: bit(removed) })
            .where('user_id', '=', playerId)
            .where(inPlace(placeId)),
        );
        return true;
      },
      { locks: [playerId, moderating(placeId)], placeId },
    );
  }

  isRemoved(placeId: string, playerId: string): Promise<boolean> {
    return this.#database.run((sql) => isRemoved(sql, placeId, playerId));
  }

  /** Changes with every reset and every undo. */
  async revision(placeId: string): Promise<number> {
    const place = await this.#database.run((sql) =>
      sql.selectFrom('servers').select('revision').where('id', '=', placeId).executeTakeFirst(),
    );
    return place?.revision ?? 0;
  }

  /** Begins the next season, if `revision` is still the current one. */
  reset(placeId: string, revision: number): Promise<boolean> {
    return beginSeason(this.#database, placeId, revision);
  }

  /** Merges the current season into the one before it. False if there was no reset. */
  undoReset(placeId: string, requestId: string): Promise<boolean> {
    return undoSeason(this.#database, placeId, requestId);
  }

  results(placeId: string): AsyncGenerator<PastResult[]> {
    return resultsIn(this.#database, placeId);
  }
}

async function isRemoved(sql: Sql, placeId: string, playerId: string): Promise<boolean> {
  const { removed } = await sql
    .selectNoFrom(removalOf(placeId, playerId).as('removed'))
    .executeTakeFirstOrThrow();
  return removed === 1;
}
