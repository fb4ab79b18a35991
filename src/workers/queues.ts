import PQueue from 'p-queue';
import type { QueueName, QueueRefusal, Queues, Slot } from '../protocol/queues.js';

export interface QueueLimits {
  /** Requests that run at once. Each holds a file in memory and takes a part of the uplink. */
  readonly slots: number;
  /** Requests that run or wait. A waiting one costs next to no memory. */
  readonly capacity: number;
  /** How many of those may be one member's. */
  readonly perMember: number;
}

/** One at a time, also because a large check's thread is ended after it. */
const LARGE: QueueLimits = { slots: 1, capacity: 20, perMember: 2 };

export const QUEUE_LIMITS: Readonly<Record<QueueName, QueueLimits>> = {
  animation: { slots: 2, capacity: 50, perMember: 3 },
  map: { slots: 4, capacity: 100, perMember: 3 },
  // Two, so that one upload that hangs stops nobody, and moves keep a good part of a slow line.
  download: { slots: 2, capacity: 100, perMember: 3 },
  export: LARGE,
  // More slots than one member can fill, so that their stalled files block nobody else.
  check: { slots: 6, capacity: 300, perMember: 5 },
  'large-check': LARGE,
};

/** A bounded queue in which nobody's second request goes before another's first. */
class FairQueue {
  readonly #limits: QueueLimits;
  readonly #slots: PQueue;
  readonly #sizeByMember = new Map<string, number>();
  #size = 0;

  constructor(limits: QueueLimits, slots: PQueue) {
    this.#limits = limits;
    this.#slots = slots;
  }

  join(memberId: string, signal: AbortSignal): QueueRefusal | Promise<Slot> {
    const held = this.#sizeByMember.get(memberId) ?? 0;
    if (held >= this.#limits.perMember) return 'over-share';
    if (this.#size >= this.#limits.capacity) return 'full';
    this.#count(memberId, 1);

    // Aborting would make p-queue free a slot that is in use, so only the wait can be aborted.
    const waiting = new AbortController();
    const giveUp = (): void => waiting.abort(signal.reason);
    signal.addEventListener('abort', giveUp);
    return new Promise((grant, reject) => {
      const holdSlot = (): Promise<void> => {
        signal.removeEventListener('abort', giveUp);
        return new Promise((release) => grant({ release }));
      };
      this.#slots
        .add(holdSlot, { priority: -held, signal: waiting.signal })
        .catch(reject)
        .finally(() => this.#count(memberId, -1));
    });
  }

  #count(memberId: string, change: 1 | -1): void {
    const held = (this.#sizeByMember.get(memberId) ?? 0) + change;
    if (held === 0) this.#sizeByMember.delete(memberId);
    else this.#sizeByMember.set(memberId, held);
    this.#size += change;
  }
}

/**
 * Each kind of heavy work has its own queue, so that a flood of one kind holds up no other. Only an
 * export and a large check wait for each other: either may take 70 MB.
 */
export function createQueues(limits = QUEUE_LIMITS): Queues {
  const queues: Partial<Record<QueueName, FairQueue>> = {};
  const largeSlots = new PQueue({ concurrency: limits.export.slots });
  const slotsFor = (name: QueueName): PQueue =>
    name === 'export' || name === 'large-check'
      ? largeSlots
      : new PQueue({ concurrency: limits[name].slots });
  return {
    join(name, memberId, signal) {
      queues[name] ??= new FairQueue(limits[name], slotsFor(name));
      return queues[name].join(memberId, signal);
    },
  };
}
