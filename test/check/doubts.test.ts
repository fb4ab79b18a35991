// Output that can be misread. It gets its true verdict, or the true reason why it has none.
import { describe, expect, test } from 'vitest';
import { readTask } from '../../src/check/limits.js';
import { check, print, solve, summary } from './lists.js';

const SENTENCE = 'Move disk {d} from {f} to {t}';
const PLAIN = 'Move from {f} to {t}';
const ARROW = '{f} -> {t}';
const list = (template, names?, moves = solve(3)) => print(moves, template, names).join('\n');
const verdictOf = (text, task = {}) => summary(check(text, { goal: undefined, ...task }));

/** What `show` makes of each move and the pegs before it. */
function played(show, disks = 3) {
  const pegs = [Array.from({ length: disks }, (_, index) => disks - index), [], []];
  return solve(disks).map((move) => {
    const shown = show(move, pegs);
    pegs[move.to].push(pegs[move.from].pop());
    return shown;
  });
}

describe.each([
  [SENTENCE, 'A B C'],
  [SENTENCE, '1 2 3'],
  [PLAIN, 'A B C'],
  [PLAIN, 'left middle right'],
  [ARROW, 'A B C'],
  ['{s}. {f} -> {t}', 'A B C'],
])('around %j on %s', (template, names) => {
  const [first, , last] = names.split(' ');
  const filled = (line) => line.replace('{f}', first).replace('{t}', last);
  const moves = (some = solve(3)) => list(template, names, some);

  test.each([
    'Finished moving from {f} to {t}',
    'Done moving from {f} to {t}!',
    'Completed: {f} -> {t}',
    'Successfully moved the stack from {f} to {t}.',
    'Everything went from {f} to {t}',
    'Transfer from {f} to {t} is over',
    'Valmis, siirretty {f} -> {t}',
    'We needed 7 to get from {f} to {t}',
  ])('%j is no move', (remark) => {
    expect(verdictOf(`${moves()}\n${filled(remark)}`)).toBe('optimal 7');
    // Taken for a move, it would complete a list that lacks its last one.
    const short = `${moves(solve(3).slice(0, 6))}\n${filled(remark)}`;
    expect(verdictOf(short)).toMatch(/^(unfinished 6|heading-or-move line 7)$/);
  });

  test.each([
    'Goal: move from {f} to {t}',
    'Task: Move from {f} to {t}',
    'Plan: move from {f} to {t}',
    'We want to move from {f} to {t}',
    'Now I will move from {f} to {t}',
    'Moving from {f} to {t}...',
    'Problem 1: {f} -> {t}',
    'Example 2: move from {f} to {t}',
  ])('%j is never blamed', (heading) => {
    expect(verdictOf(`${filled(heading)}\n${moves()}`)).toMatch(
      /^(optimal 7|heading-or-move line 1)$/,
    );
  });

  test('one move too many does not pass as a remark', () => {
    for (const extra of [template, 'Then {f} -> {t}', 'And now the disk goes from {f} to {t}']) {
      const line = print([{ disk: 1, from: 0, to: 2 }], extra, names);
      expect(verdictOf(`${moves()}\n${line}`), extra).toMatch(/^(illegal 8|heading-or-move)/);
    }
  });
});

