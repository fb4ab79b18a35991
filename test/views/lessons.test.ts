import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createCommands } from '../../commands/index.js';
import { commandFaults } from '../../demo/discord/command-limits.js';
import { modalFaults } from '../../demo/discord/limits.js';
import { definitionsOf } from '../../src/bot/registration/definitions.js';
import { descriptionsFor } from '../../src/bot/registration/descriptions.js';
import { readMoveNumber } from '../../src/input/move-number.js';
import { readPuzzle } from '../../src/input/position.js';
import { fewestMoves } from '../../src/solver/count.js';
import { distanceBetween } from '../../src/solver/distance.js';
import { tower } from '../../src/solver/position.js';
import { english } from '../../src/text/translator.js';
import {
  tooLongToWatchView,
  watchView,
  watchWordsView,
} from '../../src/views/lessons/animation.js';
import { countView } from '../../src/views/lessons/count.js';
import { HELP_TOPICS, helpView } from '../../src/views/lessons/help.js';
import { whyView } from '../../src/views/lessons/why.js';
import { jumpModal, noSuchMoveView, numberWording } from '../../src/views/lists/jump.js';
import { movesView } from '../../src/views/lists/moves.js';
import { START } from '../../src/views/lists/pager.js';
import { positionProblemView } from '../../src/views/lists/position-problem.js';
import { solved, solveView } from '../../src/views/lists/solve.js';
import { anyPosition, sizes } from '../solver/samples.js';
import { byRecurrence, range, replay } from '../support/oracles.js';
import { EVERY_LANGUAGE, expectToFit } from './fit.js';

const commands = createCommands({ store: {} });
const variants = (disks) =>
  ['cyclic', 'adjacent'].flatMap((rules) => sizes(disks, [3]).map((size) => ({ ...size, rules })));
const marked = (move) => ({ move, isMarked: true });

it('the commands fit', async () => {
  expect(
    commandFaults(definitionsOf(commands, 'any-chat', await descriptionsFor(commands, undefined))),
  ).toEqual([]);
});

