import { describe, expect, test } from 'vitest';
import { towardsTower, tower } from '../../src/solver/position.js';
import { translatorFor } from '../../src/text/translator.js';
import { canMap, withMap } from '../../src/views/map.js';
import { seededRandom, stacked } from '../solver/samples.js';
import { legalMoves, range, replay } from '../support/oracles.js';
import { EVERY_LANGUAGE, expectToFit } from './fit.js';

const t = translatorFor('en-US');
const message = { embed: { description: 'Above.' } };
const movesOf = (...all) => all.map(([from, to]) => ({ from: +from, to: +to }));
const start = tower({ disks: 2, pegs: 3 });
const goal = tower({ disks: 2, pegs: 3 }, 2);
const strayed = { start, goal, moves: movesOf('02', '21', '02', '12'), firstSlip: 1 };
const OPENING =
  'The map joins all 9 positions in a Sierpiński triangle, with a full tower at each corner. The shortest way from the tower on A to the tower on C takes 3 moves.';

test('three pegs and up to 6 disks have a map, and any other message stays as it is', () => {
  expect(range(1, 8).filter((disks) => canMap({ disks, pegs: 3 }))).toEqual(range(1, 6));
  const way = { ...towardsTower(tower({ disks: 3, pegs: 4 })), moves: [] };
  expect(withMap(t, message, way, 'picture')).toBe(message);
});

test('the picture comes with a legend of what it holds, and with alt text', () => {
  const { embed, attachment } = withMap(t, message, strayed, 'picture');
  expect(embed.description).toBe(
    'Above.\n-# Each point is a position, and each line a move. ●\u00a0start · ⚑\u00a0goal · wide gold band: shortest way · thin blue line: way taken · ✕\u00a0first slip',
  );
  expect(embed.image.url).toBe(`attachment://${attachment.name}`);
  expect(attachment.description).toBe(
    `${OPENING} The way taken reaches the goal in 4 moves. The first slip is move 1.`,
  );
  expect(attachment.content.slip).toEqual({ position: start, move: { from: 0, to: 2 } });
});

test.each(['text', 'words'])('a member with %s boards gets sentences and no picture', (display) => {
  const way = { start, goal, moves: movesOf('01'), here: true };
  expect(withMap(t, message, way, display)).toEqual({
    embed: {
      description: `Above.\n${OPENING} We have made 1 move, with 2 to go. A holds 2. B holds 1. C is empty.`,
    },
  });
});

test('the words name a variant, a start that is no tower, and a way that stops short', () => {
  const way = {
    ...towardsTower({ ...stacked([2], [1], []), rules: 'adjacent' }),
    moves: movesOf('12'),
  };
  expect(withMap(t, {}, way, 'words').embed.description).toMatch(
    /Adjacent rules: .* from the start to the tower on C takes 7 moves\. The way taken stops after 1 move, with 6 to go\./,
  );
});

const random = seededRandom(1883);
const positions = [tower({ disks: 6, pegs: 3, rules: 'cyclic' })];
const wandering = range(1, 5000).map(() => {
  const legal = legalMoves(positions.at(-1));
  const move = legal[Math.floor(random() * legal.length)];
  positions.push(replay(positions.at(-1), [move]));
  return move;
});
const wild = { ...towardsTower(positions[0]), moves: wandering, firstSlip: 4999 };

test('a long way is reduced to its distinct moves', () => {
  const { taken, end } = withMap(t, message, { ...wild, moves: wandering.values() }, 'picture')
    .attachment.content;
  const numbers = positions.map(({ pegOf }) => Number.parseInt(pegOf.toReversed().join(''), 3));
  const distinct = new Set(wandering.map((_, at) => `${numbers[at]},${numbers[at + 1]}`));
  expect(taken.map(String)).toEqual([...distinct]);
  expect(end.pegOf).toEqual(positions.at(-1).pegOf);
});

describe.each(EVERY_LANGUAGE)('in %s', (_, t) => {
  test.each(['picture', 'words'])('the fullest map fits as %s', (display) => {
    for (const here of [false, true]) expectToFit(withMap(t, message, { ...wild, here }, display));
  });
});

test('a way may lead to a goal that is no tower', () => {
  const way = { start, goal: { pegs: 3, pegOf: [1, 2] }, moves: movesOf('01', '02') };
  expect(withMap(t, {}, way, 'words').embed.description).toContain(
    'The shortest way from the start to the goal takes 2 moves. The way taken reaches the goal in 2',
  );
});
