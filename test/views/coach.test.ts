import { expect, test } from 'vitest';
import { reasonFor, whySlip } from '../../src/game/lesson/coach.js';
import { readPuzzle } from '../../src/input/position.js';
import { translatorFor } from '../../src/text/translator.js';
import { hintReason, slipReason } from '../../src/views/coach.js';

const t = translatorFor('en-US');

test.each([
  ['A: 3; B: 1; C: 2', 'A: 3 2; B: 1', 'Disk 2 goes home to A, and never has to move again.'],
  ['A: 2 1', 'C', 'Disk 2 goes to C next, so disk 1 must get off it and keep C free.'],
  ['A: 3; C: 2 1', 'C', 'Disk 2 goes to B next, so disk 1 must get off it and keep B free.'],
  [
    'A: 2; C: 4 3 1; D: -',
    'A: 3 2; B: 4; D: 1',
    'Disk 3 goes to A in 3 moves, so disk 2 must leave A and not cover disk 3.',
  ],
  [
    'A: 2 1; B: 3',
    'A: 3; B: 2 1',
    'Disk 2 goes to B in 3 moves, so disk 3 must get out first, or be trapped under it.',
  ],
])('the hint from %s to %s', (position, target, sentence) => {
  const { start, goal } = readPuzzle(position, target).value;
  expect(hintReason(t, reasonFor(start, goal))).toBe(sentence);
});

test('a hint under a variant', () => {
  const { start, goal } = readPuzzle('A: 1', 'C', 'adjacent').value;
  expect(hintReason(t, reasonFor(start, goal))).toBe(
    'Disk 1 is heading for C, and the rules only let it get there by way of B.',
  );
});

test.each([
  ['A: 1; C: 2', 2, 1, 'Disk 2 was home on C, and did not have to move again.'],
  ['A: 1; C: 2', 0, 1, 'Disk 1 could have gone home to C and stayed there.'],
  ['A: 2; B: 1', 1, 0, 'That puts disk 1 on top of disk 2, which was ready to go to C.'],
  ['A: 2 1', 0, 2, 'That blocks C with disk 1, and disk 2 could have gone there in 2 moves.'],
  ['A: 2; C: 1', 0, 1, 'Disk 2 could have waited, and gone straight to C in 2 moves.'],
])('from %s to C, the slip %i to %i', (position, from, to, sentence) => {
  const { start, goal } = readPuzzle(position, 'C').value;
  expect(slipReason(t, whySlip(start, { from, to }, goal))).toBe(sentence);
});
