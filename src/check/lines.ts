import type { Excerpt } from './report.js';

const QUOTE_LENGTH = 200;
const QUOTED_BEFORE = 60;
const VISIBLE = /\S/g;

export function excerptAt(text: string, offset: number): Excerpt {
  let line = 1;
  for (let index = 0; index < offset; index++) {
    if (text[index] === '\n' || (text[index] === '\r' && text[index + 1] !== '\n')) line++;
  }
  const [lineStart, lineEnd] = [startOfLine(text, offset), endOfLine(text, offset)];
  const isShort = lineEnd - lineStart <= QUOTE_LENGTH;
  const start = isShort ? lineStart : Math.max(lineStart, offset - QUOTED_BEFORE);
  const end = Math.min(lineEnd, start + QUOTE_LENGTH);
  // A cut may fall inside a surrogate pair.
  const quote = text.slice(start, end).replace(/\p{Cs}/gu, '');
  return { line, quote: `${start > lineStart ? '…' : ''}${quote}${end < lineEnd ? '…' : ''}` };
}

export function startOfLine(text: string, offset: number, limit = 0): number {
  let start = offset;
  while (start > limit && !isLineBreak(text[start - 1])) start--;
  return start;
}

export function endOfLine(text: string, offset: number, limit = text.length): number {
  let end = offset;
  while (end < limit && !isLineBreak(text[end])) end++;
  return end;
}

/** How many lines of this stretch are not blank. */
export function filledLines(text: string, start: number, end: number): number {
  let count = 0;
  VISIBLE.lastIndex = start;
  while (VISIBLE.lastIndex < end && VISIBLE.test(text) && VISIBLE.lastIndex <= end) {
    count++;
    VISIBLE.lastIndex = endOfLine(text, VISIBLE.lastIndex);
  }
  return count;
}

function isLineBreak(character: string | undefined): boolean {
  return character === '\n' || character === '\r';
}

/** Replaces everything up to the end of this line with spaces, so later offsets stay the same. */
export function blankedTo(text: string, offset: number): string {
  const end = endOfLine(text, offset);
  return text.slice(0, end).replace(/.+/g, (line) => ' '.repeat(line.length)) + text.slice(end);
}

/** Replaces the lines at these offsets with spaces. */
export function withoutLines(text: string, offsets: readonly number[]): string {
  let [result, end] = ['', 0];
  for (const offset of offsets.toSorted((a, b) => a - b)) {
    const start = startOfLine(text, offset, end);
    result += text.slice(end, start);
    end = endOfLine(text, offset);
    result += ' '.repeat(end - start);
  }
  return result + text.slice(end);
}
