// https://discord.com/developers/docs/events/gateway
import {
  type APIUser,
  GatewayCloseCodes as Close,
  GatewayDispatchEvents as Dispatch,
  type GatewayIdentifyData,
  type GatewayResumeData,
  type GatewaySendPayload,
  GatewayIntentBits as Intent,
  GatewayOpcodes as Op,
} from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import type { NextId } from '../snowflake.js';
import { APPLICATION_ID } from '../state/identity.js';
import { Session } from './session.js';

const PRIVILEGED_INTENTS = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const SESSION_ENDING_CODES = [1000, 1001, Close.InvalidSeq, Close.SessionTimedOut];
const HEARTBEAT_MS = 41_250;
const MAX_PAYLOAD_BYTES = 4096;

export interface Identify {
  intents: number;
  shard: [id: number, count: number];
}

interface GatewayOptions {
  url: string;
  bot: APIUser;
  guildIds: readonly string[];
  logins: number;
  nextId: NextId;
  acceptsToken(token: string): boolean;
  onRejection(code: number, reason: string): void;
}

function send(socket: WebSocket, op: Op, d: unknown = null): void {
  socket.send(JSON.stringify({ op, d, s: null, t: null }));
}

function decode(text: string): GatewaySendPayload | undefined {
  try {
    return Buffer.byteLength(text) > MAX_PAYLOAD_BYTES ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

function guildPayload(id: string): object {
  const lists = { roles: [], channels: [], threads: [], members: [], emojis: [], stickers: [] };
  return { id, name: 'Stand-in server', joined_at: new Date().toISOString(), ...lists };
}

/** The bot's connections, and the guilds they are told about. */
export class Gateway {
  readonly identifies: Identify[] = [];
  private readonly sockets = new Set<WebSocket>();
  private readonly guilds: Map<string, { available: boolean }>;
  /** Newest first. */
  private sessions: Session[] = [];

  constructor(private readonly options: GatewayOptions) {
    this.guilds = new Map(options.guildIds.map((id) => [id, { available: true }]));
  }

  get loginsRemaining(): number {
    return Math.max(0, this.options.logins - this.identifies.length);
  }

  accept(socket: WebSocket): void {
    this.sockets.add(socket);
    socket.on('error', () => socket.terminate());
    socket.on('message', (data) => this.receive(socket, decode(String(data))));
    socket.on('close', (code) => this.detach(socket, code));
    send(socket, Op.Hello, { heartbeat_interval: HEARTBEAT_MS });
  }

  connectedShards(): number[] {
    const ids = this.sessions.filter(({ socket }) => socket).map(({ shard }) => shard[0]);
    return [...new Set(ids)].sort((a, b) => a - b);
  }

  /** A session that is between connections keeps the event for its resume. */
  dispatch(guildId: string | null, event: Dispatch, data: object): void {
    const holders = this.sessions.filter((session) => session.holds(guildId));
    (holders.find(({ socket }) => socket) ?? holders[0])?.dispatch(event, data);
  }

  hasGuild(id: string): boolean {
    return this.guilds.has(id);
  }

  addGuild(id: string): void {
    const returning = this.guilds.has(id) && { unavailable: false };
    this.guilds.set(id, { available: true });
    this.announce(id, Dispatch.GuildCreate, { ...guildPayload(id), ...returning });
  }

  removeGuild(id: string): void {
    this.guilds.delete(id);
    this.announce(id, Dispatch.GuildDelete, { id });
  }

  guildOutage(id: string): void {
    this.guilds.set(id, { available: false });
    this.announce(id, Dispatch.GuildDelete, { id, unavailable: true });
  }

  /** Without a code, the connections break off as when a network fails. */
  drop(code?: number): void {
    for (const socket of this.sockets) {
      this.detach(socket, code);
      if (code === undefined) socket.terminate();
      else socket.close(code);
    }
  }

  askToReconnect(): void {
    for (const socket of this.sockets) this.dismiss(socket, Op.Reconnect, null);
  }

  invalidateSessions(resumable: boolean): void {
    for (const socket of this.sockets) this.dismiss(socket, Op.InvalidSession, resumable);
    if (!resumable) this.sessions = [];
  }

  private dismiss(socket: WebSocket, op: Op, data: boolean | null): void {
    const session = this.sessionOn(socket);
    if (session) session.socket = undefined;
    send(socket, op, data);
  }

  private announce(guildId: string, event: Dispatch, data: object): void {
    for (const session of this.sessions) {
      if (session.holds(guildId) && session.intents & Intent.Guilds) session.dispatch(event, data);
    }
  }

  private sessionOn(socket: WebSocket): Session | undefined {
    return this.sessions.find((session) => session.socket === socket);
  }

  private detach(socket: WebSocket, code: number | undefined): void {
    if (socket.readyState === socket.CLOSED) this.sockets.delete(socket);
    const session = this.sessionOn(socket);
    if (!session) return;
    session.socket = undefined;
    if (code !== undefined && SESSION_ENDING_CODES.includes(code)) {
      this.sessions = this.sessions.filter((other) => other !== session);
    }
  }

  private reject(socket: WebSocket, code: Close, reason: string): void {
    if (code !== Close.AuthenticationFailed) this.options.onRejection(code, reason);
    socket.close(code, reason);
  }

  private receive(socket: WebSocket, payload: GatewaySendPayload | undefined): void {
    if (!payload) this.reject(socket, Close.DecodeError, 'Error while decoding payload.');
    else if (payload.op === Op.Heartbeat) send(socket, Op.HeartbeatAck);
    else if (payload.op === Op.Identify || payload.op === Op.Resume) {
      if (this.sessionOn(socket)) {
        this.reject(socket, Close.AlreadyAuthenticated, 'Already authenticated.');
      } else if (!this.options.acceptsToken(String(payload.d?.token).replace(/^Bot /, ''))) {
        this.reject(socket, Close.AuthenticationFailed, 'Authentication failed.');
      } else if (payload.op === Op.Identify) this.identify(socket, payload.d);
      else this.resume(socket, payload.d);
    } else if (!(payload.op in Op)) this.reject(socket, Close.UnknownOpcode, 'Unknown opcode.');
    else if (!this.sessionOn(socket)) {
      this.reject(socket, Close.NotAuthenticated, 'Not authenticated.');
    }
  }

  private identify(socket: WebSocket, { intents, shard = [0, 1] }: GatewayIdentifyData): void {
    this.identifies.push({ intents, shard });
    if (!Number.isInteger(intents) || intents < 0) {
      this.reject(socket, Close.InvalidIntents, 'Invalid intent(s).');
    } else if (intents & PRIVILEGED_INTENTS) {
      this.reject(socket, Close.DisallowedIntents, 'Disallowed intent(s).');
    } else if (!(shard.every(Number.isInteger) && shard[0] >= 0 && shard[0] < shard[1])) {
      this.reject(socket, Close.InvalidShard, 'Invalid shard.');
    } else this.begin(new Session(this.options.nextId(), intents, shard, socket));
  }

  private begin(session: Session): void {
    const others = this.sessions.filter((it) => it.socket || it.shard[0] !== session.shard[0]);
    this.sessions = [session, ...others];
    const guilds = [...this.guilds].filter(([id]) => session.holds(id));
    session.dispatch(Dispatch.Ready, {
      v: 10,
      user: this.options.bot,
      guilds: guilds.map(([id]) => ({ id, unavailable: true })),
      application: { id: APPLICATION_ID, flags: 0 },
      session_id: session.id,
      resume_gateway_url: this.options.url,
      shard: session.shard,
    });
    if (!(session.intents & Intent.Guilds)) return;
    for (const [id] of guilds.filter(([, { available }]) => available)) {
      session.dispatch(Dispatch.GuildCreate, { ...guildPayload(id), unavailable: false });
    }
  }

  private resume(socket: WebSocket, { session_id, seq }: GatewayResumeData): void {
    const session = this.sessions.find(({ id }) => id === session_id);
    if (session?.resume(socket, seq)) session.dispatch(Dispatch.Resumed, {});
    else send(socket, Op.InvalidSession, false);
  }
}
