import { groupsOf, isMost } from '../collections.js';
import { type Habits, wordsIn } from './tokens.js';
import { cueOf } from './vocabulary.js';

/** The words of each line. */
type Lines = readonly (readonly string[])[];

const JOINED_LETTERS = /^(?:(?:[A-H]{2})+|[a-h]{2}|(?:[a-c]{2})+|[XYZ]{2}|[xyz]{2}|[LMR]{2})$/;
const ALSO_A_WORD = /^(?:de|da|be|he|ha|ed|af|ch|cd|gb|cada|face|each|head)$/i;

export function habitsOf(opening: string, pegs: number): Habits {
  const lines = opening.split(/[\r\n]+/).map(wordsIn);
  const words = lines.flat();
  const isJoined = joinedLetters(words, pegs) ?? joinedDigits(lines, pegs) ?? (() => false);
  const ownNames = new Set(namesInColumns(lines, pegs).filter((name) => name.length > 1));
  if (words.includes('II') || words.includes('III')) ownNames.add('i');
  return { isJoined, ownNames };
}

function joinedLetters(words: readonly string[], pegs: number): Habits['isJoined'] | undefined {
  const pairs = words.filter((word) => JOINED_LETTERS.test(word) && !ALSO_A_WORD.test(word));
  const singles = words.filter((word) => /^[b-hB-H]$/.test(word));
  const joined = pairs.join('');
  if (joined.length <= singles.length) return undefined;

  const sameCase = joined === joined.toLowerCase() ? /^[a-z]+$/ : /^[A-Z]+$/;
  const letters = new Set(joined);
  const pegPair = new RegExp(`^[${'abcdefgh'.slice(0, pegs)}]{2}$`, 'i');
  return (word) => {
    if (!sameCase.test(word) || (pegs === 3 && ALSO_A_WORD.test(word))) return false;
    if (word.length > 2) return [...word].every((letter) => letters.has(letter));
    if (pegPair.test(word)) return true;
    // `AX` is a move to a peg that does not exist, and has to be seen as one.
    return [...word].some((letter) => letters.has(letter)) && !cueOf(word);
  };
}

function joinedDigits(lines: Lines, pegs: number): Habits['isJoined'] | undefined {
  const pair = new RegExp(`^[0-${pegs}]{2}$`);
  const isValue = (word: string): boolean => /^(?:\d+|[A-Ha-h])$/.test(word);
  // Prompts and totals have numbers of their own, among more words.
  const numbers = lines.flatMap((line) => {
    const values = line.filter(isValue);
    return 2 * values.length > line.length ? values : [];
  });
  const pairs = numbers.filter((word) => pair.test(word));
  if (2 * pairs.length <= numbers.length) return undefined;

  // Pegs called 10, 11, 12 or 10, 20, 30 are a few numbers at even distances.
  const names = [...new Set(pairs)].map(Number).sort((a, b) => a - b);
  const distances = new Set(names.slice(1).map((name, index) => name - (names[index] ?? 0)));
  if (names.length === pegs && distances.size === 1 && pairs.length % 2 === 0) return undefined;

  // The count of the moves may have two digits too.
  const counts = [pairs.length, pairs.length - 1].map(String);
  return (word) => pair.test(word) || (/^\d\d$/.test(word) && !counts.includes(word));
}

/** Source and target are the two columns that draw on the same few words. */
function namesInColumns(lines: Lines, pegs: number): string[] {
  const short = lines.filter(({ length }) => length >= 2 && length <= 20);
  const [rows = []] = groupsOf(short, ({ length }) => length);
  const columns = (rows[0] ?? [])
    .map((_, index) => rows.map((row) => row[index]?.toLowerCase() ?? ''))
    .map((column) => column.filter((word) => /^\p{L}{2}/u.test(word) && !isGrammar(word)))
    // A prompt or a total may be as long as the moves, but puts only a word or two in a column.
    .filter(({ length }) => length + 1 >= rows.length || isMost(length, rows.length))
    .map((words) => [...new Set(words)])
    .filter((words) => words.length > 1 && words.length <= pegs + 1);
  const sharing = columns.filter((words) =>
    columns.some((other) => other !== words && other.some((word) => words.includes(word))),
  );
  return sharing.length === 2 ? sharing.flat() : [];
}

/** Words like "from" can change with the peg beside them, and must not be taken for its name. */
function isGrammar(word: string): boolean {
  return /^(?:filler|from|to)/.test(cueOf(word) ?? '');
}
