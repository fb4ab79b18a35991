import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { type Seat, seatFields } from '../client/seat.js';
import { APPLICATION_ID } from '../state/identity.js';
import type { Answer } from './answer.js';
import { type Action, Exchange, type ExchangeContext } from './exchange.js';

/** The interactions whose tokens are still known. */
export class Interactions {
  private readonly waiting = new Map<string, Exchange>();
  private readonly settled: LRUCache<string, Exchange>;
  private deliverLast = (): void => {};

  constructor(
    private readonly context: ExchangeContext,
    private readonly deliver: (guildId: string | null, interaction: object) => void,
    keepHistory: boolean,
  ) {
    // Even without history, the latest tokens must work for a follow-up.
    this.settled = new LRUCache({
      maxSize: keepHistory ? 100_000 : 1000,
      sizeCalculation: () => 1,
    });
  }

  async start(seat: Seat, action: Action): Promise<Answer> {
    const exchange = new Exchange(this.context, seat, action);
    const token = randomUUID();
    this.waiting.set(token, exchange);
    const interaction = {
      id: exchange.id,
      application_id: APPLICATION_ID,
      token,
      version: 1,
      type: action.type,
      data: action.data,
      message: action.message,
      ...seatFields(seat, action.message),
    };
    this.deliverLast = () => this.deliver(seat.guildId, interaction);
    this.deliverLast();
    try {
      return await exchange.answer;
    } finally {
      this.waiting.delete(token);
      this.settled.set(token, exchange);
    }
  }

  repeatLast(): void {
    this.deliverLast();
  }

  find(token: string): Exchange | undefined {
    return this.waiting.get(token) ?? this.settled.get(token);
  }

  abandonAll(): void {
    for (const exchange of this.waiting.values()) exchange.abandon('The stand-in was closed.');
  }
}
