import { createRequire } from 'node:module';
import type { Bitmap, Point } from './bitmap.js';
import { PALETTE, TRANSPARENT } from './palette.js';

// Node, tsx and vitest each see different exports when this CommonJS package is imported.
const { GIFEncoder }: typeof import('gifenc') = createRequire(import.meta.url)('gifenc');

// The format: https://www.w3.org/Graphics/GIF/spec-gif89a.txt
const KEEP_PREVIOUS_FRAME = 1;
/** A frame's left and top follow its 8-byte control block and a separator. */
const POSITION_OFFSET = 9;
const TRAILER_BYTES = 1;
const PIXELS_IN_WORD = 4;

export interface Frame {
  /** Read before the next frame is asked for, so every frame may reuse one bitmap. */
  readonly bitmap: Bitmap;
  readonly delayMs: number;
}

interface Patch extends Bitmap, Point {}

const NO_CHANGE: Patch = { x: 0, y: 0, width: 1, height: 1, pixels: Uint8Array.of(TRANSPARENT) };

/** One for all animations: each new one would leave a megabyte of buffers behind. */
const encoder = GIFEncoder();

/** A looping GIF, or nothing if it would reach `byteLimit`. Frames hold only what changed. */
export function encodeGif(frames: Iterable<Frame>, byteLimit: number): Uint8Array | undefined {
  encoder.reset();
  let shown: Uint8Array | undefined;
  let scratch: Uint8Array | undefined;
  for (const { bitmap, delayMs } of frames) {
    if (shown) {
      scratch ??= new Uint8Array(shown.length);
      writePatch(changes(shown, bitmap, scratch), delayMs);
      shown.set(bitmap.pixels);
    } else {
      encoder.writeFrame(bitmap.pixels, bitmap.width, bitmap.height, {
        palette: [...PALETTE, [0, 0, 0]], // The last entry stands for TRANSPARENT.
        delay: delayMs,
        dispose: KEEP_PREVIOUS_FRAME,
      });
      shown = bitmap.pixels.slice();
    }
    if (encoder.bytesView().length + TRAILER_BYTES >= byteLimit) return undefined;
  }
  encoder.finish();
  return encoder.bytes();
}

function writePatch(patch: Patch, delayMs: number): void {
  const start = encoder.bytesView().length;
  encoder.writeFrame(patch.pixels, patch.width, patch.height, {
    delay: delayMs,
    transparent: true,
    transparentIndex: TRANSPARENT,
    dispose: KEEP_PREVIOUS_FRAME,
  });
  // gifenc puts every frame at the top left corner, and has no option to move it.
  const corner = new DataView(encoder.bytesView().buffer, start + POSITION_OFFSET);
  corner.setUint16(0, patch.x, true);
  corner.setUint16(2, patch.y, true);
}

/**
 * The smallest box around all that differs, transparent where nothing does. For speed, pixels are
 * handled four to a word, so the width must be a multiple of four. The patch lies in `scratch`.
 */
function changes(before: Uint8Array, after: Bitmap, scratch: Uint8Array): Patch {
  const old = new Int32Array(before.buffer);
  const now = new Int32Array(after.pixels.buffer);
  const wordsInRow = after.width / PIXELS_IN_WORD;
  let [left, right, top, bottom] = [wordsInRow, 0, after.height, 0];
  for (let y = 0; y < after.height; y++) {
    for (let x = 0, word = y * wordsInRow; x < wordsInRow; x++, word++) {
      if (old[word] === now[word]) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  if (bottom === 0) return NO_CHANGE;

  const [width, height] = [(right - left) * PIXELS_IN_WORD, bottom - top];
  const pixels = scratch.subarray(0, width * height).fill(TRANSPARENT);
  const patch = new Int32Array(pixels.buffer);
  for (let y = top, index = 0; y < bottom; y++) {
    for (let x = left, word = y * wordsInRow + left; x < right; x++, word++, index++) {
      if (old[word] !== now[word]) patch[index] = now[word] ?? 0;
    }
  }
  return { x: left * PIXELS_IN_WORD, y: top, width, height, pixels };
}
