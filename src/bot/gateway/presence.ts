import { GatewayDispatchEvents } from 'discord.js';
import type { Gateway } from './gateway.js';
import type { Shards } from './login.js';

export interface PresenceListener {
  /** A shard has been given the full list of its servers. */
  shardReady(shardId: number): void;
  /** A server that was not on that list has added the bot. */
  serverJoined(serverId: string): void;
  serverLeft(serverId: string): void;
}

/**
 * The servers of which the bot is a member, as Discord last said. Interactions also come from
 * others, through a member's own install or one without the `bot` scope, so they count for nothing.
 */
export class Presence {
  /** Empty until the first shard is ready. */
  applicationId = '';
  readonly #gateway: Gateway;
  readonly #serversOf = new Map<number, Set<string>>();

  constructor(gateway: Gateway, listener: PresenceListener) {
    this.#gateway = gateway;
    gateway.on(GatewayDispatchEvents.Ready, ({ guilds, application }, shardId) => {
      this.applicationId = application.id;
      this.#serversOf.set(shardId, new Set(guilds.map(({ id }) => id)));
      listener.shardReady(shardId);
    });
    gateway.on(GatewayDispatchEvents.GuildCreate, ({ id }) => {
      if (this.isIn(id)) return;
      this.#listFor(id)?.add(id);
      listener.serverJoined(id);
    });
    gateway.on(GatewayDispatchEvents.GuildDelete, ({ id, unavailable }) => {
      if (unavailable) return;
      this.#listFor(id)?.delete(id);
      listener.serverLeft(id);
    });
  }

  get shards(): Shards {
    return this.#gateway.shards;
  }

  connectedShards(): number[] {
    return this.#gateway.connectedShards();
  }

  /** Includes servers that are unavailable in an outage. */
  serversOf(shardId: number): Iterable<string> {
    return this.#serversOf.get(shardId) ?? [];
  }

  isIn(serverId: string): boolean {
    return this.#listFor(serverId)?.has(serverId) ?? false;
  }

  #listFor(serverId: string): Set<string> | undefined {
    return this.#serversOf.get(Number(BigInt(serverId) >> 22n) % this.shards.count);
  }
}
