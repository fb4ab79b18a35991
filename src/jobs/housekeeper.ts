import type { Logger } from 'pino';
import type { Presence, PresenceListener } from '../bot/gateway/presence.js';
import { HOUR_MS } from '../game/time/calendar.js';
import type { Retention } from '../store/places/retention.js';
import { reconcile } from './expiry.js';

/**
 * Tells the store which servers the bot is in and which places are in use, and has old data deleted:
 * at login and hourly.
 */
export class Housekeeper implements PresenceListener {
  readonly #retention: Retention;
  readonly #now: () => number;
  readonly #log: Logger;
  readonly #shardsDue = new Set<number>();
  readonly #usedPlaces = new Set<string>();
  #presence: Presence | undefined;
  #timer: NodeJS.Timeout | undefined;
  #chores: Promise<void> = Promise.resolve();

  constructor(retention: Retention, now: () => number, log: Logger) {
    this.#retention = retention;
    this.#now = now;
    this.#log = log;
  }

  start(presence: Presence): void {
    this.#presence = presence;
    this.#do(() => this.#retention.sweep(this.#now()));
    // Just after the hour, so that the hashes of used daily attempts go at midnight.
    const untilNextRound = HOUR_MS - (this.#now() % HOUR_MS) + 1000;
    this.#timer = setTimeout(() => {
      this.start(presence);
      // Only a connected shard's list can be trusted.
      for (const shardId of presence.connectedShards()) this.shardReady(shardId);
    }, untilNextRound);
  }

  stop(): Promise<void> {
    clearTimeout(this.#timer);
    this.#do(() => this.#recordUse());
    return this.#chores;
  }

  shardReady(shardId: number): void {
    this.#shardsDue.add(shardId);
    this.#do(() => this.#reconcile());
  }

  serverJoined(serverId: string): void {
    const presence = this.#presence;
    if (presence) this.#do(() => this.#retention.serversJoined([serverId], presence.applicationId));
  }

  serverLeft(serverId: string): void {
    this.#do(() => this.#retention.serverLeft(serverId, this.#now()));
  }

  /** Kept for the next round, so that a command that needs no database touches none. */
  placeUsed(placeId: string): void {
    this.#usedPlaces.add(placeId);
  }

  async #recordUse(): Promise<void> {
    const placeIds = [...this.#usedPlaces];
    await this.#retention.placesUsed(placeIds, this.#now());
    for (const placeId of placeIds) this.#usedPlaces.delete(placeId);
  }

  async #reconcile(): Promise<void> {
    const presence = this.#presence;
    await this.#recordUse();
    const shardIds = [...this.#shardsDue];
    if (!presence || shardIds.length === 0) return;
    this.#shardsDue.clear();
    const membership = {
      applicationId: presence.applicationId,
      shards: { count: presence.shards.count, ids: shardIds },
      serverIds: shardIds.flatMap((shardId) => [...presence.serversOf(shardId)]),
      isIn: (serverId: string) => presence.isIn(serverId),
    };
    await reconcile({ retention: this.#retention, membership, now: this.#now(), log: this.#log });
  }

  /** In order, so that leaving and rejoining cannot swap. The next round mends what fails. */
  #do(chore: () => Promise<void>): void {
    this.#chores = this.#chores
      .then(chore)
      .catch((err: unknown) => this.#log.warn({ err }, 'Housekeeping failed'));
  }
}
