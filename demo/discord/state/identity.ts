import type { APIUser, UserFlags } from 'discord-api-types/v10';

export const APPLICATION_ID = '1000000000000000001';
export const DEFAULT_GUILD_ID = '1100000000000000000';

const NO_FLAGS = 0 as UserFlags;

export function userNamed(id: string, name: string): APIUser {
  const username = name.toLowerCase().replace(/[^a-z0-9]/g, '') || `user${id.slice(-6)}`;
  const plain = { avatar: null, primary_guild: null, flags: NO_FLAGS, public_flags: NO_FLAGS };
  return { id, username, global_name: name, discriminator: '0', ...plain };
}

export function botUser(name: string): APIUser {
  return { ...userNamed(APPLICATION_ID, name), username: name, global_name: null, bot: true };
}

export function displayName(user: APIUser): string {
  return user.global_name ?? user.username;
}
