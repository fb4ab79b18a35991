import { existsSync, readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { parse } from 'dotenv';
import type { LevelWithSilent } from 'pino';
import type { Account, Shards } from './bot/gateway/login.js';
import { shardsFrom } from './bot/gateway/login.js';
import { SetupProblem } from './protocol/errors.js';
import { demoCommand } from './runtime.js';
import { type Location, readLocation } from './store/location.js';
import { LOCALES } from './text/catalogue.js';

export interface Settings {
  readonly account: Account;
  readonly serverId: string | undefined;
  readonly database: Location;
  /** The one locale in which to answer everybody. */
  readonly locale: string | undefined;
  readonly logLevel: LevelWithSilent;
  readonly shards: Shards | undefined;
  /** HEALTH_HOST and HEALTH_PORT, for the host's own monitoring. */
  readonly health: { readonly host: string; readonly port: number } | undefined;
  /** PORT, which is served on all addresses. */
  readonly platformPort: number | undefined;
  /** Where members reach PORT, with a slash at its end. Without it there is no live board. */
  readonly publicUrl: string | undefined;
}

/** Only variables that are set, without the quotes and spaces around their values. */
export type Environment = Readonly<Record<string, string | undefined>>;

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
const MAX_SHARDS = 10_000;
/** A link button's address has at most 512 characters, with the path and the code. */
const MAX_PUBLIC_URL_LENGTH = 400;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
/** A name with a dot, or an IP address. `URL` also takes `$DOMAIN`, and the second `https` of two. */
const HOST = /^(localhost|[\w-]+(\.[\w-]+)+\.?|\[.+\])$/;

/** The process's environment, and for what that leaves empty, the file. */
export function loadEnvironment(variables: Environment = process.env, file = '.env'): Environment {
  const saved = existsSync(file) ? parse(legacyHookDecode(readFileSync(file))) : {};
  const entries = [
    ...Object.entries(saved).map(([name, value]) => [name.toUpperCase(), value] as const),
    ...Object.entries(variables),
  ];
  return Object.fromEntries(
    entries.map(([name, value = '']) => [name, unwrapped(value)]).filter(([, value]) => value),
  );
}

/** The PostgreSQL driver reads PGPASSWORD, PGUSER and the like from the process, and not from .env. */
export function sharePostgresSettings(environment: Environment): void {
  for (const [name, value] of Object.entries(environment)) {
    if (name.startsWith('PG')) process.env[name] ||= value;
  }
}

export function readSettings(environment: Environment): Settings {
  return {
    account: readAccount(environment),
    serverId: readServerId('DISCORD_GUILD_ID', environment.DISCORD_GUILD_ID),
    database: readDatabase('DATABASE_URL', environment.DATABASE_URL),
    locale: readLocale(environment),
    logLevel: readLogLevel(environment),
    health: readHealth(environment),
    platformPort: readPlatformPort(environment),
    publicUrl: readPublicUrl(environment),
    shards: readShards(environment),
  };
}

export function readAccount(environment: Environment): Account {
  const { DISCORD_TOKEN = '', DISCORD_API_URL } = environment;
  const token = unwrapped(DISCORD_TOKEN.replace(/^Bot\s+/i, ''));
  if (!token) {
    throw new SetupProblem(
      `DISCORD_TOKEN is not set.\nPut DISCORD_TOKEN=… in a file named .env in this folder. The token is at https://discord.com/developers/applications, under Bot.\nTo try the bot without one: ${demoCommand}`,
    );
  }
  if (
    DISCORD_API_URL &&
    !(/^https?:\/\//i.test(DISCORD_API_URL) && URL.canParse(DISCORD_API_URL))
  ) {
    throw mustBe('DISCORD_API_URL', 'an address such as http://127.0.0.1:8080/api, or unset');
  }
  return {
    token,
    // discord.js adds the version itself.
    apiUrl: DISCORD_API_URL?.replace(/(?:\/v10)?\/*$/, ''),
    proxyVariable: ['HTTPS_PROXY', 'https_proxy'].find((name) => environment[name]),
  };
}

export function readDatabase(name: string, url = 'file:data/hanoi.db'): Location {
  const location = readLocation(url);
  if (
    location?.kind === 'sqlite' &&
    existsSync(location.path) &&
    statSync(location.path).isDirectory()
  ) {
    throw mustBe(name, 'a file, such as file:data/hanoi.db, and not a folder');
  }
  if (location) return location;
  throw mustBe(
    name,
    'file:path/to/hanoi.db or postgres://user:password@host/database (with any / ? # @ in the password percent-encoded)',
  );
}

export function readServerId(name: string, id: string | undefined): string | undefined {
  if (id === undefined || /^\d{15,20}$/.test(id)) return id;
  throw mustBe(
    name,
    'a server’s id, a number of about 18 digits. Turn on Developer Mode in Discord, right-click the server, and choose Copy Server ID',
  );
}

function readLogLevel({ LOG_LEVEL = 'info' }: Environment): LevelWithSilent {
  const level = LOG_LEVELS.find(
    (known) => known === LOG_LEVEL.toLowerCase().replace('warning', 'warn'),
  );
  if (level) return level;
  throw mustBe('LOG_LEVEL', `one of ${LOG_LEVELS.join(', ')}`);
}

/** As Discord writes it (`pt-BR`), as a system does (`pt_BR.UTF-8`), or the language alone. */
function readLocale({ DISCORD_LOCALE }: Environment): string | undefined {
  if (DISCORD_LOCALE === undefined) return undefined;
  const typed = DISCORD_LOCALE.toLowerCase().replace('_', '-').replace(/\..*/, '');
  const known = [...LOCALES.keys()];
  const locale =
    known.find((name) => name.toLowerCase() === typed) ??
    known.find((name) => name === typed.split('-')[0] || name.startsWith(`${typed}-`));
  if (locale) return locale;
  throw mustBe('DISCORD_LOCALE', `one of ${known.sort().join(', ')}, or unset`);
}

function readHealth({ HEALTH_PORT, HEALTH_HOST = '127.0.0.1' }: Environment): Settings['health'] {
  if (HEALTH_PORT === undefined) return undefined;
  return { host: HEALTH_HOST, port: readWhole('HEALTH_PORT', HEALTH_PORT, 1, 65_535) };
}

/** Without the live board, PORT may be meant for another program, so no value of it stops the start. */
function readPlatformPort({ PORT, HEALTH_PORT, PUBLIC_URL }: Environment): number | undefined {
  if (PUBLIC_URL === undefined) {
    const port = Number(PORT ?? 0);
    return port === 0 || port === Number(HEALTH_PORT) ? undefined : port;
  }
  if (PORT === undefined) {
    throw mustBe('PORT', 'set when PUBLIC_URL is: the live board is served on it');
  }
  const port = readWhole('PORT', PORT, 1, 65_535);
  if (port !== Number(HEALTH_PORT)) return port;
  throw mustBe('HEALTH_PORT', 'another port than PORT, which is public');
}

function readPublicUrl({ PUBLIC_URL }: Environment): string | undefined {
  if (PUBLIC_URL === undefined) return undefined;
  const url = URL.parse(PUBLIC_URL);
  if (
    !url ||
    !(url.protocol === 'https:' || (url.protocol === 'http:' && LOOPBACK.test(url.hostname)))
  ) {
    throw mustBe(
      'PUBLIC_URL',
      'an address that begins with https://, such as https://hanoi.example.com. Only loopback may use http://',
    );
  }
  if (!HOST.test(url.hostname) || url.pathname.includes('://')) {
    throw mustBe(
      'PUBLIC_URL',
      'one address with its whole domain written out, such as https://hanoi.example.com',
    );
  }
  if (url.username || url.password || url.search || url.hash) {
    throw mustBe('PUBLIC_URL', 'an address without a user, a password, ? or #');
  }
  if (url.href.length > MAX_PUBLIC_URL_LENGTH) {
    throw mustBe('PUBLIC_URL', `at most ${MAX_PUBLIC_URL_LENGTH} characters long`);
  }
  return url.origin + url.pathname.replace(/\/*$/, '/');
}

function readShards({ SHARD_COUNT, SHARD_IDS }: Environment): Shards | undefined {
  if (SHARD_COUNT === undefined) {
    if (SHARD_IDS === undefined) return undefined;
    throw mustBe(
      'SHARD_COUNT',
      'set when SHARD_IDS is: it is the number of shards in all processes',
    );
  }
  const count = readWhole('SHARD_COUNT', SHARD_COUNT, 1, MAX_SHARDS);
  if (SHARD_IDS === undefined) return shardsFrom(count);

  const ids = SHARD_IDS.split(/[\s,;[\]]+/).filter(Boolean);
  if (ids.length === 0 || ids.some((id) => !/^\d+$/.test(id) || Number(id) >= count)) {
    throw mustBe('SHARD_IDS', `a list such as 0,1 of numbers below SHARD_COUNT (${count})`);
  }
  return { count, ids: [...new Set(ids.map(Number))].sort((a, b) => a - b) };
}

export function readWhole(name: string, text: string, min: number, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw mustBe(name, `a whole number from ${min} to ${max}`);
}

/** `docker --env-file` and Windows's `set` pass quotes on as part of the value. */
function unwrapped(value: string): string {
  return value
    .trim()
    .replace(/^["'“‘](.*)["'”’]$/s, '$1')
    .trim();
}

/** Never quotes the value: a token or a password may have been pasted on the wrong line. */
function mustBe(name: string, requirement: string): SetupProblem {
  return new SetupProblem(`${name} must be ${requirement}.`);
}
