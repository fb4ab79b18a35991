import { halfWidth } from './half-width.js';

/** The longest move number, 96 digits, fits with its separators. */
export const MOVE_NUMBER_LENGTH = 200;

/** No list has 2^400 moves, so a larger power is refused before it is computed. */
const LARGEST_EXPONENT = 400;

/** How a language speaks of a move's number. English words are understood beside its own. */
export interface NumberWording {
  readonly first: readonly string[];
  readonly last: readonly string[];
  /** Words that may stand before or after the number, as in `move 12`. */
  readonly move: readonly string[];
  readonly decimalMark: string;
}

const ENGLISH: NumberWording = {
  first: ['first', 'start'],
  last: ['last', 'end'],
  move: ['move'],
  decimalMark: '.',
};

/** Reads `1,000`, `1e6`, `2^63-1`, `2⁶³`, `50%`, `last` and the like as a number from 1 to `total`. */
export function readMoveNumber(
  typed: string,
  total: bigint,
  wording = ENGLISH,
): bigint | undefined {
  if (typed.length > MOVE_NUMBER_LENGTH) return undefined;
  const all = folded(typed);
  const text = withoutWords(all, wordsFor('move', wording));
  const says = (meaning: 'first' | 'last') =>
    wordsFor(meaning, wording).some((word) => word === all || word === text);
  if (says('first')) return 1n;
  if (says('last')) return total;

  const number =
    whole(text) ?? scientific(text, wording) ?? power(text) ?? percentage(text, total, wording);
  return number !== undefined && number >= 1n && number <= total ? number : undefined;
}

/**
 * Without case, accents or quotes, and with `2⁶³` as `2^63`. Turkish I, ı, İ and i all become i,
 * whatever the keyboard.
 */
function folded(text: string): string {
  return halfWidth(text)
    .replace(/[⁰¹²³⁴-⁹]+(?!\d)/g, (raised) => `^${raised.normalize('NFKC')}`)
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\p{M}\p{Cf}`"“”„«»[\]]/gu, '')
    .replaceAll('ı', 'i')
    .replace(/\s+/g, ' ')
    .trim();
}

function wordsFor(meaning: 'first' | 'last' | 'move', wording: NumberWording): string[] {
  return [...wording[meaning], ...ENGLISH[meaning]].map(folded).filter((word) => word !== '');
}

/** A list writes its numbers as `12.`, and so do German and Turkish their ordinals. */
function withoutWords(text: string, words: readonly string[]): string {
  const longestFirst = words.toSorted((one, other) => other.length - one.length);
  const before = longestFirst.find((word) => text.startsWith(word)) ?? '';
  const rest = text.slice(before.length);
  const after = longestFirst.find((word) => rest.endsWith(word)) ?? '';
  return rest.slice(0, rest.length - after.length).replace(/^ ?#? ?|\.? ?$/g, '');
}

/** Separators must group the digits in threes (or in the Indian way), so `1.5` is never 15. */
function whole(text: string): bigint | undefined {
  const isWhole = /^(?:\d+|[1-9]\d{0,2}([,. _'’])(?:\d{3}\1)*\d{3}|[1-9]\d?(?:,\d\d)+,\d{3})$/;
  return isWhole.test(text) ? BigInt(text.replace(/\D/g, '')) : undefined;
}

/** Either mark is read, unless it may be grouping thousands: `1.000%` is not 1% in German. */
function decimal(
  text: string,
  { decimalMark }: NumberWording,
): { digits: bigint; scale: bigint } | undefined {
  const [, units, mark, decimals = ''] = /^(\d+)(?:([.,])(\d+))?$/.exec(text) ?? [];
  if (units === undefined || (decimals.length === 3 && mark !== decimalMark)) return undefined;
  return { digits: BigInt(units + decimals), scale: 10n ** BigInt(decimals.length) };
}

function scientific(text: string, wording: NumberWording): bigint | undefined {
  const [, mantissa = '', exponent] = /^([\d.,]+) ?(?:e\+?|[×x*] ?10 ?\^ ?)(\d+)$/.exec(text) ?? [];
  const factor = decimal(mantissa, wording);
  if (!factor || Number(exponent) > LARGEST_EXPONENT) return undefined;
  const scaled = factor.digits * 10n ** BigInt(Number(exponent));
  return scaled % factor.scale === 0n ? scaled / factor.scale : undefined;
}

function power(text: string): bigint | undefined {
  const [, base, exponent, sign, offset = '0'] =
    /^(\d+) ?(?:\^|\*\*) ?(\d+)(?: ?([-−+]) ?(\d+))?$/.exec(text) ?? [];
  if (base === undefined || Number(exponent) > LARGEST_EXPONENT) return undefined;
  return BigInt(base) ** BigInt(Number(exponent)) + (sign === '+' ? 1n : -1n) * BigInt(offset);
}

/** Turkish puts the sign first. */
function percentage(text: string, total: bigint, wording: NumberWording): bigint | undefined {
  const [, beforeSign, afterSign] = /^(?:([\d.,]+) ?%|% ?([\d.,]+))$/.exec(text) ?? [];
  const share = decimal(beforeSign ?? afterSign ?? '', wording);
  if (!share) return undefined;
  const hundred = 100n * share.scale;
  const roundedUp = (total * share.digits + hundred - 1n) / hundred;
  return roundedUp || 1n;
}