describe.each(EVERY_LANGUAGE)('in %s', (_, t) => {
  it('every page of the help fits', () => {
    for (const topic of HELP_TOPICS) expectToFit(helpView(t, topic, commands, 'picture'));
  });

  it('counts and their reasons fit, and stay exact', () => {
    for (const size of [...sizes([1, 2, 200, 1000], range(3, 8)), ...variants([1, 1000])]) {
      for (const pace of [0.0000012345678901234567, 1e12]) expectToFit(countView(t, size, pace));
      const why = whyView(t, size);
      expectToFit(why);
      expectToFit({ embed: { description: why.embed.fields.at(-1).value } });
    }
    const { description } = countView(t, { disks: 1000, pegs: 3 }, 1).embed;
    expect(description.replace(/\D/g, '')).toContain(String(2n ** 1000n - 1n));
  });

  it('the widest pages fit, with their mark', () => {
    const size = { disks: 200, pegs: 3 };
    expectToFit(movesView(t, size, marked(2n ** 199n)));
    expectToFit(movesView(t, { ...size, rules: 'adjacent' }, marked(3n ** 199n)));
    for (const move of [10n ** 6n, 10n ** 7n])
      expectToFit(movesView(t, { ...size, pegs: 4 }, marked(move)));
    const tall = { disks: 64, pegs: 3, rules: 'adjacent' };
    const puzzle = solved({ start: tower(tall, 2), goal: tower(tall, 0) });
    expectToFit(solveView(t, puzzle, marked(2n * 3n ** 63n), 'text'));
    expectToFit(noSuchMoveView(t, '*'.repeat(200), 3n ** 200n));
  });

  it('solutions fit, and their lines can be typed back', () => {
    const goal = tower({ disks: 10, pegs: 4 }, 3);
    fc.assert(
      fc.property(anyPosition({ disks: 10, pegs: 4 }), (start) => {
        const puzzle = solved({ start, goal });
        expectToFit(solveView(t, puzzle, marked(1n), 'words'));
        const view = solveView(t, puzzle, START, 'text');
        expectToFit(view);
        const [startLine, goalLine] = view.embed.description.split('\n');
        expect(readPuzzle(startLine, goalLine).value).toEqual({ start, goal });
      }),
      { numRuns: 5 },
    );
    for (const typed of [['*'.repeat(1000)], ['A: 1', '9'], ['D: 1', '', 'cyclic']]) {
      expectToFit(positionProblemView(t, readPuzzle(...typed).problem));
    }
  });

  it('animations fit', () => {
    for (const pace of [1e-6, 1e12]) expectToFit(watchView(t, { disks: 8, pegs: 3 }, pace));
    expectToFit(watchWordsView(t, { disks: 8, pegs: 3 }));
    expectToFit(tooLongToWatchView(t, { disks: 10, pegs: 3 }));
  });

  it('a move’s number and every example can be typed back', () => {
    const read = (typed, total) => readMoveNumber(typed, total, numberWording(t));
    const longest = 3n ** 200n - 1n;
    for (const number of [1n, 1000n, 12_345n, longest])
      expect(read(t.number(number), longest)).toBe(number);
    const share = new Intl.NumberFormat(t.locale, { style: 'percent', maximumFractionDigits: 3 });
    expect(read(share.format(0.50125), 100_000n)).toBe(50_125n);
    expect([t('pager-first'), t('pager-last')].map((label) => read(label, 7n))).toEqual([1n, 7n]);

    const { first, last } = numberWording(t);
    for (const word of first) expect(read(word.toLocaleUpperCase(t.locale), 7n), word).toBe(1n);
    for (const word of last) expect(read(word.toLocaleUpperCase(t.locale), 7n), word).toBe(7n);
    expect(read(t('jump-half'), 8n)).toBe(4n);
    for (const example of [t.number(1000), t('jump-half'), last[0]]) {
      expect(t('option-moves-move').replace(/\s/g, ' ')).toContain(example.replace(/\s/g, ' '));
    }

    for (const total of [1n, 3n, 7n, 255n, 1023n, longest]) {
      const examples = noSuchMoveView(t, 'x', total)
        .content.match(/(?<=`)[^`]+(?=`)/g)
        .filter((_, index) => index % 2 === 0);
      expect(examples.filter((typed) => read(typed, total))).toHaveLength(3);
      const modal = jumpModal(t, 'id', total);
      expect(modalFaults(modal)).toEqual([]);
      for (const typed of examples)
        expect(modal.components[0].component.placeholder).toContain(typed);
    }
  });
});

it('the examples under Jump are moves of that list', () => {
  const examplesFor = (total) =>
    jumpModal(english, 'id', total).components[0].component.placeholder;
  expect([1n, 7n, 1023n, 2n ** 64n].map(examplesFor)).toEqual([
    '1 or 2^0 or 50% or last',
    '5 or 2^2 or 50% or last',
    '1,000 or 2^9 or 50% or last',
    '1,000 or 2^10 or 50% or last',
  ]);
});

it('any page fits, holds the move that was asked for, and marks it', () => {
  const anyMove = fc
    .constantFrom(...sizes(range(1, 200), range(3, 8)), ...variants(range(1, 200)))
    .chain((size) => fc.tuple(fc.constant(size), fc.bigInt(1n, fewestMoves(size))));
  fc.assert(
    fc.property(anyMove, ([size, move]) => {
      const view = movesView(english, size, marked(move));
      expectToFit(view);
      const text = view.embed.description.replaceAll(',', '');
      const [first, last, total] = /Moves (\d+)–(\d+) of (\d+)/.exec(text).slice(1).map(BigInt);
      expect([first % 20n, first <= move && move <= last, total]).toEqual([
        1n,
        true,
        fewestMoves(size),
      ]);
      expect(last === total || last - first === 19n).toBe(true);
      expect(text.match(/ disk /g)).toHaveLength(Number(last - first) + 1);
      const [digits, ...others] = text.match(/\d+(?=\. disk.* ◀)/g);
      expect([String(move).endsWith(digits), others]).toEqual([true, []]);
    }),
  );
});

it('every sum under Why? is right, and its best splits are the recurrence’s', () => {
  for (const size of [...sizes([1, 2, 3, 8, 30, 100], range(3, 8)), ...variants([1, 2, 100])]) {
    const { description, fields } = whyView(english, size).embed;
    const text = [description, fields[0].value].join('\n').replace(/[,*]/g, '');
    const sums = [...text.matchAll(/[=:] ([\d·+ ]+)\s= (\d+)(?![·\d])/g)];
    expect(sums.length > 0 || size.disks === 1).toBe(true);
    for (const [, sum, result] of sums) {
      const terms = sum.split('+').map((term) =>
        term
          .split('·')
          .map(BigInt)
          .reduce((a, b) => a * b),
      );
      expect(
        terms.reduce((a, b) => a + b),
        sum,
      ).toBe(BigInt(result));
    }
    if (size.pegs === 3) continue;
    const { splits } = byRecurrence(size);
    const best = Array.from(text.matchAll(/k = (\d+):.*\(best\)/g), ([, k]) => Number(k));
    expect(best).toEqual(splits.filter((k) => k === splits[0] || k === splits.at(-1)));
  }
});

it('a count is short, and only Why? for three pegs has the rule of odd and even', () => {
  const size = { disks: 64, pegs: 3 };
  const { title, description, footer } = countView(english, size, 1).embed;
  expect([title, description, footer.text].join('\n').length).toBeLessThanOrEqual(300);
  for (const pegs of [3, 4]) {
    const counted = countView(english, { ...size, pegs }, 1).embed.description;
    expect(counted).toContain('k = 53 or 54');
    expect(counted).not.toMatch(/odd|T\(/);
  }
  expect(whyView(english, { ...size, pegs: 4 }).embed.description).not.toContain('odd');
  const [, odd, even] = /odd.*(. → .).*even.*(. → .)/.exec(
    whyView(english, size).embed.description,
  );
  expect(countView(english, size, 1).embed.description).toContain(`First move: **${even}**`);
  expect(countView(english, { disks: 5, pegs: 3 }, 1).embed.description).toContain(`**${odd}**`);
});

it('the help’s worked example is a shortest way to its goal', () => {
  const { description } = helpView(english, 'goals', commands, 'picture').embed;
  const lineOf = (label) => new RegExp(`${label}: \`(.*)\``).exec(description)[1];
  const { start, goal } = readPuzzle(lineOf('Start'), lineOf('Goal')).value;
  const moves = Array.from(description.matchAll(/disk (\d) (.) → (.)/g), ([, disk, from, to]) => ({
    disk: Number(disk),
    from: 'ABCD'.indexOf(from),
    to: 'ABCD'.indexOf(to),
  }));
  expect(replay(start, moves).pegOf).toEqual(goal.pegOf);
  expect(moves).toHaveLength(Number(distanceBetween(start, goal)));
});
