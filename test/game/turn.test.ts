import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  credits,
  type Game,
  lastMover,
  newGame,
  type Player,
  playingTime,
  whyUnranked,
} from '../../src/game/game.js';
import { type Action, needsConfirming, takeTurn } from '../../src/game/turn.js';
import { bestMove } from '../../src/solver/distance.js';
import { tower } from '../../src/solver/position.js';
import { anyPosition, stacked } from '../solver/samples.js';
import { range, replay } from '../support/oracles.js';
import { actionOf, type Sketch, setupOf } from './setups.js';

const red = { id: '1', name: 'Red' };
const blue = { id: '2', name: 'Blue' };
const teal = { id: '3', name: 'Teal' };

const CONTROLS = ['undo', 'hint', 'restart', 'give-up'] as const;
const isRanked = (game: Game) => whyUnranked(game) === undefined;
const SOLUTION = 'AC AB CB AC BA BC AC';
const TEN_MOVES = 'AB BA AB BA AB BA AB BA AB BC';

function begin(setup: Sketch = {}) {
  return newGame('game', red, setupOf(setup), 0);
}

/** Actions that must all be accepted, a second apart. */
function play(game: Game, presses: string, player: Player = red): Game {
  return presses.split(' ').reduce((before, word) => {
    const after = takeTurn(before, actionOf(word), player, before.updatedAt + 1000);
    if (!after.ok) throw new Error(`${word} was refused: ${after.problem.kind}`);
    return after.value;
  }, game);
}

function refusal(game: Game, word: string, player: Player = red) {
  const after = takeTurn(game, actionOf(word), player, game.updatedAt + 1000);
  return after.ok ? undefined : after.problem;
}

describe('moves', () => {
  test('a move is recorded with its time, in a new version', () => {
    expect(play(begin(), 'AC')).toEqual({
      ...begin(),
      position: stacked([3, 2], [], [1]),
      moves: [{ from: 0, to: 2 }],
      version: 1,
      firstMoveAt: 1000,
      updatedAt: 1000,
    });
  });

  test.each([
    ['AC', { kind: 'larger-on-smaller', disk: 2, onto: 1 }],
    ['BA', { kind: 'empty-peg', peg: 1 }],
    ['AA', { kind: 'same-peg', peg: 0 }],
    ['AD', { kind: 'no-such-peg', peg: 3 }],
  ])('%s after AC is refused with its rule', (word, rule) => {
    expect(refusal(play(begin(), 'AC'), word)).toEqual({ kind: 'illegal', rule });
  });

  test('the tower on the last peg wins, timed from the first move to the last', () => {
    const game = play(begin(), SOLUTION);
    expect([game.status, isRanked(game), playingTime(game)]).toEqual(['won', true, 6000]);
  });

  test('any position can be the goal, and then the tower does not win', () => {
    const game = begin({ goal: stacked([3], [2], [1]) });
    expect(play(game, 'AC AB').status).toBe('won');
    expect(play(begin({ goal: stacked([1], [3], [2]) }), SOLUTION).status).toBe('playing');
  });

  test('a tower on any other peg does not win', () => {
    expect(play(begin(), 'AB AC BC AB CA CB AB').status).toBe('playing');
    const fourPegs = begin({ start: stacked([3, 2, 1], [], [], []) });
    expect(play(fourPegs, SOLUTION).status).toBe('playing');
    expect(play(fourPegs, 'AB AC AD CD BD').status).toBe('won');
  });

  test.each(['CA', ...CONTROLS])('%s is refused once it is over', (word) => {
    expect(refusal(play(begin(), SOLUTION), word)).toEqual({ kind: 'over' });
    expect(refusal(play(begin(), 'AC give-up'), word)).toEqual({ kind: 'over' });
  });

  test.each(['AC', ...CONTROLS])('%s is refused to an onlooker', (word) => {
    expect(refusal(begin(), word, blue)).toEqual({ kind: 'not-your-game' });
  });

  test('move 10,000 is the last, and the controls still work', () => {
    const toAndFro = range(0, 9997).map((index) => ({ from: index % 2, to: 1 - (index % 2) }));
    const full = play({ ...begin(), moves: toAndFro }, 'AB BA');
    expect(refusal(full, 'AB')).toEqual({ kind: 'too-many-moves' });
    expect(play(full, 'restart AB').moves).toHaveLength(1);
    expect(play(full, 'give-up').status).toBe('abandoned');
  });
});

