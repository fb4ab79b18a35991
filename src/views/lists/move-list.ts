// A solution as text: a page of it, or all of it in a file.
import type { APIEmbed } from 'discord-api-types/v10';
import { pegLetter } from '../../game/notation.js';
import type { Message } from '../../protocol/reply.js';
import type { DiskMove, Size, Solution } from '../../solver/position.js';
import type { Translator } from '../../text/translator.js';
import { type Button, button, codeBlock, lines, PHONE_COLUMNS } from '../parts.js';
import { diskMoveText, sizeText } from '../phrases.js';
import type { Page, Target } from './pager.js';

const MOVES_PER_PAGE = 20n;
const DOWNLOAD_MOVES = 100_000n;
const MOVES_PER_PIECE = 500n;
const MARK = '◀';
const LINE_NUMBER_LENGTH = 10;
const LONGEST_MOVE: DiskMove = { disk: 100, from: 0, to: 1 };

export function pageHolding(move: bigint, total: bigint): Page {
  return pageFrom(move - ((move - 1n) % MOVES_PER_PAGE), MOVES_PER_PAGE, total);
}

export function pageText(
  t: Translator,
  solution: Solution,
  page: Page,
  { move, isMarked }: Target,
): string {
  // Long move numbers are shortened, so that even a marked line fits a phone in any language.
  const room = PHONE_COLUMNS - `. ${listedMove(t, LONGEST_MOVE)} ${MARK}`.length;
  const listed = moveLines(
    t,
    solution,
    page,
    numbering(page.last, Math.min(room, LINE_NUMBER_LENGTH)),
  );
  if (isMarked) listed[Number(move - page.first)] += ` ${MARK}`;
  return lines(
    `**${t('list-heading', page)}**`,
    isMarked && t('list-marked', { number: move, mark: MARK }),
    codeBlock(listed),
  );
}

/** For screen readers. */
export function pageWords(t: Translator, solution: Solution, page: Page, target: Target): string {
  const said = [`**${t('list-heading', page)}**`];
  for (let number = page.first; number <= page.last; number++) {
    const { disk, from, to } = solution.moveAt(number);
    const key =
      target.isMarked && number === target.move ? 'list-sentence-marked' : 'list-sentence';
    said.push(t(key, { number, disk, from: pegLetter(from), to: pegLetter(to) }));
  }
  return lines(...said);
}

export function isDownloadable(moves: bigint): boolean {
  return moves <= DOWNLOAD_MOVES;
}

export function downloadButton(t: Translator, solution: Solution, id: string): Button | false {
  return isDownloadable(solution.length) && button(t('list-download-button'), id);
}

/** A footer that says why there is no Download, if there is none. */
export function downloadLimit(t: Translator, solution: Solution): Pick<APIEmbed, 'footer'> {
  if (isDownloadable(solution.length)) return {};
  return { footer: { text: t('list-download-limit', { most: DOWNLOAD_MOVES }) } };
}

/** In the file, the lines of `preface` follow the title. */
export function downloadView(
  t: Translator,
  solution: Solution,
  size: Size,
  name: string,
  preface: readonly string[] = [],
): Message {
  const title = t('list-file-title', { size: sizeText(t, size), moves: solution.length });
  return {
    content: title,
    attachment: {
      name,
      content: { kind: 'text', pieces: piecesOf(t, solution, lines(title, ...preface)) },
    },
  };
}

function* piecesOf(t: Translator, solution: Solution, heading: string): Generator<string> {
  const total = solution.length;
  const numberText = numbering(total, LINE_NUMBER_LENGTH);
  yield `${heading}\n\n`;
  for (let first = 1n; first <= total; first += MOVES_PER_PIECE) {
    const piece = pageFrom(first, MOVES_PER_PIECE, total);
    yield `${moveLines(t, solution, piece, numberText).join('\n')}\n`;
  }
}

function pageFrom(first: bigint, length: bigint, total: bigint): Page {
  const last = first + length - 1n;
  return { first, last: last < total ? last : total, total };
}

function moveLines(
  t: Translator,
  solution: Solution,
  { first, last }: Page,
  numberText: (number: bigint) => string,
): string[] {
  const listed: string[] = [];
  for (let number = first; number <= last; number++) {
    listed.push(`${numberText(number)}. ${listedMove(t, solution.moveAt(number))}`);
  }
  return listed;
}

/** Writes the numbers up to `largest` at one width: in full, or else their last digits after `…`. */
function numbering(largest: bigint, longest: number): (number: bigint) => string {
  const digits = String(largest).length;
  if (digits <= longest) return (number) => String(number).padStart(digits);
  const modulus = 10n ** BigInt(longest - 1);
  return (number) => `…${String(number % modulus).padStart(longest - 1, '0')}`;
}

/** A cache for each language: a list repeats a few moves, and formatting is its main cost. */
const wordedMoves = new WeakMap<Translator, Map<number, string>>();

function listedMove(t: Translator, move: DiskMove): string {
  const worded = wordedMoves.get(t) ?? new Map<number, string>();
  const key = 100 * move.disk + 10 * move.from + move.to;
  const known = worded.get(key);
  if (known) return known;
  const text = diskMoveText(t, move);
  wordedMoves.set(t, worded.set(key, text));
  return text;
}
