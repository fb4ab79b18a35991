// https://discord.com/developers/docs/resources/message#allowed-mentions-object
import {
  type APIAllowedMentions,
  type APIMessage,
  AllowedMentionsTypes as Kind,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import type { Channel, Guilds } from './guilds.js';
import { grants } from './permissions.js';

/** Someone whom a new message notified. An edit notifies nobody. */
export interface Ping {
  messageId: string;
  kind: 'user' | 'role' | 'everyone';
  /** Of the user, the role or the guild. */
  id: string;
}

function idsIn(content: string, pattern: RegExp): string[] {
  return [...new Set(Array.from(content.matchAll(pattern), ([, id = '']) => id))];
}

/** A mention that is not allowed to ping is still displayed, and the bot gets no error. */
export function pingsOf(
  message: APIMessage,
  given: APIAllowedMentions | null | undefined,
  channel: Channel,
  guilds: Guilds,
): Ping[] {
  const { id: messageId, content, webhook_id } = message;
  if (!content.includes('@')) return [];
  const byDefault = webhook_id ? [Kind.User] : [Kind.User, Kind.Role, Kind.Everyone];
  const { parse, users, roles }: APIAllowedMentions = given ?? { parse: byDefault };
  const mayPingAll = grants(channel.appPermissions, PermissionFlagsBits.MentionEveryone);
  const [everyone, ...otherRoles] = guilds.roles(channel.guildId);

  const userIds = idsIn(content, /<@!?(\d+)>/g).filter(
    (id) => parse?.includes(Kind.User) || users?.includes(id),
  );
  const roleIds = idsIn(content, /<@&(\d+)>/g)
    .filter((id) => parse?.includes(Kind.Role) || roles?.includes(id))
    .filter((id) => otherRoles.some((role) => role.id === id && (role.mentionable || mayPingAll)));
  const pingsAll = mayPingAll && parse?.includes(Kind.Everyone) && /@(everyone|here)/.test(content);
  return [
    ...userIds.map((id): Ping => ({ messageId, kind: 'user', id })),
    ...roleIds.map((id): Ping => ({ messageId, kind: 'role', id })),
    ...(pingsAll && everyone ? [{ messageId, kind: 'everyone' as const, id: everyone.id }] : []),
  ];
}
