import { expect, it } from 'vitest';
import { isPrivate, labelsOf, press, run, textOf, towerMoves } from '../support/reading.js';
import { startWorld } from '../support/world.js';

function displayOf({ embeds: [embed] }) {
  if (embed.image) return 'Picture';
  return embed.description.includes('```') ? 'Text' : 'Words';
}

it.each([3, 4])('one press leads from any board on %i pegs to any other', async (pegs) => {
  const { one } = await startWorld();
  let board = await run(one, `/hanoi play pegs:${pegs}`);
  for (const [controls, firstLabel] of [
    ['Two taps', 'A'],
    ['One tap', 'A → B'],
  ]) {
    board = await press(one, board, controls);
    for (const display of ['Text', 'Words', 'Picture', 'Words', 'Text', 'Picture']) {
      board = await press(one, board, display);
      expect([displayOf(board), labelsOf(board)[0]]).toEqual([display, firstLabel]);
    }
  }
});

it('only its starter changes a shared board', async () => {
  const { discord, one, two } = await startWorld();
  const start = await run(one, '/hanoi play players:anyone board:words');
  const board = await press(two, start, 'A → C');
  for (const label of ['Picture', 'Text', 'Two taps']) {
    expect(textOf(await press(two, board, label))).toContain('Only the member who started');
  }
  expect(displayOf(await run(two, '/hanoi resume board:picture'))).toBe('Words');
  expect(displayOf(await press(one, discord.message(start.id), 'A → B'))).toBe('Words');
});

it('whoever moved in a co-op game can share it', async () => {
  const { one, two } = await startWorld();
  const [first, ...rest] = towerMoves(3);
  await press(two, await run(one, '/hanoi play players:anyone'), first);
  const finish = await press(two, await run(two, '/hanoi resume private:True'), ...rest);
  const card = await press(two, finish, 'Share');
  expect([isPrivate(card), textOf(card)]).toEqual([false, expect.stringContaining('in co-op')]);
});

it('a press on an old board says that it made no move, unless it was a double click', async () => {
  const { one, clock } = await startWorld();
  const start = await run(one, '/hanoi play');
  await press(one, start, 'A → C');
  const doubled = await one.press(start, 'A → C');
  const other = await one.press(start, 'A → B');
  clock.now += 5000;
  const late = await one.press(start, 'A → C');
  for (const answer of [other, late]) {
    expect(textOf(await answer.nextFollowUp())).toContain('your press made no move');
    expect(textOf(answer.message)).toContain('Moves: 1');
  }
  expect(doubled.followUps).toEqual([]);
});

it('a wrong tap cancels the question of Give up', async () => {
  const { one, clock } = await startWorld();
  const start = await run(one, '/hanoi play controls:pick-and-place');
  const moves = new Array(5).fill(['A', 'B', 'B', 'A']).flat();
  const tapped = await press(one, start, ...moves, 'Give up', 'C');
  expect(textOf(tapped)).not.toContain('again to confirm');
  clock.now += 5000;
  expect(textOf(await press(one, tapped, 'Give up'))).toContain('again to confirm');
});

it('a board leads with what to do, and only a public one says who plays', async () => {
  const { one } = await startWorld();
  const [open, hidden] = [
    await run(one, '/hanoi play'),
    await run(one, '/hanoi play private:True'),
  ];
  expect(hidden.embeds[0].description).toMatch(/^Bring every disk to peg C\./);
  expect(textOf(open)).toBe(`${textOf(hidden)}\nPlayed by Player One`);
});
