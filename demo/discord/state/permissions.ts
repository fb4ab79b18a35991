import { PermissionFlagsBits as Permission } from 'discord-api-types/v10';

/** What members and the bot may do in a new server. */
export const EVERYDAY_PERMISSIONS =
  Permission.ViewChannel |
  Permission.SendMessages |
  Permission.SendMessagesInThreads |
  Permission.EmbedLinks |
  Permission.AttachFiles |
  Permission.UseApplicationCommands |
  Permission.UseExternalApps;

export function grants(permissions: bigint, wanted: bigint): boolean {
  return (permissions & Permission.Administrator) !== 0n || (permissions & wanted) === wanted;
}