describe.each([PLAIN, 'Move disk from {f} to {t}', ARROW])('beside %j', (template) => {
  const moves = print(solve(3), template);
  const around = (remark) => remark.replace('@', moves[0]);

  test.each([
    'Plan: @',
    'Suunnitelma: @',
    'Solution: @',
    'Test 1: @',
    'n = 3: @',
    'We want to @',
    '# @',
    '=== @ ===',
    '[@]',
    '@:',
  ])('%j is neither the first move nor blamed', (heading) => {
    for (const rest of [moves, moves.slice(1), [...moves.slice(1), 'RecursionError']]) {
      expect(verdictOf([around(heading), ...rest].join('\n'))).toBe('heading-or-move line 1');
    }
  });

  test.each(['Result: @', '@ complete', '@ in 7 moves', '--- @ ---'])(
    '%j does not stand in for the last move',
    (remark) => {
      const text = [...moves.slice(0, 6), around(remark)].join('\n');
      expect(verdictOf(text)).toMatch(/^(unfinished 6|heading-or-move line 7)$/);
    },
  );

  test('a remark is told from moves that share a line', () => {
    const [plan, joined] = [around('Plan: @'), (some) => some.join(', ')];
    expect(verdictOf(`${plan}\n${joined(moves.slice(1))}`)).toBe('heading-or-move line 1');
    expect(verdictOf(`${plan}\n${joined(moves)}`)).toBe('heading-or-move line 1');
    expect(verdictOf(`${joined(moves.slice(0, 6))}\n${plan}`)).not.toMatch(/optimal/);
    expect(verdictOf(`Plan: ${joined(moves)}`)).toBe('optimal 7');
  });

  test.each(['Enter n: ', 'Tower height: ', 'Disks: 3 ', 'Montako? '])(
    'the prompt %j shares the first move’s line',
    (prompt) => expect(verdictOf(prompt + moves.join('\n'))).toBe('optimal 7'),
  );
});

test('a heading does not stand in for a first move that has a number', () => {
  for (const heading of ['Goal: move from A to C', 'Test 1: move from A to C']) {
    for (const template of [PLAIN, SENTENCE, 'Step {s}: move from {f} to {t}']) {
      const text = [heading, ...print(solve(3), template).slice(1)].join('\n');
      expect(verdictOf(text), text).toMatch(/^(illegal|heading-or-move line 1)/);
    }
  }
});

test('a remark that names the largest disk is not blamed', () => {
  const remark = 'Plan: move disk 3 from A to C';
  expect(verdictOf(`${remark}\n${list(SENTENCE)}`)).toBe('heading-or-move line 1');
  expect(verdictOf(`${list(SENTENCE)}\n${remark}`)).toBe('heading-or-move line 8');
});

test.each([
  'System.Collections.Generic.Stack`1[System.Int32]',
  'Game.Rod`1[Game.Disk]',
  '[object Object]',
  "<class 'list'>",
  'Hanoi.Tower',
  "Instance of 'Peg'",
  'Peg@1b6d3586|Peg@4554617c|Peg@74a14482',
  '0x7ffd5c3a10|0x7ffd5c3a30|0x7ffd5c3a50',
  '<__main__.Peg object at 0x7f3a2c10>|<__main__.Peg object at 0x7f3a2d90>|<__main__.Peg object at 0x7f3a2e50>',
])('pegs printed as %s have no names', (printed) => {
  const names = printed.split('|');
  for (const wording of ['Move disk 1 from F to T', 'Move 1 from F to T', 'F -> T']) {
    const lines = solve(3).map(({ disk, from, to }) =>
      wording.replace(
        /[1FT]/g,
        (slot) => ({ 1: disk, F: names[from], T: names[to] })[slot] ?? names[0],
      ),
    );
    expect(verdictOf(lines.join('\n')), wording).toBe('objects-as-names line 1');
  }
});

test.each([
  ['(move D S T)', 'd1 d2 d3 d4', 'peg1 peg2 peg3'],
  ['N: (MOVE D S T)', 'D1 D2 D3 D4', 'P1 P2 P3'],
  ['move(D, S, T)', 'disk1 disk2 disk3 disk4', 'a b c'],
  ['Move D from S to T', 'disk_1 disk_2 disk_3 disk_4', 'peg_1 peg_2 peg_3'],
  ['Move(D, S, T)', 'small medium large huge', 'left middle right'],
  ['Move D from S to T', '1 2 3 4', 'A B C'],
])('a planner’s %j with %s names what the disks lie on', (wording, diskNames, pegNames) => {
  const [disks, pegs] = [['', ...diskNames.split(' ')], pegNames.split(' ')];
  for (const size of [2, 3, 4]) {
    let step = 0;
    const lines = played(({ disk, from, to }, stacks) => {
      const [S, T] = [
        disks[stacks[from].at(-2)] ?? pegs[from],
        disks[stacks[to].at(-1)] ?? pegs[to],
      ];
      return wording.replace(/\b[NDST]\b/g, (slot) => ({ N: step++, D: disks[disk], S, T })[slot]);
    }, size);
    const text = `${lines.join('\n')}\n; cost = ${lines.length} (unit cost)`;
    expect(verdictOf(text, { disks: size })).toBe('supports line 1');
  }
});

