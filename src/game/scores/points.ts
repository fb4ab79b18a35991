import { dayOf, startOfMonth } from '../time/calendar.js';

export const POINTS = { most: 10, least: 1 } as const;

/** What a counted daily earns: one less than the most for each extra move. */
export function pointsFor(moves: number, fewest: number): number {
  return Math.max(POINTS.least, POINTS.most - (moves - fewest));
}

/** The first day on which the previous month's champion is known: its last daily counts until then. */
export function championKnownFrom(month: number): number {
  return dayOf(startOfMonth(month)) + 1;
}
