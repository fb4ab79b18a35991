import { describe, expect, it } from 'vitest';
import {
  goalOf,
  isPrivate,
  positionOf,
  press,
  run,
  textOf,
  towerMoves,
} from '../support/reading.js';
import { startWorld } from '../support/world.js';

const CYCLIC = ['A B', 'B C', 'A B', 'C A', 'B C', 'A B', 'B C'];

describe('/hanoi check', () => {
  const paste = async (member, options, text) =>
    (await member.submit((await member.command(`/hanoi check ${options}`)).modal, text)).message;
  const upload = (member, options, file) =>
    run(member, `/hanoi check ${options}`, { files: { file: { name: 'moves.txt', ...file } } });

  it('gives each verdict privately', async () => {
    const { one } = await startWorld();
    const cases = [
      ['disks:3', towerMoves(3), /^Optimal[\s\S]*7 moves, pegs A\/B\/C/],
      ['disks:2 pegs:5', ['A B', 'A E', 'B E'], /^Best known/],
      [
        'disks:1',
        ['Moves:', '1 2', '2 3'],
        /^Solved[\s\S]*fewest is 1[\s\S]*line 2[\s\S]*pegs 1\/2\/3 as A\/B\/C, 1 line skipped/,
      ],
      [
        'disks:3 goal:C',
        towerMoves(3, 'A', 'B', 'C'),
        /^Wrong peg[\s\S]*Target and spare are swapped/,
      ],
      ['disks:3', towerMoves(3, 'A', 'B', 'C'), /^Optimal[\s\S]*stands on B[\s\S]*`goal:C`/],
      [
        'disks:3',
        ['A C', 'RecursionError: too deep'],
        /^Crashed[\s\S]*too deep[\s\S]*base case[\s\S]*1 legal move/,
      ],
      ['disks:2', CYCLIC, /^Solved[\s\S]*`rules:cyclic`/],
      ['disks:2 rules:cyclic', CYCLIC, /^Optimal: 2 disks, 3 pegs, cyclic/],
      ['disks:2 rules:adjacent', CYCLIC, /^Illegal move[\s\S]*line 4[\s\S]*never between A and C/],
      ['disks:4', towerMoves(3), /^Unfinished[\s\S]*give `disks:3`/],
      ['disks:3 goal:any', towerMoves(3, 'A', 'B', 'C'), /^Optimal/],
      ['disks:3', towerMoves(3).slice(0, 4), /^Unfinished[\s\S]*3 moves to go/],
      [
        'disks:3',
        ['A->C', '', 'A->B', 'A->B'],
        /^Illegal move[\s\S]*line 4[\s\S]*A\\-\\>B[\s\S]*larger[\s\S]*A: 3; B: 2; C: 1/,
      ],
      ['disks:3', ['hello **world**'], /^Cannot read[\s\S]*line 1[\s\S]*hello \\\*\\\*world/],
    ];
    for (const [options, printed, verdict] of cases) {
      const answer = await paste(one, options, printed.join('\n'));
      expect([isPrivate(answer), textOf(answer)]).toEqual([true, expect.stringMatching(verdict)]);
    }
  });

  it('sees that a paste was cut off, and shares a verdict without the list', async () => {
    const { one } = await startWorld();
    const cut = await paste(one, 'disks:10', towerMoves(10).join('\n').slice(0, 4000));
    expect(textOf(cut)).toMatch(/^Unfinished[\s\S]*probably cut off/);
    expect(cut.components ?? []).toEqual([]);
    const card = await press(one, await paste(one, 'disks:3', towerMoves(3).join('\n')), 'Share');
    expect([isPrivate(card), textOf(card)]).toEqual([
      false,
      'Optimal: 3 disks, 3 pegs\n**Player One**’s program made 7 moves. The fewest is 7.',
    ]);
  });

  it('shares a verdict once, even on a double click', async () => {
    const { one } = await startWorld();
    const verdict = await paste(one, 'disks:3', towerMoves(3).join('\n'));
    const answers = await Promise.all([press(one, verdict, 'Share'), press(one, verdict, 'Share')]);
    answers.push(await press(one, verdict, 'Share'));
    expect(answers.filter((answer) => !isPrivate(answer))).toHaveLength(1);
    expect(textOf(answers[2])).toContain('already shared');
    const again = await paste(one, 'disks:3', towerMoves(3).join('\n'));
    expect(isPrivate(await press(one, again, 'Share'))).toBe(false);
  });

  it('names the first wrong line and the bug, and then the broken rule', async () => {
    const { one } = await startWorld();
    const answer = await paste(one, 'disks:3', 'A C\nA B\nC A\nA C\nB C\nB A\nC B');
    expect(textOf(answer)).toMatch(
      /^Illegal move.*line 3.*Expected: disk 1 from C to B.*second call.*line 5.*Read as/s,
    );
  });

  it('takes goal:1 for the middle one of pegs 0, 1 and 2', async () => {
    const { one } = await startWorld();
    const moves = towerMoves(3, '0', '1', '2').join('\n');
    expect(textOf(await paste(one, 'disks:3 goal:1', moves))).toMatch(/^Optimal/);
  });

  it('reads the Download of solve, however tall the tower', async () => {
    const { discord, one } = await startWorld();
    for (const disks of [4, 20]) {
      const large = Array.from({ length: disks - 3 }, (_, index) => disks - index).join(' ');
      const solved = await run(one, `/hanoi solve position:"A: 1; B: 3 2; C: ${large}"`);
      const [{ bytes }] = discord.files(await press(one, solved, 'Download'));
      const verdict = await upload(one, `disks:${disks}`, { bytes });
      expect(textOf(verdict)).toMatch(/^Optimal.*Checked from `A: 1; B: 3 2;/s);
      expect(verdict.components ?? []).toEqual([]);
    }
  });

  it('names no best move in today’s daily', async () => {
    const { one, two } = await startWorld();
    const daily = await run(one, '/hanoi daily');
    const start = positionOf(daily);
    const size = `disks:${start.match(/\d+/g).length} pegs:${start.split(';').length}`;
    const list = `Start: ${start}\nGoal: ${goalOf(daily)}\n1. disk 1 A → B`;
    for (const member of [one, two]) {
      const answer = textOf(await paste(member, size, list));
      expect(answer, list).toMatch(/daily/i);
      expect(answer).not.toMatch(/Expected|Better|Next|to go/);
    }
  });

  it('attaches the map, and shares a variant’s verdict and a crash', async () => {
    const { discord, one } = await startWorld();
    const toB = await paste(one, 'disks:2 rules:cyclic', 'A B\nB C\nA B\nC A\nA B');
    expect(discord.files(toB).map(({ name }) => name)).toEqual(['map.png']);
    expect(textOf(await press(one, toB, 'Share'))).toMatch(
      /^Optimal.*cyclic\n.*The fewest is 5\.$/,
    );
    const crashed = await paste(one, 'disks:3', 'A C\nSegmentation fault');
    expect(textOf(await press(one, crashed, 'Share'))).toMatch(/^Crashed.*\n.*made 1 move\./);
  });

  it('reads its own Download, and the UTF-16 of PowerShell', async () => {
    const { discord, one } = await startWorld();
    for (const options of ['disks:16', 'disks:200 pegs:8', 'disks:1']) {
      const [{ bytes }] = discord.files(
        await press(one, await run(one, `/hanoi moves ${options}`), 'Download'),
      );
      expect(textOf(await upload(one, options, { bytes }))).toMatch(/^(Optimal|Best known)/);
    }
    const bytes = Buffer.from(`\ufeff${towerMoves(3).join('\r\n')}\r\n`, 'utf16le');
    expect(textOf(await upload(one, 'disks:3', { bytes }))).toMatch(/^Optimal/);
  });

  it('refuses what is too large, cannot be downloaded or makes no task', async () => {
    const { one } = await startWorld();
    const [small, large] = [Buffer.from('A C'), Buffer.alloc(10 * 2 ** 20 + 1, ' ')];
    expect(
      textOf(await upload(one, 'disks:1', { bytes: small, declaredSize: large.length })),
    ).toContain('10 MiB');
    expect(textOf(await upload(one, 'disks:1', { bytes: large, declaredSize: 3 }))).toContain(
      '10 MiB',
    );
    expect(textOf(await upload(one, 'disks:1', { bytes: small, download: 'fail' }))).toContain(
      'could not be downloaded',
    );
    expect(textOf(await run(one, '/hanoi check disks:17'))).toMatch(/131,071 moves.*100,000/);
    expect(textOf(await run(one, '/hanoi check disks:11 rules:adjacent'))).toContain('177,146');
    expect(textOf(await run(one, '/hanoi check disks:3 pegs:4 rules:cyclic'))).toContain(
      'three pegs only',
    );
    for (const goal of ['A', 'D', 'left?']) {
      expect(textOf(await run(one, `/hanoi check disks:3 goal:${goal}`))).toContain('from B to C');
    }
  });
});
