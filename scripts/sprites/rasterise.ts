import type { Point } from '../../src/picture/bitmap.js';
import { BACKGROUND, rgbOf } from '../../src/picture/colours.js';
import { nearestIndex, TRANSPARENT } from '../../src/picture/palette.js';
import type { OffsetBitmap } from '../../src/picture/sprites.js';
import { type Context, createContext } from './canvas.js';

/** A drawing, and the box that it stays within. Its coordinates may be negative. */
export interface Drawing extends Point {
  readonly width: number;
  readonly height: number;
  draw(context: Context): void;
}

/** What the drawing leaves untouched is transparent. */
export function rasterise({ x, y, width, height, draw }: Drawing): OffsetBitmap {
  const context = createContext(width, height);
  context.translate(-x, -y);
  draw(context);
  return { x, y, width, height, pixels: toIndices(context.getImageData(0, 0, width, height).data) };
}

function toIndices(rgba: Uint8ClampedArray): Uint8Array {
  const colours = new DataView(rgba.buffer, rgba.byteOffset, rgba.byteLength);
  const indices = new Uint8Array(rgba.length / 4);
  // Most pixels repeat the one before, which saves looking them up.
  let previous = 0;
  let index = TRANSPARENT;
  for (let pixel = 0; pixel < indices.length; pixel++) {
    const colour = colours.getInt32(pixel * 4);
    if (colour !== previous) index = indexOverBackground(colour);
    previous = colour;
    indices[pixel] = index;
  }
  return indices;
}

const [backRed, backGreen, backBlue] = rgbOf(BACKGROUND);

/** Indexed pixels cannot be blended later, so soft edges are blended with the background now. */
function indexOverBackground(rgba: number): number {
  const opacity = (rgba & 0xff) / 0xff;
  if (opacity < 0.05) return TRANSPARENT;
  const blend = (shift: number, behind: number): number =>
    Math.round(((rgba >> shift) & 0xff) * opacity + behind * (1 - opacity));
  return nearestIndex(blend(24, backRed), blend(16, backGreen), blend(8, backBlue));
}
