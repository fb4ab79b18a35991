import type { Peg } from '../../../solver/position.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Shape {
  readonly disks: number;
  readonly pegs: number;
  /** How many disks a peg must have room for. */
  readonly levels: number;
  /** Whether there is room above the pegs for a lifted disk. */
  readonly hasHeadroom: boolean;
  /** Whether there is room under the base for a variant's arrows. */
  readonly hasWays: boolean;
}

/** In CSS pixels, from the board's top left corner. */
export interface Layout extends Shape {
  readonly column: number;
  readonly diskHeight: number;
  readonly pegTop: number;
  readonly baseTop: number;
  readonly baseHeight: number;
}

// These are in disk heights.
const HEADROOM = 1.8;
const PEG_TIP = 0.6;
const BASE = 1.1;
const WAYS = 1.2;
const MAX_PEG_STRETCH = 1.2;

const THICKEST_DISK = 54;
/** The share of the spare height that goes above the pegs: low pegs are nearer to the thumbs. */
const SPARE_ABOVE = 0.62;

export function layoutOf(shape: Shape, width: number, height: number): Layout {
  const column = width / shape.pegs;
  const [above, below] = [shape.hasHeadroom ? HEADROOM : 0, BASE + (shape.hasWays ? WAYS : 0)];
  const rows = above + PEG_TIP + shape.levels + below;
  // A thicker disk must also be wider, which in a narrow column would make many disks look alike.
  const inProportion = column * clamp(2.4 / (shape.disks + 2), 0.28, 0.38);
  // Even, so that a disk's edges fall on whole pixels and the peg does not show between two.
  const diskHeight = 2 * Math.floor(Math.min(inProportion, height / rows, THICKEST_DISK) / 2);
  const spare = height - rows * diskHeight;
  const stretch = Math.min(spare / 2, MAX_PEG_STRETCH * diskHeight);
  const pegTop = Math.round((spare - stretch) * SPARE_ABOVE + above * diskHeight);
  const baseTop = Math.round(pegTop + stretch + (PEG_TIP + shape.levels) * diskHeight);
  const baseHeight = Math.floor(BASE * diskHeight);
  return { ...shape, column, diskHeight, pegTop, baseTop, baseHeight };
}

export function diskWidth({ disks, column, diskHeight }: Layout, disk: number): number {
  const widest = Math.min(column * 0.94, diskHeight * (disks + 3));
  const narrowest = Math.max(diskHeight * 1.2, widest / (disks + 0.5));
  return narrowest + ((widest - narrowest) * (disk - 1)) / Math.max(1, disks - 1);
}

export function pegCentre({ column }: Layout, peg: Peg): number {
  return Math.round(column * (peg + 0.5));
}

/** The peg whose column holds `x`, or is nearest to it. */
export function pegAt({ column, pegs }: Layout, x: number): Peg {
  return clamp(Math.floor(x / column), 0, pegs - 1);
}

/** A disk is positioned by its centre. Level 0 is the bottom of a stack. */
export function restingPoint(layout: Layout, peg: Peg, level: number): Point {
  return { x: pegCentre(layout, peg), y: layout.baseTop - (level + 0.5) * layout.diskHeight };
}

export function liftedPoint(layout: Layout, peg: Peg): Point {
  return { x: pegCentre(layout, peg), y: layout.pegTop - 0.8 * layout.diskHeight };
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
