import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { english } from '../../src/text/translator.js';
import { findingsText } from '../../src/views/check/findings.js';
import { check, expectedSummary, print, solve, summary } from './lists.js';

const seven = solve(3);
const list = (template, names?, moves = seven) => print(moves, template, names).join('\n');
const arrows = list('{f} -> {t}');
const sentences = list('Move disk {d} from {f} to {t}');
const withLine = (text, line, replacement) =>
  text
    .split('\n')
    .with(line - 1, replacement)
    .join('\n');

describe('verdicts', () => {
  test('optimal says how the text was read', () => {
    expect(check(`Disks: 3\n\n${list('disk {z}: {f} to {t}', '1 2 3')}\n\nBye\n`)).toMatchObject({
      verdict: 'optimal',
      goal: 2,
      fewest: 7n,
      reading: {
        moves: 7,
        pegNames: [
          { name: '1', peg: 0 },
          { name: '2', peg: 1 },
          { name: '3', peg: 2 },
        ],
        skippedLines: 2,
        disksFromZero: true,
      },
    });
  });

  test('solved names the first wasted move and a better one', () => {
    expect(check(`Start\n${withLine(arrows, 3, 'C -> A\nA -> B')}`)).toMatchObject({
      verdict: 'solved',
      reading: { moves: 8 },
      difference: {
        number: 3,
        line: 4,
        quote: 'C -> A',
        expected: { disk: 1, from: 2, to: 1 },
      },
    });
  });

  test('moves after the tower is complete are replayed', () => {
    expect(check(`${arrows}\nC -> A\nA -> C`).difference).toMatchObject({
      number: 8,
      expected: undefined,
    });
    expect(summary(check(`${arrows}\nC -> A`))).toBe('unfinished 8');
    expect(summary(check(`${arrows}\nA -> C`))).toBe('illegal 8 empty-peg');
  });

  test('with five pegs no wasted move is named', () => {
    const report = check('A B\nB E', { disks: 1, pegs: 5 });
    expect(report).toMatchObject({ verdict: 'solved', difference: undefined });
  });

  test('the goal decides between wrong peg and optimal', () => {
    const toB = list('{f} -> {t}', 'A C B');
    expect(check(toB)).toMatchObject({ verdict: 'wrong-peg', peg: 1, goal: 2 });
    expect(check(toB, { goal: 1 })).toMatchObject({ verdict: 'optimal', goal: 1 });
    expect(check(toB, { goal: 'any' })).toMatchObject({ verdict: 'optimal', goal: 1 });
  });

  test('the destination is the goal, but right stays on the right', () => {
    expect(check(list('{f} {t}', 'src aux dest'), { goal: 1 }).verdict).toBe('optimal');
    expect(check(list('{f} {t}', 'left middle right'), { goal: 1 }).verdict).toBe('wrong-peg');
  });

  test('unfinished gives the board and the distance', () => {
    expect(check('A -> C\nA -> B')).toMatchObject({
      verdict: 'unfinished',
      position: { pegOf: [2, 1, 0] },
      rest: { moves: 5 },
    });
    expect(check('A -> C\nC -> A', { goal: 'any' })).toMatchObject({ rest: { moves: 7 } });
  });

  test('an illegal move has its line as given, the rule and the board before it', () => {
    expect(check('```\r\n\r\nA -> C\r\n  A -> C\r\nA -> B\r\n```')).toMatchObject({
      verdict: 'illegal',
      line: 4,
      quote: '  A -> C',
      number: 2,
      rule: { kind: 'larger-on-smaller', disk: 2, onto: 1 },
      position: { pegOf: [2, 0, 0] },
      reading: { moves: 3 },
    });
  });

  test.each([
    [withLine(arrows, 2, 'A -> D'), { kind: 'no-such-peg', peg: 3 }],
    ['1 3\n1 4\n3 2', { kind: 'no-such-peg', peg: 3 }],
    ['13 14 32 13 21', { kind: 'no-such-peg', peg: 3 }],
    [withLine(sentences, 4, 'Move disk 0 from A to C'), { kind: 'not-on-top', stated: 0, top: 3 }],
    [sentences.replace(/\d/g, '1'), { kind: 'not-on-top', stated: 1, top: 2 }],
    [sentences.replace(/\d/g, (disk) => 4 - disk), { kind: 'not-on-top', stated: 3, top: 1 }],
    [list('{f} -> {t}', 'C B A'), { kind: 'empty-peg', peg: 2 }],
  ])('%j breaks a rule', (text, rule) => {
    expect(check(text).rule).toMatchObject(rule);
  });

  test.each([
    ['too tall', list('Disk {d}: {f} -> {t}', 'A B C', solve(4)), ['names disk 4']],
    ['too tall, from 0', list('Disk {z}: {f} -> {t}', 'A B C', solve(4)), ['names disk 3']],
    ['numbered backwards', sentences.replace(/\d/g, (disk) => 4 - disk), ['1 is the smallest']],
    ['just wrong', sentences.replace(/\d/g, '1'), []],
  ])('the hint for a list that is %s', (_, text, hints) => {
    const description = findingsText(english, check(text), { disks: 3, pegs: 3 });
    expect(description.match(/(?<=Your list )names disk \d|1 is the smallest/g) ?? []).toEqual(
      hints,
    );
  });

  test('a long line is quoted around the move', () => {
    const moves = print(solve(8), '{f}{t}').with(150, 'BB');
    const { quote, number } = check(moves.join(' '), { disks: 8 });
    expect(number).toBe(151);
    expect(quote).toMatch(/^….{50,70}BB.{100,150}…$/);
  });
});

