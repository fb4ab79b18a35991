import type { WordingAnswer } from '../api.js';
import type { PAGE_MESSAGES, PageKey } from '../page-messages.js';
import type { Content } from './dom.js';

type Arguments<Key extends PageKey, Value> = Record<(typeof PAGE_MESSAGES)[Key][number], Value>;

let messages: WordingAnswer['messages'] = {};
let locale = 'en';
let numbers = new Intl.NumberFormat(locale);

export function setWording(wording: WordingAnswer): void {
  ({ messages, locale } = wording);
  numbers = new Intl.NumberFormat(locale);
  document.documentElement.lang = locale;
}

/** A message whose arguments may be elements. */
export function richText<Key extends PageKey>(
  key: Key,
  args?: Arguments<Key, Content | number>,
): Content[] {
  const values: Partial<Record<string, Content | number>> = args ?? {};
  // Splitting at a group leaves the arguments' names at the odd indexes.
  return (messages[key] ?? key).split(/\{(\w+)\}/).map((part, index) => {
    const value = index % 2 === 1 ? (values[part] ?? '') : part;
    return typeof value === 'number' ? numberText(value) : value;
  });
}

export function t<Key extends PageKey>(key: Key, args?: Arguments<Key, string | number>): string {
  return richText(key, args).join('');
}

export function numberText(value: number): string {
  return numbers.format(value);
}

/** `+12`, `-8` */
export function changeText(value: number): string {
  return value.toLocaleString(locale, { signDisplay: 'always' });
}

/** `4, 3, 2` */
export function listText(items: readonly number[]): string {
  return items.join(t('list-separator'));
}

/** `0:07` or `1:02:07`, and with one decimal `0:07.3`. It rounds down, as a stopwatch does. */
export function clockText(ms: number, decimals: 0 | 1 = 0): string {
  const minutes = Math.floor(ms / 60_000);
  const hours = Math.floor(minutes / 60);
  const seconds = Math.floor((ms % 60_000) / (decimals ? 100 : 1000)) / 10 ** decimals;
  const front = hours > 0 ? `${hours}:${String(minutes % 60).padStart(2, '0')}` : minutes;
  const format = { minimumIntegerDigits: 2, minimumFractionDigits: decimals };
  return `${front}:${seconds.toLocaleString(locale, format)}`;
}
