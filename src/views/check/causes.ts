// Why a list cannot be read, and the likely bug in one that can.
import type { Bug, Hint, PlainCause, UnreadableCause } from '../../check/report.js';
import { pegLetter } from '../../game/notation.js';
import type { Size } from '../../solver/position.js';
import type { PlainKey, Translator } from '../../text/translator.js';
import { asText } from '../escape.js';
import { lines } from '../parts.js';
import { sentences, sizeText } from '../phrases.js';

const NAME_LENGTH = 20;
const MAX_LISTED = 9;

const CAUSES: Record<PlainCause, PlainKey[]> = {
  empty: ['check-cause-empty', 'check-print-moves'],
  'not-text': ['check-cause-not-text'],
  'no-moves': ['check-cause-no-moves', 'check-print-moves'],
  'source-code': ['check-cause-source-code'],
  drawing: ['check-cause-drawing', 'check-print-moves'],
  states: ['check-cause-states', 'check-print-moves'],
  'stray-line': ['check-cause-stray-line', 'check-print-moves'],
  'board-jump': ['check-cause-board-jump'],
  'contents-as-names': ['check-cause-contents-as-names'],
  'objects-as-names': ['check-cause-objects-as-names'],
  'unknown-names': ['check-cause-unknown-names'],
  'targets-only': ['check-cause-targets-only', 'check-print-moves'],
  supports: ['check-cause-supports', 'check-print-moves'],
  'goal-is-start': ['check-cause-goal-is-start'],
  'other-puzzle': ['check-cause-other-puzzle'],
  'too-long': ['check-cause-too-long'],
  'large-pegs': ['check-cause-large-pegs'],
  'broken-move': ['check-cause-broken-move'],
  'broken-disk': ['check-cause-broken-disk'],
  'cut-short': ['check-cause-cut-short'],
  'heading-or-move': ['check-cause-heading-or-move'],
  'ambiguous-columns': ['check-cause-ambiguous-columns'],
};

/** A program's name for a peg. */
export function pegNameText(name: string): string {
  return asText(name, NAME_LENGTH);
}

export function causeText(t: Translator, cause: UnreadableCause): string {
  switch (cause.kind) {
    case 'unknown-peg':
      return t('check-cause-unknown-peg', { name: pegNameText(cause.name) });
    case 'ambiguous-pegs': {
      const names = t.list(cause.names.slice(0, MAX_LISTED).map(pegNameText));
      return t('check-cause-ambiguous-pegs', { names });
    }
    case 'other-size': {
      const options = { disks: String(cause.disks), pegs: String(cause.pegs) };
      return t('check-cause-other-size', options);
    }
    case 'other-runs':
      return t('check-cause-other-runs', { sizes: t.list(cause.sizes.map(String)) });
    default:
      return sentences(t, ...CAUSES[cause.kind].map((key) => t(key)));
  }
}

export function bugsText(t: Translator, bugs: readonly Bug[]): string | false {
  const [first, ...others] = bugs.map((bug) => t(`check-bug-${bug}`));
  if (first === undefined) return false;
  if (others.length === 0) return sentences(t, t('check-likely-bug'), first);
  return lines(t('check-several-bugs'), ...[first, ...others].map((bug) => `- ${bug}`));
}

export function hintText(t: Translator, hint: Hint, size: Size): string {
  switch (hint.kind) {
    case 'other-size': {
      const [disks, pegs] = [String(hint.disks), String(hint.pegs)];
      return hint.pegs === size.pegs
        ? t('check-hint-other-size', { disks: hint.disks, typed: disks })
        : t('check-hint-other-pegs', { size: sizeText(t, hint), disks, pegs });
    }
    case 'larger-disk':
      return sentences(
        t,
        t('check-hint-larger-disk', { written: String(hint.written), disks: size.disks }),
        t('check-hint-raise-disks'),
      );
    case 'disks-from-zero':
      return t('check-hint-disks-from-zero', { written: String(hint.written), disks: hint.disks });
    case 'other-start':
      return t('check-hint-other-start', { peg: pegLetter(hint.peg), moves: hint.moves });
    default:
      return t(`check-hint-${hint.kind}`);
  }
}
