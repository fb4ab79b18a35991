// What to tell the host when Discord cannot be reached, or refuses the bot.
import { DiscordAPIError, GatewayCloseCodes, RateLimitError } from 'discord.js';
import { SetupProblem } from '../../protocol/errors.js';
import { causeOf, isBlockedByCloudflare } from '../rest/failures.js';
import type { Account } from './login.js';

/** An ordinary rate limit is shorter than this, so a longer wait means a blocked address. */
const BLOCKED_FROM_MS = 60_000;

export function isTokenRejected(error: unknown): boolean {
  if (error instanceof DiscordAPIError) return error.status === 401;
  // discord.js says the first. undici says the second, of a token with characters such as CR.
  return /invalid token|invalid authorization header/i.test(String(error));
}

export function tokenProblem(): SetupProblem {
  return new SetupProblem(
    'Discord rejected DISCORD_TOKEN: it is mistyped, or has been reset.\nAt https://discord.com/developers/applications open your application, then Bot, then Reset Token, and set DISCORD_TOKEN to the new one.',
  );
}

export function connectionProblem(error: unknown, account: Account): SetupProblem {
  if (error instanceof SetupProblem) return error;
  if (isTokenRejected(error)) return tokenProblem();
  if (error instanceof RateLimitError) {
    return new SetupProblem(`${rateLimitText(error)}\nTry again in ${waitText(error.retryAfter)}.`);
  }
  const lines = [
    `The connection to Discord failed: ${causeOf(error)}`,
    adviceFor(error, account),
    proxyText(account),
  ];
  return new SetupProblem(lines.join('\n').trim());
}

function adviceFor(error: unknown, { apiUrl }: Account): string {
  if (isBlockedByCloudflare(error)) {
    return 'The token is not at fault. Shared hosts and VPNs get blocked for what others send: try later, or from another address.';
  }
  return apiUrl ? 'Check DISCORD_API_URL, or unset it.' : 'Check the network, and try again.';
}

/** Empty without a proxy. */
export function proxyText({ proxyVariable }: Account): string {
  if (!proxyVariable) return '';
  return `${proxyVariable} is set, but the gateway cannot use a proxy: the bot needs a direct connection to discord.com and *.discord.gg, on port 443.`;
}

export function rateLimitText({ retryAfter }: RateLimitError): string {
  const limited = 'Discord is limiting requests (HTTP 429).';
  if (retryAfter < BLOCKED_FROM_MS) return limited;
  return `${limited} A wait this long means that it has blocked this address. Shared hosts get blocked for what their other bots send: restarting does not help, but another address does.`;
}

export function waitText(ms: number): string {
  const seconds = Math.max(1, Math.round(ms / 1000));
  const [count, unit] = seconds < 120 ? [seconds, 'second'] : [Math.round(seconds / 60), 'minute'];
  return new Intl.NumberFormat('en', { style: 'unit', unit, unitDisplay: 'long' }).format(count);
}

/** For the close codes after which discord.js does not reconnect. */
export function closeProblem(code: number): SetupProblem {
  if (code === GatewayCloseCodes.AuthenticationFailed) return tokenProblem();
  const isAboutShards =
    code === GatewayCloseCodes.InvalidShard || code === GatewayCloseCodes.ShardingRequired;
  return new SetupProblem(
    `Discord closed the connection for good (code ${code}).\n${isAboutShards ? 'Raise SHARD_COUNT and check SHARD_IDS, or unset both and start again.' : 'Upgrade hanoi-bot.'}`,
  );
}
