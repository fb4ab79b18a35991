// Puzzles are found by drawing random starts and goals until one has the wanted grade.
import { bestMoves, distanceBetween } from '../../solver/distance.js';
import type { Puzzle, Size } from '../../solver/position.js';
import { graderFor } from './grade.js';
import { gradeAtRating, type PlayerRating } from './rating.js';
import { type Random, randomGoal, randomStart } from './starts.js';

/** How many of a player's last puzzles must not come back. */
export const PUZZLES_WITHOUT_REPEAT = 500;

/** Whether a puzzle must be passed over. It may hold for up to `PUZZLES_WITHOUT_REPEAT` of them. */
export type IsRecent = (puzzle: Puzzle) => boolean;

interface GradedSize extends Size {
  readonly easiest: number;
  readonly hardest: number;
}

/** Each size serves the grades that its random puzzles commonly have. */
const SIZES: readonly GradedSize[] = [
  { disks: 3, pegs: 3, easiest: 0, hardest: 5 },
  { disks: 4, pegs: 3, easiest: 3, hardest: 10 },
  { disks: 5, pegs: 3, easiest: 8, hardest: 13 },
  { disks: 3, pegs: 4, easiest: 0, hardest: 5.5 },
  { disks: 4, pegs: 4, easiest: 4, hardest: 10 },
  { disks: 5, pegs: 4, easiest: 8, hardest: 15 },
  { disks: 6, pegs: 4, easiest: 13, hardest: 21 },
  { disks: 7, pegs: 4, easiest: 19, hardest: Infinity },
];

/** Puzzles outside these grades are too rare to be found quickly. */
const GRADES = { min: 1.5, max: 32 } as const;
const MOVES = { min: 2, max: 20 } as const;

/** At this gap, Elo's rule expects a player to solve about two puzzles in three. */
const RATING_BELOW_PLAYER = 100;

/** A new goal costs a breadth-first search, so each is tried with several starts. */
const STARTS_PER_GOAL = 24;
/** How far a grade may be from the wanted one. It grows with each goal, so that a search ends. */
const TOLERANCE = { first: 0.75, growth: 0.6 } as const;

const INTRO_SIZE: Size = { disks: 3, pegs: 3 };
/** The fewest moves of a player's first puzzles. */
const INTRO_MOVES = [2, 3, 4];
const INTRO_DRAWS = 1000;

/** The next puzzle for a player: 3 to 7 disks, 3 or 4 pegs, 2 to 20 moves. */
export function generatePuzzle(
  { rating, played, isRecent }: PlayerRating & { readonly isRecent: IsRecent },
  random: Random,
): Puzzle {
  const introMoves = INTRO_MOVES[played];
  const intro = introMoves === undefined ? undefined : introPuzzle(introMoves, random, isRecent);
  return intro ?? search(SIZES, gradeAtRating(rating - RATING_BELOW_PLAYER), random, isRecent);
}

/** A puzzle on four pegs, whose grade is usually within 1 of `grade`. */
export function puzzleOfGrade(
  grade: number,
  random: Random,
  isRecent: IsRecent = () => false,
): Puzzle {
  const fourPegSizes = SIZES.filter(({ pegs }) => pegs === 4);
  return search(fourPegSizes, grade, random, isRecent);
}

/** Only one first move is right, so the player meets a rule: a disk is covered, or has no room. */
function introPuzzle(moves: number, random: Random, isRecent: IsRecent): Puzzle | undefined {
  for (let draw = 0; draw < INTRO_DRAWS; draw++) {
    const goal = randomGoal(INTRO_SIZE, random);
    const start = randomStart(goal, random);
    const fits = distanceBetween(start, goal) === moves && bestMoves(start, goal).length === 1;
    if (fits && !isRecent({ start, goal })) return { start, goal };
  }
  return undefined;
}

function search(
  sizes: readonly GradedSize[],
  wantedGrade: number,
  random: Random,
  isRecent: IsRecent,
): Puzzle {
  const grade = Math.min(Math.max(wantedGrade, GRADES.min), GRADES.max);
  const suitable = sizes.filter(({ easiest, hardest }) => grade >= easiest && grade <= hardest);
  for (let tolerance: number = TOLERANCE.first; ; tolerance += TOLERANCE.growth) {
    const size = suitable[Math.floor(random() * suitable.length)];
    if (!size) throw new RangeError(`No size of puzzle has the grade ${grade}`);
    const goal = randomGoal(size, random);
    const gradeFrom = graderFor(goal);
    for (let draw = 0; draw < STARTS_PER_GOAL; draw++) {
      const start = randomStart(goal, random);
      const moves = distanceBetween(start, goal);
      if (moves < MOVES.min || moves > MOVES.max) continue;
      const fits = Math.abs(gradeFrom(start) - grade) <= tolerance;
      if (fits && !isRecent({ start, goal })) return { start, goal };
    }
  }
}
