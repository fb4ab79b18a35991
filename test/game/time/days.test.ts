import { expect, test } from 'vitest';
import { DAY_MS, dayOf } from '../../../src/game/time/calendar.js';
import {
  attemptClosesAt,
  endOfDay,
  endOfDayEverywhere,
  nextPuzzleAt,
  openDays,
  todayAnywhere,
  todayIn,
  UTC_CALENDAR,
} from '../../../src/game/time/days.js';

const HOUR = 3_600_000;
const time = (text: string) => Date.parse(`${text}Z`);
const day = (date: string) => Date.parse(date) / DAY_MS;
const calendar = (hour: number, zone: string, postedDay = 0) => ({ hour, zone, postedDay });

test.each([
  [0, 'UTC', '2031-03-12T00:00', '2031-03-12'],
  [9, 'America/Los_Angeles', '2031-11-01T16:00', '2031-11-01'],
  [9, 'America/Los_Angeles', '2031-11-02T17:00', '2031-11-02'],
  [16, 'America/Los_Angeles', '2031-03-09T00:00', '2031-03-08'],
  [16, 'America/Los_Angeles', '2031-03-09T23:00', '2031-03-09'],
  [8, 'Asia/Tokyo', '2031-03-31T23:00', '2031-04-01'],
  [2, 'Europe/Berlin', '2031-03-30T01:00', '2031-03-30'],
])('with the hour %i in %s, %s UTC begins %s', (hour, zone, begins, date) => {
  const days = calendar(hour, zone);
  expect(todayIn(days, time(begins) - 1)).toBe(day(date) - 1);
  expect(nextPuzzleAt(days, time(begins) - 1)).toBe(time(begins));
  expect(todayIn(days, time(begins))).toBe(day(date));
});

test('a day that was posted stays today’s until the hour of the day after it', () => {
  const days = calendar(18, 'UTC', day('2031-03-12'));
  expect(todayIn(days, time('2031-03-12T09:00'))).toBe(day('2031-03-12'));
  expect(nextPuzzleAt(days, time('2031-03-12T09:00'))).toBe(time('2031-03-13T18:00'));
});

test.each([
  UTC_CALENDAR,
  calendar(0, 'Pacific/Kiritimati'),
  calendar(23, 'Etc/GMT+12'),
  calendar(16, 'America/Los_Angeles'),
  calendar(1, 'Europe/London'),
  calendar(23, 'America/Nuuk'),
])('a year of $zone at $hour has each day once, within the bounds of all places', (days) => {
  let today = todayIn(days, time('2031-01-01T00:00'));
  for (let count = 0; count < 366; count++, today++) {
    const end = endOfDay(today, days);
    expect([todayIn(days, end - 1), todayIn(days, end)]).toEqual([today, today + 1]);
    expect(end).toBeLessThanOrEqual(endOfDayEverywhere(today));
    expect(todayAnywhere(end - 1).first).toBeLessThanOrEqual(today);
    expect(todayAnywhere(end).last).toBeGreaterThanOrEqual(today + 1);
    expect(openDays(dayOf(end))).toContain(today + 1);
    expect(openDays(dayOf(attemptClosesAt(today, days) - 1))).toContain(today);
    expect(end).toBeGreaterThanOrEqual((today + 1) * DAY_MS - 14 * HOUR);
  }
});
