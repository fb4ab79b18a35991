// What a list is judged against: its goal, its start, its run, its rules, and the likely bug.
import { describe, expect, test } from 'vitest';
import { readTask } from '../../src/check/limits.js';
import { english } from '../../src/text/translator.js';
import { findingsText } from '../../src/views/check/findings.js';
import { check, print, solve, solveUnder, summary } from './lists.js';

const SENTENCE = 'Move disk {d} from {f} to {t}';
const ARROW = '{f} -> {t}';
const ROLES = 'source helper target';
const list = (moves, template = ARROW, names?) => print(moves, template, names).join('\n');
const free = (text, task = {}) => check(text, { goal: undefined, ...task });
const said = (text, task = {}) =>
  findingsText(english, free(text, task), { disks: 3, pegs: 3, ...task });
function hints(text) {
  const report = free(text);
  return [...report.hints.map(({ kind }) => kind), ...report.bugs];
}

/** The second call keeps the order of its arguments. */
function swapped(disks, from = 0, to = 2, spare = 1) {
  if (disks === 0) return [];
  const moves = [...swapped(disks - 1, from, spare, to), { disk: disks, from, to }];
  return [...moves, ...swapped(disks - 1, spare, from, to)];
}

describe('the goal', () => {
  const toB = solve(3, 0, 1, 2);

  test.each(['A B C', '1 2 3', '0 1 2', 'left middle right', 'X Y Z', 'first second third'])(
    'is any other peg among %s',
    (names) => {
      expect(free(list(toB, ARROW, names))).toMatchObject({ verdict: 'optimal', goal: 1 });
      expect(free(list(toB, ARROW, names), { goal: 2 }).verdict).toBe('wrong-peg');
    },
  );

  test('gets a remark only when it is neither given nor the last peg', () => {
    expect(said(list(toB, ARROW, '1 2 3'))).toMatch(/stands on B.*last peg, C \(“3”\).*goal:C/s);
    expect(said(list(toB), { goal: 1 })).not.toContain('last peg');
    expect(said(list(toB), { goal: 'any' })).not.toContain('last peg');
    expect(said(list(solve(3)))).not.toContain('last peg');
    expect(said(list(toB, ARROW, 'red green blue'))).not.toContain('last peg');
  });

  test('is the target where pegs are named by role, and the advice works', () => {
    const text = list(toB, SENTENCE, ROLES);
    for (const goal of [undefined, 1, 2]) {
      expect(said(text, { goal })).toMatch(/on \*\*“helper”\*\*, not on “target”.*`goal:any`\.$/s);
    }
    expect(free(text, { goal: 'any' }).verdict).toBe('optimal');
    expect(said('source -> helper', { disks: 1 })).toContain('by its name is not the target');
  });

  test('of an unfinished list is where it was heading', () => {
    expect(free(list(toB.slice(0, 5)))).toMatchObject({ goal: 1, rest: { moves: 2 } });
    const half = solveUnder('adjacent', 3).slice(0, 12);
    expect(free(list(half), { rules: 'adjacent' })).toMatchObject({ goal: 2, rest: { moves: 14 } });
  });
});

describe('another start', () => {
  test.each([
    [1, 2, 0],
    [1, 0, 2],
    [2, 0, 1],
  ])('is accepted for a complete solution from %i to %i', (from, to, spare) => {
    const text = list(solve(3, from, to, spare), SENTENCE);
    expect(free(text)).toMatchObject({
      verdict: 'optimal',
      start: { pegOf: [from, from, from] },
      goal: to,
    });
    expect(said(text)).toContain(`starts on ${'ABC'[from]}`);
  });

  test('is only a hint for a start on the goal, and is not guessed from a few moves', () => {
    expect(free(list(solve(3, 1, 2, 0).slice(0, 5))).hints).toEqual([]);
    expect(hints(list(solve(3, 2, 0, 1), ARROW, ROLES))).toEqual(['other-start']);
  });
});

