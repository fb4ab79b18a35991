// Moves that ignore the lines: many on one line, or each over several.
import { firstOf, isMost } from '../collections.js';
import { endOfLine, startOfLine } from '../lines.js';
import { MAX_VALUES, type Statement, type Statements, shapeOf } from './statements.js';
import type { Scanner, Token, Value } from './tokens.js';

/** The tokens of the first move, whose kinds and gaps every move repeats. */
type Pattern = readonly Token[];

const SAMPLE_TOKENS = 600;
const MAX_TOKENS_AHEAD = 100;
const PERIODS = [2, 3, 4, 5, 6, 7, 8];
/** A prompt and a call, as in `>>> hanoi(3` or `ghci> hanoi 3`. */
const COMMAND = /^(?:\S*[>$]|\?-|In \[\d+\]:) (?:\w+ = )?\(?[\w./]{3,}(?:\(| [\w.]* ?\d)/;
const COMMAND_LENGTH = 80;
const MAX_COMMANDS = 3;

/** Each repeat of a pattern is one statement. Undefined if no pattern repeats. */
export function byPattern(text: string, scan: Scanner): Statements | undefined {
  const pattern = patternAfterCommands(text, scan);
  const [opening] = pattern;
  if (!opening) return undefined;
  const gaps = [...pattern, opening].map(({ gap }) => gap);
  const valuesOf = (tokens: readonly Token[]): Value[] => tokens.map(({ value }) => value);
  const shape = shapeOf(valuesOf(pattern), gaps);

  /** Tokens that fit no move are given the rest of their line, up to the moves on either side. */
  function stray(tokens: readonly Token[], after: number, before: number): Statement {
    const [first = after, last = before] = [tokens[0]?.start, tokens.at(-1)?.end];
    const [start, end] = [startOfLine(text, first, after), endOfLine(text, last, before)];
    const values = valuesOf(tokens);
    const inner = tokens.slice(1).map(({ gap }) => gap);
    const gaps = [scan.gap(text.slice(start, first)), ...inner, scan.gap(text.slice(last, end))];
    const interrupts = after > 0 && start === after && end === before && before < text.length;
    return { values, gaps, shape: shapeOf(values, gaps), start: first, end, interrupts };
  }

  return function* () {
    const strays: Token[] = [];
    let moveEnd = 0;
    function* flushStrays(before: number): Generator<Statement> {
      if (strays.length > 0) yield stray(strays.splice(0), moveEnd, before);
    }
    function* setAside(token: Token): Generator<Statement> {
      if (token.gap.breaksLine) yield* flushStrays(token.start);
      if (strays.length < MAX_VALUES) strays.push(token);
    }
    function* move(tokens: readonly Token[], first: Token): Generator<Statement> {
      // Unusual words between two moves of one line are the remains of a broken move.
      const follows = moveEnd > 0 && strays.length === 0 && !first.gap.breaksLine;
      const interrupts = follows && first.gap.wording !== gaps[0]?.wording;
      yield* flushStrays(first.start);
      moveEnd = (tokens.at(-1) ?? first).end;
      yield { values: valuesOf(tokens), gaps, shape, start: first.start, end: moveEnd, interrupts };
    }

    for (const { first, match } of matchesOf(pattern, scan.tokens(text))) {
      yield* match ? move(match, first) : setAside(first);
    }
    yield* flushStrays(text.length);
  };
}

/** Each repeat of the pattern as a `match`, and each token outside one as a `first` alone. */
function* matchesOf(
  pattern: Pattern,
  tokens: Iterable<Token>,
): Generator<{ first: Token; match?: Token[] }> {
  const start = pattern[0]?.start ?? 0;
  const window: Token[] = [];
  for (const token of tokens) {
    if (window.push(token) < pattern.length) continue;
    const first = window[0] ?? token;
    if (first.start >= start && fits(pattern, window)) yield { first, match: window.splice(0) };
    else yield { first: window.shift() ?? token };
  }
  for (const first of window) yield { first };
}

/** The arguments of a typed call can look like the first move, so the text after it is preferred. */
function patternAfterCommands(text: string, scan: Scanner): Pattern {
  let pattern = patternOf(() => scan.tokens(text)) ?? [];
  for (let tries = 0; tries < MAX_COMMANDS && pattern[0]; tries++) {
    const start = startOfLine(text, pattern[0].start);
    if (!COMMAND.test(text.slice(start, start + COMMAND_LENGTH))) break;
    pattern = patternOf(() => scan.tokens(text, endOfLine(text, start))) ?? pattern;
  }
  return pattern;
}

function patternOf(tokens: () => Iterable<Token>): Pattern | undefined {
  const sample = firstOf(tokens(), SAMPLE_TOKENS);
  const period = periodOf(sample);
  const windows = sample.map((_, index) => sample.slice(index, index + period));
  const recurs = (index: number): boolean => {
    const later = windows.slice(index + period);
    const copies = later.filter((other) => fits(windows[index] ?? [], other)).length;
    return copies > 0 && 2 * (copies + 1) * period >= sample.length - index;
  };
  const candidates = sample.slice(0, MAX_TOKENS_AHEAD);
  const first = candidates.findIndex((_, at) => !standsAlone(sample, at) && recurs(at));
  const isOneMove = sample.length === period && sample.slice(1).some(({ gap }) => gap.breaksLine);
  if (first < 0) return isOneMove ? sample : undefined;

  // A count or a prompt's answer can pass for the end of a move, but leaves one value over.
  const [own = [], next = []] = windows.slice(first);
  const mayBeCount = (sample[first]?.value.number ?? 0) > 1 && recurs(first + 1);
  const start = mayBeCount && repeats(next, tokens()) >= repeats(own, tokens()) ? first + 1 : first;
  // The gap before a pattern is the one between two moves.
  const gap = sample[start + period]?.gap;
  return windows[start]?.map((token, at) => (at === 0 && gap ? { ...token, gap } : token));
}

/** The number of tokens in a move: the shortest period that fits nearly as well as the best one. */
function periodOf(sample: readonly Token[]): number {
  const counts = PERIODS.map(
    (period) => sample.filter((token, index) => isAlike(token, sample[index - period])).length,
  );
  const period = PERIODS.find((_, index) => isMost(counts[index] ?? 0, Math.max(...counts)));
  return period ?? Math.min(sample.length, 4);
}

function isAlike({ value, gap }: Token, other: Token | undefined): boolean {
  return value.kind === other?.value.kind && gap.signature === other.gap.signature;
}

function fits(pattern: Pattern, window: readonly Token[]): boolean {
  return pattern.every((token, index) =>
    index === 0 ? token.value.kind === window[0]?.value.kind : isAlike(token, window[index]),
  );
}

/** A number on a line of its own, ahead of a line of moves. */
function standsAlone(sample: readonly Token[], index: number): boolean {
  const [token, next] = sample.slice(index, index + 2);
  const endsLine = next?.gap.breaksLine === true && next.gap.signature === '';
  return token?.value.kind === 'number' && (index === 0 || token.gap.breaksLine) && endsLine;
}

/** How often the pattern repeats without a break. */
function repeats(pattern: Pattern, tokens: Iterable<Token>): number {
  const window: Token[] = [];
  let count = 0;
  for (const token of tokens) {
    if (token.start < (pattern[0]?.start ?? 0) || window.push(token) < pattern.length) continue;
    if (!fits(pattern, window.splice(0))) break;
    count++;
  }
  return count;
}
