import { EventEmitter } from 'node:events';
import {
  type APIApplicationCommand,
  type APIMessage,
  type APIUser,
  GatewayCloseCodes,
  GatewayDispatchEvents,
} from 'discord-api-types/v10';
import { WebSocketServer } from 'ws';
import { listenOnLoopback } from '../loopback.js';
import { Member } from './client/member.js';
import { type SeatOptions, seatFor } from './client/seat.js';
import type { Failure } from './failures.js';
import { FileHost, type StoredFile } from './files.js';
import { Gateway, type Identify } from './gateway/gateway.js';
import { globalLimit } from './global-limit.js';
import { Interactions } from './interactions/interactions.js';
import type { Line } from './line.js';
import { restApp } from './rest.js';
import { snowflakes } from './snowflake.js';
import { type Channel, type ChannelSettings, Guilds, type Role } from './state/guilds.js';
import { APPLICATION_ID, botUser, DEFAULT_GUILD_ID, userNamed } from './state/identity.js';
import type { Ping } from './state/mentions.js';
import { type Edit, Messages } from './state/messages.js';
import { Posts } from './state/posts.js';
import { type CommandDefinition, Registry } from './state/registry.js';
import { type LoggedRequest, type Rejection, Traffic } from './traffic.js';

export type { Member } from './client/member.js';
export type { Answer } from './interactions/answer.js';

export interface StandInOptions {
  token?: string;
  botName?: string;
  /** The clock for ids and for the expiry of tokens and nonces. Deadlines and rate limits use real time. */
  now?: () => number;
  /** The number of shards that the API recommends. */
  shards?: number;
  /** The ids of the guilds that the bot is in. */
  guilds?: string[];
  deadlineMs?: number;
  /** Whether the application allows user installs. */
  userInstalls?: boolean;
  /** The global limit on requests with the bot's token. */
  requestsPerSecond?: number;
  /** As at Discord, setting it stops delivery over the gateway. It is never called. */
  interactionsEndpointUrl?: string;
  loginsRemaining?: number;
  /** False, for benchmarks, keeps no messages, files or requests, and only the latest tokens. */
  keepHistory?: boolean;
}

export interface StandIn {
  readonly apiUrl: string;
  readonly token: string;
  readonly applicationId: string;
  /** The first guild. */
  readonly guildId: string;
  readonly requests: LoggedRequest[];
  /** The requests that were refused because the bot made a mistake. */
  readonly rejections: Rejection[];
  readonly line: Line;
  readonly identifies: Identify[];
  readonly pings: Ping[];
  connectedShards(): number[];

  commands(guildId?: string): APIApplicationCommand[];
  allowUserInstalls(allow: boolean): void;
  setCommands(list: readonly CommandDefinition[], guildId?: string): void;

  /** Pass an earlier member's id for the same person in another place, or under a new name. */
  member(options: SeatOptions & { id?: string; name: string }): Member;
  message(id: string): APIMessage | undefined;
  /** Oldest first, from all channels or one. */
  messages(channelId?: string): APIMessage[];
  /** Oldest first. */
  edits(messageId: string): Edit[];
  files(message: APIMessage): Pick<StoredFile, 'name' | 'description' | 'bytes'>[];
  download(attachmentId: string): StoredFile | undefined;
  /** Calls back when a message or a list of commands changes. Returns a function that unsubscribes. */
  onChange(listener: () => void): () => void;

  /** These default to the first guild. To change a channel or role, assign to its fields. */
  generalChannel(guildId?: string): Channel;
  addChannel(settings: Partial<ChannelSettings> & { name: string; guildId?: string }): Channel;
  addRole(settings: { name: string; mentionable?: boolean; guildId?: string }): Role;
  channels(guildId?: string): Channel[];
  roles(guildId?: string): Role[];
  deleteChannel(id: string): void;

  /** Sends the latest interaction's event again, answered or not. */
  repeatLastInteraction(): void;
  dropGateway(code?: number): void;
  askToReconnect(): void;
  invalidateSession(resumable: boolean): void;
  refuseGateway(refuse: boolean): void;
  resetToken(): void;
  failNext(failure: Failure): void;
  deleteMessage(id: string): void;
  addGuild(id: string): void;
  removeGuild(id: string): void;
  guildOutage(id: string): void;
  /** Any other event of a guild, sent as it is given. */
  dispatch(guildId: string, event: GatewayDispatchEvents, data: object): void;
  close(): Promise<void>;
}

