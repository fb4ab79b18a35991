import { constants, crc32, deflateSync, type ZlibOptions } from 'node:zlib';
import type { Bitmap } from './bitmap.js';
import { PALETTE } from './palette.js';

// The format: https://www.w3.org/TR/png-3/
const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const BIT_DEPTH = 8;
const INDEXED_COLOUR = 3;
const FILTER_NONE = 0;
const FILTER_UP = 2;
const PALETTE_CHUNK = chunk('PLTE', Uint8Array.from(PALETTE.flat()));
const END_CHUNK = chunk('IEND');

/** Pictures are mostly runs of one colour: looking for nothing else is both fast and small. */
const DEFLATE: ZlibOptions = { strategy: constants.Z_RLE };

export function encodePng({ width, height, pixels }: Bitmap): Uint8Array {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  header.set([BIT_DEPTH, INDEXED_COLOUR], 8);
  const data = chunk('IDAT', deflateSync(scanlines(width, pixels), DEFLATE));
  return Buffer.concat([SIGNATURE, chunk('IHDR', header), PALETTE_CHUNK, data, END_CHUNK]);
}

/** Each row after a byte that names its filter. A row like the one above becomes a run of zeros. */
function scanlines(width: number, pixels: Uint8Array): Uint8Array {
  const height = pixels.length / width;
  const lines = new Uint8Array((width + 1) * height);
  let above: Uint8Array | undefined;
  for (let y = 0; y < height; y++) {
    const row = pixels.subarray(y * width, (y + 1) * width);
    const repeats = above !== undefined && Buffer.compare(row, above) === 0;
    lines[y * (width + 1)] = repeats ? FILTER_UP : FILTER_NONE;
    if (!repeats) lines.set(row, y * (width + 1) + 1);
    above = row;
  }
  return lines;
}

function chunk(type: string, data: Uint8Array = new Uint8Array()): Buffer {
  const bytes = Buffer.concat([new Uint8Array(8), data, new Uint8Array(4)]);
  bytes.writeUInt32BE(bytes.length - 12, 0);
  bytes.write(type, 4, 'latin1');
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}
