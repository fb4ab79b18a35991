// https://discord.com/developers/docs/interactions/receiving-and-responding#interaction-object-resolved-data-structure
import {
  type APIAttachment,
  type APIUser,
  ApplicationCommandOptionType as OptionType,
} from 'discord-api-types/v10';
import type { Channel, Role } from '../state/guilds.js';
import { guildChannelFields, membership, type Seat } from './seat.js';

/** What the options of a command can point at. */
export interface Mentionables {
  seat: Seat;
  users: ReadonlyMap<string, APIUser>;
  channels(): readonly Channel[];
  roles(): readonly Role[];
  /** By the name of their option. */
  attachments: ReadonlyMap<string, APIAttachment>;
}

export interface OptionValue {
  type: OptionType;
  name: string;
  value: string | number | boolean;
}

function roleFields({ id, name, mentionable }: Role): object {
  const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
  const plain = { color: 0, colors, hoist: false, icon: null, unicode_emoji: null, flags: 0 };
  return { id, name, mentionable, managed: false, permissions: '0', position: 0, ...plain };
}

/** The objects behind the ids among a command's values. */
export function resolve(values: readonly OptionValue[], around: Mentionables): object | undefined {
  const { seat } = around;
  const pick = <T extends { id: string }>(
    type: OptionType,
    all: () => Iterable<T>,
    fields: (it: T) => object,
  ): object | undefined => {
    const ids = values.filter((it) => it.type === type).map(({ value }) => value);
    if (ids.length === 0) return undefined;
    const named = [...all()].filter(({ id }) => ids.includes(id));
    return Object.fromEntries(named.map((it) => [it.id, fields(it)]));
  };
  const users = (): Iterable<APIUser> => around.users.values();
  const files = (): Iterable<APIAttachment> => around.attachments.values();
  const resolved = {
    users: pick(OptionType.User, users, (user) => user),
    members: seat.guildId ? pick(OptionType.User, users, () => membership()) : undefined,
    channels: pick(OptionType.Channel, around.channels, (channel) => ({
      ...guildChannelFields(channel),
      permissions: String(seat.permissions),
      app_permissions: String(channel.appPermissions),
    })),
    roles: pick(OptionType.Role, around.roles, roleFields),
    attachments: pick(OptionType.Attachment, files, (file) => file),
  };
  return Object.values(resolved).some(Boolean) ? resolved : undefined;
}
