// `hanoi-bot check`: the verdicts of /hanoi check, for a folder of files or an autograder.
import { createReadStream } from 'node:fs';
import { parseArgs } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { type Bug, checkMoveList, type Judgement, type Report, type Task } from '../check/check.js';
import { isTooLong, LIST_BYTES, readTask } from '../check/limits.js';
import { fail, ok, type Result } from '../game/result.js';
import { towerPeg } from '../solver/position.js';
import { RULES, suitsPegs } from '../solver/rules.js';
import { english } from '../text/translator.js';
import { taskProblemView } from '../views/check/asking.js';
import { findingsText, verdictText } from '../views/check/findings.js';
import { LIST_DISKS } from '../views/lists/moves.js';

const USAGE = `hanoi-bot check --disks N [--pegs P] [--goal G] [--rules R] [--json] [FILE…]

Checks what Tower of Hanoi programs printed, and prints a line for each file. Without a file, or
for "-", it reads standard input.

  --disks N   The number of disks
  --pegs P    3 to 8 (default 3)
  --goal G    The peg on which the tower must end (default: any other peg)
  --rules R   classic (default), cyclic or adjacent
  --json      A JSON object on each line

Exits 0 if every verdict is Optimal or Best known, 1 if not, and 2 for a wrong call.`;

const OPTIONS = {
  disks: { type: 'string' },
  pegs: { type: 'string', default: '3' },
  goal: { type: 'string' },
  rules: { type: 'string', default: 'classic' },
  json: { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h' },
} as const;

const STANDARD_INPUT = '-';
const CANNOT_READ = 'Cannot read';
const OWN_PUZZLE =
  'This list states its own start and goal, so it does not pass as a solution for the whole tower. For its own puzzle:';
const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder. Name the files in it.',
  EACCES: 'You have no permission to read this file.',
};

type Call = 'help' | { readonly task: Task; readonly files: string[]; readonly json: boolean };

/** A line of `--json`. Its fields are public interface. */
interface Outcome {
  readonly file: string;
  readonly verdict: string;
  readonly cause: string;
  readonly passed: boolean;
  readonly moves: number | null;
  readonly fewest: number | null;
  readonly line: number | null;
  readonly differsAt: number | null;
  readonly bugs: readonly Bug[];
}

/** Gives the exit code. */
export async function runCheck(args: string[]): Promise<number> {
  const call = readCall(args);
  if (!call.ok) {
    await print(process.stderr, `${printable(call.problem)}\n\n${USAGE}`);
    return 2;
  }
  if (call.value === 'help') {
    await print(process.stdout, USAGE);
    return 0;
  }

  const { task, files, json } = call.value;
  let allPassed = true;
  for (const file of files) {
    const text = await readList(file);
    const outcome = text.ok
      ? outcomeOf(file, checkMoveList(text.value, task), task)
      : unread(file, text.problem);
    allPassed &&= outcome.passed;
    const line = json ? JSON.stringify(outcome) : `${file}: ${outcome.verdict}. ${outcome.cause}`;
    await print(process.stdout, printable(line));
  }
  return allPassed ? 0 : 1;
}

function readCall(args: string[]): Result<Call, string> {
  let parsed: ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>>;
  try {
    parsed = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    return fail(`${(error as Error).message.split(/\.\s/)[0]}.`);
  }
  const { values, positionals } = parsed;
  if (values.help) return ok('help');

  const disks = readWhole(values.disks, 1, LIST_DISKS);
  const pegs = readWhole(values.pegs, 3, 8);
  const rules = RULES.find((known) => known === values.rules.toLowerCase());
  if (!disks) return fail(`--disks must be a number from 1 to ${LIST_DISKS}.`);
  if (!pegs) return fail('--pegs must be a number from 3 to 8.');
  if (!rules) return fail(`--rules must be one of ${RULES.join(', ')}.`);
  const size = { disks, pegs, rules };
  const task =
    isTooLong(size) && suitsPegs(size) ? fail('too-long' as const) : readTask(size, values.goal);
  if (!task.ok) return fail(plain(taskProblemView(english, task.problem, size).content ?? ''));
  const files = positionals.length > 0 ? positionals : [STANDARD_INPUT];
  return ok({ task: task.value, files, json: values.json });
}

function readWhole(typed: string | undefined, min: number, max: number): number | undefined {
  const digits = typed?.normalize('NFKC').trim() ?? '';
  return /^\d+$/.test(digits) && Number(digits) >= min && Number(digits) <= max
    ? Number(digits)
    : undefined;
}

/** Stops at the limit, since a looping program may be piped in. */
async function readList(file: string): Promise<Result<string, string>> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of file === STANDARD_INPUT ? process.stdin : createReadStream(file)) {
      length += chunk.length;
      if (length > LIST_BYTES)
        return fail(`The output is over the limit of ${LIST_BYTES / 2 ** 20} MiB.`);
      chunks.push(chunk);
    }
  } catch (error) {
    const { code = 'unknown' } = error as NodeJS.ErrnoException;
    return fail(FILE_PROBLEMS[code] ?? `The file could not be read (${code}).`);
  }
  return ok(legacyHookDecode(Buffer.concat(chunks)));
}

function outcomeOf(file: string, report: Report, task: Task): Outcome {
  const { verdict } = report;
  const judged =
    verdict === 'crashed' ? report.before : verdict === 'unreadable' ? undefined : report;
  const cause = plain(findingsText(english, report, task));
  if (judged && setsOwnTask(judged)) return unread(file, `${OWN_PUZZLE} ${cause}`);
  return {
    file,
    verdict: verdict === 'unreadable' ? CANNOT_READ : verdictText(english, verdict, task),
    cause,
    passed: verdict === 'optimal',
    moves: judged?.reading.moves ?? null,
    fewest: judged ? Number(judged.fewest) : null,
    line: 'line' in report ? report.line : (report.difference?.line ?? null),
    differsAt: judged?.difference?.line ?? null,
    bugs: verdict === 'unreadable' ? [] : report.bugs,
  };
}

/** The flags ask for a whole tower, and a graded file must not choose an easier start or goal. */
function setsOwnTask({ start, goal, isByRole }: Judgement): boolean {
  if (typeof goal === 'number') return false;
  const [from, to] = [start, goal].map(towerPeg);
  // Names such as `target` fix the goal, and the stated one may be another.
  return from === undefined || to === undefined || from === to || isByRole;
}

function unread(file: string, cause: string): Outcome {
  const nothing = { moves: null, fewest: null, line: null, differsAt: null, bugs: [] };
  return { file, verdict: CANNOT_READ, cause, passed: false, ...nothing };
}

/** Discord's wording on one line, with flags for options. The list's own text is escaped in it. */
function plain(markdown: string): string {
  return markdown
    .replace(/^> (.*)$/gm, '“$1”')
    .replace(
      /`(disks|pegs|goal|rules)(?::(\w+))?`/g,
      (_, name, value) => `--${name}${value ? ` ${value}` : ''}`,
    )
    .replace(/\\(.)|\*\*|[`\u2068\u2069]/g, '$1')
    .replaceAll('\n', ' ');
}

/** A file's name must not steer the terminal or forge a line. JSON reads the escapes back. */
function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Waits until it is written, as the process exits at once. A reader such as `head` may be gone. */
function print(stream: NodeJS.WriteStream, line: string): Promise<unknown> {
  return new Promise((resolve) => {
    if (stream.listenerCount('error') === 0) stream.on('error', resolve);
    stream.write(`${line}\n`, resolve);
  });
}
