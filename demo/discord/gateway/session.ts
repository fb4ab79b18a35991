import { type GatewayDispatchEvents, GatewayOpcodes } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import { shardOf } from '../snowflake.js';

const REPLAYABLE_EVENTS = 500;

/** One shard's stream of events, which outlives a connection so that it can be resumed. */
export class Session {
  private sequence = 0;
  private readonly recent = new Map<number, string>();

  constructor(
    readonly id: string,
    readonly intents: number,
    readonly shard: [id: number, count: number],
    public socket: WebSocket | undefined,
  ) {}

  holds(guildId: string | null): boolean {
    return shardOf(guildId, this.shard[1]) === this.shard[0];
  }

  dispatch(event: GatewayDispatchEvents, data: object): void {
    const s = ++this.sequence;
    const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, t: event, s, d: data });
    this.recent.set(s, frame);
    this.recent.delete(s - REPLAYABLE_EVENTS);
    this.socket?.send(frame);
  }

  /** Replays what came after `lastSeen`, or returns false if some of that is gone. */
  resume(socket: WebSocket, lastSeen: number): boolean {
    if (lastSeen !== this.sequence && !this.recent.has(lastSeen + 1)) return false;
    this.socket = socket;
    for (const [sequence, frame] of this.recent) if (sequence > lastSeen) socket.send(frame);
    return true;
  }
}
