import type { Move, Peg, Size } from '../solver/position.js';
import { rulesOf } from '../solver/rules.js';
import type { Point } from './bitmap.js';

/** Twice what a phone shows. Encoding costs time for every pixel, so it is no larger. */
export const WIDTH = 600;
/** The header holds an arrow or a counter. Between it and the pegs is room for a held disk. */
export const HEADER_BOTTOM = 40;
export const PEG_TOP = 88;
export const BASE_HEIGHT = 48;
/** Under the base of a variant's board: the ways that a disk may go. */
export const WAYS_HEIGHT = 58;
export const MARGIN = 12;
/** In the panel that shows a goal other than a tower. */
export const GOAL_DISK_HEIGHT = 24;
export const GOAL_BASE_HEIGHT = 36;
/** The badge on a disk that is home. */
export const TICK_RADIUS = 12;

const THINNEST_DISK = 25;
const THICKEST_DISK = 44;
const SHORTEST_PEG = 104;
const PEG_TIP = 16;

/** Where everything goes, in whole pixels. It depends on the size alone, never on the position. */
export interface Layout extends Size {
  readonly height: number;
  readonly baseTop: number;
  readonly diskHeight: number;
}

export function layoutOf({ disks, pegs, rules }: Size): Layout {
  // A thicker disk must also be wider, which in a narrow column would make all look alike.
  const inProportion = (1.5 * columnWidth(pegs)) / (disks + 2);
  const thickness = Math.min(Math.max(inProportion, THINNEST_DISK), THICKEST_DISK);
  const diskHeight = Math.round(thickness);
  const baseTop = PEG_TOP + Math.max(disks * diskHeight + PEG_TIP, SHORTEST_PEG);
  const ways = rulesOf({ rules }) === 'classic' ? 0 : WAYS_HEIGHT;
  const height = baseTop + BASE_HEIGHT + ways + MARGIN;
  return { disks, pegs, rules, diskHeight, baseTop, height };
}

export function columnWidth(pegs: number): number {
  return (WIDTH - 2 * MARGIN) / pegs;
}

export function pegCentre(pegs: number, peg: Peg): number {
  return MARGIN + columnWidth(pegs) * (peg + 0.5);
}

/** Always even, so that a disk sits squarely on its peg. */
export function diskWidth({ disks, pegs, diskHeight }: Layout, disk: number): number {
  const widest = columnWidth(pegs) - 12;
  const narrowest = Math.max(diskHeight * 1.35, widest / (disks + 0.5));
  const share = disks === 1 ? 0.5 : (disk - 1) / (disks - 1);
  return 2 * Math.round((narrowest + (widest - narrowest) * share) / 2);
}

export function pegFoot(layout: Layout, peg: Peg): Point {
  return { x: pegCentre(layout.pegs, peg), y: layout.baseTop };
}

/** A disk's point is the middle of its top edge. Level 0 is the bottom of a stack. */
export function restingPoint(layout: Layout, peg: Peg, level: number): Point {
  return { x: pegCentre(layout.pegs, peg), y: layout.baseTop - (level + 1) * layout.diskHeight };
}

export function heldPoint(layout: Layout, peg: Peg): Point {
  const spare = PEG_TOP - HEADER_BOTTOM - layout.diskHeight;
  return { x: pegCentre(layout.pegs, peg), y: HEADER_BOTTOM + Math.floor(spare / 3) };
}

/** The middle of the tick of a disk that is at `at`: at its right end, and clear of its numeral. */
export function tickPoint(layout: Layout, disk: number, at: Point): Point {
  const offset = Math.max(diskWidth(layout, disk) / 2 - TICK_RADIUS / 2, 2 * TICK_RADIUS);
  return { x: at.x + offset, y: at.y + Math.floor(layout.diskHeight / 2) };
}

/** Which ends of an arrow stay high, to keep clear of a held disk. */
export type RaisedEnds = 'neither' | 'tail' | 'tip' | 'both';

export function raisedEnds({ from, to }: Move, lifted: Peg | undefined): RaisedEnds {
  if (lifted === from) return 'tail';
  if (lifted === to) return 'tip';
  const isBetween =
    lifted !== undefined && lifted > Math.min(from, to) && lifted < Math.max(from, to);
  return isBetween ? 'both' : 'neither';
}
