// What many views say in the same words.

import { starsFor } from '../game/game.js';
import { pegLetter } from '../game/notation.js';
import { difficultyOn, MAX_DIFFICULTY } from '../game/puzzles/daily.js';
import type { BrokenRule } from '../game/rules.js';
import { HOUR_MS } from '../game/time/calendar.js';
import type { DiskMove, Size } from '../solver/position.js';
import { rulesOf } from '../solver/rules.js';
import type { Translator } from '../text/translator.js';

/** `8 disks, 4 pegs`, and the rules unless they are classic. */
export function sizeText(t: Translator, size: Size): string {
  return t('size', { disks: size.disks, pegs: size.pegs, rules: rulesOf(size) });
}

/** `disk 1 B → C` */
export function diskMoveText(t: Translator, { disk, from, to }: DiskMove): string {
  return t('disk-move', { disk: String(disk), from: pegLetter(from), to: pegLetter(to) });
}

export function ruleText(t: Translator, rule: BrokenRule): string {
  switch (rule.kind) {
    case 'larger-on-smaller':
      return t('rule-larger-on-smaller', rule);
    case 'forbidden-step':
      return t(`rule-${rule.rules}`);
    default:
      return t(`rule-${rule.kind}`, { peg: pegLetter(rule.peg) });
  }
}

/** Whole sentences on one line. Those that are `false` are left out. */
export function sentences(t: Translator, ...all: (string | false)[]): string {
  return all.filter((sentence) => sentence !== false).join(t('sentence-separator'));
}

export function stars(moves: number, fewest: number): string {
  return '⭐'.repeat(starsFor(moves, fewest));
}

/** Discord shows this as "in 3 hours", in each reader's language, and keeps it up to date. */
export function relativeTime(time: number): string {
  return `<t:${Math.ceil(time / 1000)}:R>`;
}

/** Further off than this, a time needs its date. */
const SOON_MS = 12 * HOUR_MS;

/** Discord shows this as "14:30" or "14 March 2031 14:30", in each reader's language and zone. */
export function clockTime(time: number, seenFrom = time): string {
  return `<t:${Math.ceil(time / 1000)}:${time - seenFrom > SOON_MS ? 'f' : 't'}>`;
}

/** The difficulty of a day's puzzle. */
export function difficultyText(t: Translator, day: number): string {
  return t('daily-difficulty', { level: difficultyOn(day), most: MAX_DIFFICULTY });
}
