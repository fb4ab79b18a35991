// Advice on a list that is wrong. Each piece is proved: by the output of a function with that bug,
// or by replaying the list as the hint reads it.
import { fewestMovesBetween } from '../../solver/count.js';
import { type DiskMove, type Peg, type Size, tower } from '../../solver/position.js';
import { isVariant, suitsPegs } from '../../solver/rules.js';
import type { Bug, Hint } from '../report.js';
import { bugsMatching, type Output } from './bugs.js';
import { moveAt, type Replayed, type Setup, solvedOn, startPeg } from './replay.js';

const MAX_PEGS = 8;

/** Whether the textbook function solves this size. */
export function isTextbook(size: Size): boolean {
  return size.pegs === 3 && !isVariant(size);
}

/**
 * The bugs that explain the list, and the peg at which such a program aims. Without a `goal` that
 * may be either peg, and the last is preferred.
 */
export function bugsOf(
  setup: Setup,
  { rule }: Replayed,
  goal: Peg | undefined,
): { bugs: Bug[]; aim?: Peg | undefined } {
  const { list, task, diskOf } = setup;
  if (!isTextbook(task) || task.puzzle) return { bugs: [] };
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
  const stated = list.headings.get(0);
  const isPlausible = (bug: Bug): boolean =>
    (bug !== 'outer-call-pegs' || goal !== undefined) &&
    // If the output's own heading gives another size, the base case is not to blame for it.
    (bug !== 'base-case-early' || stated !== task.disks - 1) &&
    (bug !== 'base-case-late' || stated !== task.disks + 1);
  const goals = goal === undefined ? [2, 1] : [goal];
  const found = goals.map((to) =>
    bugsMatching(output, task.disks, { from, to }).filter(isPlausible),
  );
  return { bugs: [...new Set(found.flat())], aim: goals.find((_, at) => found[at]?.length) };
}

/** For a list that is illegal or unfinished: another way to read it that makes it right. */
export function hintsFor(setup: Setup, replayed: Replayed, bugs: readonly Bug[]): Hint[] {
  const ofSize = [largerDiskHint(setup), otherSizeHint(setup)].flatMap((hint) => hint ?? []);
  if (ofSize.length > 0 || bugs.length > 0 || !replayed.rule) return ofSize;
  const [hint] = otherReadings(setup).find(([, other]) => solvedOn(other) !== undefined) ?? [];
  return hint ? [hint] : [];
}

function otherReadings(setup: Setup): [Hint, Setup][] {
  const { list, task, diskOf } = setup;
  const backwards = (written: number): number => task.disks + 1 - (diskOf(written) ?? 0);
  const peg = moveAt(setup, 0).from;
  return [
    [{ kind: 'numbered-backwards' }, { ...setup, diskOf: backwards }],
    [{ kind: 'wrong-numbers' }, { ...setup, diskOf: () => undefined }],
    [{ kind: 'target-first' }, { ...setup, isTargetFirst: true }],
    [
      { kind: 'other-start', peg, moves: list.length },
      { ...setup, start: tower(task, peg) },
    ],
  ];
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
  if (disks === 0 || pegs > MAX_PEGS || !suitsPegs(other)) return undefined;
  if (disks === task.disks && pegs === task.pegs) return undefined;
  const { from } = moveAt(setup, 0);
  const to = solvedOn({ ...setup, start: tower(other, from) });
  const isShortest = to !== undefined && list.length <= fewestMovesBetween(other, from, to);
  return isShortest ? { kind: 'other-size', disks, pegs } : undefined;
}
