// What a check is asked, and what it answers. The catalogue says each cause and hint in words.
import type { BrokenRule } from '../game/rules.js';
import type { DiskMove, Peg, Position, Puzzle, Size } from '../solver/position.js';
import type { Rules } from '../solver/rules.js';
import type { Goal } from './goal.js';

export interface Task extends Size {
  /** Without one, any other peg will do, unless the pegs' names say which. `any` overrules those. */
  readonly goal?: Peg | 'any' | undefined;
  /** It was typed as a number, which is one peg further in a list that counts from 0. */
  readonly isGoalInDigits?: boolean | undefined;
  /** The text filled a length limit, so half a move at its very end is dropped, not reported. */
  readonly mayBeCutOff?: boolean | undefined;
  /** The start and the goal that the text states. The checker fills this in. */
  readonly puzzle?: Puzzle;
  /** The program ended in a stack overflow. The checker fills this in. */
  readonly hasOverflowed?: boolean;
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

/** A single mistake in the textbook function. The outer call is the one that starts it. */
export type Bug =
  | `${'first' | 'second'}-call-${'pegs' | 'missing' | 'size'}`
  | `base-case-${'missing' | 'goes-on' | 'early' | 'late'}`
  | `printed-${'early' | 'late' | 'pegs'}`
  | 'outer-call-pegs';

export type Hint = Readonly<
  | { kind: 'target-first' | 'numbered-backwards' | 'wrong-numbers' }
  | { kind: 'larger-disk' | 'disks-from-zero'; written: number; disks: number }
  | { kind: 'other-size'; disks: number; pegs: number }
  | { kind: 'other-start'; peg: Peg; moves: number }
>;

/** The first move that is on no shortest way to the goal. Moves are numbered from 1. */
export interface Difference extends Excerpt {
  readonly number: number;
  readonly isLegal: boolean;
  /** A best move. Undefined if the goal had already been reached. */
  readonly expected: DiskMove | undefined;
}

export interface Judged {
  readonly reading: Reading;
  readonly start: Position;
  /** A position if the text states one. Else the task's peg, or the one that the list made for. */
  readonly goal: Goal;
  /** The pegs' names say which is the target. */
  readonly isByRole: boolean;
  readonly fewest: bigint;
  /** With more than three pegs, only for `solved` and where distances are known. */
  readonly difference: Difference | undefined;
  /** Every bug with which the textbook function prints this list. */
  readonly bugs: readonly Bug[];
  /** Each legal move as source × pegs + target, unless there are too many. */
  readonly way: Uint8Array | undefined;
  /** Which of several runs was judged, and the line of its first move. */
  readonly run?: Readonly<{ number: number; count: number; line: number }>;
}

/** The excerpt shows the illegal move, or else the last one. */
type Stopped = Excerpt & Readonly<{ position: Position; hints: readonly Hint[] }>;

export type Judgement = Judged &
  Readonly<
    | { verdict: 'optimal' }
    | { verdict: 'solved'; optimalUnder: readonly Exclude<Rules, 'classic'>[] }
    | { verdict: 'wrong-peg'; peg: Peg }
    | (Stopped & { verdict: 'unfinished'; rest?: { moves: number; next: DiskMove | undefined } })
    | (Stopped & { verdict: 'illegal'; number: number; rule: IllegalRule })
  >;

export type Failure = 'stack-overflow' | 'segfault' | 'other';

/** The excerpt shows the error. */
export interface Crashed extends Excerpt {
  readonly verdict: 'crashed';
  readonly failure: Failure;
  /** The moves before it, all legal. */
  readonly before: Judgement | undefined;
  /** Every bug with which the textbook function prints those moves and then overflows. */
  readonly bugs: readonly Bug[];
}

type NotMoves = 'empty' | 'not-text' | 'no-moves' | 'source-code' | 'drawing' | 'states';
type BadLine = 'broken-move' | 'broken-disk' | 'cut-short' | 'board-jump' | 'stray-line';
type NoPegs = 'targets-only' | 'supports' | 'contents-as-names' | 'objects-as-names';
type Unclear = 'large-pegs' | 'unknown-names' | 'heading-or-move' | 'ambiguous-columns';
type OtherTask = 'goal-is-start' | 'other-puzzle' | 'too-long';
export type PlainCause = NotMoves | BadLine | NoPegs | Unclear | OtherTask;

export type UnreadableCause = Readonly<
  | { kind: PlainCause }
  | { kind: 'unknown-peg'; name: string }
  | { kind: 'ambiguous-pegs'; names: readonly string[] }
  | { kind: 'other-size'; disks: number; pegs: number }
  | { kind: 'other-runs'; sizes: readonly number[] }
>;

export interface Unreadable extends Excerpt {
  readonly verdict: 'unreadable';
  readonly cause: UnreadableCause;
}

/** Plain data, so that it can cross from a worker thread. */
export type Report = Judgement | Crashed | Unreadable;
