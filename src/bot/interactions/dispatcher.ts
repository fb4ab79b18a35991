import type { APIInteraction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Rest } from '../rest/rest.js';
import type { Timing } from '../rest/timing.js';
import type { Outcome } from './apology.js';
import { Exchange } from './exchange.js';
import type { Router } from './router.js';
import { Sender, type SenderDependencies } from './sender.js';

interface Dependencies extends SenderDependencies {
  readonly router: Router;
  readonly rest: Rest;
  readonly timing: Timing;
  onAnswered(command: string, outcome: Outcome, ms: number): void;
}

/** A repeat comes at once, or among the events that a resumed connection replays. */
const REMEMBERED_IDS = 10_000;

/** Takes interactions as Discord's JSON, and sees that each is answered once. */
export class Dispatcher {
  readonly #deps: Dependencies;
  readonly #seenIds = new LRUCache<string, true>({ max: REMEMBERED_IDS });
  readonly #inFlight = new Set<Promise<void>>();

  constructor(dependencies: Dependencies) {
    this.#deps = dependencies;
  }

  /** Returns at once, and never throws. */
  take(interaction: APIInteraction): void {
    const { log } = this.#deps;
    if (this.#seenIds.has(interaction.id)) {
      log.debug('Ignored a repeated interaction');
      return;
    }
    this.#seenIds.set(interaction.id, true);
    const work = this.#answer(interaction)
      .catch((err: unknown) => log.error({ err }, 'An interaction could not be read'))
      .finally(() => this.#inFlight.delete(work));
    this.#inFlight.add(work);
  }

  /** Finishes what is in flight. Members whose heavy work would take long are told to ask again. */
  async close(): Promise<void> {
    const { heavyWork, rest, timing } = this.#deps;
    heavyWork.refuseWaiting();
    const timer = setTimeout(() => {
      heavyWork.abandonRunning();
      rest.beginClosing();
    }, timing.stopWithinMs);
    await Promise.all(this.#inFlight);
    clearTimeout(timer);
  }

  async #answer(interaction: APIInteraction): Promise<void> {
    const { router, rest, timing, log, onAnswered } = this.#deps;
    const exchange = new Exchange(rest, timing, interaction);
    const job = router.route(interaction);
    if (!job) return;
    const outcome = await new Sender(job, exchange, this.#deps).answer();
    const ms = performance.now() - exchange.arrivedAt;
    log.debug({ command: job.name, outcome, ms: Math.round(ms) }, 'Answered');
    onAnswered(job.name, outcome, ms);
  }
}
