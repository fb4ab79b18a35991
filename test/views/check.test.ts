import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { modalFaults } from '../../demo/discord/limits.js';
import { checkMoveList } from '../../src/check/check.js';
import { english } from '../../src/text/translator.js';
import { fetchProblemView, pasteModal, taskProblemView } from '../../src/views/check/asking.js';
import { checkShareView, checkView } from '../../src/views/check/verdict.js';
import { print, solve, solveUnder } from '../check/lists.js';
import { EVERY_LANGUAGE, expectToFit, LONGEST_NAME } from './fit.js';

const SHOWINGS = [
  { display: 'picture', canAttach: true },
  { display: 'text', canAttach: false },
  { display: 'words', canAttach: true },
];
const list = (moves, names?) =>
  print(moves, `${'*'.repeat(300)} disk {z}: {f} -> {t} ${'*'.repeat(300)}`, names).join('\n');

function viewOf(t, text, task, showing = SHOWINGS[0]) {
  return checkView(t, checkMoveList(text, task), task, showing);
}

describe.each(EVERY_LANGUAGE)('check in %s', (_, t) => {
  it('fits with each verdict, cause and hint at its longest', () => {
    const sizes = [
      { disks: 3, pegs: 3 },
      { disks: 6, pegs: 3, rules: 'adjacent' },
      { disks: 10, pegs: 4, goal: 3 },
      { disks: 200, pegs: 8, mayBeCutOff: true },
    ];
    const texts = [
      ...[2, 3, 4].map((disks) => list(solve(disks, 0, 1, 2))),
      list(solve(3, 1, 0, 2), 'left middle right'),
      list(solve(3, 0, 1, 2), 'source auxiliary destination'),
      list(solveUnder('cyclic', 3)),
      `${list(solve(2))}\n\n${list(solve(3))}`,
      `${list(solve(3))}\nRecursionError: ${'*'.repeat(300)}`,
      'A B\nB A\nA B\nA B',
      'A -> C\nA -> Q',
      'Hello',
      '',
    ];
    for (const size of sizes) {
      for (const [index, text] of texts.entries()) {
        expectToFit(viewOf(t, text, size, SHOWINGS[index % 3]));
      }
      expect(modalFaults(pasteModal(t, 'id', size))).toEqual([]);
      expectToFit(checkShareView(t, { ...size, verdict: 'crashed', moves: 1e6 }, LONGEST_NAME));
    }
    expect(modalFaults(pasteModal(t, 'id', { disks: 10, pegs: 3, rules: 'adjacent' }))).toEqual([]);
    expectToFit(taskProblemView(t, 'too-long', { disks: 200, pegs: 3, rules: 'adjacent' }));
    expectToFit(taskProblemView(t, 'bad-goal', sizes[3]));
    for (const problem of ['too-large', 'failed', 'stalled']) {
      expectToFit(fetchProblemView(t, problem));
    }
  });
});

it('whatever is pasted, the answer fits', () => {
  const words = [
    ...'ABH12 \n:;|',
    '200',
    ' -> ',
    'from ',
    'to ',
    '```',
    '*'.repeat(300),
    'x'.repeat(300),
  ];
  const typed = fc
    .array(fc.constantFrom(...words), { maxLength: 30 })
    .map((parts) => parts.join(''));
  const anySize = fc.constantFrom(
    { disks: 2, pegs: 3 },
    { disks: 10, pegs: 4 },
    { disks: 200, pegs: 8 },
  );
  fc.assert(
    fc.property(typed, anySize, fc.constantFrom(...SHOWINGS), (text, size, showing) => {
      expectToFit(viewOf(english, text, { ...size, mayBeCutOff: true }, showing));
    }),
    { numRuns: 1000, examples: [['A -> B\nA -> B', { disks: 200, pegs: 8 }, SHOWINGS[1]]] },
  );
});

describe('the picture', () => {
  const slipThenIllegal = 'A C\nC B\nA B';
  const three = { disks: 3, pegs: 3, goal: 2 };

  it('is the map of the legal moves, above which the board is text', () => {
    const { attachment, embed } = viewOf(english, slipThenIllegal, three);
    expect(attachment.content).toMatchObject({
      kind: 'map',
      taken: [
        [0, 2],
        [2, 1],
      ],
      slip: { move: { from: 2, to: 1 } },
    });
    expect(embed.description).toContain('=1=');
  });

  it('is the board where there is no map', () => {
    for (const size of [
      { disks: 7, pegs: 3 },
      { disks: 3, pegs: 4 },
    ]) {
      expect(viewOf(english, slipThenIllegal, size).attachment.content.kind).toBe('board');
    }
  });

  it('is left out for a screen reader, and where files are forbidden', () => {
    const [, text, words] = SHOWINGS.map((showing) =>
      viewOf(english, slipThenIllegal, three, showing),
    );
    expect([text.attachment, words.attachment]).toEqual([undefined, undefined]);
    expect(words.embed.description).toContain('A holds 3, 2. B holds 1. C is empty.');
    expect(words.embed.description).not.toContain('```');
  });
});
