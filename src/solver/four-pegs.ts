// Four pegs have no formula for distances, so they are read from a table that a search from the
// goal fills. A table has one byte for each position, at an index with two bits for each disk.
import { LRUCache } from 'lru-cache';
import { type Peg, type Position, towerPeg } from './position.js';

/** The most disks on the way to a tower. The table takes 1 MiB. */
export const FOUR_PEG_DISKS = 10;

/** The most disks on the way to any other goal. Each table takes up to 64 KiB. */
export const FOUR_PEG_ANY_GOAL_DISKS = 8;

const UNSEEN = 0xff;

/** For towers of 9 and 10 disks. With 9, it is read as if disk 10 stood on the goal. */
let towerTable: Uint8Array | undefined;

/** With the pegs relabelled, all goals of up to 7 disks take 12 MiB together, so they all fit. */
const goalTables = new LRUCache<string, Uint8Array>({
  maxSize: 16 * 2 ** 20,
  sizeCalculation: (table) => table.byteLength,
});

/** Builds the towers' table now, so that the first hint does not have to. */
export function prepareFourPegs(): Uint8Array {
  towerTable ??= searchFrom(0, FOUR_PEG_DISKS);
  return towerTable;
}

export function fourPegDistancesTo(goal: Position): (position: Position) => number {
  const disks = goal.pegOf.length;
  const isTower = towerPeg(goal) !== undefined;
  if (disks > (isTower ? FOUR_PEG_DISKS : FOUR_PEG_ANY_GOAL_DISKS)) {
    throw new RangeError(`Four-peg distances to this goal are not known for ${disks} disks`);
  }
  // Goals that differ only in the pegs' names share a table: pegs are relabelled from 0, in the
  // order in which the goal first uses them.
  const pegs = [...new Set([...goal.pegOf, 0, 1, 2, 3])];
  const isSmall = disks <= FOUR_PEG_ANY_GOAL_DISKS;
  const table = isSmall ? goalTable(indexOf(goal, pegs), disks) : prepareFourPegs();
  return (position) => table[indexOf(position, pegs)] ?? UNSEEN;
}

function indexOf({ pegOf }: Position, pegs: readonly Peg[]): number {
  return pegOf.reduce((bits, peg, disk) => bits | (pegs.indexOf(peg) << (2 * disk)), 0);
}

function goalTable(goal: number, disks: number): Uint8Array {
  const key = `${disks}:${goal}`;
  const table = goalTables.get(key) ?? searchFrom(goal, disks);
  goalTables.set(key, table);
  return table;
}

/** Breadth-first search from the position with the index `goal`. */
function searchFrom(goal: number, disks: number): Uint8Array {
  const distances = new Uint8Array(4 ** disks).fill(UNSEEN);
  const queue = new Uint32Array(distances.length);
  let queued = 0;
  const reach = (index: number, distance: number): void => {
    if (distances[index] !== UNSEEN) return;
    distances[index] = distance;
    queue[queued++] = index;
  };
  reach(goal, 0);
  for (let head = 0; head < queued; head++) {
    const index = queue[head] ?? 0;
    const distance = (distances[index] ?? 0) + 1;
    forEachNeighbour(index, disks, (next) => reach(next, distance));
  }
  return distances;
}

/** Visits the index of each position that is one legal move away. */
function forEachNeighbour(index: number, disks: number, visit: (next: number) => void): void {
  // Going up from the smallest disk, `covered` marks the pegs that hold a smaller one.
  for (let shift = 0, covered = 0; shift < 2 * disks; shift += 2) {
    const from = (index >> shift) & 3;
    if (covered & (1 << from)) continue;
    covered |= 1 << from;
    for (let to = 0; to < 4; to++) {
      if (!(covered & (1 << to))) visit(index ^ ((from ^ to) << shift));
    }
  }
}
