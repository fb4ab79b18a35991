// Advice on a list that is wrong. Each piece is proved: by the output of a function with that bug,
// or by replaying the list as the hint reads it.
import { fewestMovesBetween } from '../../solver/count.js';
import { type DiskMove, type Peg, type Size, tower } from '../../solver/position.js';
import { isVariant, suitsPegs } from '../../solver/rules.js';
import type { Bug, Hint } from '../report.js';
import { bugsMatching, type Output } from './bugs.js';
import { moveAt, type Replayed, replay, type Setup, solvedOn, startPeg } from './replay.js';

const MOST_PEGS = 8;
/** This many legal moves in a row are no accident. */
const TELLING_MOVES = 3;

/** Whether the textbook function solves this size. */
export function isTextbook(size: Size): boolean {
  return size.pegs === 3 && !isVariant(size);
}

/** The bugs that explain the list. Without a `goal`, the program may have aimed at either peg. */
export function bugsOf(setup: Setup, { rule }: Replayed, goal: Peg | undefined): Bug[] {
  const { list, task, diskOf } = setup;
  if (!isTextbook(task) || task.puzzle) return [];
  // The start of a list is evidence only if something in it is already wrong.
  const ending = task.mayBeCutOff && rule ? 'cut-off' : 'complete';
  const has = (index: number, { disk, from, to }: DiskMove): boolean => {
    const [move, written = disk] = [moveAt(setup, index), list.at(index).disk];
    return move.from === from && move.to === to && [written, diskOf(written)].includes(disk);
  };
  const output: Output = {
    length: list.length,
    has,
    ending: task.hasOverflowed ? 'overflow' : ending,
  };
  const from = startPeg(setup);
  const goals = goal === undefined ? [2, 1] : [goal];
  const bugs = new Set(goals.flatMap((to) => bugsMatching(output, task.disks, { from, to })));
  if (goal === undefined) bugs.delete('outer-call-pegs');
  // If the output's own heading gives another size, the base case is not to blame for it.
  const stated = list.headings.get(0);
  if (stated === task.disks - 1) bugs.delete('base-case-early');
  if (stated === task.disks + 1) bugs.delete('base-case-late');
  return [...bugs];
}

/** For a list that is illegal or unfinished: another way to read it that makes it right. */
export function hintsFor(setup: Setup, replayed: Replayed, bugs: readonly Bug[]): Hint[] {
  const ofSize = [largerDiskHint(setup), otherSizeHint(setup)].flatMap((hint) => hint ?? []);
  if (ofSize.length > 0 || bugs.length > 0 || !replayed.rule) return ofSize;
  const hint = numberingHint(setup, replayed) ?? orderHint(setup);
  return hint ? [hint] : [];
}

function largerDiskHint({ list, task, diskOf }: Setup): Hint | undefined {
  const written = list.largestDisk() ?? Number.NaN;
  const disks = diskOf(written) ?? 0;
  const kind = disks > written ? 'disks-from-zero' : 'larger-disk';
  const isTaller = disks > task.disks && list.towerMoved() !== task.disks;
  return isTaller ? { kind, written, disks } : undefined;
}

/** The list is a shortest solution for another number of disks or pegs. */
function otherSizeHint(setup: Setup): Hint | undefined {
  const { list, task } = setup;
  const disks = list.towerMoved() ?? 0;
  const pegs = Math.max(task.pegs, ...setup.pegs.map((peg) => peg + 1));
  const other = { ...task, disks, pegs };
  if (disks === 0 || pegs > MOST_PEGS || !suitsPegs(other)) return undefined;
  if (disks === task.disks && pegs === task.pegs) return undefined;
  const { from } = moveAt(setup, 0);
  const to = solvedOn({ ...setup, start: tower(other, from) });
  const isShortest = to !== undefined && list.length <= fewestMovesBetween(other, from, to);
  return isShortest ? { kind: 'other-size', disks, pegs } : undefined;
}

function numberingHint(setup: Setup, { made, rule }: Replayed): Hint | undefined {
  if (rule?.kind !== 'not-on-top') return undefined;
  const diskOf = (written: number): number => setup.task.disks + 1 - (setup.diskOf(written) ?? 0);
  if (made === 0 && replay({ ...setup, diskOf }).made >= TELLING_MOVES)
    return { kind: 'numbered-backwards' };
  const pegsAreRight = solvedOn({ ...setup, diskOf: () => undefined }) !== undefined;
  return pegsAreRight ? { kind: 'wrong-numbers' } : undefined;
}

function orderHint(setup: Setup): Hint | undefined {
  if (solvedOn({ ...setup, isTargetFirst: true }) !== undefined) return { kind: 'target-first' };
  const peg = moveAt(setup, 0).from;
  if (peg === startPeg(setup)) return undefined;
  const moves = replay({ ...setup, start: tower(setup.task, peg) }).made;
  return moves >= TELLING_MOVES ? { kind: 'other-start', peg, moves } : undefined;
}
