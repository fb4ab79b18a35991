// The coach's sentences. They hold no Markdown, since the live board shows them too.
import type { PlannedMove, Reason, SlipCause } from '../game/lesson/coach.js';
import { pegLetter } from '../game/notation.js';
import type { Translator } from '../text/translator.js';

export function hintReason(t: Translator, reason: Reason): string {
  const { disk } = reason;
  switch (reason.kind) {
    case 'home':
      return t('coach-home', { disk, peg: pegLetter(reason.peg) });
    case 'uncovers':
    case 'clears':
      return t(`coach-${reason.kind}`, { disk, ...factsOf(reason.larger) });
    case 'steps-aside':
      return t('coach-steps-aside', { disk, ...factsOf(reason.smaller) });
    case 'no-direct-step': {
      const { from, to } = reason.onward;
      return t('coach-no-direct-step', { disk, via: pegLetter(from), to: pegLetter(to) });
    }
  }
}

export function slipReason(t: Translator, cause: SlipCause): string {
  const { disk } = cause;
  switch (cause.kind) {
    case 'was-home':
    case 'missed-home':
      return t(`coach-${cause.kind}`, { disk, peg: pegLetter(cause.peg) });
    case 'covers':
    case 'blocks':
      return t(`coach-${cause.kind}`, { disk, ...factsOf(cause.larger) });
    case 'detour': {
      const { to, inMoves } = cause.instead;
      return t('coach-detour', { disk, to: pegLetter(to), moves: inMoves });
    }
  }
}

function factsOf({ disk, to, inMoves }: PlannedMove): { other: number; to: string; moves: number } {
  return { other: disk, to: pegLetter(to), moves: inMoves };
}
