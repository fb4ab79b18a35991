// Stands between the bot and PostgreSQL, as a network does. The benchmarks use it too.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

export interface Relay {
  /** The same database, reached through the relay. */
  readonly url: string;
  /** What the relay adds to each round trip. */
  delayMs: number;
  /** Counted over all connections: each time that a client sends after the server has answered. */
  roundTrips: number;
  /** `down` drops every connection; `hanging` keeps them open and loses all that they carry. */
  set(state: 'up' | 'down' | 'hanging'): void;
  /** Drops every connection. The next one starts a wake-up, during which all are held or refused. */
  sleep(wakeMs: number, meanwhile: 'holds' | 'refuses'): void;
  close(): void;
}

export async function startRelay(databaseUrl: string): Promise<Relay> {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname.replace(/[[\]]/g, ''), port: Number(url.port || 5432) };
  const sockets = new Set<Socket>();
  let state = 'up';
  let asleep: { wakeMs: number; meanwhile: string; wakesAt?: number } | undefined;

  function forward(from: Socket, to: Socket, onData: () => void): void {
    const later = (act: () => void) =>
      relay.delayMs > 0 ? setTimeout(act, relay.delayMs / 2) : act();
    from.on('data', (data) => {
      onData();
      if (state === 'up') later(() => to.write(data));
    });
    from.on('close', () => later(() => to.destroy()));
  }

  function track(socket: Socket): Socket {
    sockets.add(socket);
    return socket.on('error', () => {}).on('close', () => sockets.delete(socket));
  }

  function join(client: Socket): void {
    if (client.destroyed) return;
    const upstream = track(connect({ ...target, noDelay: true }));
    let isAsking = false;
    forward(client, upstream, () => {
      if (!isAsking) relay.roundTrips++;
      isAsking = true;
    });
    forward(upstream, client, () => {
      isAsking = false;
    });
  }

  function dropAll(): void {
    for (const socket of sockets) socket.destroy();
  }

  const server = createServer({ noDelay: true }, (client) => {
    if (asleep) asleep.wakesAt ??= performance.now() + asleep.wakeMs;
    const untilAwake = (asleep?.wakesAt ?? 0) - performance.now();
    track(client);
    if (state === 'down' || (untilAwake > 0 && asleep?.meanwhile === 'refuses')) client.destroy();
    else if (untilAwake > 0) setTimeout(() => join(client), untilAwake);
    else join(client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;

  const relay: Relay = {
    url: url.href,
    delayMs: 0,
    roundTrips: 0,
    set(next) {
      state = next;
      if (state === 'down') dropAll();
    },
    sleep(wakeMs, meanwhile) {
      asleep = { wakeMs, meanwhile };
      dropAll();
    },
    close() {
      relay.set('down');
      server.close();
    },
  };
  return relay;
}
