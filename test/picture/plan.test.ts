import { expect, it } from 'vitest';
import { diskColours, rgbOf } from '../../src/picture/colours.js';
import { BASE_HEIGHT, MARGIN, WIDTH } from '../../src/picture/layout.js';
import { nearestIndex } from '../../src/picture/palette.js';
import { drawPlan } from '../../src/picture/plan.js';
import { range } from '../support/oracles.js';
import { decodeIndices } from './decode.js';

/** The peg in whose column most pixels of a disk's colour lie. */
function pegOfDisk(row, disk, pegs) {
  const colour = nearestIndex(...rgbOf(diskColours(disk).face));
  const counts = new Array(pegs).fill(0);
  for (const [at, pixel] of row.entries()) {
    if (pixel === colour) counts[Math.floor(((at % WIDTH) * pegs) / WIDTH)]++;
  }
  return Math.max(...counts) > 50 ? 'ABCD'[counts.indexOf(Math.max(...counts))] : '?';
}

it.each([
  [{ disks: 1, pegs: 3 }, ['C']],
  [{ disks: 3, pegs: 3 }, ['BBA', 'BBC', 'CCC']],
  [{ disks: 10, pegs: 4 }, ['BBBBBBAAAA', 'BBBBBBDDDD', 'DDDDDDDDDD']],
  [{ disks: 2, pegs: 3, rules: 'adjacent' }, ['CA', 'CB', 'AB', 'AC', 'CC']],
])('the plan for %j has a row for each step, with every disk on its peg', (size, expected) => {
  const pixels = decodeIndices(drawPlan(size));
  const rowLength = (pixels.length - (BASE_HEIGHT + MARGIN) * WIDTH) / expected.length;
  const shown = expected.map((_, index) => {
    const row = pixels.subarray(index * rowLength, (index + 1) * rowLength);
    return range(1, size.disks)
      .map((disk) => pegOfDisk(row, disk, size.pegs))
      .join('');
  });
  expect(shown).toEqual(expected);
});
