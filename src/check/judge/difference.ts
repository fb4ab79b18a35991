// Where a list leaves the shortest solution.
import { fewestMovesBetween } from '../../solver/count.js';
import { bestMove, distancesTo, distanceToTower, knowsDistances } from '../../solver/distance.js';
import { lastPeg, type Peg, type Position, tower } from '../../solver/position.js';
import { excerptAt } from '../lines.js';
import type { Difference } from '../report.js';
import { type Replayed, replay, type Setup, startPeg } from './replay.js';

/** The first move that is illegal or does not bring the goal nearer, if there is one. */
export function firstDifference(
  text: string,
  setup: Setup,
  goal: Position,
  whole: Replayed,
): Difference | undefined {
  const { position, made } = replayWhileShortest(setup, goal);
  if (made === setup.list.length) return undefined;
  return {
    ...excerptAt(text, setup.list.at(made).offset),
    number: made + 1,
    isLegal: made < whole.made,
    expected: bestMove(position, goal),
  };
}

/** The peg for which a list that built no tower was heading. Of equally likely pegs, the last. */
export function likelyGoal(setup: Setup, { position }: Replayed): Peg {
  const { task } = setup;
  if (!knowsDistances(task)) return lastPeg(task);
  const start = startPeg(setup);
  // Until the largest disk has moved, the first moves say more than the last position does.
  const goesByStart = task.pegs === 3 && position.pegOf.at(-1) === start;
  const progress = (goal: Peg): number =>
    goesByStart
      ? replayWhileShortest(setup, tower(task, goal)).made
      : Number(fewestMovesBetween(task, start, goal)) - distanceToTower(position, goal);
  const goals = Array.from({ length: task.pegs - 1 }, (_, index) => lastPeg(task) - index);
  return goals.reduce((best, goal) => (progress(goal) > progress(best) ? goal : best));
}

function replayWhileShortest(setup: Setup, goal: Position): Replayed {
  const distanceOf = distancesTo(goal);
  const fewest = distanceOf(setup.start);
  return replay(setup, (after, made) => distanceOf(after) + made > fewest);
}