test.each(['', '> ', '| ', '- ', '-> ', 'peg: '])('a peg a line after %j is a board', (prefix) => {
  for (const disks of [2, 3, 4]) {
    for (const order of [(stack) => stack, (stack) => stack.toReversed()]) {
      const show = (_, pegs) => pegs.map((stack) => prefix + order(stack).join(' ')).join('\n');
      expect(verdictOf(played(show, disks).join('\n\n'), { disks })).toBe('states line 1');
    }
  }
});

test.each([
  'क ख ग',
  'ก ข ค',
  'א ב ג',
  '가 나 다',
  'あ い う',
  'а б в',
  'α β γ',
  'ա բ գ',
  '🔴 🟢 🔵',
  'बायाँ मध्य दायाँ',
])('pegs called %s are said to be unknown', (names) => {
  for (const template of [
    ARROW,
    'disk {d}: {f} → {t}',
    SENTENCE,
    'Move {d} from {f} to {t}',
    '{f} {t}',
  ]) {
    expect(verdictOf(list(template, names)), template).toMatch(
      /^(optimal 7|unknown-names line 1)$/,
    );
  }
});

test.each([
  ['Send {d} to {t}', ', '],
  ['{d} to {t}', '; '],
  ['Move disk {d} to peg {t}', '. '],
  ['{d} -> {t}', ', '],
  ['{d} goes to {t}', ' and '],
  ['{d} onto {t}', ' '],
])('targets alone, as in %j, are not paired up', (template, joint) => {
  const onFour = [1, 2, 3, 3, 3].map((to, at) => ({ disk: [1, 2, 3, 2, 1][at], from: 0, to }));
  for (const [moves, pegs] of [
    [solve(3), 3],
    [solve(3).slice(0, 6), 3],
    [onFour, 4],
  ]) {
    const text = print(moves, template).join(joint);
    for (const written of [
      text,
      text.replace(/\d/g, (disk) => ['red', 'teal', 'pink'][disk - 1]),
    ]) {
      expect(verdictOf(written, { pegs }), written).toMatch(/^(targets-only|no-moves) line 1$/);
    }
  }
});

describe.each([
  ['[{d}, {f}, {t}]', '0 1 2'],
  ['({f}, {t})', '0 1 2'],
  ['[{f},{t}]', '1 2 3'],
  ["('{f}', '{t}')", 'A B C'],
])('a list of %j', (template, names) => {
  test.each([
    'state = [[3, 2, 1], [], []]\nmoves = LIST',
    'LIST\n[[], [], [3, 2, 1]]',
    'Before: [3, 2, 1] [] []\nLIST\nAfter: [] [] [3, 2, 1]',
    "{'A': [3, 2, 1], 'B': [], 'C': []}\nLIST",
    '{"pegs": [[3,2,1],[],[]], "plan": LIST}',
  ])('is read beside the boards of %j', (layout) => {
    const text = (moves) => layout.replace('LIST', `[${print(moves, template, names).join(', ')}]`);
    expect(verdictOf(text(solve(3)))).toBe('optimal 7');
    expect(verdictOf(text(solve(3).toSpliced(2, 1)))).toMatch(/^illegal 3/);
  });
});

test('goal 1 is the middle peg of a list that counts from 0', () => {
  const { value: task } = readTask({ disks: 3, pegs: 3 }, '1');
  expect(verdictOf(list(ARROW, '0 1 2', solve(3, 0, 1, 2)), task)).toBe('optimal 7');
  expect(verdictOf(list(ARROW, '0 1 2'), task)).toBe('wrong-peg 7');
  expect(verdictOf(list(ARROW, '1 2 3'), task)).toBe('goal-is-start line 1');
});