describe('what cannot be read', () => {
  test.each([
    [' \n\t', 'empty line 1'],
    ['A\0 \0C\0', 'not-text line 1'],
    ['\nHello, world', 'no-moves line 2'],
    ['Total moves: 7', 'no-moves line 1'],
    ['Moving 3 disks from A to C', 'no-moves line 1'],
    [list('Move disk {d} to {t}'), 'no-moves line 1'],
    [list('Move disk {d} to peg {t}', '1 2 3'), 'no-moves line 1'],
    [`From A to C\n${list('Move disk {d} to {t}')}`, 'no-moves line 1'],
    [`step,disk,from\n${list('{s},{d},{f}', '1 2 3')}`, 'no-moves line 1'],
    [withLine(list('{s},{d},{f},{t}', '1 2 3'), 1, 'inf,1,1,3'), 'broken-move line 1'],
    [`step,disk,from,to\n${list('{s},{d},{f},', '1 2 3')}`, 'no-moves line 1'],
    [list('{d} left'), 'no-moves line 1'],
    ['AAA\nCAA\nCBA\nBBA', 'no-moves line 1'],
    ['0 0 0\n2 0 0\n2 1 0\n1 1 0', 'states line 1'],
    [withLine(arrows, 3, 'C -> B -> A'), 'broken-move line 3'],
    [withLine(arrows, 3, 'C -> B A -> C'), 'broken-move line 3'],
    [withLine(arrows, 3, 'foo -> bar'), 'broken-move line 3'],
    [withLine(arrows, 3, 'C -> 2'), 'broken-move line 3'],
    [withLine(sentences, 3, 'Move disk from ? to ?'), 'broken-move line 3'],
    [withLine(sentences, 4, 'Move disk 3 from A to %c'), 'broken-move line 4'],
    [withLine(sentences, 4, 'Move disk 3 from A to {c}'), 'broken-move line 4'],
    [withLine(sentences, 4, 'Move disk undefined from A to C'), 'broken-disk line 4'],
    [withLine(sentences, 4, 'Move disk n from A to C'), 'broken-disk line 4'],
    [withLine(sentences, 4, 'Move disk size from A to C'), 'broken-disk line 4'],
    [sentences.replaceAll('1', 'None'), 'broken-disk line 1'],
    [sentences.replace(/[23]/g, '{n}'), 'broken-disk line 2'],
    [sentences.replace(/\d/g, '%d'), 'broken-disk line 1'],
    [list('{d} {f} {t}').replaceAll('2', 'undefined'), 'broken-move line 2'],
    [list('{f} {t}', '10 11 12'), 'large-pegs line 1'],
    [list('{d}[{f} -> {t}]', '10 12 11'), 'large-pegs line 1'],
    [`[${print(seven, '({f}, {t})', '11 12 13').join(', ')}]`, 'large-pegs line 1'],
    ['1 3\n1 2\n3\n1 3', 'broken-move line 3'],
    ['1 3\n1 2\n3 2 1\n1 3', 'broken-move line 3'],
    ['AC AB C AC BA BC AC', 'broken-move line 1'],
    ['(A,C), (A,B), (C,), (A,C), (B,A)', 'broken-move line 1'],
    ['(A,C), (A,B), oops, (A,C), (B,A)', 'broken-move line 1'],
    ['(A,), (A,B), (C,B), (A,C), (B,A)', 'broken-move line 1'],
    ['(A,C), (A,B), (C,B), (A,C), (B,', 'cut-short line 1'],
    [`${sentences}\nMove disk 1 fr`, 'cut-short line 8'],
    [`From A to C\n${sentences}`, 'heading-or-move line 1'],
    [`Puzzle: A -> C\n${arrows}`, 'heading-or-move line 1'],
    [`${arrows}\nand finally put what is on C onto A`, 'heading-or-move line 8'],
    [withLine(arrows, 5, 'B -> Q'), 'unknown-peg line 5'],
    ['AC AB CB AX BA BC AC', 'unknown-peg line 1'],
    ['1 -> 3\n1 -> -1\n3 -> 2', 'unknown-peg line 2'],
    [list('{f} -> {t}', 'red green blue'), 'ambiguous-pegs line 1'],
    [list('{f} -> {t}', 'S U T'), 'ambiguous-pegs line 1'],
  ])('%j', (text, expected) => {
    expect(summary(check(text))).toBe(expected);
  });

  test('endless new shapes that name pegs are refused', () => {
    const wordFor = (index) => String(index).replace(/\d/g, (digit) => 'qjkxzvwgbh'[digit]);
    const remarks = Array.from({ length: 8000 }, (_, index) => `total qq${wordFor(index)}: A, C`);
    const text = `${'A -> C\nC -> A\n'.repeat(1000)}${remarks.join('\n')}`;
    expect(check(text).cause).toEqual({ kind: 'heading-or-move' });
  });

  test('names that fit two mappings are read when the verdict is the same', () => {
    expect(summary(check(list('{f} -> {t}', 'red green blue'), { goal: 'any' }))).toBe('optimal 7');
  });

  test.each([
    sentences,
    list('Disk {d}: {f} -> {t}', 'Source Auxiliary Destination'),
    list('{s} {d} {f} {t}', '1 2 3'),
    `[${print(seven, "('{f}', '{t}')").join(', ')}]`,
  ])('half a move at a length limit is dropped: %j', (text) => {
    const verdicts = new Set();
    for (let length = Math.ceil(text.length * 0.6); length < text.length - 12; length++) {
      verdicts.add(check(text.slice(0, length), { mayBeCutOff: true }).verdict);
    }
    expect([...verdicts]).toEqual(['unfinished']);
  });
});

