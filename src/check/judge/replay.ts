import { judgeMove } from '../../game/rules.js';
import type { Move, Peg, Position } from '../../solver/position.js';
import { topDisk, towerPeg } from '../../solver/position.js';
import type { MoveList } from '../read/move-list.js';
import type { IllegalRule, Task } from '../report.js';

/** One way to understand a list. Hints try others. */
export interface Setup {
  readonly list: MoveList;
  readonly task: Task;
  /** It also gives the number of pegs and the rules to play by. */
  readonly start: Position;
  /** The peg for each of the list's names. */
  readonly pegs: readonly Peg[];
  /** The disk that a written number stands for, or undefined to leave it unchecked. */
  readonly diskOf: (written: number) => number | undefined;
  readonly isTargetFirst?: boolean;
}

/** How many moves were made, where they led, and what the next one breaks. */
export type Replayed = Readonly<{ made: number; position: Position; rule?: IllegalRule }>;
type Condition = (position: Position, made: number) => boolean;

export function moveAt({ list, pegs, isTargetFirst }: Setup, index: number): Move {
  const written = list.at(index);
  const [from, to] = [pegs[written.from] ?? 0, pegs[written.to] ?? 0];
  return isTargetFirst ? { from: to, to: from } : { from, to };
}

/** Where the largest disk starts. */
export function startPeg({ start }: Setup): Peg {
  return start.pegOf.at(-1) ?? 0;
}

/** Plays the moves until one is illegal, or `stopsAt` the position that one leads to. */
export function replay(setup: Setup, stopsAt?: Condition): Replayed {
  const { list, start, diskOf } = setup;
  // Changed in place, as a copy for each of millions of moves would be most of the work.
  const pegOf = [...start.pegOf];
  const position = { ...start, pegOf };
  for (let made = 0; made < list.length; made++) {
    const move = moveAt(setup, made);
    const written = list.at(made).disk;
    const stated = written === undefined ? written : diskOf(written);
    const judged = judgeMove(position, move);
    const top = topDisk(position, move.from);
    if (top && stated !== undefined && stated !== top && (judged.ok || 'disk' in judged.problem)) {
      return { position, made, rule: { kind: 'not-on-top', stated, top, peg: move.from } };
    }
    if (!judged.ok) return { position, made, rule: judged.problem };
    pegOf[judged.value - 1] = move.to;
    if (stopsAt?.(position, made + 1)) {
      pegOf[judged.value - 1] = move.from;
      return { position, made };
    }
  }
  return { position, made: list.length };
}

/** The peg to which the list carries the whole tower, if it does. */
export function solvedOn(setup: Setup, { position, rule } = replay(setup)): Peg | undefined {
  const peg = towerPeg(position);
  return rule || peg === startPeg(setup) ? undefined : peg;
}
