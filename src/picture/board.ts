import type { Scene } from '../protocol/attachment.js';
import { sizeOf } from '../solver/position.js';
import { stamp } from './bitmap.js';
import { drawDisks, emptyBoard } from './compose.js';
import { heldPoint, layoutOf, raisedEnds } from './layout.js';
import { encodePng } from './png.js';
import { SPRITE_NAMES as NAMES, sprite } from './sprites.js';

/** A PNG. */
export function paintBoard({ position, goal, lifted, arrow }: Scene): Uint8Array {
  const layout = layoutOf(sizeOf(position));
  const bitmap = emptyBoard(layout, goal);
  const held = lifted === undefined ? undefined : { peg: lifted, at: heldPoint(layout, lifted) };
  drawDisks(bitmap, position, goal, held);
  if (arrow) stamp(bitmap, sprite(NAMES.arrow(layout.pegs, arrow, raisedEnds(arrow, lifted))));
  return encodePng(bitmap);
}
