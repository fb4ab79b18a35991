import { ChannelType } from 'discord-api-types/v10';
import type { NextId } from '../snowflake.js';
import { EVERYDAY_PERMISSIONS } from './permissions.js';

/** A change to one of these fields holds from the next request on. */
export interface ChannelSettings {
  name: string;
  type: ChannelType;
  /** What the bot may do here. */
  appPermissions: bigint;
  /** Of a thread. */
  archived: boolean;
  locked: boolean;
}

export interface Channel extends ChannelSettings {
  readonly id: string;
  /** Null for a DM or a group DM. */
  readonly guildId: string | null;
}

export interface Role {
  readonly id: string;
  readonly guildId: string;
  name: string;
  mentionable: boolean;
}

const THREAD_TYPES = [
  ChannelType.AnnouncementThread,
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
];

export function isThread({ type }: Channel): boolean {
  return THREAD_TYPES.includes(type);
}

export function newChannel(
  id: string,
  guildId: string | null,
  settings: Partial<ChannelSettings>,
): Channel {
  const open = { appPermissions: EVERYDAY_PERMISSIONS, archived: false, locked: false };
  return { id, guildId, name: 'general', type: ChannelType.GuildText, ...open, ...settings };
}

/** The channels and roles of every guild, whether the bot is in it or not. */
export class Guilds {
  private readonly allChannels = new Map<string, Channel>();
  private readonly allRoles = new Map<string, Role>();
  private readonly deleted = new Set<string>();

  constructor(private readonly nextId: NextId) {}

  /** Every guild has a #general and a #thread, made when first asked for. */
  standardChannel(guildId: string, kind: 'text' | 'thread' = 'text'): Channel {
    const id = String(BigInt(guildId) ^ (kind === 'thread' ? 1n << 20n : 1n << 21n));
    const settings = kind === 'thread' ? { name: 'thread', type: ChannelType.PublicThread } : {};
    const channel = this.allChannels.get(id) ?? newChannel(id, guildId, settings);
    this.allChannels.set(id, channel);
    return channel;
  }

  addChannel(guildId: string, settings: Partial<ChannelSettings>): Channel {
    const channel = newChannel(this.nextId(), guildId, settings);
    this.allChannels.set(channel.id, channel);
    return channel;
  }

  addRole(guildId: string, name: string, mentionable: boolean): Role {
    const role = { id: this.nextId(), guildId, name, mentionable };
    this.allRoles.set(role.id, role);
    return role;
  }

  delete(id: string): void {
    this.deleted.add(id);
  }

  channel(id: string): Channel | undefined {
    return this.deleted.has(id) ? undefined : this.allChannels.get(id);
  }

  channels(guildId: string | null): Channel[] {
    return this.inGuild(guildId, this.allChannels);
  }

  /** The first is @everyone, which has the guild's own id. */
  roles(guildId: string | null): Role[] {
    if (guildId === null) return [];
    const everyone = { id: guildId, guildId, name: '@everyone', mentionable: false };
    return [everyone, ...this.inGuild(guildId, this.allRoles)];
  }

  private inGuild<T extends Channel | Role>(guildId: string | null, all: Map<string, T>): T[] {
    return [...all.values()].filter((it) => it.guildId === guildId && !this.deleted.has(it.id));
  }
}
