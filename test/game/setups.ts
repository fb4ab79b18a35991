import type { Setup } from '../../src/game/game.js';
import { attemptClosesAt, UTC_CALENDAR } from '../../src/game/time/days.js';
import { towardsTower, tower } from '../../src/solver/position.js';

export interface Sketch extends Partial<Omit<Setup, 'mode'>> {
  readonly kind?: 'tower' | 'scramble' | 'custom' | 'daily' | 'daily-practice';
  readonly day?: number;
  readonly players?: 'me' | 'anyone';
}

/** A public solo game of three disks, but for what the sketch says. */
export function setupOf({
  kind = 'tower',
  day = 0,
  players = 'me',
  start = tower({ disks: 3, pegs: 3 }),
  ...rest
}: Sketch = {}): Setup {
  const isDaily = kind === 'daily' || kind === 'daily-practice';
  const casual = players === 'me' ? { kind } : { kind: 'co-op', origin: kind, locale: null };
  const counted = kind === 'daily' && { closesAt: attemptClosesAt(day, UTC_CALENDAR) };
  return {
    mode: isDaily ? { kind, day, ...counted } : casual,
    ...towardsTower(start),
    placeId: '10',
    isPrivate: false,
    ...rest,
  };
}

/** `AC` is a move, `A` the button of a peg, and any other word a control. */
export function actionOf(word: string) {
  const [from, to] = [...word].map((letter) => 'ABCD'.indexOf(letter));
  if (from === -1) return { kind: word };
  return to === undefined ? { kind: 'peg', peg: from } : { kind: 'move', move: { from, to } };
}
