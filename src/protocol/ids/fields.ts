import type { Position } from '../../solver/position.js';
import { RULES } from '../../solver/rules.js';
import type { Field } from './format.js';

/** So many digits of base 36, or of any smaller base, fit a double. */
const DIGITS_AT_ONCE = 10;

/** BigInt reads only bases 2, 8, 10 and 16. */
function parseBig(digits: string, base: number): bigint {
  let value = 0n;
  for (let start = 0; start < digits.length; start += DIGITS_AT_ONCE) {
    const part = digits.slice(start, start + DIGITS_AT_ONCE);
    value = value * BigInt(base) ** BigInt(part.length) + BigInt(Number.parseInt(part, base));
  }
  return value;
}

export const bigNumber: Field<bigint> = {
  write: (value) => value.toString(36),
  read: (text) => (/^[0-9a-z]+$/.test(text) ? parseBig(text, 36) : undefined),
};

export function number(min = 0, max = Number.MAX_SAFE_INTEGER): Field<number> {
  return {
    write: (value) => value.toString(36),
    read(text) {
      const value = /^[0-9a-z]+$/.test(text) ? Number.parseInt(text, 36) : Number.NaN;
      return value >= min && value <= max ? value : undefined;
    },
  };
}

export function oneOf<const Value extends string>(values: readonly Value[]): Field<Value> {
  return { write: (value) => value, read: (text) => values.find((value) => value === text) };
}

/** A word, or else a number. */
export function either<Word extends string>(
  word: Field<Word>,
  otherwise: Field<number>,
): Field<Word | number> {
  return {
    write: (value) => (typeof value === 'number' ? otherwise.write(value) : word.write(value)),
    read: (text) => word.read(text) ?? otherwise.read(text),
  };
}

export const key: Field<string> = {
  write: (value) => value,
  read: (text) => (/^[\w-]+$/.test(text) ? text : undefined),
};

/** One digit for the pegs, then the disks' pegs as a number in that base, behind a leading 1. */
export const position: Field<Position> = {
  write: ({ pegs, pegOf }) => pegs + bigNumber.write(parseBig(`1${pegOf.join('')}`, pegs)),
  read(text) {
    if (!/^[34]/.test(text)) return undefined;
    const pegs = Number(text[0]);
    const digits = bigNumber.read(text.slice(1))?.toString(pegs) ?? '';
    if (!/^1./.test(digits)) return undefined;
    return { pegs, pegOf: digits.slice(1).split('').map(Number) };
  },
};

/** A field that ids may lack: it comes last, and is left out when it has its usual value. */
export function trailing<Value>(field: Field<Value>, usual?: Value): Field<Value | undefined> {
  return {
    isTrailing: true,
    write: (value) => (value === undefined || value === usual ? '' : field.write(value)),
    read: field.read,
  };
}

export const gameSize = { disks: number(3, 10), pegs: number(3, 4) };
export const listSize = { disks: number(1, 200), pegs: number(3, 8) };
export const rules = trailing(oneOf(RULES), 'classic');
