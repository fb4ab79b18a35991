import { diskCount } from '../../game/lesson/calls.js';
import { pegLetter } from '../../game/notation.js';
import type { Move } from '../../solver/position.js';
import { allowsStep } from '../../solver/rules.js';
import { type Call, phasesOf } from '../../solver/tower.js';
import type { Translator } from '../../text/translator.js';

/** Why a move is made. `stack` is outermost first, and ends with the move. */
export function reasonFor(t: Translator, stack: readonly Call[]): string {
  const [own, caller] = stack.toReversed();
  if (!own || !caller) return t('explain-single-disk');

  const move = { disk: own.largest, ...pegsOf(own) };
  const isLargest = own.largest === caller.largest;
  if (isLargest && !allowsStep(caller, caller.from, caller.to)) {
    return own.to === caller.to
      ? t('explain-second-step', { ...move, start: pegLetter(caller.from) })
      : t('explain-first-step', { ...move, goal: pegLetter(caller.to) });
  }

  const phases = phasesOf(caller);
  const index = phases.findIndex(({ first }) => first === own.first);
  const [before = own, after] = [phases[index - 1], phases[index + 1]];
  const about = (other: Call) => ({ ...move, ...disksOf(other), peg: pegLetter(other.to) });
  if (isLargest) return t('explain-crosses', about(before));
  return after ? t('explain-steps-aside', about(after)) : t('explain-goes-back', about(before));
}

/** A message's arguments for some disks. */
export function disksOf(
  disks: Pick<Call, 'smallest' | 'largest'>,
): Record<'smallest' | 'largest' | 'count', number> {
  return { smallest: disks.smallest, largest: disks.largest, count: diskCount(disks) };
}

/** A message's arguments for two pegs. */
export function pegsOf({ from, to }: Move): Record<'from' | 'to', string> {
  return { from: pegLetter(from), to: pegLetter(to) };
}
