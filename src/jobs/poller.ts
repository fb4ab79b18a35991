import { HOUR_MS } from '../game/time/calendar.js';

const TICKS_AFTER_FAILURE = 10;

interface Options {
  /** How often the clock is read. */
  readonly tickMs: number;
  now(): number;
  /** Finds the stored work that is due, and calls `lookAt` for what is due later. */
  look(): Promise<void>;
  /** Asked at each tick. True brings the next look forward. */
  isUrgent?(): boolean;
  warn(error: unknown): void;
}

/**
 * Looks for stored work when some is known to be due, so that an idle bot lets its database sleep.
 * It also looks on the hour, when housekeeping wakes the database, for work left by other processes.
 */
export class Poller {
  readonly #options: Options;
  #nextLookAt = 0;
  #ticksToSkip = 0;
  #looking: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(options: Options) {
    this.#options = options;
  }

  start(): void {
    this.#timer = setInterval(() => this.#tick(), this.#options.tickMs);
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#looking;
  }

  lookAt(time: number): void {
    this.#nextLookAt = Math.min(this.#nextLookAt, time);
  }

  /** Work that failed is still stored, so a look after a pause finds it. */
  backOff(error: unknown): void {
    if (this.#ticksToSkip <= 0) this.#options.warn(error);
    this.#ticksToSkip = TICKS_AFTER_FAILURE;
    this.#nextLookAt = 0;
  }

  #tick(): void {
    const { now, look, isUrgent } = this.#options;
    if (this.#ticksToSkip-- > 0 || this.#looking) return;
    if (now() < this.#nextLookAt && !isUrgent?.()) return;
    this.#nextLookAt = (Math.floor(now() / HOUR_MS) + 1) * HOUR_MS;
    this.#looking = look()
      .catch((error: unknown) => this.backOff(error))
      .finally(() => {
        this.#looking = undefined;
      });
  }
}
