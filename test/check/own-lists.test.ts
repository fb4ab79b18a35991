// What the bot itself shows or sends can be given back to it, in any language.
import { FluentResource } from '@fluent/bundle';
import { describe, expect, test } from 'vitest';
import { fewestMoves } from '../../src/solver/count.js';
import { towerSolution } from '../../src/solver/tower.js';
import { createTranslator } from '../../src/text/translator.js';
import { pageHolding, pageWords } from '../../src/views/lists/move-list.js';
import { movesFileView, movesView } from '../../src/views/lists/moves.js';
import { solved, solveFileView } from '../../src/views/lists/solve.js';
import { EVERY_LANGUAGE } from '../views/fit.js';
import { check, summary } from './lists.js';

/** Wordings that a translator may choose, whichever the catalogues have today. */
const OTHER_WORDINGS = [
  ['de', 'Scheibe D', 'Züge F–L von T', 'Zug N ist mit M markiert', 'Türme von Hanoi: S, Z Züge'],
  [
    'es-ES',
    'disco D',
    'Movimientos F a L de T',
    'El movimiento N lleva la marca M',
    'Torre de Hanói: S, Z movimientos',
  ],
  [
    'pt-BR',
    'disco D',
    'Jogadas de F a L de T',
    'A jogada N é a que tem a marca M',
    'A Torre de Hanói: S e Z jogadas',
  ],
  ['fr', 'disque D', 'Coups F à L sur T', 'Le coup N a la marque M', 'Tours de Hanoï : S, Z coups'],
  ['pl', 'krążek D', 'Ruchy F–L z T', 'Ruch N oznaczono M', 'Wieże Hanoi: S, Z ruchów'],
  ['ru', 'диск D', 'Ходы с F по L из T', 'Ход N отмечен M', 'Ханойская башня: S, Z хода'],
  ['tr', 'D. disk', 'T hamleden F–L arası', 'N. hamle M ile işaretli', 'Hanoi Kulesi: S, Z hamle'],
  ['ja', '円盤D', '全T手中 F〜L手目', 'N手目に M の印', 'ハノイの塔：S、Z手'],
  ['ko', 'D번 원반', '전체 T수 중 F–L', 'N번째 수는 M 표시', '하노이의 탑: S, Z수'],
  ['zh-CN', 'D号盘', '第F至L步，共T步', '第N步已用 M 标出', '汉诺塔：S，共Z步'],
].map(([locale, disk, heading, marked, title]) => {
  const names = {
    D: 'disk',
    F: 'first',
    L: 'last',
    T: 'total',
    N: 'number',
    M: 'mark',
    S: 'size',
    Z: 'moves',
  };
  const messages = `disk-move = ${disk} { $from } → { $to }
list-heading = ${heading}
list-marked = ${marked}
list-file-title = ${title}`.replace(
    /\b[DFLTNMSZ]\b(?!\p{sc=Latin})/gu,
    (letter) => `{ $${names[letter]} }`,
  );
  return [`other ${locale}`, createTranslator(locale, new FluentResource(messages))];
});

const PAGE_SIZES = [
  { disks: 1, pegs: 3 },
  { disks: 2, pegs: 3 },
  { disks: 4, pegs: 3 },
  { disks: 6, pegs: 4 },
  { disks: 2, pegs: 8 },
  { disks: 2, pegs: 3, rules: 'cyclic' },
];

describe.each([...EVERY_LANGUAGE, ...OTHER_WORDINGS])('in %s', (_, t) => {
  const expectOptimal = (text, size) =>
    expect(summary(check(text, size)), text.slice(0, 300)).toBe(`optimal ${fewestMoves(size)}`);

  test('a download', () => {
    for (const size of [...PAGE_SIZES, { disks: 10, pegs: 3 }, { disks: 12, pegs: 8 }]) {
      expectOptimal([...movesFileView(t, size).attachment.content.pieces].join(''), size);
    }
  });

  test('a page, with any move marked', () => {
    for (const size of PAGE_SIZES) {
      for (const move of [0n, 1n, (fewestMoves(size) + 1n) / 2n, fewestMoves(size)]) {
        const target = { move: move || 1n, isMarked: move > 0n };
        const { embed } = movesView(t, size, target);
        const page = `${embed.title}\n${embed.description}`;
        expectOptimal(page, size);
        const solution = towerSolution(size);
        expectOptimal(pageWords(t, solution, pageHolding(1n, solution.length), target), size);
        // Selected on the screen, it has no markdown.
        expectOptimal(page.replace(/\*\*|```/g, ''), size);
      }
    }
  });
});

describe('the download of solve', () => {
  const download = (t, pegs, start, goal, rules?) => {
    const puzzle = solved({
      start: { pegs, rules, pegOf: start },
      goal: { pegs, rules, pegOf: goal },
    });
    const text = [...solveFileView(t, puzzle).attachment.content.pieces].join('');
    return {
      text,
      moves: puzzle.solution.length,
      task: { disks: start.length, pegs, rules, goal: undefined },
    };
  };

  test.each(EVERY_LANGUAGE)('is checked from its own start to its own goal, in %s', (_, t) => {
    for (const puzzle of [
      [3, [0, 1, 1], [2, 2, 2]],
      [3, [0, 2, 2], [2, 2, 2]],
      [3, [0, 1, 2], [2, 2, 2]],
      [3, [2, 2, 2], [0, 0, 0]],
      [3, [0, 1, 2, 0], [1, 0, 0, 2]],
      [4, [3, 1, 2, 0], [3, 3, 3, 3]],
      [3, [1, 0, 2], [2, 2, 2], 'cyclic'],
    ]) {
      const { text, moves, task } = download(t, ...puzzle);
      expect(summary(check(text, task)), text).toBe(`optimal ${moves}`);
    }
  });

  test('does not pass with a move missing, or for another task', () => {
    const { text, task } = download(EVERY_LANGUAGE[0][1], 3, [0, 1, 1], [2, 2, 2]);
    expect(check(text.replace(/.*\n$/, ''), task).verdict).toBe('unfinished');
    expect(summary(check(text, { ...task, goal: 2 }))).toBe('other-puzzle line 2');
    expect(summary(check(text, { ...task, disks: 4 }))).toBe('other-size line 2');
  });
});
