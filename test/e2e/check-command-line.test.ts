import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { temporaryFolder } from '../support/databases.js';
import { compiled } from '../support/process.js';
import { towerMoves } from '../support/reading.js';

const MAIN = fileURLToPath(compiled('src/main.js'));
const PERFECT = towerMoves(3).join('\n');

/** With no settings at all: it needs no token, and reaches nothing. */
async function check(args, { files = {}, input = '' } = {}) {
  const cwd = temporaryFolder();
  mkdirSync(join(cwd, 'folder'));
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(cwd, name), contents);
  const child = spawn(process.execPath, [MAIN, 'check', ...args], { cwd, env: {} });
  child.stdin.on('error', () => {}).end(input);
  const [out, err, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { code, lines: out.split('\n').slice(0, -1), err };
}

describe('hanoi-bot check', () => {
  it('reads standard input, and exits 0 for an optimal list', async () => {
    expect(await check(['--disks', '3'], { input: PERFECT })).toEqual({
      code: 0,
      lines: [
        expect.stringMatching(/^-: Optimal\. .* on C after 7 moves\. Nothing shorter exists\.$/),
      ],
      err: '',
    });
  });

  it('prints a line for each file, whatever is wrong with the others', async () => {
    const files = {
      'large.txt': Buffer.alloc(10 * 2 ** 20 + 1, 'A C\n'),
      'windows.txt': Buffer.from(`\ufeff${PERFECT.replaceAll('\n', '\r\n')}`, 'utf16le'),
      'to-b.txt': towerMoves(3, 'A', 'B', 'C').join('\n'),
      'crash.txt': 'A -> C\nTypeError: `x` is **not** a \\function',
    };
    const args = ['--disks=3', '--goal', 'c', 'missing.txt', 'folder', ...Object.keys(files)];
    const { code, lines } = await check(args, { files });
    expect(code).toBe(1);
    expect(lines).toEqual([
      'missing.txt: Cannot read. There is no such file.',
      expect.stringMatching(/^folder: Cannot read\. This is a folder/),
      expect.stringMatching(/^large\.txt: Cannot read\. .*10 MiB/),
      expect.stringMatching(/^windows\.txt: Optimal\./),
      expect.stringMatching(/^to-b\.txt: Wrong peg\. .* add --goal B\.$/),
      expect.stringContaining('“TypeError: `x` is **not** a \\function” 1 legal move came first.'),
    ]);
  });

  it('keeps names and quotes from steering a terminal, also in JSON', async () => {
    const name = 'a\x1b[2J\n\x9b\u202eb.txt';
    const files = { [name]: 'A -> C\nA -> C \x1b]0;\x07\x9b\b' };
    const [plain, json] = await Promise.all([
      check(['--disks', '3', name], { files }),
      check(['--disks', '3', '--json', name], { files }),
    ]);
    for (const { lines } of [plain, json]) {
      expect(lines).toEqual([expect.not.stringMatching(/[\p{Cc}\p{Bidi_Control}]/u)]);
    }
    expect(JSON.parse(json.lines[0])).toMatchObject({ file: name, passed: false, line: 2 });
  });

  it('names the first wrong line and the bug', async () => {
    const input = 'A C\nA B\nC A\nA C\nB C\nB A\nC B';
    const { lines } = await check(['--disks', '3', '--json'], { input });
    expect(JSON.parse(lines[0])).toMatchObject({
      cause: expect.stringMatching(/line 3.*disk 1 from C to B.*The second call/),
      differsAt: 3,
      bugs: ['second-call-pegs'],
    });
  });

  it('passes no file that sets itself an easier task, and says how it did on that', async () => {
    const stating = (start, goal, moves) => `Start: ${start}\nGoal: ${goal}\n${moves}`;
    const [onA, onC] = ['A: 3 2 1; B: -; C: -', 'A: -; B: -; C: 3 2 1'];
    const files = {
      start: stating('A: 1; B: -; C: 3 2', onC, '1. disk 1 A → C'),
      goal: stating(onA, 'A: 3 2; B: -; C: 1', '1. disk 1 A → C'),
      none: stating(onA, onA, 'A → C\nC → A'),
      spare: stating(
        onA,
        'A: -; B: 3 2 1; C: -',
        towerMoves(3, 'source', 'spare', 'target').join('\n'),
      ),
      whole: stating(onA, onC, PERFECT),
    };
    const [own, ...graded] = await Promise.all([
      check(['--disks', '3', 'start'], { files }),
      ...[[], ['--goal', 'any'], ['--goal', 'C']].map((goal) =>
        check(['--disks', '3', '--json', ...goal, ...Object.keys(files)], { files }),
      ),
    ]);
    expect(own).toMatchObject({
      code: 1,
      lines: [expect.stringMatching(/For its own puzzle: .* after 1 move\. Nothing shorter/)],
    });
    expect(own.lines[0]).not.toMatch(/Optimal/);
    const refused = { verdict: 'Cannot read', passed: false, moves: null };
    for (const { lines } of graded) {
      expect(lines.map((line) => JSON.parse(line))).toMatchObject([
        ...Array(4).fill(refused),
        { file: 'whole', verdict: 'Optimal', passed: true },
      ]);
    }
  });

  it('gives JSON for an autograder, under any rules', async () => {
    const [adjacent, five] = await Promise.all([
      check(['--disks', '1', '--rules', 'adjacent', '--json'], { input: 'A B\nB C' }),
      check(['--disks', '2', '--pegs', '5', '--json', '-'], { input: 'A B\nA E\nB E' }),
    ]);
    expect([adjacent.code, five.code]).toEqual([0, 0]);
    expect(JSON.parse(five.lines[0]).verdict).toBe('Best known');
    expect(JSON.parse(adjacent.lines[0])).toEqual({
      file: '-',
      verdict: 'Optimal',
      cause: expect.stringContaining('2 moves'),
      passed: true,
      moves: 2,
      fewest: 2,
      line: null,
      differsAt: null,
      bugs: [],
    });
  });

  it.concurrent.for([
    ['', '--disks must be'],
    ['--disks 3.5', '--disks must be'],
    ['--disks 3 --pegs 9', '--pegs must be'],
    ['--disks 3 --rules round', '--rules must be'],
    ['--disks 3 --pegs 4 --rules cyclic', '--rules cyclic is for three pegs only'],
    ['--disks 3 --goal D', '--goal must be a letter from B to C'],
    ['--disks 17', '131,071 moves'],
    ['--disks 3 --port 1', "Unknown option '--port'"],
  ])('exits 2 for the call %j', async ([args, cause]) => {
    const child = spawn(process.execPath, [MAIN, 'check', ...args.split(' ').filter(Boolean)], {
      env: {},
    });
    const [err, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    expect(code).toBe(2);
    expect(err).toMatch(new RegExp(`^[^\\n]*${cause}.*\\n\\nhanoi-bot check --disks N`));
  });
});
