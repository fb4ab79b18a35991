import { expect, it } from 'vitest';
import { hourOn, latestHour, localDate } from '../../../src/game/time/timetable.js';

const DAY = 86_400_000;
const QUARTER = 900_000;

it.each([
  ['America/New_York', '2031-03-09'],
  ['America/New_York', '2031-11-02'],
  ['America/Havana', '2031-03-09'],
  ['America/Havana', '2031-11-02'],
  ['America/Santiago', '2031-04-05'],
  ['America/Nuuk', '2031-03-29'],
  ['America/Nuuk', '2031-10-25'],
  ['Australia/Lord_Howe', '2031-10-05'],
  ['Pacific/Chatham', '2031-04-06'],
  ['Pacific/Kiritimati', '2031-01-01'],
  ['Asia/Kathmandu', '2031-12-31'],
])('finds each hour in %s on %s where a walk along the wall clock does', (timeZone, day) => {
  const clock = new Intl.DateTimeFormat('sv-SE', {
    timeZone,
    dateStyle: 'short',
    timeStyle: 'short',
  });
  const midnight = Date.parse(day);
  const date = midnight / DAY;
  const walk = Array.from({ length: 3 * 96 }, (_, step) => midnight - DAY + step * QUARTER).filter(
    (time) => clock.format(time).startsWith(day),
  );
  expect(walk.map((time) => localDate(time, timeZone))).toEqual(walk.map(() => date));
  expect(localDate(walk[0] - 1, timeZone)).toBe(date - 1);
  for (let hour = 0; hour < 24; hour++) {
    const timetable = { hour, zone: timeZone };
    const wanted = `${day} ${String(hour).padStart(2, '0')}:00`;
    const reached = walk.find((time) => clock.format(time) >= wanted) ?? walk.at(-4);
    expect(hourOn(date, timetable), wanted).toBe(reached);
    expect(latestHour(reached, timetable)).toBe(reached);
    expect(latestHour(reached - 1, timetable)).toBe(hourOn(date - 1, timetable));
  }
});

it.each([
  ['EST', '2031-01-15T14:00Z'],
  ['EST', '2031-07-15T13:00Z'],
  // Node.js 20 has each of these an hour off.
  ['America/Vancouver', '2031-01-15T16:00Z'],
  ['America/Edmonton', '2031-01-15T15:00Z'],
  ['Africa/Casablanca', '2031-07-15T09:00Z'],
])('has 09:00 in %s at %s', (zone, text) => {
  const time = Date.parse(text);
  expect(hourOn(Math.floor(time / DAY), { hour: 9, zone })).toBe(time);
});
