// Schedules, and the posts that were made. A server's rows change only under its lock.
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { SelectQueryBuilder } from 'kysely';
import PQueue from 'p-queue';
import {
  type Post,
  type PostKey,
  type PostNews,
  postCardId,
  type Schedule,
} from '../../cards/daily-post.js';
import { markDue } from '../cards/cards.js';
import type { Database } from '../database.js';
import { insertPlace } from '../places/places.js';
import type { Sql, Tables, Transaction, Write } from '../schema.js';
import { isOnShards, type Shards } from '../shards.js';
import { readNews } from './news.js';
import { postOf, postRow, scheduleOf, scheduleRow } from './tables.js';

/** When thousands of servers are due, most connections stay free for members. */
const MAX_CONCURRENT_CHANGES = 4;
/** All servers' posts wait for connections in one queue, as if they were one place. */
const SHARED_QUEUE = 'daily posts';

export interface PostState {
  readonly schedule: Schedule | undefined;
  readonly latest: Post | undefined;
  /** The day of the latest daily that anyone opened in the server. Read only with a schedule. */
  readonly playedOn: number | undefined;
}

/** What is left out stays as it is. */
export interface PostChange {
  /** Null deletes it. */
  readonly schedule?: Schedule | null;
  /** A post that is about to be sent. */
  readonly sending?: Post;
  readonly confirmed?: Post;
  /** A digest of what the confirmed post shows, if that is known. */
  readonly shown?: string | null;
  /** A post that never reached its channel, or was deleted there. */
  readonly withdrawn?: PostKey;
}

export interface Changed {
  readonly before: PostState;
  readonly change: PostChange;
  /** For the post that is about to be sent. */
  readonly news: PostNews | undefined;
}

export class Posts {
  readonly #database: Database;
  readonly #changes = new PQueue({ concurrency: MAX_CONCURRENT_CHANGES });

  constructor(database: Database) {
    this.#database = database;
  }

  /**
   * Stores what `decide` makes of a server's state. A post's news is read in the same transaction,
   * so that nothing but the sending can fail once the post is claimed.
   */
  change(serverId: string, decide: (state: PostState) => PostChange): Promise<Changed> {
    const work = async (sql: Transaction): Promise<Changed> => {
      const before = await stateOf(sql, serverId);
      const change = decide(before);
      const writes = writesOf(sql, serverId, change);
      if (writes.length > 0) await sql.writeTogether(...writes);
      return { before, change, news: change.sending && (await readNews(sql, change.sending)) };
    };
    const plan = { locks: [`post ${serverId}`], placeId: SHARED_QUEUE };
    return this.#changes.add(async () => {
      // SQLite is synchronous, so an unbroken run of changes would hold up members.
      await yieldToEventLoop();
      return this.#database.transaction(work, plan);
    });
  }

  async schedule(serverId: string): Promise<Schedule | undefined> {
    const row = await this.#database.run((sql) => scheduleIn(sql, serverId).executeTakeFirst());
    return row && scheduleOf(row);
  }

  /** The schedules of these shards, ordered by when they are due. */
  upcoming(shards: Shards, limit: number): Promise<{ serverId: string; dueAt: number }[]> {
    return this.#database.run((sql) =>
      sql
        .selectFrom('schedules')
        .select(['server_id as serverId', 'due_at as dueAt'])
        .where('due_at', 'is not', null)
        .$narrowType<{ dueAt: number }>()
        .where(isOnShards('server_id', shards))
        .orderBy('due_at')
        .limit(limit)
        .execute(),
    );
  }

  /** Makes due at once each schedule with an unconfirmed post that was made since then. */
  async hurryUnconfirmed(shards: Shards, since: number): Promise<void> {
    await this.#database.run((sql) =>
      sql
        .updateTable('schedules')
        .set({ due_at: since })
        .where('due_at', 'is not', null)
        .where(isOnShards('server_id', shards))
        .where(
          'server_id',
          'in',
          sql
            .selectFrom('posts')
            .select('server_id')
            .where('made_at', '>=', since)
            .where('message_id', 'is', null),
        )
        .execute(),
    );
  }

  latest(serverId: string): Promise<Post | undefined> {
    return this.#database.run((sql) => latestPost(sql, serverId));
  }

  read(key: PostKey): Promise<{ post: Post; news: PostNews } | undefined> {
    return this.#database.snapshot(async (sql) => {
      const row = await sql
        .selectFrom('posts')
        .selectAll()
        .where('server_id', '=', key.serverId)
        .where('made_at', '=', key.madeAt)
        .executeTakeFirst();
      const post = row && postOf(row);
      return post && { post, news: await readNews(sql, post) };
    }, SHARED_QUEUE);
  }

  deleteBefore(time: number): Promise<void> {
    return this.#database.inSteps(async (sql, rows) => {
      const old = sql.selectFrom('posts').where('made_at', '<', time).limit(rows);
      const keys = old.select(['server_id', 'made_at']).$asTuple('server_id', 'made_at');
      const { numDeletedRows } = await sql
        .deleteFrom('posts')
        .where((row) => row(row.refTuple('server_id', 'made_at'), 'in', keys))
        .executeTakeFirstOrThrow();
      return numDeletedRows > 0n;
    });
  }
}

async function stateOf(sql: Sql, serverId: string): Promise<PostState> {
  const playedOn = sql
    .selectFrom('daily_entries')
    .select(sql.fn.max<number | null>('day').as('day'))
    .where('server_id', '=', serverId);
  const schedule = await scheduleIn(sql, serverId)
    .select(playedOn.as('playedOn'))
    .executeTakeFirst();
  return {
    schedule: schedule && scheduleOf(schedule),
    latest: await latestPost(sql, serverId),
    playedOn: schedule?.playedOn ?? undefined,
  };
}

async function latestPost(sql: Sql, serverId: string): Promise<Post | undefined> {
  const row = await sql
    .selectFrom('posts')
    .selectAll()
    .where('server_id', '=', serverId)
    .orderBy('made_at', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row && postOf(row);
}

function writesOf(sql: Sql, serverId: string, change: PostChange): Write[] {
  const { schedule, sending, confirmed, shown, withdrawn } = change;
  const post = sending ?? confirmed;
  const writes = [
    schedule === null && sql.deleteFrom('schedules').where('server_id', '=', serverId),
    schedule &&
      sql
        .insertInto('schedules')
        .values(scheduleRow(schedule))
        .onConflict((conflict) => conflict.column('server_id').doUpdateSet(scheduleRow(schedule))),
    sending && insertPlace(sql, serverId),
    post &&
      sql
        .insertInto('posts')
        .values(postRow(post))
        .onConflict((conflict) =>
          conflict.columns(['server_id', 'made_at']).doUpdateSet(postRow(post)),
        ),
    // It is drawn once more, in case somebody solved the daily while it was on its way.
    confirmed && markDue(sql, [{ id: postCardId(confirmed), shown }]),
    withdrawn &&
      sql
        .deleteFrom('posts')
        .where('server_id', '=', serverId)
        .where('made_at', '=', withdrawn.madeAt),
  ];
  return writes.flatMap((write) => write || []);
}

function scheduleIn(
  sql: Sql,
  serverId: string,
): SelectQueryBuilder<Tables, 'schedules', Tables['schedules']> {
  return sql.selectFrom('schedules').selectAll().where('server_id', '=', serverId);
}
