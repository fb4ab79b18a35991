// Several runs of a program in one output.
import { fewestMoves } from '../../solver/count.js';
import type { Size } from '../../solver/position.js';
import type { MoveList } from '../read/move-list.js';

const MAX_RUNS = 100;
/** The runs are copied, and ten of the longest list that is checked are plenty. */
const MAX_MOVES = 1_000_000;

/** The runs of an output, which may be just the list itself, and those that are for this size. */
export function runsOf(list: MoveList, size: Size): { runs: MoveList[]; fitting: MoveList[] } {
  const whole = { runs: [list], fitting: [list] };
  if (list.length > MAX_MOVES || list.towerMoved()) return whole;
  const cut = (starts: number[]): MoveList[] =>
    starts.map((start, index) => list.slice(start, starts[index + 1] ?? list.length));

  const starts = [...new Set([0, ...list.headings.keys()])].filter((start) => start < list.length);
  // Lines after most of the moves are boards or traces, not headings.
  if (starts.length > 1 && starts.length <= Math.min(MAX_RUNS, list.length / 2 + 1)) {
    const runs = cut(starts);
    // Without a size above the first run, a size stands below its run.
    const stated = starts.map((start) => list.headings.get(0) && list.headings.get(start));
    const fitting = fittingRuns(runs, stated, size);
    if (fitting.length > 0) return { runs, fitting };
  }
  const runs = cut(startsOfTowers(list));
  const fitting = runs.filter((run) => run.towerMoved() === size.disks);
  return runs.length > 1 ? { runs, fitting } : whole;
}

/** A wrong run is matched by its heading, largest disk or length, if all runs start the same way. */
function fittingRuns(runs: MoveList[], stated: (number | undefined)[], size: Size): MoveList[] {
  const beginnings = runs.map((run) => `${run.names[0]?.value.key} ${run.at(0).disk}`);
  const beginAlike = new Set(beginnings).size === 1;
  const isStated = beginAlike && new Set(stated).size > 1 && stated.includes(size.disks);
  return runs.filter((run, index) => {
    if (isStated) return stated[index] === size.disks;
    const largest = (run.largestDisk() ?? 0) + Number(run.at(0).disk === 0);
    const seemsTo = largest === size.disks || BigInt(run.length) === fewestMoves(size);
    return (run.towerMoved() ?? (beginAlike && seemsTo ? size.disks : 0)) === size.disks;
  });
}

/** Stray moves can form a small tower, so towers with no line between them must grow by one. */
function startsOfTowers(list: MoveList): number[] {
  const starts: number[] = [];
  for (let start = 0, before = 0; start < list.length; ) {
    const last = list.lastTower(start);
    if (!last || list.at(start).from !== list.at(0).from) return [];
    const isSetOff = list.headings.has(start) && Math.min(before, last.disks) > 1;
    const follows = start === 0 || isSetOff || last.disks === before + 1;
    if (!follows || starts.push(start) > MAX_RUNS) return [];
    [start, before] = [last.end, last.disks];
  }
  // A single move before a solution for two disks is a mistake, not a run for one disk.
  return starts.length === 2 && starts[1] === 1 ? [] : starts;
}
