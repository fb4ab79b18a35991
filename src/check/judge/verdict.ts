import { fewestMovesBetween } from '../../solver/count.js';
import { bestMove, distanceBetween, knowsDistances } from '../../solver/distance.js';
import { lastPeg, type Peg, samePosition, tower, towerPeg } from '../../solver/position.js';
import { isVariant, RULES, type Rules } from '../../solver/rules.js';
import { goalPosition } from '../goal.js';
import { LIST_MOVES } from '../limits.js';
import { excerptAt } from '../lines.js';
import type { MoveList } from '../read/move-list.js';
import type { Judged, Judgement, Reading, Task } from '../report.js';
import { firstDifference, likelyGoal } from './difference.js';
import { bugsOf, hintsFor } from './hints.js';
import type { Mapping } from './pegs.js';
import { moveAt, type Replayed, replay, type Setup, solvedOn, startPeg } from './replay.js';

/** Plays one run with these pegs for its names. `text` is what the member gave, for quoting. */
export function judge(text: string, list: MoveList, mapping: Mapping, task: Task): Judgement {
  const wanted = wantedPeg(list, mapping, task);
  const setup = setupFor(list, mapping, task, wanted);
  const replayed = replay(setup);
  const { position, made, rule } = replayed;
  const reached = solvedOn(setup, replayed);
  const peg = wanted ?? reached;
  const { bugs, aim } = bugsOf(setup, replayed, peg);
  const goal = task.puzzle?.goal ?? peg ?? aim ?? likelyGoal(setup, replayed);
  const end = goalPosition(goal, task);
  const fewest =
    typeof goal === 'number'
      ? fewestMovesBetween(task, startPeg(setup), goal)
      : BigInt(distanceBetween(setup.start, goal));
  const isSolved = !rule && samePosition(position, end);
  const isOptimal = isSolved && made <= fewest;
  // With four pegs the search is slow, so it is made only for a solution that is too long.
  const seeksDifference = !isOptimal && (task.pegs === 3 || (isSolved && knowsDistances(task)));
  const judged: Judged = {
    reading: readingOf(setup),
    start: setup.start,
    goal,
    isByRole: mapping.target !== undefined,
    fewest,
    difference: seeksDifference ? firstDifference(text, setup, end, replayed) : undefined,
    bugs: isOptimal ? [] : bugs,
    way: wayOf(setup, made),
  };

  if (isOptimal) return { verdict: 'optimal', ...judged };
  if (isSolved) return { verdict: 'solved', ...judged, optimalUnder: variantsFor(setup, judged) };
  if (reached === undefined || task.puzzle) return stopped(text, setup, replayed, judged);
  return { verdict: 'wrong-peg', ...judged, peg: reached };
}

/** The peg that the task or the pegs' names ask for. Undefined if any will do. */
function wantedPeg(list: MoveList, { target }: Mapping, task: Task): Peg | undefined {
  if (task.goal === 'any') return undefined;
  if (task.goal === undefined) return target;
  const isFromZero = task.isGoalInDigits && list.numbersPegsFromZero();
  return Math.min(task.goal + (isFromZero ? 1 : 0), lastPeg(task));
}

/** The tower starts on the first peg, but a complete solution may start on any peg but its goal. */
function setupFor(list: MoveList, { pegs }: Mapping, task: Task, wanted: Peg | undefined): Setup {
  const firstDisk = list.numbersDisksFromZero(task.disks) ? 0 : 1;
  const diskOf = (written: number): number => written + 1 - firstDisk;
  const usual = { list, task, pegs, diskOf, start: task.puzzle?.start ?? tower(task) };
  const first = moveAt(usual, 0).from;
  if (task.puzzle || first === 0 || first === wanted) return usual;
  const shifted = { ...usual, start: tower(task, first) };
  return solvedOn(shifted) === undefined ? usual : shifted;
}

/** The verdict on a list that broke a rule, or ended too soon. */
function stopped(text: string, setup: Setup, replayed: Replayed, judged: Judged): Judgement {
  const { list, task } = setup;
  const { position, made, rule } = replayed;
  const excerpt = excerptAt(text, list.at(rule ? made : made - 1).offset);
  const hints = task.puzzle ? [] : hintsFor(setup, replayed, judged.bugs);
  const common = { ...judged, ...excerpt, position, hints };
  if (rule) return { verdict: 'illegal', ...common, number: made + 1, rule };
  if (!knowsDistances(task) && !task.puzzle) return { verdict: 'unfinished', ...common };
  const goal = goalPosition(judged.goal, task);
  const rest = { moves: distanceBetween(position, goal), next: bestMove(position, goal) };
  return { verdict: 'unfinished', ...common, rest };
}

function readingOf({ list, pegs, task }: Setup): Reading {
  const pegNames = list.names
    .map(({ value }, index) => ({ name: value.written, peg: pegs[index] ?? 0 }))
    .filter((named, index) => pegs.indexOf(named.peg) === index)
    .sort((a, b) => a.peg - b.peg);
  const disksFromZero = list.numbersDisksFromZero(task.disks);
  return { moves: list.length, pegNames, skippedLines: list.skippedLines(), disksFromZero };
}

/** The variants under which a list that is too long for the classic rules is optimal. */
function variantsFor(setup: Setup, { isByRole }: Judged): Exclude<Rules, 'classic'>[] {
  const { task, pegs, list } = setup;
  if (task.pegs !== 3 || isVariant(task)) return [];
  const isOptimal = (rules: Rules, order: readonly Peg[]): boolean => {
    const start = { ...setup.start, rules };
    const { position, rule } = replay({ ...setup, start, pegs: order });
    const isTower = !rule && towerPeg(position) !== undefined;
    return isTower && list.length === distanceBetween(start, position);
  };
  // Roles such as `source` do not tell which way round the circle the pegs stand.
  const mayMirror = isByRole && typeof task.goal !== 'number';
  const mirrored = pegs.map((peg) => (3 - peg) % 3);
  return RULES.filter((rules) => rules !== 'classic').filter(
    (rules) =>
      isOptimal(rules, pegs) || (rules === 'cyclic' && mayMirror && isOptimal(rules, mirrored)),
  );
}

function wayOf(setup: Setup, length: number): Uint8Array | undefined {
  if (length > LIST_MOVES) return undefined;
  return Uint8Array.from({ length }, (_, index) => {
    const { from, to } = moveAt(setup, index);
    return from * setup.task.pegs + to;
  });
}
