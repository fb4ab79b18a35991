// The history of a player's puzzle rating: a line over labelled levels, with a dot at its end.
import type { RatingPicture } from '../protocol/attachment.js';
import { blankBitmap, fillBox, type Point } from './bitmap.js';
import { BASE, GOAL, TAKEN } from './colours.js';
import { stampText, TEXT_MIDDLE } from './counter.js';
import { WIDTH } from './layout.js';
import { fill, fillOutlined, type Shape } from './map/shapes.js';
import { encodePng } from './png.js';

const HEIGHT = 300;
const PLOT = { left: 104, right: WIDTH - 24, top: 28, bottom: HEIGHT - 28 } as const;
const LABEL_GAP = 16;
const LINE_RADIUS = 2.5;
const DOT_RADIUS = 8;

/** The levels lie so far apart, doubled until the ratings span at most `MAX_STEPS` of them. */
const SMALLEST_STEP = 25;
const MAX_STEPS = 4;

/** A PNG. */
export function drawRatings({ ratings }: RatingPicture): Uint8Array {
  const bitmap = blankBitmap(WIDTH, HEIGHT);
  const { lowest, highest, step } = scaleFor(ratings);
  const yOf = (rating: number): number =>
    PLOT.bottom - ((rating - lowest) / (highest - lowest)) * (PLOT.bottom - PLOT.top);

  for (let level = lowest; level <= highest; level += step) {
    const y = Math.round(yOf(level));
    fillBox(bitmap, BASE, { x: PLOT.left, y: y - 1 }, { x: PLOT.right, y: y + 1 });
    stampText(bitmap, String(level), { x: PLOT.left - LABEL_GAP, y: y - TEXT_MIDDLE });
  }

  const spacing = (PLOT.right - PLOT.left) / Math.max(ratings.length - 1, 1);
  const points = ratings.map(
    (rating, index): Point => ({ x: PLOT.left + index * spacing, y: yOf(rating) }),
  );
  const line = points.map((_, index): Shape => [LINE_RADIUS, points.slice(index, index + 2)]);
  fill(bitmap, TAKEN, ...line);
  fillOutlined(bitmap, GOAL, 2, [DOT_RADIUS, points.slice(-1)]);
  return encodePng(bitmap);
}

function scaleFor(ratings: readonly number[]): { lowest: number; highest: number; step: number } {
  if (ratings.length === 0) throw new RangeError('There are no ratings to draw');
  for (let step = SMALLEST_STEP; ; step *= 2) {
    const lowest = step * Math.floor(Math.min(...ratings) / step);
    const highest = Math.max(step * Math.ceil(Math.max(...ratings) / step), lowest + step);
    if (highest - lowest <= MAX_STEPS * step) return { lowest, highest, step };
  }
}
