import { LRUCache } from 'lru-cache';
import type { Scene } from '../protocol/attachment.js';
import { sizeOf } from '../solver/position.js';
import { stamp } from './bitmap.js';
import { drawDisks, emptyBoard } from './compose.js';
import { heldPoint, layoutOf, raisedEnds } from './layout.js';
import { encodePng } from './png.js';
import { SPRITE_NAMES as NAMES, sprite } from './sprites.js';

/** Painting is a third of a move's work, and most games pass through the same few positions. */
const painted = new LRUCache<string, Uint8Array>({ max: 1000 });

/** A PNG, of about 10 kB. */
export function paintBoard(scene: Scene): Uint8Array {
  const key = JSON.stringify(scene);
  const png = painted.get(key) ?? paint(scene);
  painted.set(key, png);
  return png;
}

function paint({ position, goal, lifted, arrow }: Scene): Uint8Array {
  const layout = layoutOf(sizeOf(position));
  const bitmap = emptyBoard(layout, goal);
  const held = lifted === undefined ? undefined : { peg: lifted, at: heldPoint(layout, lifted) };
  drawDisks(bitmap, position, goal, held);
  if (arrow) stamp(bitmap, sprite(NAMES.arrow(layout.pegs, arrow, raisedEnds(arrow, lifted))));
  return encodePng(bitmap);
}
