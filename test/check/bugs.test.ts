// The advice, on what really comes out of the textbook function when one thing in it is changed.
import { describe, expect, test } from 'vitest';
import { english } from '../../src/text/translator.js';
import { findingsText } from '../../src/views/check/findings.js';
import { check, print, solve } from './lists.js';

const FIRST = 'hanoi(n - 1, source, spare, target);';
const MOVE = 'move(n, source, target);';
const SECOND = 'hanoi(n - 1, spare, target, source);';
const BASE_CASES = ['if (n === 0) return;', `if (n === 1) { ${MOVE} return; }`];
const TEMPLATES = ['Move disk {d} from {f} to {t}', '{f} -> {t}'];
const MAX_PRINTED = 300;

/** Runs the lines as a function's body. One that prints for ever is stopped. */
function outputOf(lines, disks, template) {
  const moves = [];
  const move = (disk, from, to) => {
    if (moves.push({ disk, from, to }) === MAX_PRINTED) throw new Error('Stopped');
  };
  const source = `function hanoi(n, source, target, spare) { ${lines.join('\n')} } hanoi(${disks}, 0, 2, 1);`;
  let error = [];
  try {
    new Function('move', source)(move);
  } catch (thrown) {
    if (thrown instanceof RangeError) error = [String(thrown)];
  }
  return [...print(moves, template), ...error].join('\n');
}

const ORDERS = [
  'source, target, spare',
  'source, spare, target',
  'target, source, spare',
  'target, spare, source',
  'spare, source, target',
  'spare, target, source',
].map((pegs) => `hanoi(n - 1, ${pegs});`);
const BODIES = [
  ...ORDERS.filter((call) => call !== FIRST).map((call) => [
    'first-call-pegs',
    [call, MOVE, SECOND],
  ]),
  ...ORDERS.filter((call) => call !== SECOND).map((call) => [
    'second-call-pegs',
    [FIRST, MOVE, call],
  ]),
  ['first-call-missing', [MOVE, SECOND]],
  ['second-call-missing', [FIRST, MOVE]],
  ['first-call-size', [FIRST.replace(' - 1', ''), MOVE, SECOND]],
  ['second-call-size', [FIRST, MOVE, SECOND.replace(' - 1', '')]],
  ['printed-early', [MOVE, FIRST, SECOND]],
  ['printed-late', [FIRST, SECOND, MOVE]],
  ['printed-pegs', [FIRST, 'move(n, source, spare);', SECOND]],
];
const PROGRAMS = [
  ...BODIES.flatMap(([bug, body]) => BASE_CASES.map((base) => [bug, [base, ...body]])),
  ...[
    ['base-case-missing', ''],
    ['base-case-goes-on', `if (n === 1) ${MOVE}`],
    ['base-case-early', 'if (n === 1) return;'],
    ['base-case-late', 'if (n < 0) return;'],
    ['base-case-late', `if (n === 0) { ${MOVE} return; }`],
  ].map(([bug, base]) => [bug, [base, FIRST, MOVE, SECOND]]),
];

const said = (text, task = {}) =>
  findingsText(english, check(text, task), { disks: 3, pegs: 3, ...task });

test.each(PROGRAMS)('%s is found in %j', (bug, lines) => {
  for (const disks of [3, 4, 5]) {
    for (const template of TEMPLATES) {
      const text = outputOf(lines, disks, template);
      for (const goal of [2, undefined]) {
        expect(check(text, { disks, goal }).bugs, text.slice(0, 200)).toContain(bug);
      }
    }
  }
});

test.each(PROGRAMS.filter(([bug]) => /call-pegs|printed|call-missing/.test(bug)))(
  'the first line that differs is named for %s in %j',
  (_, lines) => {
    const text = outputOf(lines, 4, TEMPLATES[0]);
    const right = print(solve(4), TEMPLATES[0]);
    const index = text.split('\n').findIndex((line, at) => line !== right[at]);
    const expected = index < 0 ? undefined : { line: index + 1, expected: solve(4)[index] };
    expect({ difference: check(text, { disks: 4 }).difference }).toMatchObject({
      difference: expected,
    });
  },
);

describe('the advice', () => {
  test('lists every bug that matches', () => {
    const text = outputOf([FIRST, MOVE, SECOND], 3, TEMPLATES[0]);
    expect(check(text).bugs).toEqual(['base-case-missing', 'first-call-size']);
    expect(said(text)).toMatch(/Any one of these.*\n- The base case.*\n- The first call/);
  });

  test('names no bug for a list that none explains', () => {
    const moves = solve(4).with(9, { disk: 2, from: 1, to: 2 });
    const text = print(moves, TEMPLATES[0]).join('\n');
    expect(said(text, { disks: 4 })).toMatch(/line 10.*Expected: disk 2 from B to A/s);
    expect(said(text, { disks: 4 })).not.toMatch(/bug|call/);
  });

  test('takes the goal from the bug, if none is given', () => {
    const text = outputOf(['if (n < 0) return;', FIRST, MOVE, SECOND], 3, TEMPLATES[0]);
    expect(check(text, { goal: undefined })).toMatchObject({ goal: 2, difference: { line: 1 } });
  });

  test('is given after a prompt, and for pegs that seem to count down', () => {
    const text = 'Enter n: 1 3\n3 1\n2 1\n1 3\n3 2\n2 3\n1 3';
    expect(check(text).bugs).toEqual(['first-call-pegs']);
  });

  test.each(['Plan: move from A to C', 'Plan: move disk 3 from A to C'])(
    'does not rest on %j as the only move before an overflow',
    (heading) => {
      const report = check(`${heading}\nRecursionError: maximum recursion depth exceeded`);
      expect(report.verdict).toBe('crashed');
      expect(report.bugs).toContain('base-case-missing');
    },
  );

  test('knows how Perl ends an endless recursion', () => {
    expect(check('Disks: Out of memory!').verdict).toBe('crashed');
    const warned = 'Deep recursion on subroutine "main::hanoi" at h.pl line 5.\nKilled';
    expect(check(warned).bugs).toEqual(['base-case-missing', 'first-call-size']);
  });

  test('uses the list’s own names for the pegs', () => {
    expect(said('1 3\n1 2\n3 1')).toContain('Expected: disk 1 from C (“3”) to B (“2”).');
  });

  test('blames the outer call for a perfect list to the wrong peg', () => {
    expect(check(print(solve(3, 0, 1, 2), TEMPLATES[1]).join('\n')).bugs).toEqual([
      'outer-call-pegs',
    ]);
  });
});
