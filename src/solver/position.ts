import { allowsStep, type Ruled } from './rules.js';

/** Pegs are numbered from 0 on the left. Disk 1 is the smallest. */
export type Peg = number;

/** Disks on a peg can only stand in one order, so every value of this type is a legal position. */
export interface Position extends Ruled {
  readonly pegs: number;
  /** `pegOf[0]` is where disk 1 stands. */
  readonly pegOf: readonly Peg[];
}

/** Both positions have the same disks, pegs and rules. */
export interface Puzzle {
  readonly start: Position;
  readonly goal: Position;
}

export interface Move {
  readonly from: Peg;
  readonly to: Peg;
}

export interface DiskMove extends Move {
  readonly disk: number;
}

export interface Size extends Ruled {
  readonly disks: number;
  readonly pegs: number;
}

/** A list of moves that may be too long to hold: each is computed from its number. */
export interface Solution {
  readonly length: bigint;
  /** Moves are numbered from 1. */
  moveAt(number: bigint): DiskMove;
}

/** Only for as many as can be held. By default, all of them. */
export function firstMoves(solution: Solution, count = solution.length): DiskMove[] {
  return Array.from({ length: Number(count) }, (_, index) => solution.moveAt(BigInt(index + 1)));
}

export function tower({ disks, pegs, rules }: Size, peg: Peg = 0): Position {
  return { pegs, rules, pegOf: new Array<Peg>(disks).fill(peg) };
}

export function sizeOf(position: Position): Size {
  return { disks: position.pegOf.length, pegs: position.pegs, rules: position.rules };
}

export function lastPeg({ pegs }: { readonly pegs: number }): Peg {
  return pegs - 1;
}

/** The usual puzzle: bring every disk to the last peg. */
export function towardsTower(start: Position): Puzzle {
  return { start, goal: tower(sizeOf(start), lastPeg(start)) };
}

/** The goal, unless it is a tower. */
export function spreadGoal(goal: Position | undefined): Position | undefined {
  return goal && towerPeg(goal) === undefined ? goal : undefined;
}

/** Whether the same disks stand on the same pegs. */
export function samePosition(one: Position, other: Position): boolean {
  return (
    one.pegOf.length === other.pegOf.length &&
    one.pegOf.every((peg, index) => peg === other.pegOf[index])
  );
}

/** The peg that holds every disk, if one does. */
export function towerPeg({ pegOf }: Position): Peg | undefined {
  return pegOf.every((peg) => peg === pegOf[0]) ? pegOf[0] : undefined;
}

export function topDisk(position: Position, peg: Peg): number | undefined {
  return position.pegOf.indexOf(peg) + 1 || undefined;
}

export function withDiskOn(position: Position, disk: number, peg: Peg): Position {
  return { pegs: position.pegs, rules: position.rules, pegOf: position.pegOf.with(disk - 1, peg) };
}

/** Each peg's disks, bottom to top. */
export function stacksOf({ pegs, pegOf }: Position): number[][] {
  const stacks = Array.from({ length: pegs }, (): number[] => []);
  for (let disk = pegOf.length; disk >= 1; disk--) stacks[pegOf[disk - 1] ?? 0]?.push(disk);
  return stacks;
}

/**
 * The disks that stand as they do in the goal: on the same peg and on the same disks. Such a disk
 * may still have to move, to make way for a larger one. The largest comes first.
 */
export function homeDisks(position: Position, goal: Position): number[] {
  const goalStacks = stacksOf(goal);
  return stacksOf(position)
    .flatMap((stack, peg) => {
      const firstWrong = stack.findIndex((disk, level) => disk !== goalStacks[peg]?.[level]);
      return firstWrong === -1 ? stack : stack.slice(0, firstWrong);
    })
    .sort((a, b) => b - a);
}

/** Every ordered pair of pegs, by source and then by destination. */
export function pegPairs(pegs: number): Move[] {
  const all = Array.from({ length: pegs }, (_, peg) => peg);
  return all.flatMap((from) => all.filter((to) => to !== from).map((to) => ({ from, to })));
}

/** The pairs of pegs between which the rules let a disk go. */
export function allowedSteps(size: Pick<Size, 'pegs' | 'rules'>): Move[] {
  return pegPairs(size.pegs).filter(({ from, to }) => allowsStep(size, from, to));
}

/** In the order of `pegPairs`. */
export function legalMoves(position: Position): DiskMove[] {
  const moves: DiskMove[] = [];
  for (let from = 0; from < position.pegs; from++) {
    const disk = topDisk(position, from);
    if (disk === undefined) continue;
    for (let to = 0; to < position.pegs; to++) {
      const fits = disk < (topDisk(position, to) ?? Infinity);
      if (fits && allowsStep(position, from, to)) moves.push({ disk, from, to });
    }
  }
  return moves;
}
