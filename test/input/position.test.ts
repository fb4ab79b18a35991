import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { positionText } from '../../src/game/notation.js';
import { readGoalPeg, readPuzzle } from '../../src/input/position.js';
import { stacksOf } from '../../src/solver/position.js';

/** The start and the goal in the board's notation, or the problem. */
function read(position, goal?, rules?) {
  const puzzle = readPuzzle(position, goal, rules);
  return puzzle.ok ? [puzzle.value.start, puzzle.value.goal].map(positionText) : puzzle.problem;
}

const towerOf = (disks) => Array.from({ length: disks }, (_, index) => disks - index).join(' ');

describe('positions as people type them', () => {
  test.each([
    'A: 3 2; B: -; C: 1',
    'a: 3 2; b: -; c: 1',
    'A: 3, 2; B: ; C: 1',
    'A: 3, 2, B: -, C: 1',
    'A:3,2 C:1',
    'A: 3 2; C: 1',
    'C: 1; A: 3 2',
    'A 3 2 B C 1',
    'A=[3,2] B=[] C=[1]',
    'A: 3 2\nB: empty\nC: 1',
    'Peg A: 3 2; Peg B: —; Peg C: 1.',
    'peg 1: 3 2; peg 3: 1',
    '0: 3 2; 2: 1',
    '`A: 3 2; B: -; C: 1`',
    "{'A': [3, 2], 'B': [], 'C': [1]}",
    'Ａ：３ ２；Ｃ：１',
    'Ａ：３、２；Ｂ：ー；Ｃ：１。',
    '「３、２」「」「１」',
    '３\u3000２・・１',
    'Nach dem Zug: `A: 3 2; B: -; C: 1`',
    '目標：A: 3 2; B: -; C: 1',
    'A: 32; C: 1',
    '3 2 | | 1',
    '3,2||1',
    '3 2 | - | 1',
    '| 3 2 | | 1 |',
    '3 2; -; 1;',
    '3 2 / / 1',
    '3 2, -, 1',
    '[[3,2],[],[1]]',
    '[3, 2] [] [1]',
    '((3, 2), (), (1,))',
    'A: 2 3; C: 1',
    '[[2,3],[],[1]]',
    '3 2; ; 1;',
    '32,,1',
    'Start: A: 3 2; B: -; C: 1',
    'Goal: `A: 3 2; B: -; C: 1`\u00a0\u00a0',
    'A-3,2 C-1',
    'A: 3-2; C: 1',
    'left: 3 2, middle: -, right: 1',
    'Right peg = [1], Left peg = [3, 2]',
    'A: 3 2; B: 0; C: 1',
    '3 2 / 0 / 1',
  ])('%j', (text) => {
    expect(read(text)).toEqual(['A: 3 2; B: -; C: 1', 'A: -; B: -; C: 3 2 1']);
  });

  test.each([
    ['A: 2 1', 'A: 2 1; B: -; C: -'],
    ['A: 3-2-1', 'A: 3 2 1; B: -; C: -'],
    ['2,-,-,1', 'A: 2; B: -; C: -; D: 1'],
    ['2; ; 1; ;', 'A: 2; B: -; C: 1; D: -'],
    ['2 1 | |', 'A: 2 1; B: -; C: -'],
    ['| | 2 1', 'A: -; B: -; C: 2 1'],
    ['A: 2; D: 1', 'A: 2; B: -; C: -; D: 1'],
    ['A: 2 1; D: -', 'A: 2 1; B: -; C: -; D: -'],
    ['2 | | 1 |', 'A: 2; B: -; C: 1; D: -'],
    ['[[2],[],[1],[]]', 'A: 2; B: -; C: 1; D: -'],
  ])('%j has the pegs of %j', (text, position) => {
    expect(read(text)[0]).toBe(position);
  });

  test.each([
    ['b', 'A: -; B: 2 1; C: -'],
    ['3', 'A: -; B: -; C: 2 1'],
    ['peg 2', 'A: -; B: 2 1; C: -'],
    ['Goal: `A: 1; B: -; C: 2`', 'A: 1; B: -; C: 2'],
    ['peg A', 'A: 2 1; B: -; C: -'],
    ['  ', 'A: -; B: -; C: 2 1'],
    ['D', 'A: -; B: -; C: -; D: 2 1'],
    ['1 | | 2', 'A: 1; B: -; C: 2'],
  ])('the goal %j', (goal, position) => {
    expect(read('A: 2; B: 1', goal)[1]).toBe(position);
  });

  test.each([
    ...['left', 'Middle', 'centre', 'center peg', 'RIGHT', 'right rod', 'left tower'],
    ...['b', 'Peg C', 'rod a', 'tower B', 'pole_c', 'stack b', 'Ｂ'],
    ...['1', '2', 'peg 3', 'rod 2', 'tower3', 'pole 1', 'Stack 2', '２'],
  ])('the peg %j is the same in a goal as in a position', (name) => {
    expect(read('A: 2; B: 1', name)[1]).toBe(read(`${name}: 2 1`)[0]);
  });

  test('of four pegs, the right one is D, and none is in the middle', () => {
    expect(read('D: 2; A: 1', 'right')[1]).toBe('A: -; B: -; C: -; D: 2 1');
    expect(read('D: 2; A: 1', 'middle')).toMatchObject({ kind: 'no-such-peg', pegs: 4 });
  });

  test.each([
    ['0: 2; 1: 1', '1', 'A: -; B: 2 1; C: -'],
    ['0: 2; 1: 1', '2: 2 1', 'A: -; B: -; C: 2 1'],
  ])('after %j, the goal %j counts from 0 too', (position, goal, expected) => {
    expect(read(position, goal)[1]).toBe(expected);
  });

  test.each(['0', '0: 2 1'])('the goal %j makes the position count from 0', (goal) => {
    expect(read('1: 2; 2: 1', goal)).toEqual(['A: -; B: 2; C: 1', 'A: 2 1; B: -; C: -']);
  });
});

