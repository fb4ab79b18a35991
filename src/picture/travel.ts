import type { Move, Peg, Position } from '../solver/position.js';
import type { Point } from './bitmap.js';
import { heldPoint, type Layout, restingPoint } from './layout.js';

/** Where a disk is seen on its way up one peg, across, and down another; without the two ends. */
export function travelPoints(layout: Layout, before: Position, move: Move, count: number): Point[] {
  const disksOn = (peg: Peg): number => before.pegOf.filter((other) => other === peg).length;
  const start = restingPoint(layout, move.from, disksOn(move.from) - 1);
  const end = restingPoint(layout, move.to, disksOn(move.to));
  const heldY = heldPoint(layout, move.from).y;
  const [up, across, down] = [start.y - heldY, Math.abs(end.x - start.x), end.y - heldY];

  return Array.from({ length: count }, (_, index) => {
    const gone = Math.round(eased((index + 1) / (count + 1)) * (up + across + down));
    if (gone < up) return { x: start.x, y: start.y - gone };
    if (gone < up + across)
      return { x: start.x + Math.sign(end.x - start.x) * (gone - up), y: heldY };
    return { x: end.x, y: heldY + gone - up - across };
  });
}

/** Slow at both ends, fast in the middle. */
function eased(time: number): number {
  return (1 - Math.cos(Math.PI * time)) / 2;
}
