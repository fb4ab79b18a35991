// Which replies wait in a queue, and the waiting itself.
import type { QueueName, QueueRefusal, Queues, Slot } from '../../protocol/queues.js';
import type { Message } from '../../protocol/reply.js';
import type { Timing } from '../rest/timing.js';
import type { Exchange } from './exchange.js';
import { userOf } from './request.js';

/** No larger than a board's picture. */
const SHORT_TEXT_LENGTH = 16 * 1024;
/** Maps and small checks are left out: they are often done before a deferral would arrive. */
const DEFERRED_AT_ONCE = new Set<QueueName>(['animation', 'download', 'export', 'large-check']);

export class NoSlot extends Error {
  override readonly name = 'NoSlot';

  constructor(
    queue: QueueName,
    readonly reason: QueueRefusal | 'too-late' | 'stopping',
  ) {
    super(`The ${queue} queue gave no slot: ${reason}`);
  }
}

/**
 * The queue for a message's file, if it needs one. Telling a long text from a short one consumes
 * its first pieces, so send the returned message and not the given one.
 */
export function withItsQueue(message: Message): { message: Message; queue?: QueueName } {
  const { attachment } = message;
  const kind = attachment?.content.kind;
  if (kind === 'animation' || kind === 'map') return { message, queue: kind };
  if (attachment?.content.kind !== 'text') return { message };

  const rest = attachment.content.pieces[Symbol.iterator]();
  let start = '';
  for (let next = rest.next(); !next.done; next = rest.next()) {
    start += next.value;
    if (start.length > SHORT_TEXT_LENGTH) break;
  }
  const content = { kind: 'text', pieces: joined(start, rest) } as const;
  return {
    message: { ...message, attachment: { ...attachment, content } },
    ...(start.length > SHORT_TEXT_LENGTH && { queue: 'download' }),
  };
}

function* joined(start: string, rest: Iterator<string>): Generator<string> {
  yield start;
  for (let next = rest.next(); !next.done; next = rest.next()) yield next.value;
}

export class HeavyWork {
  readonly #queues: Queues;
  readonly #timing: Timing;
  readonly #waiting = new Map<AbortController, QueueName>();
  readonly #making = new Set<() => void>();
  #isStopping = false;

  constructor(queues: Queues, timing: Timing) {
    this.#queues = queues;
    this.#timing = timing;
  }

  /** Holds the slot for all of `work`, so a file counts until it is uploaded. Rejects with `NoSlot`. */
  async inSlot<Value>(
    queue: QueueName,
    exchange: Exchange,
    work: () => Promise<Value>,
  ): Promise<Value> {
    const slot = await this.#waitForSlot(queue, exchange);
    try {
      // Nothing is made for an interaction that turns out to be dead.
      await exchange.deferral;
      return await work();
    } finally {
      slot.release();
    }
  }

  /** Waits for a handler's message, but rejects as soon as `abandonRunning` is called. */
  unlessAbandoned(queue: QueueName, making: Promise<Message>): Promise<Message> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => reject(new NoSlot(queue, 'stopping'));
      this.#making.add(giveUp);
      making.then(resolve, reject).finally(() => this.#making.delete(giveUp));
    });
  }

  /** Stops waiting for what is being made, so that its members can be told before the process ends. */
  abandonRunning(): void {
    for (const giveUp of this.#making) giveUp();
  }

  /** Refuses what is still queued, and all that comes later. */
  refuseWaiting(): void {
    this.#isStopping = true;
    for (const [wait, queue] of this.#waiting) wait.abort(new NoSlot(queue, 'stopping'));
  }

  async #waitForSlot(queue: QueueName, exchange: Exchange): Promise<Slot> {
    if (this.#isStopping) throw new NoSlot(queue, 'stopping');
    const wait = new AbortController();
    const slot = this.#queues.join(queue, userOf(exchange.interaction).id, wait.signal);
    if (typeof slot === 'string') throw new NoSlot(queue, slot);

    if (DEFERRED_AT_ONCE.has(queue)) exchange.defer().catch((error) => wait.abort(error));
    const leftMs = exchange.arrivedAt + this.#timing.queueWithinMs - performance.now();
    const timer = setTimeout(() => wait.abort(new NoSlot(queue, 'too-late')), Math.max(0, leftMs));
    this.#waiting.set(wait, queue);
    try {
      return await slot;
    } finally {
      clearTimeout(timer);
      this.#waiting.delete(wait);
    }
  }
}