/** Starts a strict imitation of Discord's gateway and REST API on 127.0.0.1. */
export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  const {
    token = 'stand-in-token',
    guilds: guildIds = [DEFAULT_GUILD_ID],
    keepHistory = true,
  } = options;
  const { deadlineMs = 3000, interactionsEndpointUrl = null, now = Date.now } = options;
  const loopback = await listenOnLoopback(0);
  const gatewayUrl = loopback.origin.replace('http', 'ws');
  const guildId = guildIds[0] ?? DEFAULT_GUILD_ID;
  const bot = botUser(options.botName ?? 'Bot');
  const nextId = snowflakes(now);
  const users = new Map<string, APIUser>();
  const events = new EventEmitter().setMaxListeners(0);
  const changed = (): void => void events.emit('change');
  let tokenWasReset = false;
  let refusingGateway = false;
  const acceptsToken = (given: string): boolean => !tokenWasReset && given === token;

  const traffic = new Traffic(keepHistory);
  const host = new FileHost(loopback.origin, nextId, keepHistory);
  const guilds = new Guilds(nextId);
  const messages = new Messages({ host, guilds, keepHistory, now, changed });
  const registry = new Registry(nextId, changed);
  registry.allowUserInstalls(options.userInstalls ?? false);
  const gateway = new Gateway({
    url: gatewayUrl,
    bot,
    guildIds,
    logins: options.loginsRemaining ?? 1000,
    nextId,
    acceptsToken,
    onRejection: (code, reason) =>
      traffic.rejections.push({ method: 'GATEWAY', path: '/', code, reason }),
  });
  const interactions = new Interactions(
    { bot, messages, nextId, deadlineMs, now },
    (place, interaction) => {
      if (interactionsEndpointUrl !== null) return;
      gateway.dispatch(place, GatewayDispatchEvents.InteractionCreate, interaction);
    },
    keepHistory,
  );

  loopback.serve(
    restApp({
      bot,
      gateway,
      gatewayUrl,
      host,
      interactions,
      registry,
      posts: new Posts({
        bot,
        guilds,
        messages,
        nextId,
        now,
        hasBot: (id) => gateway.hasGuild(id),
      }),
      countRequest: globalLimit(options.requestsPerSecond ?? 50),
      traffic,
      shards: options.shards ?? 1,
      interactionsEndpointUrl,
      acceptsToken,
    }),
  );
  const sockets = new WebSocketServer({ noServer: true });
  loopback.server.on('upgrade', (request, stream, head) => {
    // Only browsers send an Origin header, and web pages must not reach the gateway.
    if (refusingGateway || request.headers.origin) stream.destroy();
    else sockets.handleUpgrade(request, stream, head, (socket) => gateway.accept(socket));
  });

  return {
    apiUrl: `${loopback.origin}/api`,
    token,
    applicationId: APPLICATION_ID,
    guildId,
    requests: traffic.requests,
    rejections: traffic.rejections,
    line: traffic.line,
    identifies: gateway.identifies,
    pings: messages.pings,
    connectedShards: () => gateway.connectedShards(),
    commands: (scope) => registry.list(scope),
    allowUserInstalls: (allow) => registry.allowUserInstalls(allow),
    setCommands: (list, scope) => registry.set(list, scope),
    member({ id = nextId(), name, ...seatOptions }) {
      const user = userNamed(id, name);
      users.set(id, user);
      const seat = seatFor(user, { guildId, ...seatOptions }, guilds);
      return new Member({ interactions, registry, host, users, guilds }, seat);
    },
    message: (id) => messages.get(id),
    messages: (channelId) =>
      messages.all().filter((it) => !channelId || it.channel_id === channelId),
    edits: (id) => messages.edits(id),
    files: (message) =>
      messages.files(message).map(({ name, description, bytes }) => ({ name, description, bytes })),
    download: (id) => host.download(id),
    onChange(listener) {
      events.on('change', listener);
      return () => void events.off('change', listener);
    },
    generalChannel: (place = guildId) => guilds.standardChannel(place),
    addChannel: ({ guildId: place = guildId, ...settings }) => guilds.addChannel(place, settings),
    addRole: ({ guildId: place = guildId, name, mentionable = true }) =>
      guilds.addRole(place, name, mentionable),
    channels: (place = guildId) => guilds.channels(place),
    roles: (place = guildId) => guilds.roles(place),
    deleteChannel(id) {
      guilds.delete(id);
      for (const it of messages.all()) if (it.channel_id === id) messages.delete(it.id);
    },
    repeatLastInteraction: () => interactions.repeatLast(),
    dropGateway: (code) => gateway.drop(code),
    askToReconnect: () => gateway.askToReconnect(),
    invalidateSession: (resumable) => gateway.invalidateSessions(resumable),
    refuseGateway(refuse) {
      refusingGateway = refuse;
    },
    resetToken() {
      tokenWasReset = true;
      gateway.drop(GatewayCloseCodes.AuthenticationFailed);
    },
    failNext: (failure) => traffic.failures.plan(failure),
    deleteMessage: (id) => messages.delete(id),
    addGuild: (id) => gateway.addGuild(id),
    removeGuild: (id) => gateway.removeGuild(id),
    guildOutage: (id) => gateway.guildOutage(id),
    dispatch: (guildId, event, data) => gateway.dispatch(guildId, event, data),
    async close() {
      refusingGateway = true;
      interactions.abandonAll();
      gateway.drop();
      await loopback.close();
    },
  };
}
