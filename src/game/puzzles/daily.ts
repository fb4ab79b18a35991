// The daily puzzle: how it is picked, and what is left of a player's attempt at it.
import { type Puzzle, towerPeg } from '../../solver/position.js';
import type { Game } from '../game.js';
import { mondayOf, startOfDay } from '../time/calendar.js';
import { puzzleOfGrade } from './generate.js';
import { gradeOf } from './grade.js';
import { MIN_DISKS_TO_RENAME } from './secrets.js';
import type { Random } from './starts.js';

export const DAILY_PEGS = 4;
export const DAYS_WITHOUT_REPEAT = 366;
/** The difficulty rises from 1 on Monday to this on Sunday. */
export const MAX_DIFFICULTY = 7;

const GRADES = { monday: 10, sunday: 30 } as const;
/** Less than half the step between two days, so that each day is harder than the one before. */
const GRADE_TOLERANCE = 1.5;

export function difficultyOn(day: number): number {
  return 1 + day - mondayOf(startOfDay(day));
}

/** The dailies of earlier releases lead to a tower, and were not picked by difficulty. */
export function hasOwnGoal({ goal }: Puzzle): boolean {
  return towerPeg(goal) === undefined;
}

/** A puzzle of the day's difficulty that is none of the `recent` ones, even with its pegs renamed. */
export function pickDailyPuzzle(day: number, recent: readonly Puzzle[], random: Random): Puzzle {
  const step = (GRADES.sunday - GRADES.monday) / (MAX_DIFFICULTY - 1);
  const grade = GRADES.monday + step * (difficultyOn(day) - 1);
  const used = new Set(recent.map(shapeOf));
  const suits = (puzzle: Puzzle): boolean =>
    hasOwnGoal(puzzle) &&
    // With fewer disks, `solve` would answer the puzzle once its pegs were renamed.
    puzzle.start.pegOf.length >= MIN_DISKS_TO_RENAME &&
    !used.has(shapeOf(puzzle)) &&
    Math.abs(gradeOf(puzzle) - grade) <= GRADE_TOLERANCE;
  return puzzleOfGrade(grade, random, (puzzle) => !suits(puzzle));
}

/** The same for puzzles that differ only in the names of their pegs. */
function shapeOf({ start, goal }: Puzzle): string {
  const pegs = [...start.pegOf, ...goal.pegOf];
  const inOrderOfUse = [...new Set(pegs)];
  return pegs.map((peg) => inOrderOfUse.indexOf(peg)).join('');
}

/** A player's one attempt at a day's puzzle. `spent` if they used it and were then forgotten. */
export type Attempt = Game | 'spent';

/** Whether the attempt is unfinished and still counts. */
export function isUnderWay(attempt: Attempt | undefined, at: number): boolean {
  if (attempt === undefined || attempt === 'spent') return false;
  const { mode, status } = attempt;
  return status === 'playing' && mode.kind === 'daily' && at < mode.closesAt;
}

export function isOver(attempt: Attempt | undefined, at: number): boolean {
  return attempt !== undefined && !isUnderWay(attempt, at);
}

/** Whether yesterday's attempt is still open, or was missed and would mend a streak. */
export function yesterdayWouldHelp(
  [yesterday, dayBefore]: readonly (Attempt | undefined)[],
  at: number,
): boolean {
  if (yesterday) return isUnderWay(yesterday, at);
  return dayBefore !== 'spent' && dayBefore?.status === 'won' && !dayBefore.practice;
}
