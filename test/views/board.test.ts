import { expect, test } from 'vitest';
import { translatorFor } from '../../src/text/translator.js';
import { boardWords, goalLine, withBoard } from '../../src/views/board.js';
import { stacked } from '../solver/samples.js';

const t = translatorFor('en-US');
const goal = stacked([3, 1], [], [2]);
const GOAL = 'Goal: A holds 3, 1. B is empty. C holds 2.';

test('the line of a goal', () => {
  expect(goalLine(t, goal)).toBe('Goal: `A: 3 1; B: -; C: 2`');
});

test.each([
  [{ position: stacked([1], [3, 2], []) }, `A holds 1. B holds 3, 2. C is empty. ${GOAL}`],
  [{ position: stacked([3], [1], [2]) }, `C holds 2. Disks 3, 2 are home. ${GOAL}`],
  [{ position: stacked([3], [1], [2]), lifted: 2 }, `C is empty. Disk 3 is home. ${GOAL}`],
  [{ position: goal }, 'C holds 2. Every disk is home.'],
])('words and alt text say what is home, and the goal (%#)', (scene, ending) => {
  const words = boardWords(t, { ...scene, goal });
  expect(words.slice(-ending.length)).toBe(ending);
  expect(withBoard(t, {}, { ...scene, goal }, 'picture').attachment.description).toBe(words);
});

test('a goal that is a tower marks its peg in text, and is not spelled out in words', () => {
  const scene = { position: goal, goal: stacked([], [], [3, 2, 1]) };
  const { embed } = withBoard(t, { embed: { description: '' } }, scene, 'text');
  expect(embed.description).toContain(t('board-goal-label', { peg: 'C' }));
  expect(boardWords(t, scene)).toBe('A holds 3, 1. B is empty. C holds 2.');
});
