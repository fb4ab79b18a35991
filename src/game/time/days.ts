// Which day's puzzle is today's in a place. A puzzle is named by its date, and is the same everywhere.
// In a server with a schedule, a date's puzzle begins at that date's scheduled hour. Elsewhere it
// begins at 00:00 UTC.
import { dayOf, HOUR_MS, startOfDay } from './calendar.js';
import { hourOn, latestHour, localDate, type Timetable } from './timetable.js';

/** A day begins first at 00:00 in UTC+14, and last at 23:00 in UTC−12. */
const MAX_LEAD_MS = 14 * HOUR_MS;
const MAX_LAG_MS = (23 + 12) * HOUR_MS;

export interface Calendar extends Timetable {
  /** The day of the server's latest post, or 0. */
  readonly postedDay: number;
}

export const UTC_CALENDAR: Calendar = { hour: 0, zone: 'UTC', postedDay: 0 };

/**
 * The date of the latest scheduled hour. A new schedule posts at once, and that post begins its day
 * early. So changing the hour or the zone never takes back a puzzle that was posted.
 */
export function todayIn(calendar: Calendar, at: number): number {
  return Math.max(localDate(latestHour(at, calendar), calendar.zone), calendar.postedDay);
}

/** When the next day's hour comes. */
export function endOfDay(day: number, timetable: Timetable): number {
  return hourOn(day + 1, timetable);
}

export function nextPuzzleAt(calendar: Calendar, at: number): number {
  return endOfDay(todayIn(calendar, at), calendar);
}

/** An attempt that was begun after its day ended in a place is not ranked there. */
export function isLate(day: number, begunAt: number, timetable: Timetable): boolean {
  return begunAt >= endOfDay(day, timetable);
}

/** An attempt counts until the following day ends in the place where it was begun. */
export function attemptClosesAt(day: number, timetable: Timetable): number {
  return endOfDay(day + 1, timetable);
}

/** From then on, nobody can begin a ranked attempt anywhere. */
export function endOfDayEverywhere(day: number): number {
  return startOfDay(day + 1) + MAX_LAG_MS;
}

/** The first and the last of the days that are today in some place. */
export function todayAnywhere(at: number): { readonly first: number; readonly last: number } {
  return { first: dayOf(at - MAX_LAG_MS), last: dayOf(at + MAX_LEAD_MS) };
}

/** From this UTC day on, no earlier day's puzzle can be begun in any place, even as yesterday's. */
export function oldestOpenDay(utcDay: number): number {
  return todayAnywhere(startOfDay(utcDay)).first - 1;
}

/** The days whose puzzles can be begun in some place during this UTC day. */
export function openDays(utcDay: number): number[] {
  const first = oldestOpenDay(utcDay);
  const { last } = todayAnywhere(startOfDay(utcDay + 1) - 1);
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