describe('problems', () => {
  test.each([
    ['A: 4 2; C: 1', { kind: 'missing-disk', disk: 3, largest: 4, peg: 0 }],
    ['A: 3 2; C: 2 1', { kind: 'repeated-disk', disk: 2, peg: 0, otherPeg: 2 }],
    ['B: 1 1', { kind: 'repeated-disk', disk: 1, peg: 1, otherPeg: 1 }],
    ['A: 4 3; B: 1 2', { kind: 'larger-on-smaller', disk: 2, onto: 1, peg: 1 }],
    ['C: 3 1 2', { kind: 'larger-on-smaller', disk: 2, onto: 1, peg: 2 }],
    ['B: 1 0', { kind: 'no-such-disk', text: '0', peg: 1 }],
    ['A: 1; B: 999', { kind: 'no-such-disk', text: '999', peg: 1 }],
    [`A: ${towerOf(65)}`, { kind: 'too-many-disks', disks: 65, pegs: 3, most: 64 }],
    [`D: ${towerOf(11)}`, { kind: 'too-many-disks', disks: 11, pegs: 4, most: 10 }],
    ['A: -; B: -', { kind: 'no-disks' }],
    ['A: three', { kind: 'unexpected', text: 'three' }],
    ['A: 1.5', { kind: 'unexpected', text: '1.5' }],
    ['2 | 1', { kind: 'pegs-unclear' }],
    ['3,2,-,1', { kind: 'pegs-unclear' }],
    ['3,2,,1', { kind: 'pegs-unclear' }],
    ['4, 3, -, 2, 1', { kind: 'pegs-unclear' }],
    ['A: 0; B: 0', { kind: 'no-disks' }],
    ['A: 2 -1', { kind: 'unexpected', text: '-1' }],
    ['3 2 1', { kind: 'pegs-unclear' }],
    ['A: 3 2; 1', { kind: 'pegs-unclear' }],
    ['A: 2; E: 1', { kind: 'too-many-pegs' }],
    ['1 | 2 | 3 | 4 | 5', { kind: 'too-many-pegs' }],
    ['A: 2; A: 1', { kind: 'repeated-peg', peg: 0 }],
  ])('the position %j', (text, problem) => {
    expect(read(text)).toEqual({ ...problem, where: 'position' });
  });

  test.each([
    ['B: 3; C: 2 1', { kind: 'extra-disk', disk: 3, peg: 1 }],
    ['C: 1', { kind: 'absent-disk', disk: 2, peg: 0 }],
    ['C: 2 2', { kind: 'repeated-disk', disk: 2, peg: 2, otherPeg: 2 }],
    ['4', { kind: 'no-such-peg', name: '4', pegs: 3, firstNumber: 1 }],
    ['0', { kind: 'no-such-peg', name: '0', pegs: 3, firstNumber: 1 }],
    ['E', { kind: 'too-many-pegs' }],
  ])('the goal %j', (goal, problem) => {
    expect(read('A: 2; B: 1', goal)).toEqual({ ...problem, where: 'goal' });
  });

  test.each([
    ['A: 2; D: 1', 'A', { kind: 'needs-three-pegs', where: 'position' }],
    ['A: 2 1', 'D', { kind: 'needs-three-pegs', where: 'goal' }],
    ['A: 2 1', 'A: 1; C: 2', { kind: 'goal-not-tower', where: 'goal' }],
  ])('%j to %j under a variant', (position, goal, problem) => {
    expect(read(position, goal, 'cyclic')).toEqual({ ...problem, rules: 'cyclic' });
  });
});

