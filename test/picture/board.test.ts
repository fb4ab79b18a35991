import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { paintBoard } from '../../src/picture/board.js';
import {
  BACKGROUND,
  BASE,
  diskColours,
  GOAL,
  PEG,
  WAYS,
  WHITE,
} from '../../src/picture/colours.js';
import { emptyBoard } from '../../src/picture/compose.js';
import { layoutOf } from '../../src/picture/layout.js';
import { encodePng } from '../../src/picture/png.js';
import type { Scene } from '../../src/protocol/attachment.js';
import { pegPairs, sizeOf, stacksOf, tower } from '../../src/solver/position.js';
import { anyPosition, sizes, stacked } from '../solver/samples.js';
import { range } from '../support/oracles.js';
import { decodeIndices, decodeStill, type Image } from './decode.js';
import { type Box, find, findDisk, pegUnder, pixelOf, readText, stacksSeen } from './look.js';

const towerOn = (peg, position) => tower(sizeOf(position), peg);
const see = (scene: Scene) => decodeStill(paintBoard(scene));

function anyScene(size) {
  const anyPeg = fc.option(fc.nat(size.pegs - 1), { nil: undefined });
  return fc.record({
    position: anyPosition(size).map((position) => ({ ...position, rules: size.rules })),
    goal: anyPeg.map((peg) => (peg === undefined ? undefined : tower(size, peg))),
    lifted: anyPeg,
    arrow: fc.constantFrom(undefined, ...pegPairs(size.pegs)),
  });
}

describe.each(sizes(range(1, 10), [3, 4]))('$disks disks on $pegs pegs', (size) => {
  test('every scene shows its position, in a picture of the same dimensions', async () => {
    const { width, height } = await see({ position: tower(size) });
    await fc.assert(
      fc.asyncProperty(anyScene(size), async (scene) => {
        const image = await see(scene);
        expect([image.width, image.height]).toEqual([width, height]);
        expect(stacksSeen(image, size)).toEqual(stacksOf(scene.position));
      }),
      { numRuns: 3, seed: 1883 },
    );
  });

  test('each disk bears its number, and is wider than the one above', async () => {
    const image = await see({ position: tower(size) });
    let narrower = 0;
    for (const disk of range(1, size.disks)) {
      const { face, numeral } = diskColours(disk);
      const box = findDisk(image, disk);
      const corner = Math.round((box.bottom - box.top) / 3);
      const label = { ...box, left: box.left + corner, right: box.right - corner };
      expect(readText(image, label, numeral, face)).toBe(String(disk));
      expect(box.right - box.left).toBeGreaterThanOrEqual(narrower + 8);
      narrower = box.right - box.left;
    }
  });
});

describe.each([3, 4])('on %i pegs', (pegs) => {
  const position = tower({ disks: 3, pegs });

  test('the base bears their letters', async () => {
    const image = await see({ position });
    const { left, top, right, bottom } = find(image, BASE) as Box;
    const inside = { left: left + 12, top, right: right - 12, bottom };
    expect(readText(image, inside, WHITE, BASE)).toBe('ABCD'.slice(0, pegs));
  });

  test('the goal is marked in gold on any peg, or on none', async () => {
    expect(find(await see({ position }), GOAL)).toBeUndefined();
    for (const goal of range(0, pegs - 1)) {
      const image = await see({ position, goal: towerOn(goal, position) });
      const gold = find(image, GOAL) as Box;
      expect(pegUnder(image, pegs, gold)).toBe(goal);
      expect(gold.right - gold.left).toBeLessThanOrEqual(image.width / pegs);
    }
  });

  test('the goal bears a sign beside its letter, and no word', async () => {
    const image = await see({ position, goal: towerOn(1, position) });
    const { top, bottom } = find(image, BASE);
    const { left, right } = find(image, GOAL);
    expect(readText(image, { left, top, right, bottom }, BACKGROUND, GOAL)).toMatch(/^B.$/);
  });

  test.each(pegPairs(pegs))('an arrow runs from $from and has its head over $to', async (arrow) => {
    const image = await see({ position, arrow });
    const white = whiteAbove(image, (find(image, PEG) as Box).top);
    const columns = white.map(({ x }) => x);
    const [left, right] = [Math.min(...columns), Math.max(...columns)];
    const weightAt = (end: number) => columns.filter((x) => Math.abs(x - end) < 20).length;
    const tailToTip = weightAt(left) < weightAt(right) ? [left, right] : [right, left];
    const ends = tailToTip.map((x) => Math.floor((x * pegs) / image.width));
    expect(ends).toEqual([arrow.from, arrow.to]);
  });

  test('no arrow touches a held disk, however wide', async () => {
    for (const lifted of range(0, pegs - 1)) {
      const others = (lifted + 1) % pegs;
      const scene = { position: { pegs, pegOf: [others, others, lifted] }, lifted };
      const alone = await see(scene);
      const held = findDisk(alone, 3);
      const face = pixelOf(diskColours(3).face);
      for (const arrow of pegPairs(pegs)) {
        const white = whiteAbove(await see({ ...scene, arrow }), held.bottom);
        expect(white.length).toBeGreaterThan(0);
        expect(white.filter(({ x, y }) => alone.pixels[y * alone.width + x] === face)).toEqual([]);
      }
    }
  });
});

