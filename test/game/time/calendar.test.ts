import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  dayOf,
  daysOfMonth,
  mondayOf,
  monthOf,
  startOfDay,
  startOfMonth,
} from '../../../src/game/time/calendar.js';

test('the day turns at 00:00 UTC', () => {
  const midnight = Date.parse('2028-02-29T00:00:00Z');
  expect(startOfDay(dayOf(midnight))).toBe(midnight);
  expect(dayOf(midnight - 1)).toBe(dayOf(midnight) - 1);
  expect(dayOf(Date.parse('2028-02-29T23:59:59.999Z'))).toBe(dayOf(midnight));
});

test('the week turns on Monday at 00:00 UTC', () => {
  const monday = Date.parse('2027-01-04T00:00:00Z');
  expect(startOfDay(mondayOf(monday))).toBe(monday);
  expect(startOfDay(mondayOf(monday - 1))).toBe(Date.parse('2026-12-28T00:00:00Z'));
});

test('every time belongs to a Monday less than a week before it', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: Date.UTC(2100, 0) }), (time) => {
      const start = startOfDay(mondayOf(time));
      expect(new Date(start).toUTCString()).toMatch(/^Mon, .* 00:00:00 GMT$/);
      expect(time - start).toBeGreaterThanOrEqual(0);
      expect(time - start).toBeLessThan(7 * 24 * 60 * 60 * 1000);
    }),
  );
});

test('the month turns on the first at 00:00 UTC, and has each of its days', () => {
  const january = Date.parse('2028-01-01T00:00:00Z');
  const month = monthOf(january);
  expect([startOfMonth(month), monthOf(january - 1)]).toEqual([january, month - 1]);
  const months = [-1, 0, 1, 2, 3].map((offset) => daysOfMonth(month + offset));
  expect(months.map((days) => days.length)).toEqual([31, 31, 29, 31, 30]);
  expect(months.flat()).toEqual(Array.from({ length: 152 }, (_, day) => dayOf(january) - 31 + day));
});
