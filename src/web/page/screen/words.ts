// The board in words.
import { pegLetter } from '../../../game/notation.js';
import type { BrokenRule } from '../../../game/rules.js';
import { type Position, stacksOf } from '../../../solver/position.js';
import { byId } from '../dom.js';
import { listText, t } from '../text.js';

/** For screen readers only. */
export function announce(text: string): void {
  byId('announcer').textContent = text;
}

export function pegNames(position: Position): string[] {
  return stacksOf(position).map((stack, index) => {
    const peg = pegLetter(index);
    if (stack.length === 0) return t('rule-empty-peg', { peg });
    return t('page-peg-holds', { peg, disks: listText(stack) });
  });
}

/** The board itself lets no other rule be broken. */
export function brokenRuleText(rule: BrokenRule): string {
  if (rule.kind === 'larger-on-smaller') return t('rule-larger-on-smaller', rule);
  return rule.kind === 'forbidden-step' ? t(`status-${rule.rules}`) : '';
}
