// The parts of every picture. scripts/sprites draws them ahead, so that the bot needs no canvas.
import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { packageRoot } from '../runtime.js';
import type { Move, Peg, Size } from '../solver/position.js';
import type { Rules } from '../solver/rules.js';
import type { Bitmap, Point, Run, Sprite } from './bitmap.js';
import type { RaisedEnds } from './layout.js';
import { TRANSPARENT } from './palette.js';

export const SPRITES_FILE: URL = new URL('assets/sprites.json', packageRoot);

/** The file holds one for each name. */
export interface StoredSprite extends Point {
  readonly width: number;
  /** Its palette indices, deflated and in base 64. */
  readonly packed: string;
}

export interface OffsetBitmap extends Bitmap, Point {}

export const SPRITE_NAMES = {
  base: (pegs: number): string => `${pegs} pegs: base`,
  goalLabel: (pegs: number, peg: Peg): string => `${pegs} pegs: goal ${peg}`,
  arrow: (pegs: number, { from, to }: Move, raised: RaisedEnds): string =>
    `${pegs} pegs: arrow ${from}-${to}, ${raised} raised`,
  peg: ({ disks, pegs }: Size): string => `${pegs} pegs, ${disks} disks: peg`,
  goalPeg: ({ disks, pegs }: Size): string => `${pegs} pegs, ${disks} disks: goal peg`,
  disk: ({ disks, pegs }: Size, disk: number): string =>
    `${pegs} pegs, ${disks} disks: disk ${disk}`,
  goalDisk: ({ disks, pegs }: Size, disk: number): string =>
    `${pegs} pegs, ${disks} disks: goal disk ${disk}`,
  goalBase: (pegs: number): string => `${pegs} pegs: goal base`,
  goalPanelTop: 'goal panel top',
  tick: 'tick',
  ways: (rules: Rules): string => `ways: ${rules}`,
  corner: (letter: string): string => `map corner ${letter}`,
  character: (character: string): string => `character ${character}`,
} as const;

const stored: Record<string, StoredSprite> = JSON.parse(readFileSync(SPRITES_FILE, 'utf8'));
const unpacked = new Map<string, Sprite>();

/** Unpacked at its first use, so that a size which nobody plays takes no memory. */
export function sprite(name: string): Sprite {
  let runs = unpacked.get(name);
  if (!runs) {
    runs = runsOf(storedBitmap(name));
    unpacked.set(name, runs);
  }
  return runs;
}

export function storedBitmap(name: string): OffsetBitmap {
  const entry = stored[name];
  if (!entry) throw new RangeError(`There is no sprite "${name}"`);
  const { x, y, width, packed } = entry;
  // The copy lets go of zlib's larger buffer.
  const pixels = new Uint8Array(inflateSync(Buffer.from(packed, 'base64')));
  return { x, y, width, height: pixels.length / width, pixels };
}

function runsOf({ x, y, width, height, pixels }: OffsetBitmap): Run[] {
  const runs: Run[] = [];
  for (let line = 0; line < height; line++) {
    const row = pixels.subarray(line * width, (line + 1) * width);
    for (let start = 0; start < width; start++) {
      if (row[start] === TRANSPARENT) continue;
      const gap = row.indexOf(TRANSPARENT, start);
      const end = gap === -1 ? width : gap;
      runs.push({ x: x + start, y: y + line, pixels: row.subarray(start, end) });
      start = end;
    }
  }
  return runs;
}
