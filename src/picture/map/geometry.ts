import {
  legalMoves,
  type Peg,
  type Position,
  type Size,
  withDiskOn,
} from '../../solver/position.js';
import type { Point } from '../bitmap.js';

/** A move, as the points before and after it. */
export type Edge = readonly [before: Point, after: Point];

/** With A on the left and C on the right, the classic solution reads like the board. */
const CORNERS: readonly Point[] = [
  { x: 0, y: 0 },
  { x: 1 / 2, y: Math.sqrt(3) / 2 },
  { x: 1, y: 0 },
];

/** In units of one move, from the tower on A, with y upwards. */
export function pointOf({ pegOf }: Position): Point {
  const cornerOf: Peg[] = [0, 1, 2];
  let [x, y] = [0, 0];
  for (const peg of pegOf.toReversed()) {
    const corner = CORNERS[cornerOf[peg] ?? 0];
    x = 2 * x + (corner?.x ?? 0);
    y = 2 * y + (corner?.y ?? 0);
    // Each smaller triangle is mirrored, so that the larger disk's moves join near corners.
    const [one, other] = [(peg + 1) % 3, (peg + 2) % 3];
    [cornerOf[one], cornerOf[other]] = [cornerOf[other] ?? 0, cornerOf[one] ?? 0];
  }
  return { x, y };
}

/** In the order of their numbers: the pegs are the digits in base 3, with disk 1's as the last. */
export function everyPosition({ disks, rules }: Size): Position[] {
  return Array.from({ length: 3 ** disks }, (_, number) => ({
    pegs: 3,
    rules,
    pegOf: Array.from({ length: disks }, (_, index) => Math.floor(number / 3 ** index) % 3),
  }));
}

/** The positions that one legal move leads to. */
export function neighbours(position: Position): Position[] {
  return legalMoves(position).map(({ disk, to }) => withDiskOn(position, disk, to));
}

export function distance(one: Point, other: Point): number {
  return Math.sqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2);
}

/** The point at a share of the way along an edge, and so far to its side. */
export function along([from, to]: Edge, share: number, aside = 0): Point {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const sideways = aside / distance(from, to);
  return { x: from.x + dx * share - dy * sideways, y: from.y + dy * share + dx * sideways };
}
