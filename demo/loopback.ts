import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';

export interface Loopback {
  server: Server;
  origin: string;
  serve(app: Hono): void;
  close(): Promise<void>;
}

/** Listens on 127.0.0.1. Refuses requests from other sites' pages, also through DNS rebinding. */
export async function listenOnLoopback(wantedPort: number): Promise<Loopback> {
  // A long keep-alive, so that no request meets a connection that is just being closed.
  const server = createServer({ keepAliveTimeout: 120_000 }).listen(wantedPort, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const ownHosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${port}`).host);
  return {
    server,
    origin: `http://127.0.0.1:${port}`,
    serve(app) {
      // The bot may share this process, and needs the global Request and Response unpatched.
      const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
      server.on('request', (request, response) => {
        const { host = '', origin = `http://${host}` } = request.headers;
        if (ownHosts.includes(host) && origin === `http://${host}`)
          void listener(request, response);
        else response.writeHead(403).end('This server answers only its own page.');
      });
    },
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