describe.each([
  [SENTENCE, 'A B C'],
  [ARROW, 'A B C'],
  ['{f} {t}', '1 2 3'],
  ['({d}, {f}, {t})', '1 2 3'],
])('several runs of %j', (template, names) => {
  const runs = (sizes, heading, solver = solve) =>
    sizes.map((disks) => heading(disks) + list(solver(disks), template, names)).join('\n');

  test.each([
    (disks) => `n = ${disks}\n`,
    (disks) => `--- ${disks} ---\n`,
    (disks) => `${2 ** disks - 1}\n`,
    (disks) => `How many disks go from peg 1 to 3? ${disks}\n`,
    (disks) => `>>> hanoi(${disks}, 'A', 'C', 'B')\n`,
    () => 'Enter the number of disks: ',
    () => '\n',
  ])('under heading %#, the one that fits is judged', (heading) => {
    for (const sizes of [
      [1, 2, 3, 4],
      [3, 4, 2],
    ]) {
      expect(free(runs(sizes, heading))).toMatchObject({
        verdict: 'optimal',
        reading: { moves: 7 },
        run: { number: sizes.indexOf(3) + 1, count: sizes.length },
      });
    }
  });

  test('also when it is wrong, and never the run for another size', () => {
    const heading = (disks) => `${disks} disks:\n`;
    expect(free(runs([2, 3, 4], heading, swapped))).toMatchObject({
      verdict: 'illegal',
      run: { number: 2, line: 6 },
    });
    const oneShort = runs([3, 4], heading, (disks) => solve(disks - 1));
    expect(free(oneShort)).toMatchObject({ verdict: 'unfinished', run: { number: 1 } });
    expect(free(runs([2, 4], heading)).cause).toEqual({ kind: 'other-runs', sizes: [2, 4] });
  });
});

describe('runs', () => {
  const [three, wrong] = [list(solve(3), SENTENCE), list(swapped(3), SENTENCE)];

  test('with no line between them must grow by one disk', () => {
    expect(free(list([1, 2, 3, 4].flatMap((disks) => solve(disks)))).run.number).toBe(3);
    for (const sizes of [
      [1, 3],
      [3, 2],
      [3, 3],
    ]) {
      expect(free(list(sizes.flatMap((disks) => solve(disks)))).verdict).toBe('illegal');
    }
  });

  test('of one size are all judged', () => {
    expect(free(`One\n${three}\nTwo\n${wrong}`)).toMatchObject({
      verdict: 'illegal',
      run: { number: 2 },
    });
    expect(free(`One\n${wrong}\nTwo\n${three}`)).toMatchObject({
      verdict: 'illegal',
      run: { number: 1 },
    });
  });

  test('may be headed by their two pegs', () => {
    const toB = list(solve(3, 0, 1, 2), SENTENCE);
    expect(summary(free(`From A to C\n${three}\nFrom A to B\n${toB}`))).toBe('optimal 7');
  });
});

test.each(['A T C', 'A T B', 'B A E', 'I A F'])('pegs may be called %s', (names) => {
  expect(summary(free(list(solve(3), SENTENCE, names)))).toBe('optimal 7');
});

test('a goal in digits counts as the list does', () => {
  const { value: task } = readTask({ disks: 3, pegs: 3 }, '2');
  expect(free(list(solve(3), ARROW, '0 1 2'), task).verdict).toBe('optimal');
  expect(free(list(solve(3), ARROW, '1 2 3'), task).verdict).toBe('wrong-peg');
});

test('round a circle, the target may be the next peg', () => {
  const text = list(solveUnder('cyclic', 3, 0, 1), SENTENCE, 'source target spare');
  expect(summary(free(text, { rules: 'cyclic' }))).toBe('optimal 15');
  expect(free(text).optimalUnder).toEqual(['cyclic']);
});

test('remarks inside one taller solution do not cut it into runs', () => {
  const lines = print(solve(4), ARROW).toSpliced(7, 0, 'Now the largest');
  expect(free(lines.join('\n'))).toMatchObject({ verdict: 'illegal', hints: [{ disks: 4 }] });
});

