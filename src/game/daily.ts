import { distanceToTower } from '../solver/distance.js';
import { type Puzzle, type Size, towardsTower } from '../solver/position.js';
import { startOfDay } from './calendar.js';
import { type Random, randomPuzzle } from './starts.js';

export const DAILY_SIZE: Size = { disks: 7, pegs: 4 };
export const DAYS_WITHOUT_REPEAT = 366;

const NEAREST = 15;
const FARTHEST = 25;

/** One of the 12,159 positions that qualify, other than those of `recent` days. */
export function pickDailyPuzzle(recent: readonly Puzzle[], random: Random): Puzzle {
  const used = new Set(recent.map(({ start }) => start.pegOf.join()));
  const start = randomPuzzle(DAILY_SIZE, random, (position) => {
    const distance = distanceToTower(position);
    return distance >= NEAREST && distance <= FARTHEST && !used.has(position.pegOf.join());
  });
  return towardsTower(start);
}

/** An attempt counts until the end of the day after its puzzle's. */
export function dailyClosesAt(day: number): number {
  return startOfDay(day + 2);
}

/** A player's attempt at one day's puzzle. `spent` if they used it and were then forgotten. */
type Attempt = { readonly status: string } | 'spent' | undefined;

export function isOver(attempt: Attempt): boolean {
  return attempt === 'spent' || (attempt !== undefined && attempt.status !== 'playing');
}

/** Whether yesterday's attempt is still open, or was missed and would mend a streak. */
export function yesterdayWouldHelp(yesterday: Attempt, dayBefore: Attempt): boolean {
  if (yesterday) return !isOver(yesterday);
  return dayBefore !== 'spent' && dayBefore?.status === 'won';
}
