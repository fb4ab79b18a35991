// The calls in progress at a move, and why that move is made.
import { moveText, pegLetter } from '../../game/notation.js';
import type { Size } from '../../solver/position.js';
import { allowsStep } from '../../solver/rules.js';
import { type Call, phasesOf, rootCall } from '../../solver/tower.js';
import type { Translator } from '../../text/translator.js';
import { PHONE_COLUMNS } from '../parts.js';

/** Discord trims empty lines from the end of a code block. */
const BLANK_LINE = '\u200b';
/** Two no-break spaces are about as wide. */
const ONE_CHARACTER = '\u00a0\u00a0';
const PHASES = ['explain-phase-park', 'explain-phase-carry', 'explain-phase-restack'] as const;

/** The move is one of the phases of the call above it. `stack` is outermost first. */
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

/** Padded to about the length of the longest reason, so that it wraps alike at every step. */
export function steadyReasonFor(t: Translator, stack: readonly Call[]): string {
  const reason = reasonFor(t, stack);
  const longest = t('explain-crosses', {
    count: 2,
    smallest: 1,
    largest: 2,
    peg: 'B',
    disk: 3,
    to: 'C',
  });
  return reason + ONE_CHARACTER.repeat(Math.max(0, longest.length - reason.length));
}

/** The three phases of a four-peg solution, with the one that holds this move marked. */
export function phaseLines(t: Translator, size: Size, number: bigint): string[] {
  return phasesOf(rootCall(size)).map((call, index) => {
    const details = { ...disksOf(call), move: moveText(call), pegs: call.spares.length + 2 };
    const phase = t(PHASES[index] ?? PHASES[0], details);
    if (number > call.last) return `✓ ${t('explain-phase-done', { phase })}`;
    return number < call.first
      ? `· ${t('explain-phase-later', { phase })}`
      : `**▸ ${t('explain-phase-now', { phase })}**`;
  });
}

/** Padded to the deepest stack of the solution, so that the buttons stay where they are. */
export function stackLines(t: Translator, stack: readonly Call[], size: Size): string[] {
  const drawn = stack.map((call, depth) => {
    const text = isMove(call)
      ? t('explain-call-move', { disk: call.largest, ...pegsOf(call) })
      : callText(t, call);
    // The deepest calls of a tall tower stop moving right, or they would wrap on a phone.
    return text.padStart(Math.min(depth + text.length, PHONE_COLUMNS));
  });
  return Array.from({ length: depthOf(rootCall(size)) }, (_, depth) => drawn[depth] ?? BLANK_LINE);
}

/** For screen readers. The last call is the move, which has been told. */
export function stackSentences(t: Translator, stack: readonly Call[]): string[] {
  return stack
    .filter((call) => !isMove(call))
    .map((call) =>
      t('explain-call-words', {
        ...disksOf(call),
        ...pegsOf(call),
        spares: t.list(call.spares.map(pegLetter)),
      }),
    );
}

export function callText(t: Translator, call: Call): string {
  const spares = call.spares.map(pegLetter).join(' ');
  return t('explain-call', { count: disksOf(call).count, ...pegsOf(call), spares });
}

export function disksOf({
  smallest,
  largest,
}: Call): Record<'smallest' | 'largest' | 'count', number> {
  return { smallest, largest, count: largest - smallest + 1 };
}

export function pegsOf({ from, to }: Call): Record<'from' | 'to', string> {
  return { from: pegLetter(from), to: pegLetter(to) };
}

function isMove({ first, last }: Call): boolean {
  return first === last;
}

/** No later phase goes deeper than the first two. */
function depthOf(call: Call): number {
  return 1 + Math.max(0, ...phasesOf(call).slice(0, 2).map(depthOf));
}
