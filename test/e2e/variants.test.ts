import { expect, it } from 'vitest';
import { towardsTower, tower } from '../../src/solver/position.js';
import { english } from '../../src/text/translator.js';
import { solutionButton } from '../../src/views/lists/solve.js';
import { range, replay } from '../support/oracles.js';
import { isPrivate, jump, labelsOf, press, run, textOf } from '../support/reading.js';
import { startWorld } from '../support/world.js';

function movesIn(text) {
  return Array.from(text.matchAll(/\. disk (\d+) (.) → (.)/g), ([, disk, from, to]) => ({
    disk: Number(disk),
    from: 'ABC'.indexOf(from),
    to: 'ABC'.indexOf(to),
  }));
}

it('counts to C and to B, exactly and with their times', async () => {
  const { one } = await startWorld();
  const cyclic = await run(one, '/hanoi count disks:10 rules:cyclic');
  expect(textOf(cyclic)).toMatch(
    /24,959 moves\n.*6 hours 55 minutes 59 seconds[\s\S]*To B.* 18,271 moves, 5 hours 4 minutes 31/,
  );
  expect(textOf(await press(one, cyclic, 'Why?'))).toContain('= 2·9,135 + 6,687 + 2\n= **24,959**');
  const adjacent = textOf(await run(one, '/hanoi count disks:1000 rules:adjacent'));
  for (const moves of [3n ** 1000n - 1n, (3n ** 1000n - 1n) / 2n]) {
    expect(adjacent).toContain(`${moves.toLocaleString('en-US')} moves`);
  }
  expect(adjacent).toContain('4.189 × 10^469 years');
});

it('carries the rules into lists, downloads and games', async () => {
  const { discord, one } = await startWorld();
  for (const [rules, fewest] of [
    ['cyclic', 59],
    ['adjacent', 80],
  ] as const) {
    const size = { disks: 4, pegs: 3, rules };
    const count = await run(one, `/hanoi count disks:4 rules:${rules}`);
    const page = await press(one, count, 'Show moves', 'Next');
    const [file] = discord.files(await press(one, page, 'Download'));
    const moves = movesIn(file.bytes.toString());
    expect([moves.length, replay(tower(size), moves)]).toEqual([fewest, tower(size, 2)]);
    expect(movesIn(textOf(page))).toEqual(moves.slice(20, 40));

    const watched = await run(one, `/hanoi watch disks:4 rules:${rules}`);
    const solved = await run(one, `/hanoi solve position:A: 4 3 2 1 rules:${rules}`);
    for (const [message, label] of [
      [count, 'Play'],
      [watched, 'Play it yourself'],
      [solved, 'Play from here'],
    ]) {
      expect(textOf(await press(one, message, label))).toContain(`Fewest: ${fewest}`);
    }
  }
  expect(labelsOf(await run(one, '/hanoi count disks:7 rules:cyclic'))).not.toContain('Play');
});

it('opens any page of 200 disks, and of a position of 64, across a restart', async () => {
  const { one, restart } = await startWorld();
  const list = await run(one, '/hanoi moves disks:200 rules:adjacent move:3^199');
  expect(textOf(list)).toContain('disk 200 A → B ◀');
  const answer = await run(
    one,
    `/hanoi solve position:C: ${range(1, 64).reverse().join(' ')} goal:A rules:adjacent`,
  );
  await restart();
  expect(textOf(await press(one, list, 'Last', 'Previous'))).toContain(
    (3n ** 200n - 1n).toLocaleString('en-US'),
  );
  expect(textOf(await jump(one, answer, '3^63'))).toContain('disk 64 C → B ◀');
});

it('solves any position to a tower', async () => {
  const { one } = await startWorld();
  const answer = await run(one, '/hanoi solve position:A: 1; B: 3; C: 2 goal:C rules:cyclic');
  const start = { pegs: 3, pegOf: [0, 2, 1], rules: 'cyclic' } as const;
  expect(replay(start, movesIn(textOf(answer))).pegOf).toEqual([2, 2, 2]);
});

it('opens a start’s Solution privately, under its rules, even for the message’s owner', async () => {
  const { one } = await startWorld();
  const own = await run(one, '/hanoi count disks:3');
  const { custom_id } = solutionButton(
    english,
    towardsTower(tower({ disks: 3, pegs: 3, rules: 'cyclic' })),
  );
  const { message } = await one.pressId(own, custom_id);
  expect([isPrivate(message), message.id === own.id]).toEqual([true, false]);
  expect(textOf(message)).toContain('Fewest: 21');
});

it('explains the two steps of a disk', async () => {
  const { one } = await startWorld();
  const first = await press(
    one,
    await run(one, '/hanoi explain disks:2 rules:cyclic'),
    'Step through',
  );
  expect(textOf(first)).toContain('Disk 1 may not go from A straight to C, so it stops on B.');
  expect(textOf(first)).toMatch(/far\(0,A,C,B\) +base case[\s\S]*▶ move\(from, via\)/);
  expect(labelsOf(first)).not.toContain('Binary');
  expect(textOf(await press(one, first, 'Skip sub-tower', 'Next'))).toMatch(
    /Move 4 of 7: disk 1 C → A\*\*\nTo let disk 2 reach C, disk 1 steps aside to A/,
  );
});

it('names each limit, privately', async () => {
  const { one } = await startWorld();
  const limits = {
    'count disks:3 pegs:4': /three pegs only/,
    'moves disks:3 pegs:4': /three pegs only/,
    'explain pegs:4': /three pegs only/,
    'watch pegs:4': /three pegs only/,
    'solve position:A: 2; D: 1': /three pegs only/,
    'solve position:A: 2 1 goal:A: 2; B: 1': /must be a tower/,
    'explain disks:7': /up to 6 disks/,
    'watch disks:6': /447 moves.*255.*up to 5 disks\.$/,
  };
  for (const [line, limit] of Object.entries(limits)) {
    const answer = await run(one, `/hanoi ${line} rules:cyclic`);
    expect([isPrivate(answer), answer.content]).toEqual([true, expect.stringMatching(limit)]);
  }
});
