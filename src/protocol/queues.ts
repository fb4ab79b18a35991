// Heavy work waits in a queue: whatever takes much time, memory or uplink.

export type QueueName = 'animation' | 'map' | 'download' | 'export' | 'check' | 'large-check';

/** The queue is full, or the member already has as many requests in it as one may. */
export type QueueRefusal = 'full' | 'over-share';

/** The right to run, until it is released. */
export interface Slot {
  release(): void;
}

export interface Queues {
  /** Refuses at once, or waits for a slot. Aborting ends the wait, but releases no slot. */
  join(name: QueueName, memberId: string, signal: AbortSignal): QueueRefusal | Promise<Slot>;
}

const SMALL_LIST_BYTES = 512 * 1024;

/** A small list never waits behind one that takes seconds. */
export function checkQueueFor(bytes: number): 'check' | 'large-check' {
  return bytes > SMALL_LIST_BYTES ? 'large-check' : 'check';
}