describe('controls', () => {
  test('undo takes back a move and its count, and makes the game practice', () => {
    expect(play(begin(), 'AC AB undo')).toMatchObject({
      position: stacked([3, 2], [], [1]),
      moves: [{ from: 0, to: 2 }],
      practice: true,
    });
  });

  test('there is nothing to undo at the start', () => {
    expect(refusal(begin(), 'undo')).toEqual({ kind: 'nothing-to-undo' });
  });

  test('a hint shows until the position changes', () => {
    const hinted = play(begin(), 'AC hint');
    const shown = ['hint', 'AB', 'undo', 'restart', 'give-up'].filter(
      (word) => play(hinted, word).hinted,
    );
    expect(shown).toEqual(['hint']);
  });

  test.each(['hint', 'AB undo'])('after %s, a perfect win is not ranked', (presses) => {
    const game = play(begin(), `${presses} ${SOLUTION}`);
    expect([game.status, game.moves.length, isRanked(game)]).toEqual(['won', 7, false]);
  });

  test('restart is a fresh attempt from the same start', () => {
    const game = begin({ kind: 'scramble', start: stacked([3], [2], [1]) });
    expect(play(game, 'CA hint restart')).toEqual({
      ...game,
      version: 3,
      updatedAt: 3000,
    });
  });

  test.each(['custom', 'daily-practice'] as const)('a %s game restarts as practice', (kind) => {
    expect(play(begin({ kind }), 'AC restart').practice).toBe(true);
  });

  test('giving up keeps the moves for the review', () => {
    expect(play(begin(), 'AC give-up')).toMatchObject({ status: 'abandoned', moves: [{ to: 2 }] });
  });
});

describe('a control needs confirming', () => {
  const asking = (game: Game) => CONTROLS.filter((control) => needsConfirming(game, control));

  test('from the tenth move on', () => {
    expect(asking(play(begin(), TEN_MOVES.slice(0, -3)))).toEqual([]);
    expect(asking(play(begin(), TEN_MOVES))).toEqual(CONTROLS);
  });

  test('in a practice game only if it ends the attempt', () => {
    expect(asking(play(begin(), `hint ${TEN_MOVES}`))).toEqual(['restart', 'give-up']);
  });

  test('in a counted attempt always', () => {
    expect(needsConfirming(begin({ kind: 'daily' }), 'give-up')).toBe(true);
  });
});

describe('co-op', () => {
  const empty = begin({ players: 'anyone' });
  const game = play(play(empty, 'AC', blue), 'AB', teal);

  test('anyone may move, and is named as of their latest move', () => {
    expect(lastMover(empty)).toBeUndefined();
    expect(lastMover(game)?.name).toBe('Teal');
    expect(credits(play(game, 'CB', { ...blue, name: 'Navy' }))).toEqual([
      { name: 'Navy', moves: 2 },
      { name: 'Teal', moves: 1 },
    ]);
  });

  test.each(['restart', 'give-up'])('only the starter may %s', (control) => {
    expect(refusal(game, control, red)).toBeUndefined();
    expect(refusal(game, control, teal)).toEqual({ kind: 'starter-only' });
  });

  test('only the starter or the last mover may undo, and the credit goes with the move', () => {
    expect(refusal(game, 'undo', blue)).toEqual({ kind: 'not-your-move' });
    for (const player of [red, teal]) {
      expect(credits(play(game, 'undo', player))).toEqual([{ name: 'Blue', moves: 1 }]);
    }
    expect(refusal(play(game, 'undo', teal), 'undo', teal)).toEqual({ kind: 'not-your-move' });
  });

  test('anyone may ask for a hint', () => {
    expect(play(game, 'hint', blue).hinted).toBe(true);
  });

  test('a restart clears the credits', () => {
    expect(credits(play(game, 'restart'))).toEqual([]);
  });

  test('the moves of a forgotten player do not pass to a newcomer', () => {
    const forgotten = { ...game, crew: game.crew.filter(({ id }) => id !== teal.id) };
    expect(credits(play(forgotten, 'CB')).map(({ name }) => name)).toEqual([
      'Blue',
      undefined,
      'Red',
    ]);
  });

  test('play goes on when the starter is forgotten, but nobody inherits the game', () => {
    const orphan = { ...game, owner: null };
    expect(play(orphan, 'CB AC BA BC AC', blue).status).toBe('won');
    expect(refusal(orphan, 'restart', red)).toEqual({ kind: 'starter-only' });
  });
});

