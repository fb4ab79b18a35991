import { DEFAULT_LOCALE } from '../../chat/api.js';

// https://discord.com/developers/docs/reference#message-formatting-timestamp-styles
const STYLES = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export type TimeStyle = keyof typeof STYLES | 'R';

const SECONDS_IN: [Intl.RelativeTimeFormatUnit, number][] = [
  ['year', 31_557_600],
  ['month', 2_629_800],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
];

function relative(date: Date, locale: string): string {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, size] = SECONDS_IN.find(([, size]) => Math.abs(seconds) >= size) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / size), unit);
}

export function formatTime(date: Date, style: TimeStyle, locale: string): string {
  if (Number.isNaN(date.getTime())) return 'Invalid date';
  if (style === 'R') return relative(date, locale);
  // For English, use the browser's own regional date format, since most readers are not in the US.
  const isLocalEnglish = locale === DEFAULT_LOCALE && navigator.language.startsWith('en');
  return date.toLocaleString(isLocalEnglish ? navigator.language : locale, STYLES[style]);
}
