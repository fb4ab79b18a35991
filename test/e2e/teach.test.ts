import { describe, expect, it } from 'vitest';
import { positionText } from '../../src/game/notation.js';
import { QUEUE_LIMITS } from '../../src/workers/queues.js';
import { stacked } from '../solver/samples.js';
import { distancesFrom, replay } from '../support/oracles.js';
import {
  isPrivate,
  jump,
  labelsOf,
  positionOf,
  press,
  run,
  shortestWay,
  textOf,
} from '../support/reading.js';
import { NO_FILES, startWorld } from '../support/world.js';

describe('/hanoi solve', () => {
  it('solves a typed position, which can then be played as practice', async () => {
    const { discord, one, two } = await startWorld();
    const answer = await run(one, '/hanoi solve position:[[3,2],[],[1]]');
    expect(textOf(answer)).toContain('Fewest: 6');
    expect(discord.files(answer)[0].description).toBe(
      'A holds 3, 2. B is empty. C holds 1. The goal is C.',
    );
    const game = await press(two, answer, 'Play from here');
    expect(textOf(await press(two, game, ...shortestWay(positionOf(game))))).toMatch(
      /⭐⭐⭐[\s\S]*Practice/,
    );
  });

  it('moves the largest disk twice where that is shorter', async () => {
    const { one } = await startWorld();
    const answer = await run(one, '/hanoi solve position:A: 2 1; B: 3 goal:A: 3; B: 2 1');
    expect(textOf(answer)).toContain('Fewest: 5');
    expect(labelsOf(answer)).toContain('Play from here');
  });

  it('takes any goal on four pegs, to play from and to download', async () => {
    const { discord, one } = await startWorld();
    const [start, goal] = [
      stacked([8, 3], [6, 1], [7, 5, 4], [2]),
      stacked([1], [8, 4, 2], [3], [7, 6, 5]),
    ];
    const ends = `Start: ${positionText(start)}\nGoal: ${positionText(goal)}`;
    const answer = await run(one, `/hanoi solve position:${ends.replace('\n', ' ')}`);
    expect(textOf(answer)).toContain(`Fewest: ${distancesFrom(goal)(start)}`);
    expect(labelsOf(answer)).toContain('Play from here');
    const [file] = discord.files(await press(one, answer, 'Download'));
    const [heading, list] = file.bytes.toString().split('\n\n');
    expect(heading.split('\n').slice(1).join('\n')).toBe(ends);
    const moves = Array.from(list.matchAll(/([A-D]) → ([A-D])/g), ([, from, to]) => ({
      from: 'ABCD'.indexOf(from),
      to: 'ABCD'.indexOf(to),
    }));
    expect(replay(start, moves)).toEqual(goal);
  });

  it('says up to how many disks four pegs take any goal', async () => {
    const { one } = await startWorld();
    const answer = await run(one, '/hanoi solve position:A: 987654321 goal:B: 98765432; D: 1');
    expect(answer.content).toContain('more than 8 disks');
  });

  it('reads the board in words', async () => {
    const { one } = await startWorld();
    const answer = await run(one, '/hanoi solve position:A holds 1. B holds 3, 2. C is empty.');
    expect(textOf(answer)).toContain('Start: `A: 1; B: 3 2; C: -`');
  });

  it('pages through 64 disks across a restart', async () => {
    const { one, restart } = await startWorld();
    const tower = Array.from({ length: 64 }, (_, index) => 64 - index).join(' ');
    const answer = await run(one, `/hanoi solve position:A: ${tower} goal:b`);
    expect(textOf(answer)).toContain('Fewest: 18,446,744,073,709,551,615');
    await restart();
    expect(textOf(await jump(one, answer, '2^63'))).toContain('disk 64 A → B ◀');
  });

  it('takes the position’s names of pegs for the goal, in full width too', async () => {
    const { one } = await startWorld();
    const answer = await run(one, '/hanoi solve position:left：３、２；right：１ goal:middle');
    expect(textOf(answer)).toContain('Start: `A: 3 2; B: -; C: 1`\nGoal: `A: -; B: 3 2 1; C: -`');
  });

  it('names the disk and the peg of a mistake, privately', async () => {
    const { one } = await startWorld();
    const mistakes = {
      'position:A: 3 1': /missing disk 2.*peg A/,
      'position:A: 2 1; C: 2': /disk 2 twice: on peg A and on peg C/,
      'position:A: 4 1; B: 2 3': /peg B, disk 3 lies on the smaller disk 2/,
      'position:A: 2 1 goal:C: 3 2 1': /`goal`.*disk 3 on peg C/,
    };
    for (const [options, cause] of Object.entries(mistakes)) {
      const answer = await run(one, `/hanoi solve ${options}`);
      expect([isPrivate(answer), answer.content]).toEqual([true, expect.stringMatching(cause)]);
    }
    expect(textOf(await run(one, '/hanoi solve position:C: 2 1'))).toMatch(
      /Fewest: 0[\s\S]*goal already/,
    );
  });
});

