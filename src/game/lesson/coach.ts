// Why a move is best, or why it is a slip. Each answer is read off one shortest way. In all of them
// `disk` is the disk that moved, and `inMoves` counts along that way, with its first move as 1.
import { bestMove, bestMoves, solutionBetween } from '../../solver/distance.js';
import {
  type DiskMove,
  firstMoves,
  type Move,
  type Peg,
  type Position,
  topDisk,
  withDiskOn,
} from '../../solver/position.js';
import { allowsStep } from '../../solver/rules.js';

/** A move of the shortest way, and when it comes. */
export interface PlannedMove extends DiskMove {
  readonly inMoves: number;
}

export type Reason = { readonly disk: number } & Purpose;
export type SlipCause = { readonly disk: number } & Fault;

type Purpose =
  /** The disk reaches its goal peg, and never moves again. */
  | { readonly kind: 'home'; readonly peg: Peg }
  /** The disk leaves a larger one, which makes the move `larger` while the disk waits. */
  | { readonly kind: 'uncovers'; readonly larger: PlannedMove }
  /** The disk leaves the peg to which the move `larger` goes while the disk waits. */
  | { readonly kind: 'clears'; readonly larger: PlannedMove }
  /** The disk has to move again, and the move `smaller` would cover it if it stayed. */
  | { readonly kind: 'steps-aside'; readonly smaller: PlannedMove }
  /** The disk goes on with `onward`, to a peg that the rules do not let it reach in one step. */
  | { readonly kind: 'no-direct-step'; readonly onward: PlannedMove };

type Fault =
  /** The shortest way never moves the disk. */
  | { readonly kind: 'was-home'; readonly peg: Peg }
  /** The disk could have gone to its goal peg, and stayed there. */
  | { readonly kind: 'missed-home'; readonly peg: Peg }
  /** The disk now lies on the one that makes the move `larger`. */
  | { readonly kind: 'covers'; readonly larger: PlannedMove }
  /** The disk now lies on the peg to which the move `larger` goes. */
  | { readonly kind: 'blocks'; readonly larger: PlannedMove }
  /** The disk is in no larger one's way, but its first move should be `instead`. */
  | { readonly kind: 'detour'; readonly instead: PlannedMove };

/** Why `bestMove(position, goal)` is best. None at the goal. */
export function reasonFor(position: Position, goal: Position): Reason | undefined {
  const [best, ...rest] = shortestWay(position, goal);
  if (!best) return undefined;
  const { disk, from, to } = best;
  const onward = rest.find((move) => move.disk === disk);
  if (!onward) return { kind: 'home', disk, peg: to };

  // Of the moves that use the disk's old peg while it is away, the largest disk's matters most.
  const [other] = movesAt(from, rest, onward).sort((a, b) => b.disk - a.disk);
  if (other && other.disk > disk) {
    return { kind: other.from === from ? 'uncovers' : 'clears', disk, larger: other };
  }
  return other && allowsStep(position, from, onward.to)
    ? { kind: 'steps-aside', disk, smaller: other }
    : { kind: 'no-direct-step', disk, onward };
}

/** Why a legal move from `before` brings the goal no nearer. None if it does bring it nearer. */
export function whySlip(before: Position, move: Move, goal: Position): SlipCause | undefined {
  const { from, to } = move;
  const disk = topDisk(before, from);
  if (
    disk === undefined ||
    bestMoves(before, goal).some((best) => best.from === from && best.to === to)
  ) {
    return undefined;
  }
  const way = shortestWay(before, goal);
  const [first, second] = way.filter((planned) => planned.disk === disk);
  if (!first) return { kind: 'was-home', disk, peg: from };
  if (first.inMoves === 1 && !second) return { kind: 'missed-home', disk, peg: first.to };

  // Had the slip been as good as the disk's first move, the disk could stay until its second.
  const larger = movesAt(to, way, second).find((planned) => planned.disk > disk);
  if (larger) return { kind: larger.from === to ? 'covers' : 'blocks', disk, larger };
  return { kind: 'detour', disk, instead: first };
}

/** It begins with `bestMove`, which is the move that a hint shows. */
function shortestWay(position: Position, goal: Position): PlannedMove[] {
  const best = bestMove(position, goal);
  if (!best) return [];
  const rest = firstMoves(solutionBetween(withDiskOn(position, best.disk, best.to), goal));
  return [best, ...rest].map((move, index) => ({ ...move, inMoves: index + 1 }));
}

/** The moves from or to `peg` that come before `until`. */
function movesAt(peg: Peg, way: readonly PlannedMove[], until?: PlannedMove): PlannedMove[] {
  return way.filter(
    ({ from, to, inMoves }) =>
      (from === peg || to === peg) && inMoves < (until?.inMoves ?? Infinity),
  );
}
