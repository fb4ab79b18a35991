// Keeps the live cards up to date. A card is drawn from the database at the moment of sending, by
// one process and one edit at a time.
import type { Logger } from 'pino';
import { CARD_DAYS_KEPT, type Card, type CardToken } from '../../cards/card.js';
import { DAY_MS, dayOf, MINUTE_MS } from '../../game/time/calendar.js';
import type { CardFollower, CardSender, DrawCard } from '../../protocol/card.js';
import type { Cards, ClaimedCard, ReleasedCard } from '../../store/cards/cards.js';
import { Poller } from '../poller.js';
import { afterEdit, neededEdit, pauseAfter, released } from './edits.js';

export const CARD_EDIT_GAP_MS = 2000;

/** Longer than any edit takes. After this, another process may take the card over. */
const CLAIM_MS = 30_000;
const MAX_CONCURRENT_EDITS = 20;
/** During a deploy, the old process may store cards after this one has started. */
const DEPLOY_MS = 30 * MINUTE_MS;

interface Dependencies {
  readonly store: Cards;
  readonly sender: Pick<CardSender, 'edit'>;
  readonly draw: DrawCard;
  readonly log: Logger;
  /** The least time between two edits of one card. */
  readonly gapMs: number;
  now(): number;
}

export class LiveCards implements CardFollower {
  readonly #dependencies: Dependencies;
  readonly #poller: Poller;
  readonly #editing = new Set<Promise<void>>();
  readonly #startedAt: number;
  #prunedOn = 0;
  /** How far Discord's clock is ahead of the host's, if that is over a minute. */
  #skewMs = 0;

  constructor(dependencies: Dependencies) {
    const { gapMs, log, now } = dependencies;
    this.#dependencies = dependencies;
    this.#startedAt = now();
    this.#poller = new Poller({
      tickMs: Math.max(10, gapMs / 10),
      now: () => this.#now(),
      look: () => this.#look(),
      warn: (err) => log.warn({ err }, 'A live card could not be updated. The bot keeps trying'),
    });
  }

  start(): void {
    this.#poller.start();
  }

  async stop(): Promise<void> {
    await this.#poller.stop();
    await Promise.all(this.#editing);
  }

  wake(): void {
    this.#poller.lookAt(0);
  }

  async follow(cardId: string, token: CardToken): Promise<void> {
    const skewMs = token.at - this.#dependencies.now();
    this.#skewMs = Math.abs(skewMs) > MINUTE_MS ? skewMs : 0;
    await this.#dependencies.store.keepToken(cardId, token);
    this.wake();
  }

  #now(): number {
    return this.#dependencies.now() + this.#skewMs;
  }

  async #look(): Promise<void> {
    const { store } = this.#dependencies;
    const now = this.#now();
    if (now < this.#startedAt + DEPLOY_MS) this.#poller.lookAt(now + MINUTE_MS);
    const room = MAX_CONCURRENT_EDITS - this.#editing.size;
    // The poller is woken again when one of the running edits ends.
    if (room === 0) return;

    const dueAt = await store.nextDueAt();
    this.#poller.lookAt(dueAt);
    if (dueAt <= now) {
      for (const claimed of await store.claim(now, now + CLAIM_MS, room)) this.#begin(claimed);
    }
    if (this.#prunedOn === dayOf(now)) return;
    await store.deleteIdleSince(now - CARD_DAYS_KEPT * DAY_MS);
    this.#prunedOn = dayOf(now);
  }

  /** Nothing waits for it, so a slow edit holds up no other card. */
  #begin(claimed: ClaimedCard): void {
    const editing = this.#update(claimed.card)
      .then((card) => this.#dependencies.store.release(claimed, card))
      .catch((error: unknown) => this.#poller.backOff(error))
      .finally(() => {
        this.#editing.delete(editing);
        this.wake();
      });
    this.#editing.add(editing);
  }

  async #update(card: Card): Promise<ReleasedCard> {
    const { draw, sender, gapMs } = this.#dependencies;
    const drawn = await draw(card.id, this.#now());
    const edit = drawn && neededEdit(card, drawn, this.#now());
    if (!edit) return released(card, drawn, this.#now());
    const result = await sender.edit(edit.route, edit.message);
    const busyUntil = this.#now() + pauseAfter(card, result, gapMs);
    return released(afterEdit(card, edit, result), drawn, busyUntil);
  }
}
