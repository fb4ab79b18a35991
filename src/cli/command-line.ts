// Reads the arguments. Each subcommand loads only its own code.
import { parseArgs } from 'node:util';
import { SetupProblem } from '../protocol/errors.js';
import { packageVersion, program } from '../runtime.js';

const USAGE = `hanoi-bot: a Tower of Hanoi bot for Discord

  hanoi-bot                               Start the bot
  hanoi-bot demo [--port N]               Try it in a browser, without a token
  hanoi-bot check --disks N [FILE…]       Check move lists, without Discord. It has its own --help
  hanoi-bot backup FILE                   Copy the SQLite database, also while the bot runs
  hanoi-bot copy FROM_URL TO_URL          Copy everything into an empty database
  hanoi-bot unregister global|SERVER_ID   Remove leftover commands from Discord
  hanoi-bot --help | --version

In a clone, write "npm start --" for "hanoi-bot", and "npm run demo --" for "hanoi-bot demo".

Settings come from the environment or from .env. Only DISCORD_TOKEN is required. The others are
DISCORD_GUILD_ID, DISCORD_LOCALE, DATABASE_URL, PGPASSWORD, DISCORD_API_URL, LOG_LEVEL, PUBLIC_URL,
PORT, HEALTH_PORT, HEALTH_HOST, SHARD_COUNT and SHARD_IDS: see docs/hosting.md.`;

export async function runCommandLine(args: string[]): Promise<void> {
  const { values, positionals } = readArguments(args);
  if (values.help) return console.log(USAGE);
  if (values.version) return console.log(packageVersion());

  // Databases and backups hold members' ids and names, so they are for this account alone.
  process.umask(0o077);
  const [name = 'start', first = '', second = ''] = positionals;
  if (values.port !== undefined && name !== 'demo') {
    throw usageProblem('--port belongs to the demo. For the bot’s health check, set PORT.');
  }
  switch (`${name}/${positionals.slice(1).length}`) {
    case 'start/0':
      return (await import('./start.js')).start();
    case 'demo/0':
      return (await import('./demo.js')).demo(values.port);
    case 'backup/1':
      return (await import('./backup.js')).backup(first);
    case 'copy/2':
      return (await import('./copy.js')).copy(first, second);
    case 'unregister/1':
      return (await import('./unregister.js')).unregister(first);
    default:
      throw new SetupProblem(`${argumentProblem(name)}\n\n${USAGE}`);
  }
}

function readArguments(args: string[]): {
  values: { help?: boolean; version?: boolean; port?: string };
  positionals: string[];
} {
  const options = {
    help: { type: 'boolean', short: 'h' },
    version: { type: 'boolean', short: 'v' },
    port: { type: 'string' },
  } as const;
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw usageProblem(`${(error as Error).message.split('. ')[0]}.`);
  }
}

/** The arguments are not repeated, since a URL among them may hold a password. */
function argumentProblem(name: string): string {
  return ['start', 'demo', 'backup', 'copy', 'unregister'].includes(name)
    ? `${name} was given the wrong number of arguments.`
    : 'There is no such command.';
}

function usageProblem(cause: string): SetupProblem {
  return new SetupProblem(`${cause}\nSee: ${program} --help`);
}
