import { setImmediate } from 'node:timers/promises';
import type { Selectable } from 'kysely';
import { cutoffsAt, type IdlePlace, type Notice } from '../../game/retention.js';
import { dayOf } from '../../game/time/calendar.js';
import type { Database } from '../database.js';
import { deleteSpentRacers } from '../races/results.js';
import type { Sql } from '../schema.js';
import { isOnShards, type Shards } from '../shards.js';
import { deleteSomeOfPlace, deleteUnplayedGames, deleteUnplayedRaces } from './deletion.js';
import { finishUndo } from './seasons.js';
import type { PlaceColumns } from './tables.js';

const PLACES_PER_BATCH = 500;
const NO_NOTICE = { notice_days: null, notice_counted_on: null };

export interface StoredPlace extends IdlePlace {
  readonly id: string;
  /** Whether the bot was a member when last seen, and as which application. */
  readonly hasBot: boolean;
  readonly applicationId: string | null;
  readonly notice: Notice | null;
}

export class Retention {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Keeps the time of an earlier call. */
  async serverLeft(serverId: string, now: number): Promise<void> {
    await this.#database.run((sql) =>
      sql
        .updateTable('servers')
        .set({ had_bot: 1, left_at: now, ...NO_NOTICE })
        .where('id', '=', serverId)
        .where((row) => row.or([row('left_at', 'is', null), row('had_bot', '=', 0)]))
        .execute(),
    );
  }

  /** From now on the server counts as one that never had the bot, and as used today. */
  async serverOutOfSight(serverId: string, now: number): Promise<void> {
    await this.#database.run((sql) =>
      sql
        .updateTable('servers')
        .set({ had_bot: 0, used_on: dayOf(now) })
        .where('id', '=', serverId)
        .execute(),
    );
  }

  /** Stored before anyone plays there, so that a removal while the bot is offline is known as one. */
  serversJoined(serverIds: readonly string[], applicationId: string): Promise<void> {
    const member = {
      had_bot: 1,
      left_at: null,
      application_id: applicationId,
      ...NO_NOTICE,
    } as const;
    return this.#inBatches(serverIds, (sql, ids) =>
      sql
        .insertInto('servers')
        .values(ids.map((id) => ({ id, season: 0, ...member })))
        .onConflict((conflict) => conflict.column('id').doUpdateSet(member))
        .execute(),
    );
  }

  /** Adds no row for a place of which nothing is stored. */
  placesUsed(placeIds: readonly string[], now: number): Promise<void> {
    return this.#inBatches(placeIds, (sql, ids) =>
      sql
        .updateTable('servers')
        .set({ used_on: dayOf(now), ...NO_NOTICE })
        .where('id', 'in', ids)
        .where('used_on', '<', dayOf(now))
        .execute(),
    );
  }

  /** A group DM has no shard, but its id gives it one here, so that one process looks after it. */
  async *placesOn(shards: Shards): AsyncGenerator<StoredPlace> {
    for (let after: string | undefined = ''; after !== undefined; await setImmediate()) {
      const from: string = after;
      const rows = await this.#database.run((sql) =>
        sql
          .selectFrom('servers')
          .selectAll()
          .where('id', '>', from)
          .where(isOnShards('id', shards))
          .orderBy('id')
          .limit(PLACES_PER_BATCH)
          .execute(),
      );
      yield* rows.map(storedPlaceOf);
      after = rows[PLACES_PER_BATCH - 1]?.id;
    }
  }

  async setNotice(placeId: string, notice: Notice | null): Promise<void> {
    await this.#database.run((sql) =>
      sql
        .updateTable('servers')
        .set(notice ? { notice_days: notice.days, notice_counted_on: notice.countedOn } : NO_NOTICE)
        .where('id', '=', placeId)
        .execute(),
    );
  }

  /** Deletes in steps, and asks `isStillDue` before each. True if the place is gone. */
  async deletePlace(
    placeId: string,
    isStillDue: (place: StoredPlace) => boolean,
  ): Promise<boolean> {
    let isGone = false;
    await this.#database.inSteps(async (sql, rows) => {
      const row = await sql
        .selectFrom('servers')
        .selectAll()
        .where('id', '=', placeId)
        .forUpdate()
        .executeTakeFirst();
      if (!row || !isStillDue(storedPlaceOf(row))) return false;
      if (await deleteSomeOfPlace(sql, placeId, rows)) return true;
      await sql.deleteFrom('servers').where('id', '=', placeId).execute();
      isGone = true;
      return false;
    });
    return isGone;
  }

  /** Deletes what is past its cutoff, and finishes interrupted undos. Any process may do this. */
  async sweep(now: number): Promise<void> {
    const cutoffs = cutoffsAt(now);
    const interrupted = await this.#database.run(async (sql) => {
      await sql.deleteFrom('spent_dailies').where('day', '<', cutoffs.spentDailyDay).execute();
      await sql
        .deleteFrom('shared_verdicts')
        .where('shared_at', '<', cutoffs.sharedVerdictAt)
        .execute();
      await deleteSpentRacers(sql, now);
      await sql.deleteFrom('visits').where('expires_at', '<=', now).execute();
      await sql
        .updateTable('servers')
        .set({ used_on: dayOf(now) })
        .where('used_on', 'is', null)
        .execute();
      return sql.selectFrom('servers').select('id').where('undoing', '=', 1).execute();
    });
    for (const { id } of interrupted) await finishUndo(this.#database, id);
    for (const deleteSome of [deleteUnplayedGames, deleteUnplayedRaces]) {
      await this.#database.inSteps((sql, rows) => deleteSome(sql, cutoffs.unplayedAt, rows));
    }
  }

  async #inBatches(
    placeIds: readonly string[],
    write: (sql: Sql, ids: string[]) => Promise<unknown>,
  ): Promise<void> {
    for (let start = 0; start < placeIds.length; start += PLACES_PER_BATCH) {
      const ids = placeIds.slice(start, start + PLACES_PER_BATCH);
      await this.#database.run((sql) => write(sql, ids));
      await setImmediate();
    }
  }
}

function storedPlaceOf(row: Selectable<PlaceColumns>): StoredPlace {
  const { had_bot, left_at, notice_days: days, notice_counted_on: countedOn } = row;
  return {
    id: row.id,
    hasBot: had_bot === 1 && left_at === null,
    applicationId: row.application_id,
    removedAt: had_bot === 1 ? left_at : null,
    usedOn: row.used_on,
    notice: days === null || countedOn === null ? null : { days, countedOn },
  };
}
