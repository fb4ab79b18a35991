import { expect, test } from 'vitest';
import {
  credits,
  fewestFor,
  type Game,
  newGame,
  playingTime,
  starsFor,
  whyUnranked,
} from '../../src/game/game.js';
import { stacked } from '../solver/samples.js';
import { type Sketch, setupOf } from './setups.js';

const isRanked = (game: Game) => whyUnranked(game) === undefined;

function gameWith(setup: Sketch, state: Partial<Game> = {}): Game {
  return { ...newGame('game', { id: '1', name: 'Red' }, setupOf(setup), 1000), ...state };
}

test.each([
  [7, 10],
  [15, 22],
  [31, 46],
  [63, 94],
  [20, 30],
])('where %i moves earn three stars, up to %i earn two', (fewest, most) => {
  const stars = [fewest, fewest + 1, most, most + 1, 10_000].map((moves) =>
    starsFor(moves, fewest),
  );
  expect(stars).toEqual([3, 2, 2, 1, 1]);
});

test('the fewest moves are counted from the start, wherever the game stands', () => {
  expect(fewestFor(gameWith({}, { position: stacked([1], [], [3, 2]) }))).toBe(7);
  expect(fewestFor(gameWith({ start: stacked([3, 2], [], [1]) }))).toBe(6);
});

test.each([
  ['tower', false, true],
  ['scramble', false, false],
  ['daily', false, true],
  ['custom', true, false],
  ['daily-practice', true, false],
] as const)('a new %s game: practice %s, ranked %s', (kind, practice, ranked) => {
  const game = gameWith({ kind });
  expect([game.practice, isRanked(game)]).toEqual([practice, ranked]);
});

test('neither co-op nor practice is ranked', () => {
  expect(isRanked(gameWith({ players: 'anyone' }))).toBe(false);
  expect(isRanked(gameWith({}, { practice: true }))).toBe(false);
});

test('time runs from the first move, but in the daily puzzle from the first board', () => {
  const times = { firstMoveAt: 5000, updatedAt: 9000 };
  expect(playingTime(gameWith({}, times))).toBe(4000);
  expect(playingTime(gameWith({ kind: 'daily' }, { ...times, shownAt: 1000 }))).toBe(8000);
});

test('time is never negative, even if presses arrive out of order', () => {
  expect(playingTime(gameWith({}, { firstMoveAt: 5000, updatedAt: 4990 }))).toBe(0);
});

test('credits put the busiest first, and leave a forgotten player nameless', () => {
  const crew = [
    { id: '1', name: 'Red', seat: 1 },
    { id: '3', name: 'Teal', seat: 3 },
  ];
  expect(credits(gameWith({ players: 'anyone' }, { crew, movers: [1, 2, 3, 3, 2, 3] }))).toEqual([
    { name: 'Teal', moves: 3 },
    { name: undefined, moves: 2 },
    { name: 'Red', moves: 1 },
  ]);
});
