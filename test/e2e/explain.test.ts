import { describe, expect, it } from 'vitest';
import {
  enabledLabelsOf,
  isPrivate,
  jump,
  labelsOf,
  positionOf,
  press,
  run,
  textOf,
  towerMoves,
} from '../support/reading.js';
import { NO_FILES, startWorld } from '../support/world.js';

describe('/hanoi explain', () => {
  it('opens with the plan, steps, and skips over a sub-tower across a restart', async () => {
    const { discord, one, restart } = await startWorld();
    const plan = await run(one, '/hanoi explain disks:3');
    expect(discord.files(plan)).toMatchObject([
      {
        name: 'plan.png',
        description: 'Move disks 1–2 aside, to B. Move disk 3 to C. Move disks 1–2 back on top.',
      },
    ]);
    const first = await press(one, plan, 'Step through');
    expect(first.id).toBe(plan.id);
    expect(textOf(first)).toMatch(/hanoi\(1,A,C,B\) +base case[\s\S]*▶ +return move/);
    await restart();
    expect(textOf(await press(one, first, 'Next'))).toContain('Move 2 of 7: disk 2 A → B');
    const skipped = await press(one, first, 'Skip sub-tower');
    expect(textOf(skipped)).toContain('With disks 1–2 parked on B, disk 3 is free to go to C.');
    expect(positionOf(skipped)).toBe('A: -; B: 2 1; C: 3');
    const last = await press(one, skipped, 'Last');
    expect(enabledLabelsOf(last).join()).toBe('Plan,Previous,Jump,Map,Binary,Your turn');
    expect(textOf(await press(one, last, 'Plan'))).toBe(textOf(plan));
  });

  it('shows the move’s number in binary only on request', async () => {
    const { one } = await startWorld();
    const step = await press(one, await run(one, '/hanoi explain'), 'Step through');
    expect(textOf(step)).not.toContain('binary');
    const binary = await press(one, step, 'Binary', 'Skip sub-tower');
    expect(textOf(binary)).toContain('In binary, 4 is `100`. Its last 1 is digit 3');
    expect(textOf(await press(one, binary, 'No binary'))).not.toContain('binary');
  });

  it('steps on with the map showing, and goes back to the board at the same move', async () => {
    const { discord, one, two } = await startWorld();
    const lesson = await run(one, '/hanoi explain disks:4');
    const pictureOf = (message) => discord.files(message).map(({ name }) => name);
    const map = await press(one, lesson, 'Step through', 'Map', 'Skip sub-tower', 'Next');
    expect([map.id, pictureOf(map)]).toEqual([lesson.id, ['map.png']]);
    expect(textOf(map)).toContain('Move 9 of 15');
    const jumped = await jump(one, map, '12');
    expect(discord.files(jumped)[0].description).toContain(
      'A holds 2, 1. B is empty. C holds 4, 3.',
    );
    expect(isPrivate(await press(two, jumped, 'Board'))).toBe(true);
    const board = await press(one, jumped, 'Board');
    expect(pictureOf(board)).toEqual(['board.png']);
    expect(textOf(board)).toContain('Move 12 of');
    for (const options of ['disks:7', 'pegs:4']) {
      const step = await press(one, await run(one, `/hanoi explain ${options}`), 'Step through');
      expect(labelsOf(step)).not.toContain('Map');
    }
  });

  it('needs no permission to attach files', async () => {
    const { discord } = await startWorld();
    const member = discord.member({ name: 'Restricted', appPermissions: NO_FILES });
    const plan = await run(member, '/hanoi explain');
    for (const page of [plan, await press(member, plan, 'Your turn')]) {
      expect([page.attachments, textOf(page)]).toEqual([[], expect.stringContaining('===3===')]);
    }
  });

  it('tells a player who gets words how to get pictures, and that works', async () => {
    const { discord, one } = await startWorld();
    await run(one, '/hanoi play board:words');
    const plan = await run(one, '/hanoi explain');
    const [typed] = /(?<=`)\/hanoi [^`]+/.exec(textOf(plan));
    for (const page of [await press(one, plan, 'Step through'), await run(one, '/hanoi watch')]) {
      expect([page.attachments, textOf(page)]).toEqual([[], expect.stringContaining(typed)]);
    }
    await run(one, typed);
    expect(discord.files(await run(one, '/hanoi explain'))).toHaveLength(1);
  });
});

it('Your turn is private, outlives a restart, and ends in the recurrence and check', async () => {
  const { discord, one, two, restart } = await startWorld();
  const boardOf = (message) => discord.files(message)[0].description;
  const lesson = await run(one, '/hanoi explain');
  const own = await press(one, lesson, 'Your turn');
  const quiz = await press(two, lesson, 'Your turn');
  expect([own, quiz].map(isPrivate)).toEqual([true, true]);
  expect(textOf(quiz)).toContain('To move 3 disks from A to C, what comes first?');

  const wrong = await press(two, quiz, 'Disks 1–2 to C');
  expect(textOf(wrong)).toContain(
    'Disk 3 must go from A to C, and now a smaller disk is in its way',
  );
  expect(boardOf(wrong)).toMatch(/Disk 3 is lifted from A.*C holds 2, 1/);

  const inner = await press(two, wrong, 'Try again', 'Disks 1–2 to B', 'Step in');
  expect(textOf(inner)).toContain('To move 2 disks from A to B, what comes first?');
  await restart();
  const base = await press(two, inner, 'Disk 1 to C', 'Step in', 'Disk 1 to C');
  expect(textOf(base)).toMatch(/base case.*Your call returns/);
  const trusted = await press(two, base, 'Disk 2 to B', 'Disk 1 to B', 'Trust it');
  expect(boardOf(trusted)).toContain('A holds 3. B holds 2, 1.');

  const count = await press(two, trusted, 'Disk 3 to C', 'Disks 1–2 to C', 'Trust it', '2·T(2)');
  expect(textOf(count)).toContain('2·3 = 6, which is not the total');
  const end = await press(two, count, '2·T(2) + 1');
  expect(end.id).toBe(quiz.id);
  expect(textOf(end)).toMatch(/2·3 \+ 1 = 7[\s\S]*T\(n\) = 2·T\(n−1\) \+ 1/);

  const { modal } = await two.press(end, 'Check');
  const { message } = await two.submit(modal, towerMoves(3).join('\n'));
  expect([isPrivate(message), textOf(message)]).toEqual([true, expect.stringMatching(/^Optimal/)]);
  expect(textOf(discord.message(end.id))).toBe(textOf(end));
});
