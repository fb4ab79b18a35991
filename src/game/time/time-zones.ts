// IANA's time zones, from moment-timezone. Those built into an old Node.js are out of date.
import { createRequire } from 'node:module';
import type { MomentTimezone } from 'moment-timezone';
import { MINUTE_MS } from './calendar.js';

/**
 * IANA gives these names no daylight saving, but people mean the zone, with it. Stored schedules
 * may have them too.
 */
const MEANT_BY: Readonly<Record<string, string>> = {
  EST: 'America/New_York',
  MST: 'America/Denver',
};

const require = createRequire(import.meta.url);

/** Loaded at its first use: it takes about 10 MB, and a bot without a schedule never needs it. */
function zones(): MomentTimezone {
  return require('moment-timezone').tz;
}

/** Old names, such as `Europe/Kiev`, are among them. */
export function allZoneNames(): string[] {
  return zones().names();
}

/** The present names of the zones in which people live. */
export function currentZoneNames(): string[] {
  const countries = zones().countries();
  return [...new Set(countries.flatMap((country) => zones().zonesForCountry(country)))].sort();
}

export function zoneMeantBy(name: string): string {
  return MEANT_BY[name] ?? name;
}

/** How far the zone's clocks are ahead of UTC at this time, in milliseconds. */
export function offsetAt(time: number, name: string): number {
  // Places without a schedule ask for UTC, which must not load the zones.
  if (name === 'UTC') return 0;
  const zone = zones().zone(zoneMeantBy(name));
  if (!zone) throw new Error(`There is no time zone ${name}`);
  return -zone.utcOffset(time) * MINUTE_MS;
}