test.each([
  ['C', 3, 2],
  [' b ', 3, 1],
  ['peg h', 8, 7],
  ['3', 3, 2],
  ['３', 3, 2],
  ['middle', 3, 1],
  ['the right peg', 5, 4],
  ['middle', 4, undefined],
  ['Any', 3, 'any'],
  ['D', 3, undefined],
  ['0', 3, undefined],
  ['', 3, undefined],
  ['AB', 3, undefined],
])('the goal peg %j of %i', (text, pegs, peg) => {
  expect(readGoalPeg(text, pegs)).toBe(peg);
});

describe('fuzz', () => {
  const positions = (pegs, disks) =>
    fc.record({
      pegs: fc.constant(pegs),
      pegOf: fc.array(fc.nat(pegs - 1), { minLength: 1, maxLength: disks, size: 'max' }),
    });

  test('a printed position is read back', () => {
    fc.assert(
      fc.property(fc.oneof(positions(3, 64), positions(4, 10)), (position) => {
        const stacks = stacksOf(position);
        for (const text of [
          positionText(position),
          JSON.stringify(stacks),
          JSON.stringify(stacks.map((stack) => stack.toReversed())),
          stacks.map((stack) => stack.join(' ')).join(' | '),
        ]) {
          expect(readPuzzle(text, undefined).value?.start, text).toEqual(position);
        }
      }),
    );
  });

  test('any text gives a whole puzzle or a problem', () => {
    const piece = fc.constantFrom(...'AbCDE1230:;|,-[] \n', 'peg', '99');
    const text = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.array(piece).map((pieces) => pieces.join('')),
    );
    fc.assert(
      fc.property(text, fc.option(text, { nil: undefined, freq: 2 }), (position, goal) => {
        expect([0, 1, 2, 'any', undefined]).toContain(readGoalPeg(position, 3));
        const puzzle = readPuzzle(position, goal);
        if (!puzzle.ok) return;
        const { start, goal: end } = puzzle.value;
        expect(stacksOf(start).flat()).toHaveLength(start.pegOf.length);
        expect(stacksOf(end).flat()).toHaveLength(start.pegOf.length);
      }),
      { numRuns: 2000 },
    );
  });
});

test('on four pegs, a goal of up to 8 disks may be any position', () => {
  expect(read('A: 87654321', 'C: 8765432; D: 1')[1]).toBe('A: -; B: -; C: 8 7 6 5 4 3 2; D: 1');
  expect(read('A: 987654321', 'C: 98765432; D: 1')).toMatchObject({ kind: 'goal-not-tower' });
});
