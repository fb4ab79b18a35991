import { distanceBetween } from '../../solver/distance.js';
import { type DiskMove, type Position, topDisk } from '../../solver/position.js';
import type { Game } from '../game.js';
import { afterMove } from '../rules.js';

/** A move that did not bring the goal nearer. */
export interface Slip {
  /** Counted from 1. */
  readonly number: number;
  readonly move: DiskMove;
  readonly before: Position;
  readonly distanceBefore: number;
  readonly distanceAfter: number;
}

export function slipsOf({ start, goal, moves }: Pick<Game, 'start' | 'goal' | 'moves'>): Slip[] {
  const slips: Slip[] = [];
  let before = start;
  let distanceBefore = distanceBetween(start, goal);
  moves.forEach((move, index) => {
    const after = afterMove(before, move);
    const distanceAfter = distanceBetween(after, goal);
    if (distanceAfter >= distanceBefore) {
      const disk = topDisk(before, move.from) ?? 0;
      slips.push({
        number: index + 1,
        move: { ...move, disk },
        before,
        distanceBefore,
        distanceAfter,
      });
    }
    before = after;
    distanceBefore = distanceAfter;
  });
  return slips;
}

/** A slip costs its own move, and one more for each step that it led away from the goal. */
export function extraMovesOf(slips: readonly Slip[]): number {
  return slips.reduce((sum, slip) => sum + 1 + slip.distanceAfter - slip.distanceBefore, 0);
}
