import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readPuzzle } from '../../src/input/position.js';
import { asNotation } from '../../src/input/sentences.js';
import { tower } from '../../src/solver/position.js';
import { english } from '../../src/text/translator.js';
import {
  boardWording,
  boardWords,
  goalLine,
  steadyPositionLine,
  withBoard,
} from '../../src/views/board.js';
import { anyPosition, sizes, stacked } from '../solver/samples.js';
import { EVERY_LANGUAGE } from '../views/fit.js';

function read(t, position, goal = '') {
  const wordings = [t, english].map(boardWording);
  const puzzle = readPuzzle(asNotation(position, wordings), asNotation(goal, wordings));
  return puzzle.ok ? puzzle.value : puzzle.problem;
}

const puzzles = fc
  .constantFrom(...sizes([1, 3, 8], [3, 4]))
  .chain((size) => fc.record({ start: anyPosition(size), goal: anyPosition(size) }))
  .filter(({ start, goal }) => String(start.pegOf) !== String(goal.pegOf));

describe.each(EVERY_LANGUAGE)('in %s', (_, t) => {
  test('a board’s lines, its words and its alt text give back its position and goal', () => {
    fc.assert(
      fc.property(puzzles, ({ start, goal }) => {
        const move = { disk: 1, from: 0, to: 1 };
        const scene = { position: start, goal, moved: move, arrow: move };
        const [startWords, goalWords] = [start, goal].map((position) =>
          boardWords(t, { position }),
        );
        for (const typed of [
          [withBoard(t, {}, scene, 'picture').attachment.description],
          [`${steadyPositionLine(start)} ${goalLine(t, goal)}`],
          [startWords, goalLine(t, goal)],
          [t('solve-start', { position: startWords }), t('solve-goal', { position: goalWords })],
        ]) {
          expect(read(t, ...typed), String(typed)).toEqual({ start, goal });
        }
      }),
      { numRuns: 40 },
    );
  });
});

test.each([
  'A holds 1. B holds 3, 2. C is empty.',
  'a holds 1, b holds 3 2, c is empty',
  '“A holds 1.  B holds 3, 2.”',
  'A: 1; B: 3 2 goal: right',
])('%j is read', (typed) => {
  const goal = tower({ disks: 3, pegs: 3 }, 2);
  expect(read(english, typed)).toEqual({ start: stacked([1], [3, 2], []), goal });
});

test('a goal that is given apart overrides a pasted one', () => {
  expect(read(english, 'A holds 1. The goal is C.', 'B').goal).toEqual(stacked([], [1], []));
});

test.each([
  'Disk 1 is lifted from A. A holds 2. B is empty. C is empty.',
  'A holds 2 and 1.',
  `A holds 1. ${english('rule-cyclic')}`,
])('%j is refused rather than read in part', (typed) => {
  expect(read(english, typed)).toMatchObject({ kind: 'unexpected' });
});
