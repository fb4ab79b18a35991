// The HTTP servers. PORT may be public, so /metrics is served only on HEALTH_PORT, by an app of
// its own: no route or proxy in front of PORT can reach it.
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { ListenOptions } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import { type Handler, Hono } from 'hono';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { SetupProblem } from '../protocol/errors.js';
import type { Metrics } from './metrics.js';

/** By name. A check fails if it returns false, rejects or takes too long. */
export type HealthChecks = Readonly<Record<string, () => Promise<boolean>>>;
type Health = Record<string, boolean>;

export const MAX_CONNECTIONS = 2000;
/** Every request is small, so a sender that takes longer is only holding a connection. */
const TIMEOUTS = { requestTimeout: 10_000, connectionsCheckingInterval: 2000 };

/** Probes give up after a few seconds. */
const CHECK_TIMEOUT_MS = 2000;
/** Anyone may ask on PORT, and every check is a write to the database. */
const PUBLIC_HEALTH_TTL_MS = 250;

/** What PORT serves. Mount further public routes on it before it listens. */
export function publicApp(checks: HealthChecks): Hono {
  const recent = new LRUCache<'health', Health>({
    max: 1,
    ttl: PUBLIC_HEALTH_TTL_MS,
    fetchMethod: () => runChecks(checks),
  });
  const health = healthHandler(() => recent.forceFetch('health'));
  return new Hono().get('/', health).get('/healthz', health);
}

/** What HEALTH_PORT serves. */
export function monitoringApp(checks: HealthChecks, metrics: Metrics): Hono {
  const health = healthHandler(() => runChecks(checks));
  return new Hono()
    .get('/healthz', health)
    .get('/metrics', async (c) =>
      c.body(await metrics.text(), 200, { 'content-type': metrics.type }),
    );
}

export class HttpServers {
  readonly #servers: Server[] = [];

  /** PORT may be meant for another program, so a failure to listen is only a warning. */
  async servePublic(app: Hono, port: number, log: Logger): Promise<void> {
    await this.#listen(app, { port }).then(
      () => log.info(`Serving /healthz on port ${port} (PORT)`),
      ({ message }: Error) =>
        log.warn(`/healthz cannot be served on PORT, and the bot runs without it: ${message}`),
    );
  }

  async serveLiveBoard(app: Hono, address: ListenOptions, log: Logger): Promise<void> {
    await this.#listen(app, address).catch(({ message }: Error) => {
      throw new SetupProblem(`The live board cannot listen: ${message}\nChoose another PORT.`);
    });
    log.info(`Serving the live board on port ${address.port} (PORT)`);
  }

  async serveMonitoring(app: Hono, address: ListenOptions): Promise<void> {
    await this.#listen(app, address).catch(({ message }: Error) => {
      throw new SetupProblem(
        `The health server cannot listen: ${message}\nChoose another HEALTH_PORT or HEALTH_HOST.`,
      );
    });
  }

  close(): void {
    for (const server of this.#servers) server.close().closeAllConnections();
  }

  async #listen(app: Hono, address: ListenOptions): Promise<void> {
    const server = createServer(
      TIMEOUTS,
      getRequestListener(app.fetch, { overrideGlobalObjects: false }),
    );
    server.maxConnections = MAX_CONNECTIONS;
    await once(server.listen(address), 'listening');
    this.#servers.push(server);
  }
}

function healthHandler(readHealth: () => Promise<Health>): Handler {
  return async (c) => {
    const health = await readHealth();
    return c.json(health, Object.values(health).every(Boolean) ? 200 : 503);
  };
}

async function runChecks(checks: HealthChecks): Promise<Health> {
  const timeout = sleep(CHECK_TIMEOUT_MS, false, { ref: false });
  const results = Object.entries(checks).map(async ([name, check]) => [
    name,
    await Promise.race([check(), timeout]).catch(() => false),
  ]);
  return Object.fromEntries(await Promise.all(results));
}
