// The start and the goal that the download of /hanoi solve gives above its moves.
import { readPuzzle } from '../../input/position.js';
import type { Puzzle } from '../../solver/position.js';
import type { Rules } from '../../solver/rules.js';
import { firstOf } from '../collections.js';
import { linesOf } from '../scan/statements.js';

/** A title may come first. After the goal, one more line shows that no further board follows. */
const OPENING_LINES = 5;
const OPENING_LENGTH = 4000;
/** `Start: A: 3 2; B: -; C: 1`, with a label in any language. */
const LABELLED_POSITION = /^([^\d:]{1,30}): ?`?(A:[\d -]+(?:; [B-D]:[\d -]+){2,3})`?\s*$/;

/** `start` and `end` are the offsets of the two lines. */
export function findStatedPuzzle(
  text: string,
  rules: Rules | undefined,
): { puzzle: Puzzle; start: number; end: number } | undefined {
  const found = firstOf(linesOf(text.slice(0, OPENING_LENGTH)), OPENING_LINES).flatMap(
    ({ line, start, end }, index) => {
      const [, label, position] = LABELLED_POSITION.exec(line) ?? [];
      return position ? { label, position, index, start, end } : [];
    },
  );
  const [first, second] = found;
  if (!first || !second || found.length > 2) return undefined;
  if (second.index !== first.index + 1 || second.label === first.label) return undefined;
  const puzzle = readPuzzle(first.position, second.position, rules);
  return puzzle.ok ? { puzzle: puzzle.value, start: first.start, end: second.end } : undefined;
}
