import { PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import type { StandIn } from '../discord/stand-in.js';
import { EVERYDAY_PERMISSIONS } from '../discord/state/permissions.js';
import { Visitor } from './visitor.js';

/** Gives the demo's server its channels, roles and members, with one of each kind to try. */
export function populate(discord: StandIn): Visitor[] {
  discord.generalChannel();
  discord.addChannel({ name: 'games' });
  discord.addChannel({
    name: 'no-bots',
    appPermissions: EVERYDAY_PERMISSIONS & ~Permission.SendMessages,
  });
  discord.addRole({ name: 'Players', mentionable: true });
  discord.addRole({ name: 'Staff', mentionable: false });
  return [
    new Visitor(discord, 'Player One', EVERYDAY_PERMISSIONS | Permission.ManageGuild),
    new Visitor(discord, 'Player Two', EVERYDAY_PERMISSIONS),
    new Visitor(discord, 'Player Three', EVERYDAY_PERMISSIONS),
  ];
}
