// The signs for the start, the goal, the first slip and the end. Each has a shape of its own.
import type { Bitmap, Point } from '../bitmap.js';
import { BACKGROUND, type Colour, GOAL, SLIP, TAKEN, WHITE } from '../colours.js';
import { FLAG } from '../flag.js';
import { distance } from './geometry.js';
import { fill, fillOutlined, type Shape } from './shapes.js';

export type Marker = 'start' | 'goal' | 'slip' | 'end';

const MARKER_RADIUS = 30;
const COLOURS: Record<Marker, Colour> = { start: WHITE, goal: GOAL, slip: SLIP, end: TAKEN };
const POINT_RADIUS = 8;
const OUTLINE = 4;
const DIRECTIONS = 12;
const REACHES = [60, 76, 96, 124];
/** How many pixels of clear room a marker gives up to be one pixel nearer to its point. */
const PRICE_OF_REACH = 0.2;

const SQUARE: readonly Point[] = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];
const DIAMOND: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/** Where, near `point`, a marker hides the least. */
export function markerCentre(
  { width, height }: Bitmap,
  point: Point,
  lines: readonly Point[],
  signs: readonly Point[],
): Point {
  const gapTo = (others: readonly Point[], candidate: Point): number =>
    others.reduce((gap, other) => Math.min(gap, distance(other, candidate)), width);
  const candidates = REACHES.flatMap((reach) =>
    Array.from({ length: DIRECTIONS }, (_, direction) => {
      const angle = (2 * Math.PI * direction) / DIRECTIONS;
      const [x, y] = [point.x + reach * Math.sin(angle), point.y + reach * Math.cos(angle)];
      const room = Math.min(gapTo(lines, { x, y }), MARKER_RADIUS + 24);
      const isClear =
        Math.min(x, y, width - x, height - y, gapTo(signs, { x, y }) - MARKER_RADIUS) >
        MARKER_RADIUS + 2 * OUTLINE;
      return { x, y, worth: room - PRICE_OF_REACH * reach - (isClear ? 0 : width) };
    }),
  );
  // Candidates that are equally good, but for rounding, keep their order.
  return candidates.reduce((best, candidate) =>
    candidate.worth > best.worth + 0.01 ? candidate : best,
  );
}

/** A line from a marker's centre to the point that it marks. */
export function drawPointer(target: Bitmap, marker: Marker, point: Point, centre: Point): void {
  const line: Shape = [2.5, [point, centre]];
  // A slip is a move, whose own line is marked already.
  if (marker === 'slip') fill(target, SLIP, line);
  else fillOutlined(target, COLOURS[marker], OUTLINE / 2, line, [POINT_RADIUS, [point]]);
}

export function drawMarker(target: Bitmap, marker: Marker, at: Point): void {
  const scaled = (scale: number, points: readonly Point[]): Point[] =>
    points.map(({ x, y }) => ({ x: at.x + scale * x, y: at.y + scale * y }));
  const shapes: Record<Marker, Shape> = {
    start: [MARKER_RADIUS - 4, [at]],
    goal: [MARKER_RADIUS, [at]],
    slip: [9, scaled(18, SQUARE)],
    end: [5, scaled(MARKER_RADIUS - 2, DIAMOND)],
  };
  fillOutlined(target, COLOURS[marker], OUTLINE, shapes[marker]);
  if (marker === 'goal') {
    fill(target, BACKGROUND, [2.5, scaled(16, FLAG.pole)], [2.5, scaled(16, FLAG.cloth)]);
  } else if (marker === 'slip') {
    fill(target, WHITE, ...scaled(12, SQUARE).map((corner): Shape => [4.5, [at, corner]]));
  }
}
