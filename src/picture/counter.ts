import { type Bitmap, type Point, stamp } from './bitmap.js';
import { WIDTH } from './layout.js';
import { SPRITE_NAMES as NAMES, sprite } from './sprites.js';

export const COUNTER_CHARACTERS = '0123456789,/';
/** From the top of a character's cell to the middle of a digit. */
export const TEXT_MIDDLE = 23;

/** Stamps `12 / 255` at the top of a picture. */
export function createCounter(total: number): (target: Bitmap, count: number) => void {
  const textAt = (count: number): string => `${grouped(count)} / ${grouped(total)}`;
  // Set from the right, so that the total stands still while the count grows.
  const right = Math.round((WIDTH + textWidth(textAt(total))) / 2);

  return (target, count) => stampText(target, textAt(count), { x: right, y: 0 });
}

/** Stamps spaces and `COUNTER_CHARACTERS`, aligned to the top right corner of their cells. */
export function stampText(target: Bitmap, text: string, { x: right, y }: Point): void {
  let x = right - textWidth(text);
  for (const character of text) {
    if (character !== ' ') stamp(target, sprite(NAMES.character(character)), { x, y });
    x += cellWidth(character);
  }
}

function grouped(count: number): string {
  return count.toLocaleString('en-US');
}

export function cellWidth(character: string): number {
  if (character === ' ' || character === ',') return 8;
  return character === '/' ? 12 : 18;
}

function textWidth(text: string): number {
  return [...text].reduce((width, character) => width + cellWidth(character), 0);
}
