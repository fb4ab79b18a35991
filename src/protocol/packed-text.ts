import { REQUEST_BYTES } from './limits.js';

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/**
 * A long text as UTF-8, outside the heap: as strings, a run of 10 MiB exports takes 100 MB more.
 * Its buffer is resizable, because shrinking one gives the memory back at once.
 */
export class PackedText implements Iterable<string> {
  readonly #buffer = new ArrayBuffer(0, { maxByteLength: REQUEST_BYTES });
  readonly #ends: number[] = [];

  push(piece: string): void {
    const start = this.#buffer.byteLength;
    this.#buffer.resize(start + Buffer.byteLength(piece));
    Buffer.from(this.#buffer, start, this.#buffer.byteLength - start).write(piece);
    this.#ends.push(this.#buffer.byteLength);
  }

  bytes(): Uint8Array {
    return new Uint8Array(this.#buffer, 0, this.#buffer.byteLength);
  }

  /** Gives the pieces back, once: after the last, the text is empty. */
  *[Symbol.iterator](): Generator<string> {
    let start = 0;
    for (const end of this.#ends.splice(0)) {
      yield decoder.decode(this.bytes().subarray(start, end));
      start = end;
    }
    this.#buffer.resize(0);
  }
}
