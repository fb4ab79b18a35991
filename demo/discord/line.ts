import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** Uploads are read in slices of about this duration, so that a large one does not block a small one. */
const TURN_MS = 10;
const PACKET_BYTES = 1460;

export class BrokenOff extends Error {}

/** Simulates the bandwidth of the bot's uplink, which all its requests share. */
export class Line {
  /** Assign to it for a slow line: 10 Mbit/s is 1,250,000. */
  bytesASecond = Number.POSITIVE_INFINITY;
  /** Of all bodies, also those that were broken off. */
  carriedBytes = 0;
  /** How many connections have carried a request. */
  connections = 0;
  private readonly known = new WeakSet<Socket>();
  private freeAt = 0;

  /** Reads no faster than the line allows, so that TCP holds the sender back. */
  async carry(request: IncomingMessage): Promise<Buffer> {
    const { socket } = request;
    if (!this.known.has(socket)) this.connections++;
    this.known.add(socket);
    const chunks: Buffer[] = [];
    try {
      for await (const chunk of request) {
        chunks.push(chunk);
        if (Number.isFinite(this.bytesASecond)) await this.pass(chunk.length, socket);
        else this.carriedBytes += chunk.length;
      }
    } catch {
      throw new BrokenOff();
    }
    return Buffer.concat(chunks);
  }

  private async pass(bytes: number, socket: Socket): Promise<void> {
    for (let left = bytes; left > 0; ) {
      const piece = Math.min(left, Math.max(PACKET_BYTES, (this.bytesASecond * TURN_MS) / 1000));
      const now = performance.now();
      // A timer that fires late must not make the line slower than it is.
      this.freeAt = Math.max(this.freeAt, now - TURN_MS) + (1000 * piece) / this.bytesASecond;
      await sleep(Math.max(0, this.freeAt - now), undefined, { ref: false });
      if (!socket.readable) throw new BrokenOff();
      this.carriedBytes += piece;
      left -= piece;
    }
  }
}
