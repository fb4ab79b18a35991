import type { Logger } from 'pino';
import type { Account } from './login.js';
import { proxyText } from './problems.js';

interface Connections {
  readonly failure: string | undefined;
  connectedShards(): number[];
  isConnected(): boolean;
}

interface Options {
  readonly account: Account;
  readonly log: Logger;
  readonly signal: AbortSignal;
  readonly outageCheckMs: number;
}

/**
 * discord.js reconnects by itself, twice a second. This says once that it has been failing for a
 * while, and once that it is over.
 */
export function reportOutages(gateway: Connections, options: Options): void {
  const { account, log, signal, outageCheckMs } = options;
  const warning = `The connection to Discord is down. The bot keeps trying. ${proxyText(account)}`;
  let failedChecks = 0;
  let connectedBefore = 0;

  const timer = setInterval(() => {
    const connected = gateway.connectedShards().length;
    // Shards log in one after another, which is slow but no outage.
    const isProgressing = connected > connectedBefore;
    if (gateway.isConnected()) {
      if (failedChecks >= 2) log.info('The connection to Discord is back');
      failedChecks = 0;
    } else if (!isProgressing && ++failedChecks === 2) {
      log.warn({ reason: gateway.failure }, warning.trim());
    }
    connectedBefore = connected;
  }, outageCheckMs);
  signal.addEventListener('abort', () => clearInterval(timer));
}
