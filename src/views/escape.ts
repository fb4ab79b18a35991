// What members wrote passes through here before it is shown.
import type { Translator } from '../text/translator.js';

const NAME_LENGTH = 32;
const QUOTE_LENGTH = 220;
const CONTROLS_AND_SPACES = /[\p{Cc}\p{Cs}\s]+/gu;
const DIRECTION_MARKS = /\p{Bidi_Control}/gu;
/** Joiners, fillers, accents with no letter, and the blanks of braille and of music. */
const ONLY_INVISIBLE = /^[\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\s\u2800\ufffc\u{1d159}]*$/u;
const ASCII_PUNCTUATION = /[!-/:-@[-`{-~]/g;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export function nameText(t: Translator, name: string, longest = NAME_LENGTH): string {
  return asText(visibleText(name), longest) || t('nameless-player');
}

/** One line without direction overrides, or nothing if it would look empty. */
export function visibleText(written: string): string {
  const line = oneLine(written);
  return ONLY_INVISIBLE.test(line) ? '' : line;
}

function oneLine(written: string): string {
  return written.replace(DIRECTION_MARKS, '').replace(CONTROLS_AND_SPACES, ' ').trim();
}

/** One line of at most `longest` characters, which markdown leaves as it is. */
export function asText(written: string, longest = QUOTE_LENGTH): string {
  const characters = [...oneLine(written)];
  // Cutting comes first, or it could part a backslash from its character.
  const cut = characters.length > longest ? [...characters.slice(0, longest - 1), '…'] : characters;
  const escaped = cut.join('').replace(ASCII_PUNCTUATION, '\\$&');
  // Without an isolate, Hebrew or Arabic would reverse the order of the numbers beside it.
  return RIGHT_TO_LEFT.test(escaped) ? `\u2068${escaped}\u2069` : escaped;
}
