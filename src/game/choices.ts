// What a player chooses when starting a game.
import { hasReachableGoal } from '../solver/distance.js';
import {
  lastPeg,
  type Puzzle,
  type Size,
  samePosition,
  sizeOf,
  towerPeg,
} from '../solver/position.js';
import { isVariant, MAX_VARIANT_DISKS, type Ruled, suitsPegs } from '../solver/rules.js';
import { GAME_DISKS, GAME_PEGS, type Game } from './game.js';
import { type Origin, storedKindOf } from './mode.js';

export interface Choices extends Size {
  readonly start: Origin;
  readonly players: 'me' | 'anyone';
}

export const DEFAULT_CHOICES: Choices = { disks: 3, pegs: 3, start: 'tower', players: 'me' };

export function mostDisks(ruled: Ruled): number {
  return isVariant(ruled) ? MAX_VARIANT_DISKS : GAME_DISKS.max;
}

export function isPlayableSize(size: Size): boolean {
  const { disks, pegs } = size;
  return (
    disks >= GAME_DISKS.min && disks <= mostDisks(size) && pegs <= GAME_PEGS.max && suitsPegs(size)
  );
}

/** Whether a game can be played from this start to this goal. */
export function isPlayablePuzzle(puzzle: Puzzle): boolean {
  const { start, goal } = puzzle;
  return isPlayableSize(sizeOf(start)) && hasReachableGoal(puzzle) && !samePosition(start, goal);
}

/** Whether the goal is the usual one, which ids and the database leave out. */
export function isUsualGoal(goal: Puzzle['goal']): boolean {
  return towerPeg(goal) === lastPeg(goal);
}

/** Whether the game began from `Choices`, and not from a given puzzle. */
export function isFromChoices({ mode }: Game): boolean {
  return mode.kind === 'tower' || mode.kind === 'scramble' || mode.kind === 'co-op';
}

/** The choices that give another game like this one. */
export function choicesOf({ start, mode }: Game): Choices {
  return {
    ...sizeOf(start),
    start: storedKindOf(mode) === 'scramble' ? 'scramble' : 'tower',
    players: mode.kind === 'co-op' ? 'anyone' : 'me',
  };
}

export function oneDiskLarger(game: Game): Choices {
  const choices = choicesOf(game);
  return { ...choices, disks: choices.disks + 1 };
}
