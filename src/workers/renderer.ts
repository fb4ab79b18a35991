import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { paintBoard } from '../picture/board.js';
import { drawPlan } from '../picture/plan.js';
import { drawRatings } from '../picture/rating.js';
import type { Renderer } from '../protocol/attachment.js';
import { PackedText } from '../protocol/packed-text.js';
import type { Workers } from './workers.js';

export function createRenderer(workers: Workers): Renderer {
  return async (content) => {
    switch (content.kind) {
      case 'board':
        return paintBoard(content);
      case 'plan':
        return drawPlan(content.size);
      case 'rating':
        return drawRatings(content);
      case 'animation':
      case 'map':
        return workers.draw(content);
      case 'text':
        return encodeText(content.pieces);
    }
  };
}

/** A piece at a time, so that a long file delays no other answer. */
async function encodeText(pieces: Iterable<string>): Promise<Uint8Array> {
  const text = new PackedText();
  for (const piece of pieces) {
    text.push(piece);
    await yieldToEventLoop();
  }
  return text.bytes();
}
