/** An exact positive number. 1,000 disks at a slow pace are far beyond a double. */
export interface Ratio {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

/** A rounded number: `digits` with a point after the first, times 10^exponent. */
export interface Rounded {
  readonly digits: string;
  readonly exponent: number;
}

/** 365.25 days. */
export const YEAR_SECONDS = 31_557_600n;
export const UNIVERSE_YEARS = 13_800_000_000n;

/** The pace counts as the decimal that was typed, not as the double nearest to it. */
export function secondsFor(moves: bigint, pace: number): Ratio {
  const [mantissa = '', exponent = ''] = pace.toExponential().split('e');
  const digits = mantissa.replace('.', '');
  const ratio = { numerator: moves, denominator: BigInt(digits) };
  return shifted(ratio, digits.length - 1 - Number(exponent));
}

export function dividedBy({ numerator, denominator }: Ratio, divisor: bigint): Ratio {
  return { numerator, denominator: denominator * divisor };
}

/** Halves round up. */
export function nearestWhole({ numerator, denominator }: Ratio): bigint {
  return (2n * numerator + denominator) / (2n * denominator);
}

export function toSignificant(ratio: Ratio, significant: number): Rounded {
  const estimate = String(ratio.numerator).length - String(ratio.denominator).length;
  const mantissa = shifted(ratio, -estimate);
  const exponent = mantissa.numerator < mantissa.denominator ? estimate - 1 : estimate;
  const digits = String(nearestWhole(shifted(ratio, significant - 1 - exponent)));
  // Rounding 9.99… up gains a digit.
  return { digits: digits.slice(0, significant), exponent: exponent + digits.length - significant };
}

function shifted({ numerator, denominator }: Ratio, exponent: number): Ratio {
  const power = 10n ** BigInt(Math.abs(exponent));
  return exponent < 0
    ? { numerator, denominator: denominator * power }
    : { numerator: numerator * power, denominator };
}
