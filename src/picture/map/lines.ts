// The lines of the map: every move, the shortest way, the way taken and its first slip.
import type { Size } from '../../solver/position.js';
import { rulesOf } from '../../solver/rules.js';
import type { Bitmap } from '../bitmap.js';
import { BACKGROUND, GOAL, PEG, SLIP, TAKEN } from '../colours.js';
import type { Edge } from './geometry.js';
import { arrowhead, fill, fillOutlined, type Shape } from './shapes.js';

/** In pixels. Those of lines are half their widths, and 0 leaves a part out. */
export interface Radii {
  readonly move: number;
  /** Shown only where moves cannot be taken back. */
  readonly moveArrow: number;
  readonly dot: number;
  readonly shortest: number;
  readonly taken: number;
  readonly takenArrow: number;
  readonly outline: number;
}

/** For 1 to 6 disks. */
const RADII: readonly Radii[] = [
  { move: 3, moveArrow: 16, dot: 14, shortest: 21, taken: 7, takenArrow: 16, outline: 3 },
  { move: 3, moveArrow: 15, dot: 13, shortest: 21, taken: 7, takenArrow: 16, outline: 3 },
  { move: 2.5, moveArrow: 11, dot: 10, shortest: 19, taken: 6, takenArrow: 13, outline: 2.5 },
  { move: 2, moveArrow: 7, dot: 6, shortest: 15, taken: 5, takenArrow: 0, outline: 2.5 },
  { move: 1.5, moveArrow: 0, dot: 3.5, shortest: 11, taken: 4, takenArrow: 0, outline: 2 },
  { move: 1.2, moveArrow: 0, dot: 0, shortest: 9.5, taken: 3.2, takenArrow: 0, outline: 2 },
];

/** A variant's shortest way winds close to itself, and its bends must not run together. */
const WINDING: Readonly<Record<number, Partial<Radii>>> = {
  4: { shortest: 13 },
  5: { shortest: 8, taken: 3.5, outline: 1 },
  6: { shortest: 4, taken: 2.3, outline: 0.6 },
};

const THINNEST_SLIP = 6;

export function radiiFor(size: Size): Radii {
  const radii = size.pegs === 3 && RADII[size.disks - 1];
  if (!radii) throw new RangeError(`There is no map of ${size.disks} disks on ${size.pegs} pegs`);
  return rulesOf(size) === 'classic' ? radii : { ...radii, ...WINDING[size.disks] };
}

export function drawMoves(target: Bitmap, moves: readonly Edge[], radii: Radii): void {
  const keyOf = (edge: Edge): string => edge.map(({ x, y }) => `${x},${y}`).join();
  const all = new Set(moves.map(keyOf));
  const shapes = moves.flatMap(([before, after]) => {
    const isOneWay = !all.has(keyOf([after, before]));
    // A move that can be taken back is met from both ends.
    if (!isOneWay && before.x > after.x) return [];
    return shapesOf([before, after], radii.move, radii.dot, isOneWay ? radii.moveArrow : 0);
  });
  fill(target, PEG, ...shapes);
}

export function drawShortest(target: Bitmap, edges: readonly Edge[], radii: Radii): void {
  fill(target, GOAL, ...edges.map((edge): Shape => [radii.shortest, edge]));
  if (radii.dot === 0) return;
  fill(target, BACKGROUND, ...edges.map(([before]): Shape => [0.6 * radii.dot, [before]]));
}

/** Thin and outlined, so that it shows on the shortest way without its colour. */
export function drawTaken(target: Bitmap, edges: readonly Edge[], radii: Radii): void {
  const shapes = edges.flatMap((edge) => shapesOf(edge, radii.taken, radii.dot, radii.takenArrow));
  fillOutlined(target, TAKEN, radii.outline, ...shapes);
}

export function drawSlip(target: Bitmap, edge: Edge, radii: Radii): void {
  const shapes = shapesOf(edge, Math.max(radii.taken, THINNEST_SLIP), radii.dot, radii.takenArrow);
  fillOutlined(target, SLIP, 2, ...shapes);
}

/** The arrowhead lies past the middle, so that those of a move and its reverse stay apart. */
function shapesOf(edge: Edge, line: number, dot: number, arrow: number): Shape[] {
  const shapes: Shape[] = [[line, edge]];
  if (dot > line) shapes.push([dot, [edge[0]]], [dot, [edge[1]]]);
  if (arrow > 0) shapes.push([0.5, arrowhead(edge, 0.56, arrow)]);
  return shapes;
}
