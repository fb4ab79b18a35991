import type { DiskMove, Move, Peg, Position, Size } from '../solver/position.js';

/** Views describe files as data. A `Renderer` makes the bytes. */
export interface Attachment {
  readonly name: string;
  /** Alt text. */
  readonly description?: string;
  readonly content: BoardPicture | PlanPicture | Animation | MapPicture | RatingPicture | TextFile;
}

export interface Scene {
  readonly position: Position;
  /** A tower is shown by marking its peg. Any other goal is drawn under the board. */
  readonly goal?: Position | undefined;
  /** The peg whose top disk is held above it. */
  readonly lifted?: Peg | undefined;
  readonly arrow?: Move | undefined;
  /** The move that led here. It is told in words, and not drawn. */
  readonly moved?: DiskMove | undefined;
}

export interface BoardPicture extends Scene {
  readonly kind: 'board';
}

/** The first page of a lesson: the pegs after each step of the plan. */
export interface PlanPicture {
  readonly kind: 'plan';
  readonly size: Size;
}

// A GIF stores a delay as hundredths of a second, in 16 bits. Viewers lengthen a delay under 20 ms.
export const GIF_DELAY_MS = { min: 20, max: 655_350 } as const;

export interface Animation {
  readonly kind: 'animation';
  readonly start: Position;
  readonly goal: Position;
  readonly moves: readonly Move[];
  /** The time from one shown position to the next: a multiple of 10, within `GIF_DELAY_MS`. */
  readonly delayMs: number;
  /** The position is shown after every so many moves, and after the last. */
  readonly stride: number;
}

/** Every position on three pegs, and a way through them. */
export interface MapPicture {
  readonly kind: 'map';
  readonly start: Position;
  readonly goal: Position;
  /**
   * Each move that was made, once however often, as the numbers of the positions before and after
   * it. A position's number has the pegs as its digits in base 3, with disk 1's as the last.
   */
  readonly taken: readonly (readonly [before: number, after: number])[];
  /** The first slip, and the position in which it was made. */
  readonly slip?: { readonly position: Position; readonly move: Move } | undefined;
  /** Where the way taken ends, unless that is the goal. */
  readonly end?: Position | undefined;
}

/** The history of a player's puzzle rating. */
export interface RatingPicture {
  readonly kind: 'rating';
  /** The oldest first, and at least one. More than about 200 are too close to tell apart. */
  readonly ratings: readonly number[];
}

export interface TextFile {
  readonly kind: 'text';
  /** Read a piece at a time, so that a long file holds up nobody. */
  readonly pieces: Iterable<string>;
}

export type Renderer = (content: Attachment['content']) => Promise<Uint8Array>;
