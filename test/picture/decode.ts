// Reads pictures back with none of the code that wrote them.
import { inflateSync } from 'node:zlib';
import { createCanvas, loadImage } from '@napi-rs/canvas';

/** One 0xRRGGBB for each pixel, row after row. */
export interface Image {
  width: number;
  height: number;
  pixels: Uint32Array;
}

/** A PNG, or the first frame of a GIF, as Skia (the decoder in Chrome) reads it. */
export async function decodeStill(bytes: Uint8Array): Promise<Image> {
  const image = await loadImage(Buffer.from(bytes));
  const { width, height } = image;
  const pen = createCanvas(width, height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const rgba = new DataView(pen.getImageData(0, 0, width, height).data.buffer);
  const pixels = new Uint32Array(width * height);
  for (let index = 0; index < pixels.length; index++)
    pixels[index] = rgba.getUint32(index * 4) >>> 8;
  return { width, height, pixels };
}

/** A PNG's palette indices. Unlike a viewer, zlib refuses a wrong checksum. */
export function decodeIndices(bytes: Uint8Array): Buffer {
  const png = Buffer.from(bytes);
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  const lines = inflateSync(png.subarray(png.indexOf('IDAT') + 4));
  const indices = Buffer.alloc(width * height);
  for (let y = 0; y < height; y++) {
    const start = y * (width + 1);
    lines.copy(indices, y * width, start + 1, start + 1 + width);
    if (lines[start] !== 2) continue;
    for (let at = y * width; at < (y + 1) * width; at++) indices[at] += indices[at - width];
  }
  return indices;
}

const [EXTENSION, FRAME, TRAILER, GRAPHIC_CONTROL] = [0x21, 0x2c, 0x3b, 0xf9];

/** What a viewer shows, frame by frame. Each image is overwritten by the next. */
export function* decodeGif(bytes: Uint8Array): Generator<{ image: Image; delayMs: number }> {
  // The format: https://www.w3.org/Graphics/GIF/spec-gif89a.txt
  const gif = Buffer.from(bytes);
  if (gif.toString('latin1', 0, 6) !== 'GIF89a') throw new Error('Not a GIF');
  const [width, height] = [gif.readUInt16LE(6), gif.readUInt16LE(8)];
  const image = { width, height, pixels: new Uint32Array(width * height) };
  const palette = Array.from({ length: 2 << (gif.readUInt8(10) & 7) }, (_, index) =>
    gif.readUIntBE(13 + 3 * index, 3),
  );

  const reader = gifReader(gif.subarray(13 + 3 * palette.length));
  let control = { delayMs: 0, transparent: -1 };
  for (let marker = reader.byte(); marker !== TRAILER; marker = reader.byte()) {
    if (marker === EXTENSION) control = readGraphicControl(reader) ?? control;
    else if (marker === FRAME) {
      drawFrame(reader, image, palette, control.transparent);
      yield { image, delayMs: control.delayMs };
    } else throw new Error('An unknown block');
  }
}

function gifReader(bytes: Buffer) {
  let at = 0;
  const take = (length: number) => {
    at += length;
    return bytes.subarray(at - length, at);
  };
  const byte = () => take(1).readUInt8();
  const blocks = () => {
    const parts: Buffer[] = [];
    for (let length = byte(); length > 0; length = byte()) parts.push(take(length));
    return Buffer.concat(parts);
  };
  return { byte, word: () => take(2).readUInt16LE(), blocks };
}

type GifReader = ReturnType<typeof gifReader>;

/** Reads one extension. Returns undefined if it is of another kind. */
function readGraphicControl({ byte, blocks }: GifReader) {
  const [label, data] = [byte(), blocks()];
  if (label !== GRAPHIC_CONTROL) return undefined;
  if (data.readUInt8() >> 2 !== 1) throw new Error('A frame is not kept under the next');
  return {
    delayMs: data.readUInt16LE(1) * 10,
    transparent: data.readUInt8() & 1 ? data.readUInt8(3) : -1,
  };
}

function drawFrame(reader: GifReader, image: Image, palette: number[], transparent: number) {
  const { byte, word, blocks } = reader;
  const { width, height, pixels } = image;
  const [left, top, across, down] = [word(), word(), word(), word()];
  if (byte() !== 0) throw new Error('Not a plain frame');
  if (left + across > width || top + down > height) throw new Error('A frame sticks out');
  const indices = expandLzw(byte(), blocks(), across * down);
  for (let pixel = 0; pixel < indices.length; pixel++) {
    const index = indices[pixel] ?? 0;
    const offset = (top + Math.floor(pixel / across)) * width + left + (pixel % across);
    if (index !== transparent) pixels[offset] = palette[index] ?? 0;
  }
}

/** Every entry of the dictionary is a stretch of the output so far. */
function expandLzw(rootBits: number, data: Buffer, length: number): Uint8Array {
  const output = new Uint8Array(length);
  const padded = Buffer.concat([data, Buffer.alloc(2)]);
  const [clear, end] = [1 << rootBits, (1 << rootBits) + 1];
  let starts: number[] = [];
  let written = 0;
  for (let bit = 0; ; ) {
    const bits = Math.min(12, 32 - Math.clz32(end + starts.length));
    const code = (padded.readUIntLE(bit >> 3, 3) >> (bit & 7)) & ((1 << bits) - 1);
    bit += bits;
    if (code === end) break;
    if (code === clear) {
      starts = [];
      continue;
    }
    starts.push(written);
    if (code < clear) {
      output[written++] = code;
      continue;
    }
    const [first, last] = [starts[code - end - 1], starts[code - end]];
    if (first === undefined || last === undefined) throw new Error('An unknown code');
    for (let from = first; from <= last; from++) output[written++] = output[from] ?? 0;
  }
  if (written !== length) throw new Error(`A frame has ${written} pixels, not ${length}`);
  return output;
}
