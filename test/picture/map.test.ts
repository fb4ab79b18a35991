import { describe, expect, test } from 'vitest';
import { BACKGROUND, GOAL, SLIP, TAKEN, WHITE } from '../../src/picture/colours.js';
import { everyPosition, pointOf } from '../../src/picture/map/geometry.js';
import { drawMap, pixelOfPosition } from '../../src/picture/map/map.js';
import { markerCentre } from '../../src/picture/map/markers.js';
import { towardsTower, tower } from '../../src/solver/position.js';
import { RULES } from '../../src/solver/rules.js';
import { translatorFor } from '../../src/text/translator.js';
import { withMap } from '../../src/views/map.js';
import { stacked } from '../solver/samples.js';
import {
  allPositions,
  byRecursion,
  distancesFrom,
  legalMoves,
  range,
  replay,
} from '../support/oracles.js';
import { decodeStill } from './decode.js';
import { find, pixelOf, readText } from './look.js';

const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const middle = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const pixelAt = (image, { x, y }) => image.pixels[Math.floor(y) * image.width + Math.floor(x)];
const nextOf = (position) => legalMoves(position).map((move) => replay(position, [move]));
const onEdge = (image, a, b) => pixelAt(image, middle(pixelOfPosition(a), pixelOfPosition(b)));
const png = (way) =>
  drawMap(
    withMap(
      translatorFor('en-US'),
      {},
      { ...towardsTower(way.start), moves: [], ...way },
      'picture',
    ).attachment.content,
  );
const see = (way) => decodeStill(png(way));

describe.each(range(1, 6))('the geometry of %i disks', (disks) => {
  const size = { disks, pegs: 3 };

  test('every legal move is an edge of length 1, and no two positions are nearer', () => {
    const positions = allPositions(size);
    const lengths = positions.flatMap((a) => nextOf(a).map((b) => gap(pointOf(a), pointOf(b))));
    expect(lengths).toHaveLength(3 ** (disks + 1) - 3);
    expect(lengths.filter((length) => Math.abs(length - 1) > 1e-9)).toEqual([]);
    const points = positions.map(pointOf);
    expect(points.some((a, i) => points.some((b, j) => j < i && gap(a, b) < 0.999))).toBe(false);
  });

  test('the towers are the corners, and the classic solution is a straight side', () => {
    const [a, b, c] = range(0, 2).map((peg) => pointOf(tower(size, peg)));
    for (const side of [gap(a, b), gap(b, c), gap(c, a)]) expect(side).toBeCloseTo(2 ** disks - 1);
    const moves = byRecursion(size).map(({ move }) => move);
    expect(moves.map((_, made) => pointOf(replay(tower(size), moves.slice(0, made))))).toEqual(
      moves.map((_, x) => ({ x, y: 0 })),
    );
  });

  test('positions are listed by their numbers', () => {
    const numbers = everyPosition(size).map(({ pegOf }) =>
      Number.parseInt(pegOf.toReversed().join(''), 3),
    );
    expect(numbers).toEqual(range(0, 3 ** disks - 1));
  });
});

describe.each(RULES)('under %s rules', (rules) => {
  test.each([3, 6])('gold covers a shortest way of %i disks, and no other move', async (disks) => {
    const size = { disks, pegs: 3, rules };
    const start = { ...tower(size), pegOf: [1, 2, 0, 0, 1, 0].slice(-disks) };
    const bytes = png({ start });
    const image = await decodeStill(bytes);
    const left = distancesFrom(tower(size, 2));
    // The markers hide what is next to their points.
    const isHidden = (position) =>
      [start, tower(size, 2)].some(
        (end) => gap(pixelOfPosition(end), pixelOfPosition(position)) < 100,
      );

    const way = [start];
    while (left(way.at(-1)) > 0)
      way.push(nextOf(way.at(-1)).find((next) => left(next) < left(way.at(-1))));
    const shown = way
      .slice(1)
      .map((to, at) => [way[at], to])
      .filter(([from]) => disks === 3 || !isHidden(from));
    expect(new Set(shown.map(([a, b]) => onEdge(image, a, b)))).toEqual(new Set([pixelOf(GOAL)]));
    const places = way.map(pixelOfPosition);
    const others = allPositions(size).filter(
      (position) =>
        !isHidden(position) && places.every((place) => gap(place, pixelOfPosition(position)) > 11),
    );
    const isGold = (a) =>
      nextOf(a).some(
        (b) =>
          others.some((o) => `${o.pegOf}` === `${b.pegOf}`) &&
          onEdge(image, a, b) === pixelOf(GOAL),
      );
    expect(others.filter(isGold)).toEqual([]);
    expect(bytes.length).toBeLessThan(60_000);
  });
});

