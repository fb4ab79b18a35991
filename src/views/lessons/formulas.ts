// The recurrences as text, to be filled with names or with numbers. T counts a tower's moves to the
// last peg. Under a variant, B counts its moves to peg B.
import type { Rules } from '../../solver/rules.js';

/** The counts for one disk fewer. */
export interface Smaller {
  readonly T: string;
  readonly B: string;
}

/** The right side of each count's recurrence on three pegs. */
export const RECURRENCES: Record<
  Rules,
  readonly (readonly [name: keyof Smaller, sum: (smaller: Smaller) => string])[]
> = {
  classic: [['T', ({ T }) => `2·${T} + 1`]],
  cyclic: [
    ['T', ({ T, B }) => `2·${T} + ${B} + 2`],
    ['B', ({ T }) => `2·${T} + 1`],
  ],
  adjacent: [
    ['T', ({ T }) => `3·${T} + 2`],
    ['B', ({ T, B }) => `${T} + 1 + ${B}`],
  ],
};

export function countsOf(disks: string | number): Smaller {
  return { T: `T(${disks})`, B: `B(${disks})` };
}

/** `T(n) = 2·T(n−1) + 1`, and under a variant the one for B after it. */
export function recurrences(rules: Rules): string[] {
  return RECURRENCES[rules].map(([name, sum]) => `${name}(n) = ${sum(countsOf('n−1'))}`);
}

/** What parking k of n disks costs: `2·T(4,k) + T(3,n−k)` */
export function splitSum(
  pegs: number,
  parked: string | number = 'k',
  others: string | number = 'n−k',
): string {
  return `2·T(${pegs},${parked}) + T(${pegs - 1},${others})`;
}
