import {
  dividedBy,
  nearestWhole,
  type Ratio,
  type Rounded,
  toSignificant,
  UNIVERSE_YEARS,
  YEAR_SECONDS,
} from '../solver/duration.js';
import type { Translator } from './translator.js';

const SMALL_UNITS = [
  'duration-seconds',
  'duration-milliseconds',
  'duration-microseconds',
  'duration-nanoseconds',
  'duration-picoseconds',
] as const;

const YEARS = {
  digits: 'duration-years',
  words: 'duration-many-years',
  power: 'duration-power-years',
} as const;
const AGES = {
  digits: 'universe-ages',
  words: 'universe-many-ages',
  power: 'universe-power-ages',
} as const;

/** The grammar around an amount can depend on its form: "584,5 milliards d’années". */
interface LargeAmount {
  readonly form: keyof typeof YEARS;
  readonly amount: number | string;
}

/** From a million on, a number is given in words. Languages' words for it end at 10^15. */
const WORDS_FROM = 6;
const POWERS_FROM = 15;

export function durationText(t: Translator, seconds: Ratio): string {
  const years = dividedBy(seconds, YEAR_SECONDS);
  if (years.numerator >= years.denominator) {
    const { form, amount } = largeAmount(t, years, 4);
    return t(YEARS[form], { amount });
  }

  const rounded = toSignificant(seconds, 3);
  return inUnitsOf(rounded, 0) < 60
    ? inSmallUnits(t, rounded)
    : inDaysToSeconds(t, Number(nearestWhole(seconds)));
}

/** The time in ages of the universe. Nothing unless it is more than one. */
export function universeText(t: Translator, seconds: Ratio): string | undefined {
  const ages = dividedBy(seconds, YEAR_SECONDS * UNIVERSE_YEARS);
  if (ages.numerator <= ages.denominator) return undefined;
  const { form, amount } = largeAmount(t, ages, 3);
  return t(AGES[form], { amount });
}

/** The time of a game: `12.3s`, `4m 5s`, `2h 3m`. It is cut, as on a stopwatch. */
export function stopwatch(t: Translator, ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) {
    return t('stopwatch-seconds', { seconds: t.tenths(Math.floor(ms / 100) / 10) });
  }
  if (minutes < 60) return t('stopwatch-minutes', { minutes, seconds: seconds % 60 });
  return t('stopwatch-hours', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

function inSmallUnits(t: Translator, rounded: Rounded): string {
  const steps = Math.max(0, Math.ceil(-rounded.exponent / 3));
  return t(SMALL_UNITS[steps] ?? 'duration-picoseconds', {
    amount: inUnitsOf(rounded, -3 * steps),
  });
}

function inDaysToSeconds(t: Translator, seconds: number): string {
  const amounts = [
    ['duration-days', Math.floor(seconds / 86_400)],
    ['duration-hours', Math.floor(seconds / 3600) % 24],
    ['duration-minutes', Math.floor(seconds / 60) % 60],
    ['duration-seconds', seconds % 60],
  ] as const;
  return amounts
    .filter(([, amount]) => amount > 0)
    .map(([unit, amount]) => t(unit, { amount }))
    .join(t('duration-separator'));
}

/** For 1 or more: the number 34.84 or 34,841, or the text `584.5 billion` or `5.092 × 10^52`. */
function largeAmount(t: Translator, amount: Ratio, significant: number): LargeAmount {
  const rounded = toSignificant(amount, significant);
  const { exponent } = rounded;
  if (exponent < 3) return { form: 'digits', amount: inUnitsOf(rounded, 0) };
  if (exponent < WORDS_FROM) return { form: 'digits', amount: Number(nearestWhole(amount)) };
  if (exponent < POWERS_FROM)
    return { form: 'words', amount: t.roundNumber(inUnitsOf(rounded, 0)) };
  return { form: 'power', amount: `${t.number(inUnitsOf(rounded, exponent))} × 10^${exponent}` };
}

/** In units of 10^scale. So few digits pass through a double unharmed. */
function inUnitsOf({ digits, exponent }: Rounded, scale: number): number {
  return Number(`0.${digits}e${exponent + 1 - scale}`);
}
