// Time zones by their IANA names, as moderators type them.
import { allZoneNames, currentZoneNames, zoneMeantBy } from '../game/time/time-zones.js';

const MAX_SUGGESTIONS = 25;
const MAX_LIKELY = 2;

/** Offered before anything is typed, instead of the first names in the alphabet. */
const COMMON = `UTC America/Los_Angeles America/Denver America/Chicago America/Mexico_City
  America/New_York America/Sao_Paulo Europe/London Europe/Madrid Europe/Paris Europe/Berlin
  Europe/Warsaw Africa/Lagos Europe/Kyiv Europe/Istanbul Europe/Moscow Asia/Dubai Asia/Kolkata
  Asia/Jakarta Asia/Shanghai Asia/Manila Asia/Seoul Asia/Tokyo Australia/Sydney
  Pacific/Auckland`.split(/\s+/);

/** Abbreviations mean different zones in different countries, so these are only suggested. */
const ABBREVIATED: Readonly<Record<string, string>> = {
  'America/New_York': 'et est edt',
  'America/Chicago': 'ct cst cdt',
  'America/Denver': 'mt mst mdt',
  'America/Phoenix': 'mst',
  'America/Los_Angeles': 'pt pst pdt',
  'Europe/London': 'bst gmt',
  UTC: 'gmt',
  'Europe/Berlin': 'cet cest',
  'Asia/Kolkata': 'ist',
  'Asia/Shanghai': 'cst',
  'Asia/Seoul': 'kst',
  'Asia/Tokyo': 'jst',
  'Australia/Sydney': 'aest aedt',
};

/**
 * The zone's name as IANA spells it. Nothing if there is no such zone, or if the name is used for
 * zones that differ in summer: `GMT` for London and UTC, `MST` for Denver and Phoenix.
 */
export function readTimeZone(typed: string): string | undefined {
  const text = plain(typed);
  if (zonesAbbreviatedAs(text).length > 1) return undefined;
  const name = allZoneNames().find((zone) => zone.toLowerCase() === text);
  return name && zoneMeantBy(name);
}

/** Zones in which a word begins with the text come first, and among those the common ones. */
export function suggestTimeZones(typed: string): string[] {
  const text = plain(typed);
  const contains = (zone: string): boolean => zone.toLowerCase().includes(text);
  const zones = [...COMMON, ...currentZoneNames()];
  const found = [
    ...zonesAbbreviatedAs(text),
    ...zones.filter((zone) => startsWord(zone, text)),
    ...zones.filter(contains),
  ];
  const suggested = found.length > 0 ? new Set(found) : allZoneNames().filter(contains);
  return [...suggested].slice(0, MAX_SUGGESTIONS);
}

/** What a text that is no zone's name may mean. None, if it could mean many. */
export function likelyTimeZones(typed: string): string[] {
  const abbreviated = zonesAbbreviatedAs(plain(typed));
  const zones = abbreviated.length > 0 ? abbreviated : suggestTimeZones(typed);
  return zones.length <= MAX_LIKELY ? zones : [];
}

function zonesAbbreviatedAs(text: string): string[] {
  return Object.keys(ABBREVIATED).filter((zone) => ABBREVIATED[zone]?.split(' ').includes(text));
}

function startsWord(zone: string, text: string): boolean {
  const words = `/${zone.toLowerCase()}`;
  return words.includes(`/${text}`) || words.includes(`_${text}`);
}

/** ` America / São Paulo` as `america/sao_paulo`. */
function plain(typed: string): string {
  return typed
    .normalize('NFKD')
    .replace(/\p{Mark}/gu, '')
    .trim()
    .toLowerCase()
    .replace(/\s+/g, '_')
    .replace(/_?\/_?/g, '/');
}
