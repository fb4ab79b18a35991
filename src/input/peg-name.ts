import type { Peg } from '../solver/position.js';
import { withoutDecoration } from './stacks.js';

/** What gives a peg's name its meaning. */
export interface PegNaming {
  readonly pegs: number;
  /** The number of peg A: 0 or 1. */
  readonly firstNumber: number;
}

const NOUN = /\b(?:the|peg|rod|tower|pole|stack)(?![a-z])[\s_]*/g;
const SIDES = new Set(['left', 'middle', 'center', 'centre', 'right']);

/** The name alone, if the text is only a peg's: a letter, a digit or a side such as `left`. */
export function pegNameIn(text: string): string | undefined {
  const name = withoutDecoration(text)
    .toLowerCase()
    .replace(NOUN, '')
    .replace(/\s*[:.]?$/, '');
  return /^[a-h\d]$/.test(name) || SIDES.has(name) ? name : undefined;
}

/** Undefined if there is no such peg. Only an odd number of pegs has a middle one. */
export function pegNamed(name: string, { pegs, firstNumber }: PegNaming): Peg | undefined {
  const peg = indexOf(name, pegs, firstNumber);
  return Number.isInteger(peg) && peg >= 0 && peg < pegs ? peg : undefined;
}

function indexOf(name: string, pegs: number, firstNumber: number): number {
  if (name === 'left') return 0;
  if (name === 'right') return pegs - 1;
  if (SIDES.has(name)) return (pegs - 1) / 2;
  return /\d/.test(name) ? Number(name) - firstNumber : Number.parseInt(name, 36) - 10;
}
