import { describe, expect, test } from 'vitest';
import { effectOf, isDoubleClick } from '../../src/buttons/press.js';
import { AFTER_ACTION, DEFAULT_STYLE } from '../../src/buttons/ui.js';
import { newGame } from '../../src/game/game.js';
import { CONTROLS } from '../../src/game/mode.js';
import { nextVersion, takeTurn } from '../../src/game/turn.js';
import { actionOf, setupOf } from '../game/setups.js';
import { stacked } from '../solver/samples.js';

const red = { id: '1', name: 'Red' };
const blue = { id: '2', name: 'Blue' };
const TEN_MOVES = 'AB BA AB BA AB BA AB BA AB BC';

function begin(sketch = {}) {
  return {
    game: newGame('game', red, setupOf(sketch), 0),
    ui: { ...DEFAULT_STYLE, ...AFTER_ACTION },
  };
}

function presser({ game }, more = {}) {
  return { caller: red, at: game.updatedAt + 1000, canAttach: true, ...more };
}

/** Presses that must all be accepted, a second apart. */
function play(start, presses: string) {
  return presses.split(' ').reduce((board, word) => {
    const { at } = presser(board);
    const effect = effectOf(board, actionOf(word), presser(board)).value;
    if (effect.kind === 'none') return board;
    if (effect.kind === 'ui') return { game: nextVersion(board.game, at), ui: effect.ui };
    const game = takeTurn(board.game, effect.action, red, at).value;
    return { game, ui: { ...board.ui, ...AFTER_ACTION } };
  }, start);
}

const effect = (board, word, more?) => effectOf(board, actionOf(word), presser(board, more));

describe('pick-and-place', () => {
  test('the source lifts a disk and the destination makes the move', () => {
    expect(play(begin(), 'A')).toMatchObject({ ui: { lifted: 0 }, game: { firstMoveAt: null } });
    expect(play(begin(), 'A C')).toMatchObject({
      ui: { lifted: null },
      game: { moves: [{ from: 0, to: 2 }] },
    });
  });

  test('the same peg again puts the disk back', () => {
    const { game, ui } = begin();
    expect(play(begin(), 'A A')).toEqual({ ui, game: { ...game, version: 2, updatedAt: 2000 } });
  });

  test.each([
    ['A C', 'B', { kind: 'empty-peg', peg: 1 }],
    ['A C A', 'C', { kind: 'larger-on-smaller', disk: 2, onto: 1 }],
  ])('after %s, %s names the rule and changes nothing', (presses, word, rule) => {
    expect(effect(play(begin(), presses), word).value).toEqual({
      kind: 'none',
      event: { kind: 'illegal', rule },
    });
  });

  test('a wrong tap cancels the question that it hides', () => {
    const daily = begin({ kind: 'daily' });
    expect(play(daily, 'give-up B').ui.confirming).toBeNull();
    expect(play(daily, 'give-up B give-up').game.status).toBe('playing');
    expect(play(daily, 'give-up give-up').game.status).toBe('abandoned');
  });
});

describe.each([
  ['undo', { practice: true, position: stacked([3, 2], [1], []) }],
  ['hint', { practice: true, hinted: true }],
  ['restart', { moves: [] }],
  ['give-up', { status: 'abandoned' }],
])('after 10 moves, %s', (control, outcome) => {
  const board = play(begin(), TEN_MOVES);
  const asked = play(board, control);

  test('only asks at the first press, and acts at the second', () => {
    expect(asked).toEqual({
      game: { ...board.game, version: 11, updatedAt: 11_000 },
      ui: { ...board.ui, confirming: control },
    });
    expect(play(asked, control)).toMatchObject({ game: outcome, ui: { confirming: null } });
  });

  test('does not take the other half of a double click for an answer', () => {
    const after = (ms) => effect(asked, control, { at: asked.game.updatedAt + ms }).value.kind;
    expect([after(0), after(500), after(1000)]).toEqual(['none', 'none', 'action']);
  });

  test('asks afresh after a move, or after another question', () => {
    const other = CONTROLS.find((each) => each !== control);
    for (const between of ['CB', other]) {
      expect(play(asked, `${between} ${control}`).ui.confirming).toBe(control);
    }
  });
});

describe('the style', () => {
  test('switches at no cost, and keeps a hint', () => {
    expect(play(begin(), 'hint switch-display')).toMatchObject({
      ui: { display: 'text' },
      game: { hinted: true },
    });
    expect(play(begin(), 'switch-display switch-display')).toMatchObject({
      ui: { display: 'picture' },
      game: { practice: false },
    });
  });

  test('of a shared board is its starter’s to change', () => {
    expect(effect(begin({ players: 'anyone' }), 'switch-display', { caller: blue })).toEqual({
      ok: false,
      problem: { kind: 'starter-style' },
    });
  });
});

test('a double click is the same button again, at once, on the board before', () => {
  const board = play(begin(), 'AC AB');
  const isDouble = (word, version, ms) =>
    isDoubleClick(board, actionOf(word), version, presser(board, { at: 2000 + ms }));
  expect(isDouble('AB', 1, 200)).toBe(true);
  expect([isDouble('CB', 1, 200), isDouble('AB', 0, 200), isDouble('AB', 1, 900)]).toEqual([
    false,
    false,
    false,
  ]);
});
