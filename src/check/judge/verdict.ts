import { fewestMovesBetween } from '../../solver/count.js';
import { bestMove, distanceToTower, knowsDistances } from '../../solver/distance.js';
import { lastPeg, type Peg, type Position, topDisk } from '../../solver/position.js';
import { isVariant, RULES, type Rules } from '../../solver/rules.js';
import { LIST_MOVES } from '../limits.js';
import { excerptAt } from '../lines.js';
import type { MoveList } from '../read/move-list.js';
import type { Judgement, Task, WastedMove } from '../report.js';
import { hintsFor } from './hints.js';
import type { Mapping } from './pegs.js';
import { moveAt, replay, type Setup, solvedOn } from './replay.js';

/** Plays one run with these pegs for its names. `text` is what the member gave, for quoting. */
export function judge(text: string, list: MoveList, mapping: Mapping, size: Task): Judgement {
  const { pegs, target } = mapping;
  const disksFromZero = list.numbersDisksFromZero(size.disks);
  const diskOf = (written: number): number => written + Number(disksFromZero);
  const isFromZero = size.isGoalInDigits && list.names.some(({ value }) => value.number === 0);
  const typed =
    typeof size.goal === 'number'
      ? Math.min(size.goal + (isFromZero ? 1 : 0), lastPeg(size))
      : undefined;
  const wanted = size.goal === 'any' ? undefined : (typed ?? target);
  // A complete solution may start on any peg but its goal.
  const shifted = { list, size, pegs, diskOf, start: pegs[list.at(0).from] ?? 0 };
  const mayShift = shifted.start !== 0 && shifted.start !== wanted;
  const setup = mayShift && solvedOn(shifted) !== undefined ? shifted : { ...shifted, start: 0 };

  const replayed = replay(setup);
  const { position, made, rule } = replayed;
  const peg = solvedOn(setup, replayed);
  const goal = wanted ?? peg ?? intendedGoal(setup, position);
  const fewest = fewestMovesBetween(size, setup.start, goal);
  // Three pegs have a map that shows it. With four, the search is spared unless it is named.
  const seeksSlip = size.pegs === 3 || (knowsDistances(size) && peg === goal && made > fewest);
  const pegNames = list.names
    .map(({ value }, index) => ({ name: value.written, peg: pegs[index] ?? 0 }))
    .filter((named, index) => pegs.indexOf(named.peg) === index)
    .sort((a, b) => a.peg - b.peg);
  const common = {
    reading: { moves: list.length, pegNames, skippedLines: list.skippedLines(), disksFromZero },
    start: setup.start,
    goal,
    isByRole: target !== undefined,
    fewest,
    wasted: seeksSlip ? firstWasted(text, setup, goal, made) : undefined,
    way:
      made <= LIST_MOVES
        ? Uint8Array.from({ length: made }, (_, at) => stepAt(setup, at))
        : undefined,
  };

  if (peg === undefined) {
    const place = excerptAt(text, list.at(rule ? made : made - 1).offset);
    const stopped = { ...common, ...place, position, hints: hintsFor(setup, replayed) };
    const number = made + 1;
    if (rule) return { verdict: 'illegal', ...stopped, number, move: moveAt(setup, made), rule };
    const movesToGo = knowsDistances(size) ? distanceToTower(position, goal) : undefined;
    return { verdict: 'unfinished', ...stopped, movesToGo };
  }
  if (peg !== goal) return { verdict: 'wrong-peg', ...common, peg };
  if (made <= fewest) return { verdict: 'optimal', ...common, peg };
  // Roles do not tell which way round a circle the pegs stand.
  const mirrored = { ...setup, pegs: pegs.map((one) => (3 - one) % 3) };
  const ways = common.isByRole && typed === undefined ? [setup, mirrored] : [setup];
  return { verdict: 'solved', ...common, peg, optimalUnder: variantsOptimalFor(ways, size) };
}

/** The peg on the way to which the moves so far waste least, and the last of those. */
function intendedGoal({ size, start }: Setup, position: Position): Peg {
  if (!knowsDistances(size)) return lastPeg(size);
  const wasted = (goal: Peg): number =>
    distanceToTower(position, goal) - Number(fewestMovesBetween(size, start, goal));
  const goals = Array.from({ length: size.pegs - 1 }, (_, index) => lastPeg(size) - index);
  return goals.reduce((best, goal) => (wasted(goal) < wasted(best) ? goal : best));
}

function firstWasted(text: string, setup: Setup, goal: Peg, legal: number): WastedMove | undefined {
  const fewest = Number(fewestMovesBetween(setup.size, setup.start, goal));
  const slips = (after: Position, made: number): boolean =>
    distanceToTower(after, goal) + made > fewest;
  const { position, made } = replay(setup, slips);
  if (made === legal) return undefined;
  const { from, to } = moveAt(setup, made);
  const move = { disk: topDisk(position, from) ?? 0, from, to };
  const place = excerptAt(text, setup.list.at(made).offset);
  return { ...place, number: made + 1, move, better: bestMove(position, goal) };
}

function variantsOptimalFor(setups: Setup[], size: Task): Exclude<Rules, 'classic'>[] {
  const isOptimal = (setup: Setup): boolean =>
    BigInt(setup.list.length) ===
    fewestMovesBetween(setup.size, setup.start, solvedOn(setup) ?? setup.start);
  const variants = size.pegs === 3 && !isVariant(size) ? RULES.filter((r) => r !== 'classic') : [];
  return variants.filter((rules) =>
    setups.some(
      (setup) =>
        (rules === 'cyclic' || setup === setups[0]) &&
        isOptimal({ ...setup, size: { ...size, rules } }),
    ),
  );
}

function stepAt(setup: Setup, index: number): number {
  const { from, to } = moveAt(setup, index);
  return from * setup.size.pegs + to;
}
