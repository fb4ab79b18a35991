// Converts the bot's own sentences about a board into notation, in any language. The patterns are
// made from the messages themselves, so they follow every change of wording.
import { halfWidth } from './half-width.js';

/** What stands for each argument in the sentences of a `BoardWording`. */
export const BLANKS = { peg: '<peg>', disks: '<disks>' } as const;

/** How one language speaks of a board, with `BLANKS` for the arguments. */
export interface BoardWording {
  readonly holds: string;
  readonly isEmpty: string;
  /** Names the peg of a tower. */
  readonly goalIs: string;
  /** Precedes a goal's position. */
  readonly goalCaption: string;
  /** What may come with a position and adds nothing to it, such as the last move. */
  readonly ignored: readonly string[];
}

const PEG = '(?<![a-z])([a-h])(?![a-z])';
const DISKS = String.raw`(\d+(?:[,\s]+\d+)*)`;

/** `A holds 3, 2. B is empty.` becomes `A: 3, 2; B: -;`. Other text stays, in half width. */
export function asNotation(typed: string, wordings: readonly BoardWording[]): string {
  let text = halfWidth(typed);
  for (const { holds, isEmpty, goalIs, goalCaption, ignored } of wordings) {
    const isPegFirst = holds.indexOf(BLANKS.peg) < holds.indexOf(BLANKS.disks);
    for (const sentence of ignored) text = text.replace(patternOf(sentence), ' ');
    text = text
      .replace(patternOf(goalIs), ' Goal: $1')
      .replace(patternOf(goalCaption), ' Goal: ')
      .replace(patternOf(holds), isPegFirst ? '$1: $2;' : '$2: $1;')
      .replace(patternOf(isEmpty), '$1: -;');
  }
  return text;
}

/** Matches in any case, with any spacing, and without the full stop. */
function patternOf(sentence: string): RegExp {
  const source = halfWidth(sentence)
    .trim()
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/\\\.$/, '\\.?')
    .replace(/\s+/g, '\\s*')
    .replaceAll(BLANKS.peg, PEG)
    .replaceAll(BLANKS.disks, DISKS);
  return new RegExp(source, 'giu');
}
