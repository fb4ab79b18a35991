import { memoised } from '../collections.js';
import { type Cue, type Cues, cueOf, UNSPACED, UNSPACED_CUES } from './vocabulary.js';

export interface Gap {
  /** Its words and arrows in lower case. Words for a direction are replaced by their cue. */
  readonly words: readonly string[];
  readonly cues: Cues;
  /** The words run together, so that spacing and wrapping make no difference. */
  readonly wording: string;
  /** Its punctuation, without quotes. */
  readonly marks: string;
  readonly signature: string;
  readonly breaksLine: boolean;
  /** Whether it joins the next value to a name, as in `app-1`, or to a value, as in `10:15`. */
  readonly glue: 'word' | 'value' | undefined;
}

type Word = Readonly<{ text: string; cue: Cue | undefined }>;

/** Neither values nor words: colour codes, times, paths, printed escapes, the indexes of R and PHP. */
export const NOISE = [
  String.raw`\x1b\[[\d;?]{0,20}[A-Za-z]`,
  String.raw`\d{4}[-/]\d\d[-/]\d\dT?`,
  String.raw`\d\d?:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?`,
  String.raw`\d{1,9}(?:\.\d{1,9})?(?: ?[mµun])?s\b`,
  String.raw`\d{1,9}\.\d{2,20}(?:e-?\d{1,3})?`,
  String.raw`[A-Z]:\\[^\s>]{0,200}>?`,
  String.raw`\\[nrt]`,
  String.raw`\(s\)`,
  String.raw`\[\d{1,9}\](?= "| =>)`,
].join('|');

/** What a program prints for a value that it lacks, or never filled in. */
export const BLANK = [
  String.raw`%\d?l{0,2}[cdisuv](?!\p{L})`,
  String.raw`\$?\{[a-z_]{0,20}\}`,
  String.raw`\$[a-z_]{1,20}(?![\w$])`,
  String.raw`(?:undefined|None|null|NULL|nil|NaN|nan|object Object)\b`,
].join('|');

/** A capital starts a new word, as in `fromPeg` and `TowerA`. */
export const WORD = String.raw`\p{Lu}?\p{Ll}[\p{Ll}\p{M}]{0,40}|\p{Lu}{1,40}(?![\p{Ll}])|(?:(?![${UNSPACED}])[\p{L}\p{M}]){1,40}`;

const ARROW = '<?[-=–—─~]{1,20} ?>{1,3}|[→⇒⟶⟹➔➜➝➞➡↦⇨⮕►▶»]|^ *>{1,3}(?= |$)';
const BACK_ARROW = '<{1,3}[-=–—─~]{1,20}|[←⇐⟵⬅⇦◄◀]|^ *<{1,3} *$';
const PIECE = new RegExp(
  String.raw`${NOISE}|(${ARROW})|(${BACK_ARROW})|(${BLANK})|(${UNSPACED_CUES}|[${UNSPACED}]|${WORD})|([^\s'"‘’“”\x60\p{C}])`,
  'gu',
);
const NAME_END = /[a-z]{2}(?:\)|\.[a-z])?[-_:.]?$/i;
const LABEL = /^(?:disk|step|move|peg|from|to)/;
/** Only the ends of a long gap can bear on a value. */
const KEPT_AT_EACH_END = 120;

export function gapReader(): (text: string) => Gap {
  const read = memoised(readGap);
  return (text) =>
    text.length <= 2 * KEPT_AT_EACH_END
      ? read(text)
      : read(`${text.slice(0, KEPT_AT_EACH_END)}\n${text.slice(-KEPT_AT_EACH_END)}`);
}

function readGap(text: string): Gap {
  const words: string[] = [];
  const cues: (Cue | undefined)[] = [];
  let marks = '';
  const plain = text.normalize('NFKC');
  // Turkish writes "to 3" as 3'e. Elsewhere, `e` and `a` are other words.
  const startsWithSuffix = /^['’][ae](?!\p{L})/u.test(text);
  for (let piece = PIECE.exec(plain); piece; piece = PIECE.exec(plain)) {
    marks += piece[5] ?? '';
    const word = symbolIn(piece, cues.at(-1)) ?? wordIn(piece, startsWithSuffix && !words[0]);
    if (!word) continue;
    words.push(word.text);
    cues.push(word.cue);
  }
  const wording = words.join('');
  // In `AC AB`, only the spaces show the pairs, so an empty gap differs from a space.
  const signature = text === '' ? '+' : wording + marks;
  const glue = glueOf(plain, cues);
  return { words, cues, wording, marks, signature, glue, breaksLine: /[\r\n]/.test(text) };
}

/** An arrow, or a placeholder such as `None` or the question mark in `disk ?`. */
function symbolIn(piece: RegExpExecArray, previous: Cue | undefined): Word | undefined {
  const [, arrow, backArrow, blank, , mark = ''] = piece;
  if (arrow) return { text: '→', cue: 'arrow' };
  if (backArrow) return { text: '←', cue: 'back-arrow' };
  const isBlank = blank || (previous === 'disk' && /[?\ufffd]/.test(mark));
  return isBlank ? { text: '∅', cue: 'blank' } : undefined;
}

function wordIn([, , , , written]: RegExpExecArray, isSuffix: boolean): Word | undefined {
  if (!written || /^\p{M}/u.test(written)) return undefined;
  const text = written.toLowerCase();
  const cue = isSuffix ? 'to-after' : cueOf(text);
  if (cue === 'filler') return undefined;
  return { text: cue && /^(?:from|to)/.test(cue) ? cue : text, cue };
}

function glueOf(text: string, cues: Cues): Gap['glue'] {
  if (NAME_END.test(text) && !LABEL.test(cues.at(-1) ?? '')) return 'word';
  return /^[-:./]$/.test(text) ? 'value' : undefined;
}
