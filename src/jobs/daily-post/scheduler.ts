import PQueue from 'p-queue';
import type { Logger } from 'pino';
import { CARD_DAYS_KEPT } from '../../cards/card.js';
import { DAY_MS, dayOf } from '../../game/time/calendar.js';
import type { Posts } from '../../store/posts/posts.js';
import type { Shards } from '../../store/shards.js';
import { Poller } from '../poller.js';
import { REPEAT_WITHIN_MS } from './decisions.js';

export const POST_TICK_MS = 1000;
/** Enough to keep up with the sender's pace, and few enough that a crash leaves few posts in doubt. */
const MAX_CONCURRENT_SERVERS = 16;
const SERVERS_PER_LOOK = 200;

interface Dependencies {
  readonly store: Posts;
  readonly log: Logger;
  readonly tickMs: number;
  now(): number;
  /** Posting while Discord is out of reach would only leave posts in doubt. */
  connectedShards(): Shards;
  onDue(serverId: string): Promise<void>;
}

/** Calls `onDue` for each schedule that is due on this process's shards. */
export class Scheduler {
  readonly #dependencies: Dependencies;
  readonly #poller: Poller;
  readonly #queue = new PQueue({ concurrency: MAX_CONCURRENT_SERVERS });
  readonly #queued = new Set<string>();
  #shardsSeen = '';
  #prunedOn = 0;

  constructor(dependencies: Dependencies) {
    const { tickMs, now, log, connectedShards } = dependencies;
    this.#dependencies = dependencies;
    this.#poller = new Poller({
      tickMs,
      now,
      look: () => this.#look(),
      isUrgent: () => connectedShards().ids.join() !== this.#shardsSeen,
      warn: (err) => log.warn({ err }, 'The daily posts are held up. The bot keeps trying'),
    });
  }

  start(): void {
    this.#poller.start();
  }

  async stop(): Promise<void> {
    await this.#poller.stop();
    this.#queue.clear();
    await this.#queue.onIdle();
  }

  lookAt(time: number): void {
    this.#poller.lookAt(time);
  }

  async #look(): Promise<void> {
    const { store, connectedShards } = this.#dependencies;
    const [now, shards] = [this.#dependencies.now(), connectedShards()];
    if (shards.ids.length === 0 || this.#queue.size > SERVERS_PER_LOOK / 2) return this.lookAt(now);

    if (shards.ids.join() !== this.#shardsSeen) {
      // The previous process may have died while sending. Repeat those posts before their nonces lapse.
      await store.hurryUnconfirmed(shards, now - REPEAT_WITHIN_MS);
      this.#shardsSeen = shards.ids.join();
    }
    for (const { serverId, dueAt } of await store.upcoming(shards, SERVERS_PER_LOOK)) {
      this.lookAt(dueAt);
      if (dueAt <= now && !this.#queued.has(serverId)) this.#enqueue(serverId);
    }
    if (this.#prunedOn === dayOf(now)) return;
    await store.deleteBefore(now - CARD_DAYS_KEPT * DAY_MS);
    this.#prunedOn = dayOf(now);
  }

  #enqueue(serverId: string): void {
    this.#queued.add(serverId);
    this.#queue
      .add(() => this.#dependencies.onDue(serverId))
      .catch((error: unknown) => this.#poller.backOff(error))
      .finally(() => this.#queued.delete(serverId));
  }
}
