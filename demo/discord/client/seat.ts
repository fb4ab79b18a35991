import {
  type APIMessage,
  type APIUser,
  ChannelType,
  InteractionContextType as Context,
  ApplicationIntegrationType as Install,
  PermissionFlagsBits as Permission,
} from 'discord-api-types/v10';
import { type Channel, type Guilds, isThread, newChannel } from '../state/guilds.js';
import { EVERYDAY_PERMISSIONS, grants } from '../state/permissions.js';

export interface SeatOptions {
  /** Null for a DM with the bot. */
  guildId?: string | null;
  /** The id of a group DM, instead of a guild's. */
  groupDm?: string;
  channel?: 'text' | 'thread' | Channel;
  /** Who installed the application. By default the server, and in a group DM the user. */
  install?: 'server' | 'user' | 'both' | 'none';
  locale?: string;
  permissions?: bigint;
  /** By default the channel's. */
  appPermissions?: bigint;
  attachmentSizeLimit?: number;
}

/** A user in a channel, with what they and the bot may do there. */
export interface Seat {
  user: APIUser;
  guildId: string | null;
  channel: Channel;
  context: Context;
  installs: readonly Install[];
  locale: string;
  permissions: bigint;
  readonly appPermissions: bigint;
  attachmentSizeLimit: number;
}

/** Whose installs allow an interaction: a guild's id and a user's. */
export type InstallOwners = Partial<Record<Install, string>>;

const INSTALLS = {
  server: [Install.GuildInstall],
  user: [Install.UserInstall],
  both: [Install.GuildInstall, Install.UserInstall],
  none: [],
};

function channelOf(user: APIUser, options: SeatOptions, guilds: Guilds): Channel {
  const { groupDm, guildId, channel } = options;
  if (groupDm) return newChannel(groupDm, null, { type: ChannelType.GroupDM });
  if (typeof channel === 'object') return channel;
  if (guildId) return guilds.standardChannel(guildId, channel);
  return newChannel(String(BigInt(user.id) ^ (1n << 21n)), null, { type: ChannelType.DM });
}

export function seatFor(user: APIUser, options: SeatOptions, guilds: Guilds): Seat {
  const channel = channelOf(user, options, guilds);
  const outsideGuilds = options.groupDm ? Context.PrivateChannel : Context.BotDM;
  return {
    user,
    guildId: channel.guildId,
    channel,
    context: channel.guildId === null ? outsideGuilds : Context.Guild,
    installs: INSTALLS[options.install ?? (options.groupDm ? 'user' : 'server')],
    locale: options.locale ?? 'en-US',
    permissions: options.permissions ?? EVERYDAY_PERMISSIONS,
    get appPermissions() {
      return options.appPermissions ?? channel.appPermissions;
    },
    attachmentSizeLimit: options.attachmentSizeLimit ?? 10 * 1024 * 1024,
  };
}

/** A press is allowed by the install of the user whose command made the message. */
export function installOwners(seat: Seat, pressed?: APIMessage): InstallOwners {
  const userId =
    pressed?.interaction_metadata?.authorizing_integration_owners[Install.UserInstall] ??
    (seat.installs.includes(Install.UserInstall) && seat.user.id);
  const byServer =
    seat.installs.includes(Install.GuildInstall) && seat.context !== Context.PrivateChannel;
  return {
    ...(byServer && { [Install.GuildInstall]: seat.guildId ?? '0' }),
    ...(userId && { [Install.UserInstall]: userId }),
  };
}

export function isForcedPrivate({ guildId, installs, permissions }: Seat): boolean {
  const isExternal = guildId !== null && !installs.includes(Install.GuildInstall);
  return isExternal && !grants(permissions, Permission.UseExternalApps);
}

export function membership(permissions: bigint = EVERYDAY_PERMISSIONS): object {
  const joined_at = '2024-01-01T00:00:00.000Z';
  return { nick: null, roles: [], flags: 0, joined_at, permissions: String(permissions) };
}

export function guildChannelFields(channel: Channel): object {
  const { id, type, name, guildId, archived, locked } = channel;
  const thread = { thread_metadata: { archived, locked, auto_archive_duration: 1440 } };
  return { id, type, name, guild_id: guildId, ...(isThread(channel) && thread) };
}

/** The fields of an interaction that say who acted, and where. */
export function seatFields(seat: Seat, pressed?: APIMessage): object {
  const { user, guildId, channel, context } = seat;
  const everywhere = {
    context,
    channel_id: channel.id,
    locale: seat.locale,
    entitlements: [],
    app_permissions: String(seat.appPermissions),
    attachment_size_limit: seat.attachmentSizeLimit,
    authorizing_integration_owners: installOwners(seat, pressed),
  };
  if (guildId === null) {
    const recipients = context === Context.BotDM ? { recipients: [user] } : {};
    return { ...everywhere, channel: { id: channel.id, type: channel.type, ...recipients }, user };
  }
  return {
    ...everywhere,
    channel: guildChannelFields(channel),
    guild_id: guildId,
    guild_locale: 'en-US',
    member: { ...membership(seat.permissions), user, deaf: false, mute: false },
  };
}