describe('/hanoi watch', () => {
  it('sends the longest GIF under 1 MB, and answers others first', async () => {
    const { discord, one, two } = await startWorld();
    const order = [];
    const [animation] = await Promise.all(
      [
        [one, 'watch disks:8 pace:1000'],
        [two, 'count disks:3'],
      ].map(async ([member, line]) => {
        const message = await run(member, `/hanoi ${line}`);
        order.push(member);
        return message;
      }),
    );
    expect(order).toEqual([two, one]);
    expect(textOf(animation)).toContain('255 moves at 50 moves a second, the nearest pace');
    const [{ bytes, description }] = discord.files(animation);
    expect(description).toMatch(/255 moves\. At the start: A holds 8, 7.*At the end: A is empty/);
    expect([bytes.toString('latin1', 0, 6), bytes.length < 1e6]).toEqual(['GIF89a', true]);
  });

  it('names its limit, a missing permission and a full queue', async () => {
    const { discord, one } = await startWorld();
    expect(textOf(await run(one, '/hanoi watch disks:9'))).toMatch(/511 moves.*255/);
    const restricted = discord.member({ name: 'Restricted', appPermissions: NO_FILES });
    expect(textOf(await run(restricted, '/hanoi watch'))).toContain('Attach Files');
    const flood = await Promise.all(
      Array.from({ length: 10 }, (_, index) =>
        run(one, `/hanoi watch disks:1 pace:${1 / (index + 1)}`),
      ),
    );
    expect(
      flood.filter((message) => discord.files(message).length === 1).length,
    ).toBeGreaterThanOrEqual(QUEUE_LIMITS.animation.perMember);
    expect(flood.map(textOf)).toContainEqual(expect.stringContaining('ask again'));
  });
});

describe('a puzzle that others still compete on', () => {
  it('is not solved in public backwards either, and the answer says why', async () => {
    const { one, two } = await startWorld();
    const raced = await run(one, '/hanoi race disks:5 pegs:3');
    const board = await (await one.press(raced, 'Race', { until: 'acknowledged' })).nextFollowUp();
    const backwards = await run(
      two,
      `/hanoi solve position:C: 5 4 3 2 1 goal:${positionOf(board)}`,
    );
    expect([isPrivate(backwards), backwards.content]).toEqual([
      true,
      expect.stringContaining('still competing'),
    ]);
  });

  it('keeps its player from every answer of solve for so many pegs', async () => {
    const { one } = await startWorld();
    const earlier = await run(one, '/hanoi solve position:A: 7 6 5 4 3 2 1; D: -');
    await run(one, '/hanoi daily');
    for (const refusal of [
      await run(one, '/hanoi solve position:A: 2; D: 1'),
      await press(one, earlier, 'Next'),
      await press(one, earlier, 'Download'),
      await jump(one, earlier, 'last'),
    ]) {
      expect([isPrivate(refusal), refusal.embeds, refusal.attachments]).toEqual([true, [], []]);
    }
    expect(textOf(await run(one, '/hanoi solve position:A: 2 1'))).toContain('Fewest: 3');
  });
});

it('tells every lesson in sentences to whoever plays with board:words', async () => {
  const { discord, one, two } = await startWorld();
  await run(one, '/hanoi play board:words');
  const lesson = await press(one, await run(one, '/hanoi explain'), 'Step through');
  const solution = await run(one, '/hanoi solve position:A: 3 2; C: 1');
  const answers = [
    [lesson, 'Moved disk 1 to C. A holds 3, 2. B is empty. C holds 1.'],
    [await press(one, lesson, 'Next'), 'Carry disks 1 to 2 from A to B, by way of C.'],
    [await press(one, lesson, 'Map'), 'Sierpiński triangle'],
    [solution, 'Move 1: disk 2 from A to B.'],
    [await jump(one, solution, '3'), 'Move 3, which you asked for: disk 3 from A to C.'],
    [await run(one, '/hanoi watch disks:2'), '1 to B. 2 to C. 1 to C.'],
  ];
  for (const [answer, sentence] of answers) {
    expect(textOf(answer)).toContain(sentence);
    expect(textOf(answer)).not.toMatch(/```|→/);
    expect(answer.attachments).toEqual([]);
  }
  expect(discord.files(await press(two, lesson, 'Next'))).toHaveLength(1);
});