describe('fuzz', () => {
  const task = fc.record({
    disks: fc.integer({ min: 1, max: 6 }),
    pegs: fc.integer({ min: 3, max: 8 }),
    goal: fc.constantFrom(1, 2, 'any'),
    mayBeCutOff: fc.boolean(),
  });
  const piece = fc.constantFrom(
    ...'A B C a S T 0 1 2 3 99999999999 -1 AC 13 -> <- from to disk disks left aux 从 ( ) [ ] [] , : |'.split(
      ' ',
    ),
    ...[' ', ' ', '\n', '\n', '\r', '\ud83d', arrows],
  );
  const text = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.array(piece, { size: 'medium' }).map((pieces) => pieces.join('')),
    fc.array(piece, { size: 'medium' }).map((pieces) => pieces.join(' ')),
  );

  test('any text gives a report that points into it', () => {
    fc.assert(
      fc.property(text, task, (written, chosen) => {
        const report = check(written, chosen);
        expect(structuredClone(report)).toEqual(report);
        if (report.line === undefined) return;
        expect(report.line).toBeLessThanOrEqual(written.split(/\r\n|\r|\n/).length);
        expect(report.quote.length).toBeLessThanOrEqual(202);
      }),
      { numRuns: 600 },
    );
  });

  test('a list with any one move changed gets its true verdict', () => {
    const peg = fc.nat(2);
    const change = fc.record({ disk: fc.integer({ min: 1, max: 4 }), from: peg, to: peg });
    const shape = fc.constantFrom(
      ['{d} {f} {t}', '1 2 3', '\n'],
      ['{s},{d},{f},{t}', '1 2 3', '\n'],
      ['Mover disco {d} de {f} a {t}', 'a b c', '\n'],
      ['({d}, {f}, {t})', '1 2 3', ', '],
      ['{f} {t}', '1 2 3', ' '],
    );
    fc.assert(
      fc.property(
        fc.integer({ min: 3, max: 4 }),
        fc.nat(),
        change,
        shape,
        (disks, at, move, [template, names, joint]) => {
          const moves = solve(disks).with(at % (2 ** disks - 1), move);
          const report = check(print(moves, template, names).join(joint), { disks });
          expect(summary(report)).toBe(expectedSummary(moves, disks, template.includes('{d}')));
        },
      ),
      { numRuns: 600 },
    );
  });
});
