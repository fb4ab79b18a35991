import PQueue from 'p-queue';
import type { Logger } from 'pino';
import { DAY_MS, dayOf } from '../../game/calendar.js';
import type { OwnShards, Posts } from '../../store/posts/posts.js';
import { REPEAT_WITHIN_MS } from './decisions.js';

export const POST_TICK_MS = 1000;
const HOUR_MS = 3_600_000;
/** Enough to fill the poster's pace, and few enough that a crash leaves few posts in doubt. */
const MAX_CONCURRENT_SERVERS = 16;
const SERVERS_PER_LOOK = 200;
const TICKS_AFTER_FAILURE = 10;
/** Over a month, since a post looks back to see whether the champion has been named. */
const POSTS_KEPT_MS = 35 * DAY_MS;

interface Parts {
  readonly store: Posts;
  readonly log: Logger;
  readonly tickMs: number;
  now(): number;
  /** Posting while Discord is out of reach would only leave posts in doubt. */
  connectedShards(): OwnShards;
  attend(serverId: string): Promise<void>;
}

/** Finds the schedules that are due on this process's shards, and has each attended to. */
export class Scheduler {
  readonly #parts: Parts;
  readonly #queue = new PQueue({ concurrency: MAX_CONCURRENT_SERVERS });
  readonly #queued = new Set<string>();
  /** The database is left alone until then, so that an idle bot lets it sleep. */
  #nextLookAt = 0;
  #shardsSeen = '';
  #prunedOn = 0;
  #ticksToSkip = 0;
  #look: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  start(): void {
    this.#timer = setInterval(() => this.#tick(), this.#parts.tickMs);
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#look;
    this.#queue.clear();
    await this.#queue.onIdle();
  }

  lookAt(time: number): void {
    this.#nextLookAt = Math.min(this.#nextLookAt, time);
  }

  #tick(): void {
    if (this.#ticksToSkip-- > 0 || this.#look || this.#queue.size > SERVERS_PER_LOOK / 2) return;
    const shards = this.#parts.connectedShards();
    const isUnchanged = shards.ids.join() === this.#shardsSeen;
    if (shards.ids.length === 0 || (isUnchanged && this.#parts.now() < this.#nextLookAt)) return;
    this.#look = this.#queueDue(shards, isUnchanged)
      .catch((err: unknown) => this.#backOff(err))
      .finally(() => {
        this.#look = undefined;
      });
  }

  async #queueDue(shards: OwnShards, isUnchanged: boolean): Promise<void> {
    const { store } = this.#parts;
    const now = this.#parts.now();
    // Housekeeping wakes the database on the hour anyway, and another process may have left work.
    this.#nextLookAt = now - (now % HOUR_MS) + HOUR_MS;
    // The process before this one may have died while sending, and its nonces are lapsing.
    if (!isUnchanged) await store.hurryUnconfirmed(shards, now - REPEAT_WITHIN_MS);
    this.#shardsSeen = shards.ids.join();

    for (const { serverId, dueAt } of await store.upcoming(shards, SERVERS_PER_LOOK)) {
      this.lookAt(dueAt);
      if (dueAt <= now && !this.#queued.has(serverId)) this.#enqueue(serverId);
    }
    if (this.#prunedOn === dayOf(now)) return;
    await store.deleteBefore(now - POSTS_KEPT_MS);
    this.#prunedOn = dayOf(now);
  }

  #enqueue(serverId: string): void {
    this.#queued.add(serverId);
    this.#queue
      .add(() => this.#parts.attend(serverId))
      .catch((err: unknown) => this.#backOff(err))
      .finally(() => this.#queued.delete(serverId));
  }

  /** What failed is still due, so the next look finds it. */
  #backOff(err: unknown): void {
    if (this.#ticksToSkip <= 0) {
      this.#parts.log.warn({ err }, 'The daily posts are held up. The bot keeps trying');
    }
    this.#ticksToSkip = TICKS_AFTER_FAILURE;
    this.#nextLookAt = 0;
  }
}
