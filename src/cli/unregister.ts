import { connectionProblem } from '../bot/gateway/problems.js';
import { CommandList, isNotInServer, ownApplication } from '../bot/registration/command-list.js';
import { Rest } from '../bot/rest/rest.js';
import { loadEnvironment, readAccount, readServerId } from '../config.js';
import { SetupProblem } from '../protocol/errors.js';

export async function unregister(scope: string): Promise<void> {
  const serverId = scope.toLowerCase() === 'global' ? undefined : readServerId('SERVER_ID', scope);
  const account = readAccount(loadEnvironment());
  const rest = new Rest(account).bot;
  try {
    const { id } = await ownApplication(rest);
    const changed = await new CommandList(rest, id, serverId).replace([]);
    console.log(changed ? 'The commands are removed.' : 'No commands are registered there.');
  } catch (error) {
    if (isNotInServer(error)) throw new SetupProblem(`The bot is not in server ${serverId}.`);
    throw connectionProblem(error, account);
  }
}
