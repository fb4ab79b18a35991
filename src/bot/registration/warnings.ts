// Mistakes of set-up that Discord accepts in silence.
import { ApplicationIntegrationType, OAuth2Scopes, type REST } from 'discord.js';
import type { Logger } from 'pino';
import { program } from '../../runtime.js';
import { type CommandList, ownApplication } from './command-list.js';

/** Each server costs a request. Leftovers arise during set-up, when the bot is in few servers. */
const SERVERS_INSPECTED = 25;

export async function warnOfPortalSettings(rest: REST, log: Logger): Promise<void> {
  const { interactions_endpoint_url, integration_types_config } = await ownApplication(rest);
  if (interactions_endpoint_url) {
    log.warn(
      'This application has an Interactions Endpoint URL, so Discord sends commands there and not to this bot. Clear it in the Developer Portal, under General Information.',
    );
  }
  // Every new application starts like this, and the invite link works all the same.
  const serverInstall = integration_types_config?.[ApplicationIntegrationType.GuildInstall];
  if (serverInstall?.oauth2_install_params?.scopes.includes(OAuth2Scopes.Bot) === false) {
    log.info(
      'Discord’s own install link adds the commands without the bot, which the daily post needs. Use the invite link above, or add the scope "bot" in the Developer Portal, under Installation, Guild Install.',
    );
  }
}

/** Commands in the scope that is not in use show up beside the registered ones. */
export async function warnOfLeftovers(
  listIn: (serverId: string | undefined) => CommandList,
  scope: { readonly serverId: string | undefined; readonly servers: readonly string[] },
  log: Logger,
): Promise<void> {
  const others = scope.serverId ? [undefined] : scope.servers.slice(0, SERVERS_INSPECTED);
  for (const other of others) {
    const names = await listIn(other).names();
    if (names.length === 0) continue;
    log.warn(
      `Leftover commands (${names.join(', ')}) are registered ${other ? `in server ${other}` : 'globally'}, so members may see them twice. To remove them: ${program} unregister ${other ?? 'global'}`,
    );
  }
}
