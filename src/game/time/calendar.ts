export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** Whole UTC days since 1970. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY_MS);
}

export function startOfDay(day: number): number {
  return day * DAY_MS;
}

/** The Monday on which a time's week began. Day 0 was a Thursday. */
export function mondayOf(time: number): number {
  const day = dayOf(time);
  return day - ((day + 3) % 7);
}

/** Whole UTC months since January 1970. */
export function monthOf(time: number): number {
  const date = new Date(time);
  return 12 * (date.getUTCFullYear() - 1970) + date.getUTCMonth();
}

export function startOfMonth(month: number): number {
  return Date.UTC(1970, month);
}

export function daysOfMonth(month: number): number[] {
  const first = dayOf(startOfMonth(month));
  return Array.from({ length: dayOf(startOfMonth(month + 1)) - first }, (_, day) => first + day);
}
