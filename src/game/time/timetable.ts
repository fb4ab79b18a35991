// When a server's daily hour comes. A date is a count of whole days since 1970 on the zone's own
// calendar, so it can be compared with a UTC day.
import { DAY_MS, dayOf, HOUR_MS, startOfDay } from './calendar.js';
import { offsetAt } from './time-zones.js';

/** Every day at this hour, on the clocks of this IANA zone. */
export interface Timetable {
  readonly hour: number;
  readonly zone: string;
}

export function localDate(time: number, zone: string): number {
  return dayOf(time + offsetAt(time, zone));
}

/**
 * When the hour comes on a local date. Each date has it exactly once: if the clocks show it twice,
 * the first time counts, and if they skip it, the moment of the skip does.
 */
export function hourOn(date: number, { hour, zone }: Timetable): number {
  const onTheClock = startOfDay(date) + hour * HOUR_MS;
  const beforeAnyChange = onTheClock - offsetAt(onTheClock - DAY_MS, zone);
  const afterAnyChange = onTheClock - offsetAt(onTheClock + DAY_MS, zone);
  const time =
    [beforeAnyChange, afterAnyChange].find((it) => it + offsetAt(it, zone) === onTheClock) ??
    beforeAnyChange;
  // Greenland skips 23:00, which would move the hour to the next date.
  return localDate(time, zone) > date && hour > 0 ? hourOn(date, { hour: hour - 1, zone }) : time;
}

/** The hour on the local date after this time's. */
export function tomorrowsHour(time: number, timetable: Timetable): number {
  return hourOn(localDate(time, timetable.zone) + 1, timetable);
}

/** The last time that the hour came, which may be this very time. */
export function latestHour(time: number, timetable: Timetable): number {
  const today = localDate(time, timetable.zone);
  const todays = hourOn(today, timetable);
  return todays <= time ? todays : hourOn(today - 1, timetable);
}