describe('hints', () => {
  const withoutSmallest = solve(3).filter(({ disk }) => disk > 1);

  test.each([
    ['one disk fewer', list(withoutSmallest), ['other-size', 'base-case-early']],
    ['disks 2 and 3 alone', list(withoutSmallest, SENTENCE), ['base-case-early']],
    ['one disk more', list(solve(4)), ['other-size', 'base-case-late']],
    [
      'disks 0 to 3',
      list(solve(4), 'disk {z}: {f} {t}'),
      ['disks-from-zero', 'other-size', 'base-case-late'],
    ],
    ['a fourth peg', 'A D\nA B\nA C\nB C\nD C', ['other-size']],
    ['a detour with one disk', 'A C\nC A\nA C', []],
    ['swapped arguments', list(swapped(3), SENTENCE), ['second-call-pegs']],
    ['the target first', list(solve(3), '{t} {f}'), ['printed-pegs']],
    ['always disk 1', list(solve(3), 'disk 1: {f} {t}'), ['wrong-numbers']],
    ['the step as the disk', list(solve(3), 'disk {s}: {f} {t}'), ['wrong-numbers']],
    ['the right moves in another order', list(solve(3).toReversed()), []],
    ['boards of two disks', '[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2, 1]', ['other-size']],
    ['one slip by hand', 'A C\nA C', []],
  ])('for %s', (_, text, expected) => {
    expect(hints(text)).toEqual(expected);
  });

  test('name a size that then passes', () => {
    for (const text of [list(solve(2)), list(solve(5), SENTENCE), 'A D\nA B\nA C\nB C\nD C']) {
      const { disks, pegs } = free(text).hints.find(({ kind }) => kind === 'other-size');
      expect(said(text)).toContain(`disks:${disks}`);
      expect(free(text, { disks, pegs }).verdict).toBe('optimal');
    }
    expect(said(list(solve(4), 'disk {z}: {f} {t}'))).toContain('makes 4 disks');
  });

  test('an unfinished list names its last move', () => {
    expect(said('Moves:\nA C\nA B\nBye')).toContain('**line 3**:\n> A B');
  });
});

describe.each(['cyclic', 'adjacent'])('%s rules', (rules) => {
  test.each([
    [SENTENCE, 'A B C', '\n'],
    ['{f} {t} {d}', '1 2 3', '\n'],
    ['{d} {f} {t}', '1 2 3', '\n'],
    ['{f},{t},{d}', '0 1 2', '\n'],
    ['({f}, {t}, {d})', '1 2 3', ', '],
    ['Move disk: {f} -> {t}', '1 2 3', '\n'],
    ['{f}{t}', '1 2 3', ' '],
  ])('%j is read without assuming the classic ones', (template, names, joint) => {
    for (const disks of [2, 3, 4]) {
      for (const goal of [1, 2]) {
        const moves = solveUnder(rules, disks, 0, goal);
        const text = print(moves, template, names).join(joint);
        expect(summary(free(text, { disks, rules }))).toBe(`optimal ${moves.length}`);
        expect(free(text, { disks })).toMatchObject({ verdict: 'solved', optimalUnder: [rules] });
      }
    }
  });

  test('are suggested in place of a wasted move, for an optimal list only', () => {
    const text = list(solveUnder(rules, 3));
    expect(said(text)).toContain(`rules:${rules}`);
    expect(said(text)).not.toMatch(/difference|Expected/);
    const detour = rules === 'cyclic' ? 'A B\nB C\nC A' : 'A B\nB A';
    const longer = `${detour}\n${text.replaceAll(' -> ', ' ')}`;
    expect(said(longer)).not.toContain('rules:');
    expect(free(longer, { rules })).toMatchObject({ verdict: 'solved', optimalUnder: [] });
  });

  test('are named by a forbidden step', () => {
    expect(said(list(solve(3)), { rules })).toMatch(new RegExp(`line 1.*${rules} rules`, 'is'));
  });
});

test('bare numbers that read nearly as well in two orders are ambiguous', () => {
  expect(summary(free('1 3 1', { disks: 1 }))).toBe('ambiguous-columns line 1');
  expect(summary(free('1 1 3', { disks: 1 }))).toBe('optimal 1');
  expect(summary(free(list(solve(2), '{f} {t} {d}', '1 2 3'), { disks: 2 }))).toBe('optimal 3');
});
