import { expect, it } from 'vitest';
import { likelyTimeZones, readTimeZone, suggestTimeZones } from '../../src/input/time-zone.js';

it.each([
  ['utc', 'UTC'],
  ['Etc/UTC', 'Etc/UTC'],
  ['est', 'America/New_York'],
  ['EST5EDT', 'EST5EDT'],
  ['cet', 'CET'],
  ['EUROPE/berlin', 'Europe/Berlin'],
  [' america / São Paulo ', 'America/Sao_Paulo'],
  ['Ａｓｉａ／Ｔｏｋｙｏ', 'Asia/Tokyo'],
  ['EUROPE/İSTANBUL', 'Europe/Istanbul'],
  ['europe/kyiv', 'Europe/Kyiv'],
  ['Asia/Calcutta', 'Asia/Calcutta'],
  ['america/argentina/buenos aires', 'America/Argentina/Buenos_Aires'],
  ['us/eastern', 'US/Eastern'],
  ['etc/gmt+5', 'Etc/GMT+5'],
])('reads %j as %s', (typed, zone) => {
  expect(readTimeZone(typed)).toBe(zone);
});

it.each(['', 'Berlin', 'Mars/Olympus', 'BST', 'IST', 'PST', '+02:00', 'UTC+2', 'local', '\0'])(
  'refuses %j',
  (typed) => expect(readTimeZone(typed)).toBeUndefined(),
);

it('suggests by any word of a name, old or new', () => {
  expect(suggestTimeZones('')).toHaveLength(25);
  expect(suggestTimeZones('')[0]).toBe('UTC');
  expect(suggestTimeZones('new y')).toEqual(['America/New_York']);
  expect(suggestTimeZones('ANGELES')).toEqual(['America/Los_Angeles']);
  expect(suggestTimeZones('kiev')).toEqual(['Europe/Kiev']);
  expect(suggestTimeZones('kathm')).toEqual(['Asia/Kathmandu']);
  expect(suggestTimeZones('zzz')).toEqual([]);
});

it('points from an abbreviation to its zones', () => {
  expect(likelyTimeZones('PST')).toEqual(['America/Los_Angeles']);
  expect(likelyTimeZones('GMT')).toEqual(['Europe/London', 'UTC']);
  expect(['GMT', 'MST', 'CST'].filter(readTimeZone)).toEqual([]);
  expect(likelyTimeZones('america')).toEqual([]);
  expect(suggestTimeZones('mst').slice(0, 2)).toEqual(['America/Denver', 'America/Phoenix']);
});

it('can suggest every zone, and reads what it suggests', () => {
  for (const zone of Intl.supportedValuesOf('timeZone')) {
    expect(suggestTimeZones(zone)).toContain(readTimeZone(zone));
  }
});
