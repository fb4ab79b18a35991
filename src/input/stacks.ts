import { fail, ok, type Result } from '../game/result.js';
import type { Peg } from '../solver/position.js';
import { halfWidth } from './half-width.js';

/** What was typed for each peg, left to right: its numbers, still as digits and in their order. */
export type TypedStacks = readonly (readonly string[])[];

export type NotationProblem =
  /** No disk is named. */
  | { readonly kind: 'no-disks' }
  /** `text`, at most 20 characters, is not a peg, a disk or a separator, or stands where it cannot. */
  | { readonly kind: 'unexpected'; readonly text: string }
  /** Nothing shows where one peg ends and the next begins, as in `3 2 1` or `3 2 | 1`. */
  | { readonly kind: 'pegs-unclear' }
  /** A peg after D, or a fifth group. */
  | { readonly kind: 'too-many-pegs' }
  /** The same peg is listed twice. */
  | { readonly kind: 'repeated-peg'; readonly peg: Peg };

export const MAX_PEGS = 4;
const PEG_NOUN = /(?<![a-z])(?:peg|rod|tower|pole|stack)[\s_]*(?=[a-h](?![a-z])|\d\s*[:=])/gi;
const NOTHING = /\b(?:empty|none|null|nil|nothing)\b|[–—−_∅]/gi;
/** The bot's own lines begin with one, in any language: `After the move: A: 3 2; …` */
const CAPTION = /^\s*(?:(?:start|goal|position)\s*:|\p{L}[\p{L}\s’'-]{1,40}:(?=\s*A:))/iu;
const SIDE =
  /\b(?:(left)|(middle|cent(?:er|re))|right)(?: (?:peg|rod|tower|pole))?(?=\s*[:=[\d-])/gi;
/** In `A-3` and `3-2-1` a dash is neither a sign nor an empty peg. */
const JOINING_DASH = /(?<=[a-h\d])-(?=\d)/gi;
const STRAY = /\p{L}{2,}|-\d+|\d+\.+\d+|[^a-h\d\s,;:=|/()[\]{}.-]/iu;
const LETTER_LABEL = /([a-h])/i;
const NUMBER_LABEL = /(\d+)\s*[:=]/;
const INNER_BRACKETS = /[[({]([^[\](){}]*)[\])}]/g;

/**
 * Finds the pegs in a typed position: by their labels, else by brackets, else by separators. Where
 * pegs are numbered, `firstNumber` is peg A's.
 */
export function readStacks(
  typed: string,
  firstNumber: number,
): Result<TypedStacks, NotationProblem> {
  const text = withoutDecoration(typed)
    .replace(SIDE, (_, left?: string, middle?: string) => (left ? 'A' : middle ? 'B' : 'C'))
    .replace(JOINING_DASH, ' ');
  const stray = STRAY.exec(text);
  if (stray) return unexpected(stray[0]);
  if (!/\d/.test(text)) return fail({ kind: 'no-disks' });

  const label = [LETTER_LABEL, NUMBER_LABEL].find((pattern) => pattern.test(text));
  if (label) return labelledStacks(text.split(label), firstNumber);

  const groups = groupsIn(text);
  if (groups.length > MAX_PEGS) return fail({ kind: 'too-many-pegs' });
  return groups.length < 3 ? fail({ kind: 'pegs-unclear' }) : ok(groups.map(numbersIn));
}

/** The numbers by which a position labels its pegs, if it does. */
export function numberLabelsIn(typed: string): number[] {
  const parts = withoutDecoration(typed).split(NUMBER_LABEL);
  return parts.filter((_, index) => index % 2 === 1).map(Number);
}

/** Drops what carries no meaning: code marks, quotes, a caption, and the word in `peg A`. */
export function withoutDecoration(typed: string): string {
  return halfWidth(typed)
    .normalize('NFKC')
    .replace(/```\w+\n|[`'"‘’“”*\p{Cf}]/gu, '')
    .replace(CAPTION, '')
    .replace(PEG_NOUN, '')
    .replace(NOTHING, '-')
    .replace(/-*>|=>|→/g, ':')
    .trim();
}

/** `parts` is what precedes the first label, then each label and what follows it. */
function labelledStacks(
  [lead = '', ...parts]: string[],
  firstNumber: number,
): Result<TypedStacks, NotationProblem> {
  if (/\d/.test(lead)) return unexpected(lead);

  const labels = parts.filter((_, index) => index % 2 === 0);
  const stacks: (string[] | undefined)[] = [];
  for (const [index, label] of labels.entries()) {
    const peg = /\d/.test(label) ? Number(label) - firstNumber : Number.parseInt(label, 36) - 10;
    const disks = parts[2 * index + 1] ?? '';
    if (peg < 0 || peg >= MAX_PEGS) return fail({ kind: 'too-many-pegs' });
    if (stacks[peg]) return fail({ kind: 'repeated-peg', peg });
    // In `A: 3 2; 1` the 1 was meant for another peg, and we cannot know which.
    if (/[;|/\])]\D*\d/.test(disks.replace(/^[\s:=|\])]+/, ''))) {
      return fail({ kind: 'pegs-unclear' });
    }
    stacks[peg] = numbersIn(disks);
  }
  return ok(Array.from(stacks, (stack) => stack ?? []));
}

function groupsIn(text: string): string[] {
  const bracketed = Array.from(text.matchAll(INNER_BRACKETS), (match) => match[1] ?? '');
  if (bracketed.length > 1 && !/\d/.test(text.replace(INNER_BRACKETS, ''))) return bracketed;

  const separators = [/\|/, /;/, /\//, /\n/].filter((pattern) => pattern.test(text));
  if (separators.length === 0) return commaGroups(text);

  const groups = text.split(/[|;/]\s*?\n|[|;/\n]/);
  const blank = (group: string | undefined): boolean => group?.trim() === '';
  // `| 3 2 | | 1 |` is framed, and `3 2; -; 1;` has a closing semicolon: neither adds a peg.
  if (groups.length > MAX_PEGS && blank(groups[0]) && blank(groups.at(-1))) {
    return groups.slice(1, -1);
  }
  return groups.length > 3 && text.endsWith(';') ? groups.slice(0, -1) : groups;
}

/** Commas part the pegs only where spaces part the disks, or a peg is left empty. */
function commaGroups(text: string): string[] {
  const groups = text.split(',');
  if (/\d +\d/.test(text)) return groups;
  // `3,2,-,1` may be four pegs, or three with two disks on the first.
  const isAmbiguous = groups.length > 3 && /\d\s*,\s*\d/.test(text);
  return /-|,\s*,/.test(text) && !isAmbiguous ? groups : [text];
}

/** A 0 alone on its peg says that the peg is empty. Among disks it stays, to be refused. */
function numbersIn(text: string): string[] {
  const numbers = text.match(/\d+/g) ?? [];
  return String(numbers) === '0' ? [] : numbers;
}

function unexpected(text: string): Result<never, NotationProblem> {
  return fail({ kind: 'unexpected', text: [...text.trim()].slice(0, 20).join('') });
}
