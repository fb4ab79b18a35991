import { expect, test } from 'vitest';
import { BACKGROUND, BASE, GOAL, WHITE } from '../../src/picture/colours.js';
import { drawRatings } from '../../src/picture/rating.js';
import { decodeStill } from './decode.js';
import { find, readText } from './look.js';

test.each([
  [[900, 919], 900, 925],
  [[900], 900, 925],
  [[900, 700, 1012], 700, 1100],
  [[900, 1750, 1500], 800, 2000],
  [[900, 0], 0, 1200],
])('%j ends at its last rating, on a scale from %i to %i', async (ratings, lowest, highest) => {
  const image = await decodeStill(drawRatings({ kind: 'rating', ratings }));
  const levels = find(image, BASE);
  const labelAt = (y) =>
    readText(image, { left: 0, right: 92, top: y - 16, bottom: y + 16 }, WHITE, BACKGROUND);
  expect([levels.bottom, levels.top].map(labelAt)).toEqual([lowest, highest].map(String));

  const dot = find(image, GOAL);
  const share = (levels.bottom - (dot.top + dot.bottom) / 2) / (levels.bottom - levels.top);
  expect(share).toBeCloseTo((ratings.at(-1) - lowest) / (highest - lowest), 1);
});
