import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MOVE_NUMBER_LENGTH, readMoveNumber } from '../../src/input/move-number.js';

const LEGEND = 2n ** 64n - 1n;
const LONGEST = 3n ** 200n - 1n;
const anyNumber = fc.bigInt({ min: 1n, max: LONGEST });

test.each([
  '1000000',
  '1,000,000',
  '1 000 000',
  '1\u00a0000\u00a0000',
  '1\u202f000\u202f000',
  '1.000.000',
  '1_000_000',
  '1’000’000',
  '10,00,000',
  '1e6',
  '1E+6',
  '0.1e7',
  '1 × 10^6',
  '10^6',
  '10**6',
  '  1000000\n',
  'Move #1,000,000',
  '1000000.',
  '１００００００',
  '１，０００，０００',
  '1、000、000',
  '１０＾６',
  '0,1e7',
])('%j is a million', (typed) => {
  expect(readMoveNumber(typed, LEGEND)).toBe(1_000_000n);
});

test.each([
  ['2^63', 2n ** 63n],
  ['2^63-1', 2n ** 63n - 1n],
  ['2 ^ 63 + 1', 2n ** 63n + 1n],
  ['2^64−1', LEGEND],
  ['9007199254740993', 2n ** 53n + 1n],
  ['1.8446744073709551615e19', LEGEND],
  ['50%', 2n ** 63n],
  ['50％', 2n ** 63n],
  ['%50', 2n ** 63n],
  ['２＾６３ー１', 2n ** 63n - 1n],
  ['last', LEGEND],
  ['ｌａｓｔ', LEGEND],
  ['“last move”', LEGEND],
  ['LAST', LEGEND],
  ['first', 1n],
])('%j is read exactly', (typed, number) => {
  expect(readMoveNumber(typed, LEGEND)).toBe(number);
});

test.each([
  ['0%', 1n],
  ['0.001%', 1n],
  ['12.5%', 32n],
  ['12,5 %', 32n],
  ['20%', 51n],
  ['50%', 128n],
  ['100%', 255n],
])('%j of 255 moves is rounded up to move %s', (typed, number) => {
  expect(readMoveNumber(typed, 255n)).toBe(number);
});

test.each(['0', '256', '2^8', '2^3-8', '2^3-9', '1e3', '100.01%'])(
  '%j is outside 1 to 255',
  (typed) => {
    expect(readMoveNumber(typed, 255n)).toBeUndefined();
  },
);

// Dropping or skipping a character would turn each of these into some other move.
test.each([
  ...['', ' ', 'move', '#', '%', 'lastly', 'last-1', 'NaN', 'Infinity', '-5', '-2^2', '-5%'],
  ...['1.5', '1,5', '1 2', '12,34', '1,0000', '0.500', '1,000.000', '1.000,5', '1,,000', '1,000%'],
  ...[
    '1e',
    '1e-3',
    '1.25e1',
    '1,500e3',
    '%5%',
    '2^',
    '2^-1',
    '2^1.5',
    '2^3^2',
    '2^10-1-1',
    '2^20-1,000',
  ],
  ...[
    '0x10',
    '0b11',
    '5k',
    '1 million',
    '21-40',
    '1/2',
    '2*3',
    '2²3',
    '2¹²3',
    '²',
    '2⁻¹',
    '…551,615',
  ],
])('%j is refused rather than guessed at', (typed) => {
  expect(readMoveNumber(typed, LONGEST)).toBeUndefined();
});

test.each([
  '9^9^9',
  '1e999999999',
  '9^999999999',
  '0e999999999',
  `2^${'9'.repeat(190)}`,
  `${'9'.repeat(190)}^400`,
  '1'.repeat(6000),
])('the enormous number %# is refused', (typed) => {
  expect(readMoveNumber(typed, LONGEST)).toBeUndefined();
});

describe('in another language', () => {
  const german = { first: ['erster'], last: ['letzter', 'Ende'], move: ['Zug'], decimalMark: ',' };
  const turkish = { first: ['İlk', 'başlangıç'], last: ['son'], move: ['hamle'], decimalMark: ',' };
  const french = { first: ['début'], last: ['dernière'], move: ['coup'], decimalMark: ',' };
  const chinese = { first: ['第一步'], last: ['最后'], move: ['第', '步'], decimalMark: '.' };

  test.each([
    ['1.000', german, 1000n],
    ['1,000', german, 1000n],
    ['Zug 1.000', german, 1000n],
    ['12. Zug', german, 12n],
    ['50,5 %', german, 5050n],
    ['50.5%', german, 5050n],
    ['12,340\u00a0%', german, 1234n],
    ['5,092 × 10^3', german, 5092n],
    ['„Letzter Zug“', german, 10_000n],
    ['last', german, 10_000n],
    ['%50,5', turkish, 5050n],
    ...['ilk', 'İLK', 'ILK', 'ılk', 'BAŞLANGIÇ', 'baslangic', 'FİRST'].map((typed) => [
      typed,
      turkish,
      1n,
    ]),
    ['1\u202f000', french, 1000n],
    ['DERNIERE', french, 10_000n],
    ['« de\u0301but »', french, 1n],
    ['第１２步', chinese, 12n],
    ['第一步', chinese, 1n],
    ['「最后」', chinese, 10_000n],
  ])('%j is read', (typed, idiom, number) => {
    expect(readMoveNumber(typed, 10_000n, idiom)).toBe(number);
  });

  test.each(['1,5', '1.5', '1.000 %', '1.000,5', '1.500e3', 'Zug', ''])(
    '%j is refused in German',
    (typed) => {
      expect(readMoveNumber(typed, 10_000_000n, german)).toBeUndefined();
    },
  );
});

test('any move is read back with any separator, and only within its list', () => {
  fc.assert(
    fc.property(anyNumber, fc.constantFrom('', ',', '.', ' ', '_', "'"), (number, separator) => {
      const typed = number.toLocaleString('en-US').replaceAll(',', separator);
      expect(readMoveNumber(typed, number)).toBe(number);
      expect(readMoveNumber(typed, number - 1n)).toBeUndefined();
    }),
  );
});

test('a percentage is the first move that reaches that share', () => {
  fc.assert(
    fc.property(anyNumber, fc.bigInt({ min: 1n, max: 100n }), (total, percent) => {
      const number = readMoveNumber(`${percent}%`, total) ?? 0n;
      expect(100n * number).toBeGreaterThanOrEqual(percent * total);
      expect(100n * (number - 1n)).toBeLessThan(percent * total);
    }),
  );
});

test('any text gives a move within the list, or nothing', () => {
  const piece = fc.constantFrom(...'0129,. e^*-+%#x', '000', '10', '999999999', 'last', 'move');
  const text = fc.oneof(
    fc.string({ unit: piece, maxLength: 6 }),
    fc.string({ unit: piece, maxLength: MOVE_NUMBER_LENGTH, size: 'max' }),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(text, anyNumber, (typed, total) => {
      const number = readMoveNumber(typed, total);
      expect(number === undefined || (number >= 1n && number <= total)).toBe(true);
    }),
    { numRuns: 3000 },
  );
});

test.each([
  ['2⁶³', 2n ** 63n],
  ['2⁶⁴ − 1', 2n ** 64n - 1n],
  ['1.5 × 10⁹', 1_500_000_000n],
])('%j has a raised exponent', (typed, number) => {
  expect(readMoveNumber(typed, LONGEST)).toBe(number);
});
