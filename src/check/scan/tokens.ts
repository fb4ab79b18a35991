import { memoised } from '../collections.js';
import { BLANK, type Gap, gapReader, NOISE, WORD } from './gaps.js';
import { meaningOfWord, UNSPACED_PEG_WORDS } from './vocabulary.js';

export type Kind = 'number' | 'letter' | 'word';

export interface Value {
  readonly kind: Kind;
  readonly written: string;
  /** The same for every way to write it: in lower case, or in plain digits. */
  readonly key: string;
  /** NaN for a name. */
  readonly number: number;
}

/** A value where it stands, with the gap before it. */
export type Token = Readonly<{ value: Value; gap: Gap; start: number; end: number }>;

/** The conventions of one text that decide which of its words are values. */
export interface Habits {
  /** Whether this is pegs run together, as `AC` or `13` may be. */
  readonly isJoined: (word: string) => boolean;
  /** Words in lower case that this text uses as pegs, and the vocabulary does not know. */
  readonly ownNames: ReadonlySet<string>;
}

export interface Scanner {
  tokens(text: string, from?: number): Generator<Token>;
  gap(text: string): Gap;
}

/** In a CSV row, commas separate columns and not thousands. */
const GROUPED = String.raw`(?<![\d,])\d{1,3}(?:,\d{3}){1,9}(?!\d|,\S)`;
/** Lua and spreadsheets write 3 as `3.0`. But `1.0->2` is step 1. */
const WITH_POINT = String.raw`\d{1,9}\.0(?!\d| ?-{1,9}> ?\d(?!\.))`;
const NUMBER = String.raw`${GROUPED}|${WITH_POINT}|(?:(?<=[^\s\d][ (,]|>)-)?\p{Nd}{1,40}`;
/** Letters that belong to a neighbour: `l'anneau`, `3'e`, `it's`, `T1`, `main.c:12`, `I/flutter`. */
const AFFIX = String.raw`[dl]['’](?=\p{L})|(?<=[\p{L}\d]['’])\p{Ll}(?![\p{L}'’])|[DPRSTdprst](?=\d)|(?<=[a-z]{2}\.)[a-z](?=:\d)|[VDIWE](?=/\p{L}{2})`;
const NUMBERED_SPARE = String.raw`(?:[Aa]ux|[Ss]pare|[Tt]e?mp|[Hh]elp|[Mm]id|[Vv]ia|AUX)[a-z]{0,8}_?\d(?!\d)`;
/** The `to` of `toPole` or `to_rod` names a peg, unless it labels one as in `toPole: C`. */
const ROLE = String.raw`(?:[Ff]rom|[Tt]o|[Ww]ith|[Uu]sing|[Vv]ia)(?=(?:_[prts]|[PRTS])(?:eg|ole|od|ower|tack)\b(?!["']? ?[:=]))`;
/** A peg that lost the space after it, as in `from Ato C`. */
const BEFORE_TO = String.raw`[A-HX-Za-c](?=(?:to|nach|naar|vers|hacia|para)(?!\p{Ll}))`;
const TOKEN = new RegExp(
  `${NOISE}|${BLANK}|${AFFIX}|(${NUMBER}|${UNSPACED_PEG_WORDS}|${NUMBERED_SPARE}|(${ROLE})|${BEFORE_TO}|${WORD})`,
  'gu',
);
/** Small Cyrillic and Greek letters are left out: they are prepositions and articles. */
const PEG_LETTER = /^[a-zA-ZА-ЖСΑ-Θأبجد]$/;
const DIGIT = /\p{Nd}/u;

export function scanner({ isJoined, ownNames }: Habits): Scanner {
  const gap = gapReader();
  const valuesIn = memoised((word) =>
    (isJoined(word.normalize('NFKC')) ? [...word] : [word]).flatMap(
      (written) => readValue(written, ownNames) ?? [],
    ),
  );
  function* tokens(text: string, from = 0): Generator<Token> {
    let end = from;
    for (let next = from; ; ) {
      TOKEN.lastIndex = next;
      const match = TOKEN.exec(text);
      if (!match) return;
      next = TOKEN.lastIndex;
      let start = match.index;
      for (const value of match[2] ? [roleValue(match[2])] : valuesIn(match[1] ?? '')) {
        const before = gap(text.slice(end, start));
        end = start + value.written.length;
        yield { value, gap: before, start, end };
        start = end;
      }
    }
  }
  return { tokens, gap };
}

/** The words and numbers of a short text, as written. */
export function wordsIn(text: string): string[] {
  TOKEN.lastIndex = 0;
  return Array.from(text.matchAll(TOKEN)).flatMap((match) => match[1] ?? []);
}

export function nameValue(kind: Kind, written: string, key: string): Value {
  return { kind, written, key, number: Number.NaN };
}

function roleValue(written: string): Value {
  const key = /^from/i.test(written) ? 'source' : /^to/i.test(written) ? 'target' : 'spare';
  return nameValue('word', written, key);
}

function readValue(written: string, ownNames: ReadonlySet<string>): Value | undefined {
  if (/^-?\p{Nd}/u.test(written)) {
    const number = Number(written.replaceAll(',', '').replace(/[^\d.-]/gu, digitValue));
    return { kind: 'number', written, key: String(number), number };
  }
  const plain = written.normalize('NFKC');
  const key = plain.toLowerCase().replace('_', '');
  // A Roman I stands with II and III, so it must be of their kind.
  if (ownNames.has(key) || meaningOfWord(key) !== undefined) return nameValue('word', written, key);
  return PEG_LETTER.test(plain) ? nameValue('letter', written, key) : undefined;
}

/** Unicode keeps every script's digits together, in order from zero. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}
