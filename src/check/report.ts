// What a check is asked, and what it answers. The catalogue says each cause and hint in words.
import type { BrokenRule } from '../game/rules.js';
import type { DiskMove, Move, Peg, Position, Size } from '../solver/position.js';
import type { Rules } from '../solver/rules.js';

export interface Task extends Size {
  /** Without one, any other peg will do, unless the pegs' names say which. `any` overrules those. */
  readonly goal?: Peg | 'any' | undefined;
  /** It was typed as a number, which is one peg further in a list that counts from 0. */
  readonly isGoalInDigits?: boolean | undefined;
  /** The text filled a length limit, so half a move at its very end is dropped, not reported. */
  readonly mayBeCutOff?: boolean | undefined;
}

/** A line of the text as it was given. */
export interface Excerpt {
  /** Counted from 1. */
  readonly line: number;
  /** That line, cut to about 200 characters around the move, with `…` at a cut. Not escaped. */
  readonly quote: string;
}

export interface Reading {
  /** Every move of the run, also those after an illegal one. */
  readonly moves: number;
  /** The names as written and the pegs they were taken for, left to right. */
  readonly pegNames: readonly { readonly name: string; readonly peg: Peg }[];
  /** Lines that are not blank and hold no move. */
  readonly skippedLines: number;
  readonly disksFromZero: boolean;
}

/** Disks are numbered from 1 here, whatever the text does. */
export type IllegalRule =
  BrokenRule | Readonly<{ kind: 'not-on-top'; stated: number; top: number; peg: Peg }>;

export type Hint = Readonly<
  | { kind: 'silent-base-case' | 'swapped-arguments' | 'printed-early' | 'target-first' }
  | { kind: 'numbered-backwards' | 'wrong-numbers' }
  | { kind: 'larger-disk' | 'disks-from-zero'; written: number; disks: number }
  | { kind: 'other-size'; disks: number; pegs: number }
  | { kind: 'other-start'; peg: Peg; moves: number }
>;

/** The first move that did not bring the goal nearer. Moves are numbered from 1. */
export interface WastedMove extends Excerpt {
  readonly number: number;
  readonly move: DiskMove;
  /** Undefined when the tower already stood on the goal. */
  readonly better: DiskMove | undefined;
}

interface Judged {
  readonly reading: Reading;
  readonly start: Peg;
  /** The task's, or else the peg that the list reached or was heading for. */
  readonly goal: Peg;
  /** The pegs' names say which is the target. */
  readonly isByRole: boolean;
  readonly fewest: bigint;
  /** With more than three pegs, only for `solved` and where distances are known. */
  readonly wasted: WastedMove | undefined;
  /** Each legal move as source × pegs + target, unless there are too many. */
  readonly way: Uint8Array | undefined;
  /** Which of several runs was judged, and the line of its first move. */
  readonly run?: Readonly<{ number: number; count: number; line: number }>;
}

/** The excerpt shows the illegal move, or else the last one. */
type Stopped = Excerpt & Readonly<{ position: Position; hints: readonly Hint[] }>;

export type Judgement = Judged &
  Readonly<
    | { verdict: 'optimal'; peg: Peg }
    | { verdict: 'solved'; peg: Peg; optimalUnder: readonly Exclude<Rules, 'classic'>[] }
    | { verdict: 'wrong-peg'; peg: Peg }
    | (Stopped & { verdict: 'unfinished'; movesToGo: number | undefined })
    | (Stopped & { verdict: 'illegal'; number: number; move: Move; rule: IllegalRule })
  >;

export type Failure = 'stack-overflow' | 'segfault' | 'other';

/** The excerpt shows the error. */
export interface Crashed extends Excerpt {
  readonly verdict: 'crashed';
  readonly failure: Failure;
  /** The moves before it, all legal. */
  readonly before: Judgement | undefined;
}

type NotMoves = 'empty' | 'not-text' | 'no-moves' | 'source-code' | 'drawing' | 'states';
type BadLine = 'broken-move' | 'broken-disk' | 'cut-short' | 'board-jump' | 'stray-line';
type Unclear = 'large-pegs' | 'contents-as-names' | 'heading-or-move' | 'ambiguous-columns';
export type PlainCause = NotMoves | BadLine | Unclear;

export type UnreadableCause = Readonly<
  | { kind: PlainCause }
  | { kind: 'unknown-peg'; name: string }
  | { kind: 'ambiguous-pegs'; names: readonly string[] }
  | { kind: 'other-runs'; sizes: readonly number[] }
>;

export interface Unreadable extends Excerpt {
  readonly verdict: 'unreadable';
  readonly cause: UnreadableCause;
}

/** Plain data, so that it can cross from a worker thread. */
export type Report = Judgement | Crashed | Unreadable;