function whiteAbove({ width, pixels }: Image, bottom: number) {
  const places: { x: number; y: number }[] = [];
  for (let index = 0; index < bottom * width; index++) {
    if (pixels[index] === 0xffffff) places.push({ x: index % width, y: Math.floor(index / width) });
  }
  return places;
}

test('a lifted disk hangs above its peg, and the others stay', async () => {
  const position = stacked([], [3, 2, 1], []);
  const [resting, lifted] = [await see({ position }), await see({ position, lifted: 1 })];
  expect(findDisk(lifted, 1).bottom).toBeLessThanOrEqual((find(lifted, PEG) as Box).top);
  expect(findDisk(lifted, 1).left).toBe(findDisk(resting, 1).left);
  expect(findDisk(lifted, 2)).toEqual(findDisk(resting, 2));
});

test('a scene that differs in any way gives another picture', () => {
  const scene = { position: stacked([3, 2], [], [1]), goal: stacked([], [], [3, 2, 1]) };
  const pictures = [
    scene,
    { ...scene, goal: stacked([3, 2, 1], [], []) },
    { ...scene, goal: undefined },
    { ...scene, goal: undefined, lifted: 2 },
    { ...scene, lifted: 0 },
    { ...scene, arrow: { from: 0, to: 1 } },
    { ...scene, arrow: { from: 2, to: 1 } },
    { ...scene, arrow: { from: 2, to: 0 } },
    { ...scene, position: stacked([3, 2], [], [1], []) },
    { ...scene, position: { ...scene.position, rules: 'cyclic' } },
    { ...scene, position: { ...scene.position, rules: 'adjacent' } },
  ].map((other) => Buffer.from(paintBoard(other)).toString('base64'));
  expect(new Set(pictures).size).toBe(pictures.length);
});

test('the PNG holds the painted pixels, with a true checksum', () => {
  const bitmap = emptyBoard(layoutOf({ disks: 10, pegs: 4 }), tower({ disks: 10, pegs: 4 }, 3));
  expect(decodeIndices(encodePng(bitmap)).equals(bitmap.pixels)).toBe(true);
});

describe('with a goal that is no tower', () => {
  const rows = ({ width, pixels }: Image, top: number, bottom: number) => ({
    width,
    height: bottom - top,
    pixels: pixels.slice(top * width, bottom * width),
  });

  test.each(sizes([3, 7, 10], [3, 4]))('$disks disks on $pegs pegs show above it', async (size) => {
    const { height } = await see({ position: tower(size) });
    const spread = anyPosition(size).filter(({ pegOf }) => new Set(pegOf).size > 1);
    await fc.assert(
      fc.asyncProperty(anyPosition(size), spread, async (position, goal) => {
        const image = await see({ position, goal });
        expect(stacksSeen(rows(image, 0, height), size)).toEqual(stacksOf(position));
        expect(stacksSeen(rows(image, height, image.height), size)).toEqual(stacksOf(goal));
      }),
      { numRuns: 3 },
    );
  });

  test.each([
    [stacked([4, 1], [3], [2]), undefined, [1, 2, 3, 4]],
    [stacked([4, 1], [3], [2]), 0, [2, 3, 4]],
    [stacked([1], [4, 3], [2]), undefined, [2]],
    [stacked([4, 2, 1], [], [3]), undefined, [4]],
  ])('only disks that stand as in the goal are marked (%#)', async (position, lifted, home) => {
    const plain = await see({ position, lifted });
    const marked = await see({ position, lifted, goal: stacked([4, 1], [3], [2]) });
    const isMarked = (disk) => {
      const { top, right, bottom } = findDisk(plain, disk);
      const end = Math.round((top + bottom) / 2) * plain.width + right;
      return range(end - 12, end).some((at) => marked.pixels[at] !== plain.pixels[at]);
    };
    expect(range(1, 4).filter(isMarked)).toEqual(home);
  });
});

test.each([
  ['classic', []],
  ['cyclic', ['A<', '>B', '>C']],
  ['adjacent', ['A<', '>B', 'B<', '>C']],
])('under %s rules the arrowheads beneath the base are %j', async (rules, heads) => {
  const image = await see({ position: tower({ disks: 3, pegs: 3, rules }) });
  const top = find(image, BASE).bottom;
  const isInk = (x, y) => image.pixels[y * image.width + x] === pixelOf(WAYS);
  // Only a head is thick enough to hold a square of 9 pixels.
  const isThick = (x) =>
    range(top, image.height - 9).some((y) =>
      range(0, 80).every((at) => isInk(x + (at % 9), y + Math.floor(at / 9))),
    );
  const seen = range(0, image.width - 9)
    .filter(isThick)
    .map((x) => (x < 204 ? 'A<' : x < 300 ? '>B' : x < 396 ? 'B<' : '>C'));
  expect([...new Set(seen)]).toEqual(heads);
});

test.each([
  { disks: 11, pegs: 3 },
  { disks: 3, pegs: 5 },
])('$disks disks on $pegs pegs cannot be drawn', (size) => {
  expect(() => paintBoard({ position: tower(size) })).toThrow(RangeError);
});
