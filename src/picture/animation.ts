import { afterMove } from '../game/rules.js';
import type { Animation } from '../protocol/attachment.js';
import { GIF_DELAY_MS } from '../protocol/attachment.js';
import { type Position, sizeOf } from '../solver/position.js';
import type { Bitmap } from './bitmap.js';
import { drawDisks, emptyBoard, type LooseDisk } from './compose.js';
import { createCounter } from './counter.js';
import { encodeGif, type Frame } from './gif.js';
import { layoutOf } from './layout.js';
import { travelPoints } from './travel.js';

const BYTE_LIMIT = 1_000_000;

const FINAL_HOLD_MS = 2500;
const TRAVEL_FRAME_MS = 30;
/** A disk travels for at most this share of a move's time, so that each position can be read. */
const TRAVEL_SHARE = 0.7;
/** With fewer frames than this, a disk seems to flicker rather than travel. */
const MIN_TRAVEL_FRAMES = 5;
const MAX_TRAVEL_FRAMES = 18;
/** For the whole animation. It bounds both the size of the file and the time to make it. */
const TRAVEL_FRAME_BUDGET = 640;

/**
 * A looping GIF of the moves, always under 1 MB. It blocks for up to a second, so call it in a
 * worker.
 */
export function drawAnimation(animation: Animation): Uint8Array {
  return encodeGif(framesOf(animation), BYTE_LIMIT) ?? drawAnimation(withHalfTheFrames(animation));
}

/** Needed only when most disks move in every frame of a long animation. */
function withHalfTheFrames(animation: Animation): Animation {
  const delayMs = Math.min(animation.delayMs * 2, GIF_DELAY_MS.max);
  return { ...animation, stride: animation.stride * 2, delayMs };
}

function* framesOf(animation: Animation): Generator<Frame> {
  const { start, goal, moves, delayMs, stride } = animation;
  const layout = layoutOf(sizeOf(start));
  const stampCounter = createCounter(moves.length);
  const empty = emptyBoard(layout, goal);
  const bitmap: Bitmap = { ...empty, pixels: empty.pixels.slice() };
  const paint = (position: Position, count: number, loose?: LooseDisk): Bitmap => {
    bitmap.pixels.set(empty.pixels);
    drawDisks(bitmap, position, goal, loose);
    stampCounter(bitmap, count);
    return bitmap;
  };

  const travelFrames = travelFramesPerMove(animation);
  // Travel comes out of the time for a move, so that the pace is the same with or without it.
  const restMs = delayMs - travelFrames * TRAVEL_FRAME_MS;
  let position = start;
  for (const [made, move] of moves.entries()) {
    if (made % stride === 0) yield { bitmap: paint(position, made), delayMs: restMs };
    for (const at of travelPoints(layout, position, move, travelFrames)) {
      yield { bitmap: paint(position, made, { peg: move.from, at }), delayMs: TRAVEL_FRAME_MS };
    }
    position = afterMove(position, move);
  }
  yield { bitmap: paint(position, moves.length), delayMs: Math.max(delayMs, FINAL_HOLD_MS) };
}

function travelFramesPerMove({ moves, delayMs, stride }: Animation): number {
  if (stride > 1) return 0;
  const frames = Math.min(
    MAX_TRAVEL_FRAMES,
    Math.floor((delayMs * TRAVEL_SHARE) / TRAVEL_FRAME_MS),
    Math.floor(TRAVEL_FRAME_BUDGET / moves.length),
  );
  return frames < MIN_TRAVEL_FRAMES ? 0 : frames;
}
