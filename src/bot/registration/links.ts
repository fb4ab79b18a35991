import { ApplicationIntegrationType, OAuth2Scopes, PermissionFlagsBits } from 'discord.js';

const { ViewChannel, SendMessages, EmbedLinks, AttachFiles } = PermissionFlagsBits;

/** Adds the bot to a server. Only the daily post needs View Channel and Send Messages. */
export function inviteLink(applicationId: string): string {
  return authorizeLink({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: String(ViewChannel | SendMessages | EmbedLinks | AttachFiles),
    // New applications allow user installs too, and those never add the bot.
    integration_type: String(ApplicationIntegrationType.GuildInstall),
  });
}

/** Adds the commands to a member's own account, for use in any chat. */
export function userInstallLink(applicationId: string): string {
  return authorizeLink({
    client_id: applicationId,
    integration_type: String(ApplicationIntegrationType.UserInstall),
    scope: OAuth2Scopes.ApplicationsCommands,
  });
}

function authorizeLink(query: Record<string, string>): string {
  return `https://discord.com/oauth2/authorize?${new URLSearchParams(query)}`;
}
