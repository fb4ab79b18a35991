// Mistakes of set-up that Discord accepts in silence.
import type { REST } from 'discord.js';
import type { Logger } from 'pino';
import { program } from '../../runtime.js';
import { type CommandList, ownApplication } from './command-list.js';

/** Each server costs a request. Leftovers arise during set-up, when the bot is in few servers. */
const SERVERS_INSPECTED = 25;

export async function warnOfEndpoint(rest: REST, log: Logger): Promise<void> {
  if (!(await ownApplication(rest)).interactions_endpoint_url) return;
  log.warn(
    'This application has an Interactions Endpoint URL, so Discord sends commands there and not to this bot. Clear it in the Developer Portal, under General Information.',
  );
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
