import { type Colour, rgbOf } from './colours.js';
import { BACKGROUND_INDEX, nearestIndex } from './palette.js';

/** One palette index for each pixel, row after row. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** An unbroken stretch of one row. */
export interface Run extends Point {
  readonly pixels: Uint8Array;
}

/** A shape held as runs, so that stamping it takes a few block copies and no work for each pixel. */
export type Sprite = readonly Run[];

export function blankBitmap(width: number, height: number): Bitmap {
  return { width, height, pixels: new Uint8Array(width * height).fill(BACKGROUND_INDEX) };
}

/** From the top left corner to just before the bottom right one, in whole pixels. */
export function fillBox({ width, pixels }: Bitmap, colour: Colour, from: Point, to: Point): void {
  const index = nearestIndex(...rgbOf(colour));
  for (let y = from.y; y < to.y; y++) pixels.fill(index, y * width + from.x, y * width + to.x);
}

export function stamp(target: Bitmap, sprite: Sprite, at: Point = { x: 0, y: 0 }): void {
  for (const run of sprite) {
    target.pixels.set(run.pixels, (at.y + run.y) * target.width + at.x + run.x);
  }
}
