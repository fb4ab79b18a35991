import {
  Client,
  Events,
  GatewayIntentBits,
  type Guild,
  Options,
  SimpleShardingStrategy,
} from 'discord.js';
import type { Logger } from 'pino';
import { restOptions } from '../rest/rest.js';
import { DEFAULT_TIMING } from '../rest/timing.js';
import type { Account, Shards } from './login.js';
import { budgetedLogins } from './login-budget.js';

/** The only intent is Guilds, for joining and leaving. The bot reads no cache. */
export function createClient(account: Account, shards: Shards, log: Logger): Client {
  // discord.js would read these itself, and in another format than the bot's settings.
  delete process.env.SHARDS;
  delete process.env.SHARD_COUNT;
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: shards.ids,
    shardCount: shards.count,
    rest: restOptions(account, DEFAULT_TIMING.requestMs),
    ws: {
      buildIdentifyThrottler: budgetedLogins(shards.count, log),
      buildStrategy: (manager) => new PersistentShards(manager),
    },
    makeCache: Options.cacheWithLimits({
      GuildEmojiManager: 0,
      GuildMemberManager: 0,
      GuildScheduledEventManager: 0,
      GuildStickerManager: 0,
      MessageManager: 0,
      PresenceManager: 0,
      StageInstanceManager: 0,
      ThreadManager: 0,
      ThreadMemberManager: 0,
      UserManager: 0,
      VoiceStateManager: 0,
    }),
  });
  // discord.js allows no limit on its caches of servers, channels and roles, so each server is
  // dropped as it arrives. Interactions from a server that is not cached still work.
  const forget = ({ id }: Guild): void => {
    client.guilds.cache.delete(id);
    client.channels.cache.clear();
  };
  return client.on(Events.GuildAvailable, forget).on(Events.GuildCreate, forget);
}

/** A shard whose first connection fails goes on trying, so that must not end the login. */
class PersistentShards extends SimpleShardingStrategy {
  override connect(): Promise<void> {
    // The error is also a `shardError` event, and a fatal one a `shardDisconnect`.
    return super.connect().catch(() => {});
  }
}