describe('the daily puzzle', () => {
  const daily = begin({ kind: 'daily', day: 20_000 });

  test.each(['hint', 'undo', 'restart'])('has no %s, though a later try has', (control) => {
    expect(refusal(play(daily, 'AC'), control)).toEqual({ kind: 'not-in-attempt' });
    expect(refusal(play(daily, TEN_MOVES), control)).toEqual({ kind: 'not-in-attempt' });
    expect(refusal(play(begin({ kind: 'daily-practice' }), 'AC'), control)).toBeUndefined();
  });

  test('is timed from the board last asked for, if no delivery was recorded', () => {
    expect(play({ ...daily, updatedAt: 500 }, 'AC AB').shownAt).toBe(500);
    expect(play({ ...daily, shownAt: 200, updatedAt: 500 }, 'AC').shownAt).toBe(200);
  });
});

describe('whatever is pressed, by anyone, in any order', () => {
  const anyPeg = fc.integer({ min: -1, max: 4 });
  const anyGame = fc
    .record({
      start: fc.oneof(anyPosition({ disks: 3, pegs: 3 }), anyPosition({ disks: 6, pegs: 4 })),
      kind: fc.constantFrom('tower', 'scramble', 'custom', 'daily', 'daily-practice'),
      players: fc.constantFrom('me', 'anyone'),
    })
    .filter(({ start }) => start.pegOf.some((peg) => peg !== start.pegs - 1))
    .map(begin);
  // Good moves are mixed in, so that games get long and some are won.
  const anyAction = fc.oneof(
    { weight: 15, arbitrary: fc.constant('best') },
    {
      weight: 6,
      arbitrary: fc
        .record({ from: anyPeg, to: anyPeg })
        .map((move): Action => ({ kind: 'move', move })),
    },
    { weight: 2, arbitrary: fc.constantFrom('undo', 'hint').map(actionOf) },
    { weight: 1, arbitrary: fc.constantFrom('restart', 'give-up').map(actionOf) },
  );
  const anyPresses = fc.array(fc.tuple(anyAction, fc.constantFrom(red, red, blue, teal)), {
    minLength: 60,
  });

  function forEveryTurn(check: (before: Game, after: Game, action: Action, by: Player) => void) {
    const statuses = new Set<string>();
    fc.assert(
      fc.property(anyGame, anyPresses, (start, presses) => {
        let game = start;
        for (const [choice, player] of presses) {
          const move = bestMove(game.position, game.goal) ?? { from: 0, to: 1 };
          const action: Action = choice === 'best' ? { kind: 'move', move } : choice;
          const after = takeTurn(game, action, player, game.updatedAt + 1000);
          if (!after.ok) continue;
          check(game, after.value, action, player);
          game = after.value;
        }
        statuses.add(game.status);
      }),
      { numRuns: 100 },
    );
    expect(statuses).toEqual(new Set(['playing', 'won', 'abandoned']));
  }

  test('the position is where the recorded moves legally lead, and only the goal wins', () => {
    forEveryTurn((_, { start, moves, position, status }) => {
      expect(position).toEqual(replay(start, moves));
      const goal = tower({ disks: start.pegOf.length, pegs: start.pegs }, start.pegs - 1);
      expect(status === 'won').toBe(position.pegOf.join() === goal.pegOf.join());
    });
  });

  test('every change is a new version, by someone entitled to it, with each move credited', () => {
    forEveryTurn((before, after, _, player) => {
      expect([before.status, after.version]).toEqual(['playing', before.version + 1]);
      if (after.mode.kind !== 'co-op') expect(player).toBe(red);
      else expect(after.movers).toHaveLength(after.moves.length);
    });
  });

  test('help always makes a game practice, until a restart', () => {
    forEveryTurn((before, after, action) => {
      const isHelped = after.hinted || after.moves.length < before.moves.length;
      if (action.kind !== 'restart') expect(after.practice).toBe(before.practice || isHelped);
      if (after.mode.kind === 'daily') expect(isHelped).toBe(false);
    });
  });
});
