import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql as raw } from 'kysely';
import type { PastResult } from '../../game/ranking.js';
import { playerRedraws } from '../cards/redraws.js';
import { bit, hashOf } from '../columns.js';
import type { Database } from '../database.js';
import { inPlace, removalOf, seasonOf } from '../rankings/standings.js';
import type { Sql } from '../schema.js';
import { moderating } from './locks.js';
import { nameOf, placeKnown } from './places.js';
import { beginSeasonAfter, undoSeason } from './seasons.js';

const RESULTS_A_BATCH = 500;

export class Moderation {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Hides or shows a player's past and future results. False if that was so already. */
  setRemoved(placeId: string, playerId: string, removed: boolean): Promise<boolean> {
    return this.#database.transaction(
      async (sql) => {
        const { was } = await sql
          .selectNoFrom(removalOf(placeId, playerId).as('was'))
          .executeTakeFirstOrThrow();
        if (was === bit(removed)) return false;

        const removal = { server_id: placeId, user_hash: hashOf(playerId, placeId) };
        await sql.writeTogether(
          placeKnown(sql, placeId),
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

  async season(placeId: string): Promise<number> {
    const { season } = await this.#database.run((sql) =>
      sql.selectNoFrom(seasonOf(placeId).as('season')).executeTakeFirstOrThrow(),
    );
    return season;
  }

  /** Begins the next season, if `season` is still the current one. */
  reset(placeId: string, season: number): Promise<boolean> {
    return beginSeasonAfter(this.#database, placeId, season);
  }

  /** Folds the current season into the one before it. False if there was no reset. */
  undoReset(placeId: string): Promise<boolean> {
    return undoSeason(this.#database, placeId);
  }

  /** The place's results, newest first, less those of removed players. */
  async *results(placeId: string): AsyncGenerator<PastResult[]> {
    const removals = await this.#database.run((sql) =>
      sql.selectFrom('removals').select('user_hash').where('server_id', '=', placeId).execute(),
    );
    const removed = new Set(removals.map(({ user_hash }) => user_hash));

    let after = { finishedAt: Number.MAX_SAFE_INTEGER, id: '' };
    for (;;) {
      const rows = await this.#database.run((sql) => resultsAfter(sql, placeId, after));
      yield rows.filter((row) => removed.size === 0 || !removed.has(hashOf(row.playerId, placeId)));
      const last = rows[RESULTS_A_BATCH - 1];
      if (!last) return;
      after = last;
      await nextTurn();
    }
  }
}

async function resultsAfter(
  sql: Sql,
  placeId: string,
  after: { finishedAt: number; id: string },
): Promise<(PastResult & { id: string })[]> {
  const rows = await sql
    .selectFrom('results')
    .select(['id', 'kind', 'day', 'disks', 'pegs', 'rules', 'moves', 'fewest', 'ranked'])
    .select(['user_id as playerId', 'duration_ms as durationMs', 'finished_at as finishedAt'])
    .select(nameOf(placeId, 'results.user_id').as('name'))
    .where('server_id', '=', placeId)
    .where(raw<boolean>`(finished_at, id) < (${after.finishedAt}, ${after.id})`)
    .orderBy('finished_at', 'desc')
    .orderBy('id', 'desc')
    .limit(RESULTS_A_BATCH)
    .execute();
  return rows.map(({ ranked, ...result }) => ({ ...result, isRanked: ranked === 1 }));
}