test('a move that the rules forbid is not drawn', async () => {
  // The larger disk goes from A to C.
  const edge = [stacked([2], [1], []), stacked([], [1], [2])];
  const start = tower({ disks: 2, pegs: 3 }, 1);
  const [classic, adjacent] = [
    await see({ start }),
    await see({ start: { ...start, rules: 'adjacent' } }),
  ];
  expect(onEdge(classic, ...edge)).not.toBe(pixelOf(BACKGROUND));
  expect(onEdge(adjacent, ...edge)).toBe(pixelOf(BACKGROUND));
});

test('the way taken is drawn move for move, with its first slip marked', async () => {
  const start = tower({ disks: 3, pegs: 3 });
  const moves = ['02', '01', '20', '02', '20', '12'].map(([from, to]) => ({
    from: +from,
    to: +to,
  }));
  const image = await see({ start, moves, firstSlip: 3 });
  const way = range(0, moves.length).map((made) => replay(start, moves.slice(0, made)));
  expect(moves.map((_, at) => onEdge(image, way[at], way[at + 1]))).toEqual(
    [TAKEN, TAKEN, SLIP, SLIP, SLIP, TAKEN].map(pixelOf),
  );
  expect(onEdge(image, way[2], replay(way[2], [{ from: 2, to: 1 }]))).toBe(pixelOf(GOAL));
});

test('the way taken is thinner than the shortest, which shows on both sides of it', async () => {
  const size = { disks: 6, pegs: 3 };
  const image = await see({ start: tower(size), moves: byRecursion(size).map(({ move }) => move) });
  const { y } = pixelOfPosition(tower(size));
  expect([-7, 0, 7].map((dy) => pixelAt(image, { x: 450, y: y + dy }))).toEqual(
    [GOAL, TAKEN, GOAL].map(pixelOf),
  );
});

test('each corner bears the letter of its tower', async () => {
  const size = { disks: 4, pegs: 3 };
  const image = await see({ start: tower(size) });
  const letters = range(0, 2).map((peg) => {
    const { x, y } = pixelOfPosition(tower(size, peg));
    const [left, top] = [Math.round(x) + 30 * (peg - 1) - 24, Math.round(y) - 70];
    return readText(image, { left, top, right: left + 48, bottom: top + 54 }, WHITE, BACKGROUND);
  });
  expect(letters).toEqual(['A', 'B', 'C']);
  expect(find(image, GOAL).right).toBeLessThan(image.width);
});

test('markers of one point stay apart, and inside the picture', () => {
  const picture = { width: 900, height: 852 };
  for (const point of allPositions({ disks: 3, pegs: 3 }).map(pixelOfPosition)) {
    const places = [];
    for (const _ of range(1, 3)) places.push(markerCentre(picture, point, [point], places));
    expect(places.some((a, i) => places.some((b, j) => j < i && gap(a, b) < 60))).toBe(false);
    expect(places.filter(({ x, y }) => Math.min(x, y, 900 - x, 852 - y) < 30)).toEqual([]);
  }
});

test.each([
  { disks: 7, pegs: 3 },
  { disks: 3, pegs: 4 },
])('there is no map of $disks disks on $pegs pegs', (size) => {
  expect(() =>
    drawMap({ kind: 'map', start: tower(size), goal: tower(size, 2), taken: [] }),
  ).toThrow(RangeError);
});
