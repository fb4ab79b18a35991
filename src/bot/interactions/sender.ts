import type { Renderer } from '../../protocol/attachment.js';
import {
  type Message,
  type MessageHandle,
  type MessageReply,
  privately,
  type Reply,
} from '../../protocol/reply.js';
import { NotDelivered } from '../rest/failures.js';
import { type Outgoing, rendered } from '../rest/message-body.js';
import { type ApologyOptions, apologyFor, type Outcome } from './apology.js';
import { type Exchange, ORIGINAL } from './exchange.js';
import { type HeavyWork, withItsQueue } from './heavy-work.js';
import type { Job } from './router.js';

export interface SenderDependencies extends ApologyOptions {
  readonly render: Renderer;
  readonly heavyWork: HeavyWork;
}

/** Runs one job and delivers its reply. */
export class Sender {
  readonly #job: Job;
  readonly #exchange: Exchange;
  readonly #deps: SenderDependencies;

  constructor(job: Job, exchange: Exchange, dependencies: SenderDependencies) {
    this.#job = job;
    this.#exchange = exchange;
    this.#deps = dependencies;
  }

  /** This is the one error boundary: it never rejects. */
  async answer(): Promise<Outcome> {
    if (this.#job.deferAs) this.#exchange.deferWhenLate(this.#job.deferAs);
    try {
      await this.#carryOut(await this.#job.run());
      return 'ok';
    } catch (error) {
      const { outcome, message } = apologyFor(error, this.#job, this.#exchange, this.#deps);
      if (message) await this.#tell(message, 'An apology did not reach Discord');
      return outcome;
    }
  }

  async #carryOut(reply: Reply): Promise<void> {
    const exchange = this.#exchange;
    if (reply.kind === 'modal') return exchange.openModal(reply.modal);
    if (reply.kind === 'suggestions') return exchange.suggest(reply.values);
    if (reply.kind === 'queued') {
      exchange.deferWhenLate('private');
      const { heavyWork } = this.#deps;
      await heavyWork.inSlot(reply.queue, exchange, async () => {
        const message = await heavyWork.unlessAbandoned(reply.queue, reply.make());
        return this.#deliver(privately(message), message);
      });
      return;
    }

    let messageId: string;
    try {
      messageId = await this.#deliverQueued(reply);
    } catch (error) {
      await this.#afterFailure(reply, error);
      throw error;
    }
    if (!reply.note && !reply.afterDelivery) return;
    await Promise.all([
      this.#runAfterDelivery(reply, messageId),
      reply.note && this.#tell(reply.note, 'A note did not reach Discord'),
    ]);
  }

  #deliverQueued(reply: MessageReply): Promise<string> {
    // A press that was deferred as an update would show nothing while its post is on its way.
    if (reply.kind === 'post') this.#exchange.deferWhenLate(reply.isPrivate ? 'private' : 'public');
    const { message, queue } = withItsQueue(reply.message);
    const deliver = (): Promise<string> => this.#deliver(reply, message);
    return queue ? this.#deps.heavyWork.inSlot(queue, this.#exchange, deliver) : deliver();
  }

  /** Returns the id by which the message can be edited. */
  async #deliver(reply: MessageReply, message: Message): Promise<string> {
    if (reply.kind === 'beside-card') await this.#exchange.defer();
    const outgoing = await rendered(message, this.#deps.render);
    if (reply.kind === 'update') return this.#exchange.update(outgoing);
    return this.#post(outgoing, reply.kind === 'beside-card' || reply.isPrivate);
  }

  #post(outgoing: Outgoing, isPrivate: boolean): Promise<string> {
    const placeholder = (): Message => ({ content: this.#job.t('answered-privately') });
    return this.#exchange.post(outgoing, isPrivate, placeholder);
  }

  async #tell(message: Message, ifFailed: string): Promise<void> {
    await this.#logFailure(ifFailed, async () =>
      this.#post(await rendered(message, this.#deps.render), true),
    );
  }

  async #runAfterDelivery({ kind, afterDelivery }: MessageReply, messageId: string): Promise<void> {
    const handle: MessageHandle = this.#exchange.handleOf(
      kind === 'beside-card' ? ORIGINAL : messageId,
    );
    await this.#logFailure('An answer was delivered, but what follows it failed', async () => {
      for (let next = await afterDelivery?.(handle); next; next = await afterDelivery?.(handle)) {
        await this.#exchange.edit(messageId, await rendered(next, this.#deps.render));
      }
    });
  }

  async #afterFailure(reply: MessageReply, error: unknown): Promise<void> {
    await this.#logFailure('An undelivered answer could not be taken back', async () =>
      reply.onUndelivered?.(),
    );
    // An unconfirmed redraw may still have landed, and on top of a newer one.
    if (reply.kind === 'update' && error instanceof NotDelivered && error.mayHaveLanded) {
      await this.#runAfterDelivery(reply, ORIGINAL);
    }
  }

  async #logFailure(ifFailed: string, step: () => Promise<unknown>): Promise<void> {
    try {
      await step();
    } catch (err) {
      this.#deps.log.warn({ command: this.#job.name, err }, ifFailed);
    }
  }
}
