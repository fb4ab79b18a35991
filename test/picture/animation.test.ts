import { expect, test } from 'vitest';
import { drawAnimation } from '../../src/picture/animation.js';
import { paintBoard } from '../../src/picture/board.js';
import { BACKGROUND, GOAL, WAYS, WHITE } from '../../src/picture/colours.js';
import type { Animation } from '../../src/protocol/attachment.js';
import {
  type Move,
  type Size,
  sizeOf,
  stacksOf,
  towardsTower,
  tower,
} from '../../src/solver/position.js';
import { seededRandom, stacked } from '../solver/samples.js';
import { byRecursion, legalMoves, range, replay } from '../support/oracles.js';
import { decodeGif, decodeStill, type Image } from './decode.js';
import { type Box, find, findDisk, pegUnder, readText, stacksSeen } from './look.js';

function solving(size: Size, delayMs: number, stride = 1): Animation {
  const moves = byRecursion(size).map(({ move }) => move);
  return { kind: 'animation', ...towardsTower(tower(size)), moves, delayMs, stride };
}

function counterOf(image: Image) {
  const top = { left: image.width / 3, top: 0, right: (2 * image.width) / 3, bottom: 40 };
  return readText(image, top, WHITE, BACKGROUND);
}

function watch(animation: Animation, gif = drawAnimation(animation)) {
  return Array.from(decodeGif(gif), ({ image, delayMs }) => ({
    counter: counterOf(image),
    stacks: stacksSeen(image, sizeOf(animation.start)),
    delayMs,
  }));
}

function frameAfter({ start, moves }: Animation, made: number) {
  return {
    counter: `${made.toLocaleString('en-US')}/${moves.length.toLocaleString('en-US')}`,
    stacks: stacksOf(replay(start, moves.slice(0, made))),
  };
}

test('255 moves make a frame each, with their count, in under 1 MB', () => {
  const animation = solving({ disks: 8, pegs: 3 }, 500);
  const gif = drawAnimation(animation);
  expect(gif.length).toBeLessThan(1_000_000);
  expect(watch(animation, gif)).toEqual(
    range(0, 255).map((made) => ({
      ...frameAfter(animation, made),
      delayMs: made < 255 ? 500 : 2500,
    })),
  );
});

test('it loops, opens in another decoder, and marks the goal', async () => {
  const gif = drawAnimation({
    ...solving({ disks: 3, pegs: 4 }, 100),
    goal: tower({ disks: 3, pegs: 4 }, 1),
  });
  expect(Buffer.from(gif).includes('NETSCAPE2.0\x03\x01\x00\x00')).toBe(true);
  const still = await decodeStill(gif);
  const [first] = decodeGif(gif);
  expect(still.pixels.every((pixel, index) => pixel === first?.image.pixels[index])).toBe(true);
  expect(pegUnder(still, 4, find(still, GOAL) as Box)).toBe(1);
});

test('at a slow pace a disk travels up, across and down, within the time for its move', () => {
  const animation = solving({ disks: 1, pegs: 3 }, 1000);
  const frames = Array.from(decodeGif(drawAnimation(animation)), ({ image, delayMs }) => ({
    ...findDisk(image, 1),
    delayMs,
  }));
  const lefts = frames.map(({ left }) => left);
  const highest = Math.min(...frames.map(({ top }) => top));
  const between = frames.filter(({ left }) => left !== lefts[0] && left !== lefts.at(-1));

  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
  expect(between.length).toBeGreaterThan(4);
  expect(between.every(({ top }) => top === highest)).toBe(true);
  expect(new Set(frames.map(({ left, right }) => right - left)).size).toBe(1);
  expect(frames.slice(0, -1).reduce((sum, { delayMs }) => sum + delayMs, 0)).toBe(1000);
});

test('travel leaves no trace: the animation ends on the picture that it would without', () => {
  const lastFrame = (delayMs: number) => {
    const frames = [...decodeGif(drawAnimation(solving({ disks: 4, pegs: 4 }, delayMs)))];
    const { pixels } = (frames.at(-1) as { image: Image }).image;
    return { count: frames.length, pixels: Buffer.from(pixels.buffer) };
  };
  const [travelling, jumping] = [lastFrame(400), lastFrame(20)];
  expect(travelling.count).toBeGreaterThan(jumping.count);
  expect(travelling.pixels.equals(jumping.pixels)).toBe(true);
});

test.each([20, 220, 655_350])('a move takes %i ms, in frames no viewer slows down', (delayMs) => {
  const delays = Array.from(decodeGif(drawAnimation(solving({ disks: 2, pegs: 3 }, delayMs)))).map(
    (frame) => frame.delayMs,
  );
  expect(delays.slice(0, -1).reduce((sum, delay) => sum + delay)).toBe(3 * delayMs);
  expect(Math.min(...delays)).toBeGreaterThanOrEqual(20);
});

test('a variant shows its ways in every frame, as its still picture does', async () => {
  const start = tower({ disks: 1, pegs: 3, rules: 'cyclic' });
  const moves = [
    { from: 0, to: 1 },
    { from: 1, to: 2 },
  ];
  const ways = find(await decodeStill(paintBoard({ position: start })), WAYS);
  const gif = drawAnimation({ ...towardsTower(start), moves, delayMs: 100, stride: 1 });
  expect(ways).toBeDefined();
  expect(Array.from(decodeGif(gif), ({ image }) => find(image, WAYS))).toEqual([ways, ways, ways]);
});

test('a stride shows every so many moves, and the last', () => {
  const animation = solving({ disks: 10, pegs: 3 }, 1000, 250);
  expect(watch(animation)).toMatchObject(
    [0, 250, 500, 750, 1000, 1023].map((made) => frameAfter(animation, made)),
  );
});

test('an animation of no moves is its start', () => {
  const animation = {
    ...towardsTower(stacked([3], [2], [1])),
    moves: [],
    delayMs: 1000,
    stride: 1,
  };
  expect(watch(animation)).toMatchObject([frameAfter(animation, 0)]);
});

test('an animation too large for 1 MB drops frames, but neither time nor its ending', () => {
  const random = seededRandom(1883);
  const start = stacked([10, 6, 2], [9, 5, 1], [8, 4], [7, 3]);
  let position = start;
  const moves = range(1, 1200).map(() => {
    const legal = legalMoves(position);
    const move = legal[Math.floor(random() * legal.length)] as Move;
    position = replay(position, [move]);
    return move;
  });
  const gif = drawAnimation({ ...towardsTower(start), moves, delayMs: 50, stride: 1 });
  const frames = [...decodeGif(gif)];

  expect(gif.length).toBeLessThan(1_000_000);
  expect(frames.length).toBeLessThan(moves.length);
  expect(frames.slice(0, -1).reduce((sum, { delayMs }) => sum + delayMs, 0)).toBe(1200 * 50);
  expect(stacksSeen(frames.at(-1)?.image as Image, sizeOf(start))).toEqual(stacksOf(position));
});
