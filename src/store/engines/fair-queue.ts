import PQueue from 'p-queue';
import { DatabaseUnavailable } from '../errors.js';

/** Runs a few tasks at a time. A place with few pending tasks goes ahead of one with many. */
export class FairQueue {
  readonly #queue: PQueue;
  readonly #maxWaitMs: number;
  readonly #pending = new Map<string | null, number>();

  constructor(concurrency: number, maxWaitMs: number) {
    this.#queue = new PQueue({ concurrency });
    this.#maxWaitMs = maxWaitMs;
  }

  async add<Value>(placeId: string | null, task: () => Promise<Value>): Promise<Value> {
    const deadline = performance.now() + this.#maxWaitMs;
    // Capped, so that the tasks of a long rush keep their order.
    const priority = -Math.min(this.#count(placeId, 1), this.#queue.concurrency);
    try {
      return await this.#queue.add(
        async () => {
          if (performance.now() > deadline) throw new DatabaseUnavailable('too much is waiting');
          return task();
        },
        { priority },
      );
    } finally {
      this.#count(placeId, -1);
    }
  }

  #count(placeId: string | null, change: 1 | -1): number {
    const tasks = (this.#pending.get(placeId) ?? 0) + change;
    if (tasks === 0) this.#pending.delete(placeId);
    else this.#pending.set(placeId, tasks);
    return tasks;
  }
}
