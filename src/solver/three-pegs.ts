import { fewestMovesBetween } from './count.js';
import type { DiskMove, Peg, Position, Solution } from './position.js';
import { firstStop, type Ruled, thirdPeg } from './rules.js';
import { towerSolution } from './tower.js';

/**
 * A shortest way between any two positions on three pegs, by the classic rules. The largest disk
 * that differs goes either straight to its goal peg or, when that is shorter, by way of the third peg.
 */
export function threePegSolution(start: Position, goal: Position): Solution {
  const smaller = start.pegOf.findLastIndex((peg, index) => peg !== goal.pegOf[index]);
  const from = start.pegOf[smaller];
  const to = goal.pegOf[smaller];
  if (from === undefined || to === undefined) return chain([]);

  const disk = smaller + 1;
  const third = thirdPeg(from, to);
  const before = { pegs: 3, pegOf: start.pegOf.slice(0, smaller) };
  const after = { pegs: 3, pegOf: goal.pegOf.slice(0, smaller) };
  const direct = chain([
    gather(before, third),
    single({ disk, from, to }),
    reversed(gather(after, third)),
  ]);
  const detour = chain([
    gather(before, to),
    single({ disk, from, to: third }),
    towerSolution({ disks: smaller, pegs: 3 }, to, from),
    single({ disk, from: third, to }),
    reversed(gather(after, from)),
  ]);
  return detour.length < direct.length ? detour : direct;
}

/** The fewest moves that bring every disk to `goal`. */
export function threePegDistance(position: Position, goal: Peg): bigint {
  return strayDisks(position, goal).reduce((sum, { moves }) => sum + moves, 0n);
}

/** The shortest way to a tower on `goal`: each stray disk crosses, and the smaller disks follow. */
export function gather(position: Position, goal: Peg): Solution {
  return chain(strayDisks(position, goal).map((stray) => crossing(stray, position)));
}

interface StrayDisk extends DiskMove {
  /** From its first step until it stands on `to` with every smaller disk on top. */
  readonly moves: bigint;
}

/** The disks that must cross to build a tower on `goal`, in the order in which they do. */
function strayDisks({ pegOf, rules }: Position, goal: Peg): StrayDisk[] {
  const strays: StrayDisk[] = [];
  let to = goal;
  for (let disk = pegOf.length; disk >= 1; disk--) {
    const from = pegOf[disk - 1] ?? to;
    if (from === to) continue;
    // Once the smaller disks stand aside, the rest is as if the whole tower had begun on `from`.
    const aside = thirdPeg(from, firstStop({ rules }, from, to));
    const whole = fewestMovesBetween({ disks: disk, pegs: 3, rules }, from, to);
    const parking = fewestMovesBetween({ disks: disk - 1, pegs: 3, rules }, from, aside);
    strays.push({ disk, from, to, moves: whole - parking });
    to = aside;
  }
  return strays.reverse();
}

/** The end of a whole tower's solution. A page needs few of these, so each is set up when asked. */
function crossing({ disk, from, to, moves }: StrayDisk, { rules }: Ruled): Solution {
  let whole: Solution | undefined;
  return {
    length: moves,
    moveAt(number) {
      whole ??= towerSolution({ disks: disk, pegs: 3, rules }, from, to);
      return whole.moveAt(whole.length - moves + number);
    },
  };
}

function single(move: DiskMove): Solution {
  return { length: 1n, moveAt: () => move };
}

function reversed(solution: Solution): Solution {
  return {
    length: solution.length,
    moveAt(number) {
      const { disk, from, to } = solution.moveAt(solution.length + 1n - number);
      return { disk, from: to, to: from };
    },
  };
}

function chain(parts: readonly Solution[]): Solution {
  return {
    length: parts.reduce((sum, part) => sum + part.length, 0n),
    moveAt(number) {
      let rest = number;
      for (const part of parts) {
        if (rest >= 1n && rest <= part.length) return part.moveAt(rest);
        rest -= part.length;
      }
      throw new RangeError(`There is no move ${number}`);
    },
  };
}
