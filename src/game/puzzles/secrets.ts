// Whether the answer to one puzzle would give away the answer to another.
import { distanceBetween } from '../../solver/distance.js';
import {
  type Peg,
  type Position,
  type Puzzle,
  samePosition,
  towerPeg,
} from '../../solver/position.js';
import { rulesOf } from '../../solver/rules.js';

/** A position one move off a shortest way makes that way at most two moves longer. */
const DETOUR = 2;
/** With fewer disks, unrelated puzzles are too often the same once their pegs are renamed. */
export const MIN_DISKS_TO_RENAME = 5;

/**
 * True if `asked` leads to the secret's goal from its start, or from on or next to a shortest way
 * there. It also sees through swapped ends, renamed pegs and added large disks. A goal that is no
 * tower is part of the secret, whatever the start.
 */
export function givesAway(asked: Puzzle, secret: Puzzle): boolean {
  const disks = secret.start.pegOf.length;
  const { start, goal } = asked;
  const isAlike =
    start.pegs === secret.start.pegs &&
    rulesOf(start) === rulesOf(secret.start) &&
    start.pegOf.length >= disks &&
    start.pegOf.slice(disks).every((peg, index) => peg === goal.pegOf[disks + index]);
  if (!isAlike) return false;
  const isGoalRare = disks >= MIN_DISKS_TO_RENAME && towerPeg(secret.goal) === undefined;
  if (isGoalRare && goal.pegOf.length === disks && samePosition(goal, secret.goal)) return true;

  const longest = distanceBetween(secret.start, secret.goal) + DETOUR;
  const isOnTheWay = (position: Position): boolean =>
    distanceBetween(position, secret.start) + distanceBetween(position, secret.goal) <= longest;
  const pegs = Array.from({ length: start.pegs }, (_, peg) => peg);
  return (disks >= MIN_DISKS_TO_RENAME ? permutations(pegs) : [pegs]).some((pegFor) => {
    const [one, other] = [renamed(start, pegFor, disks), renamed(goal, pegFor, disks)];
    return (
      (samePosition(other, secret.goal) && isOnTheWay(one)) ||
      (samePosition(one, secret.goal) && isOnTheWay(other))
    );
  });
}

/** The smallest `disks` disks, each on the peg that `pegFor` gives for its own. */
function renamed(position: Position, pegFor: readonly Peg[], disks: number): Position {
  return { ...position, pegOf: position.pegOf.slice(0, disks).map((peg) => pegFor[peg] ?? peg) };
}

function permutations(pegs: readonly Peg[]): Peg[][] {
  if (pegs.length === 0) return [[]];
  return pegs.flatMap((first) =>
    permutations(pegs.filter((peg) => peg !== first)).map((rest) => [first, ...rest]),
  );
}
