import { type Position, type Size, towerPeg } from '../solver/position.js';
import { isVariant, type Ruled } from '../solver/rules.js';
import type { Score } from './ranking.js';

export const RACERS_A_RACE = 500;
export const OPEN_RACES_A_MEMBER = 5;
export const RACE_MINUTES = { min: 1, max: 1440 } as const;

export interface Race {
  readonly id: string;
  readonly placeId: string;
  /** The card keeps the language of whoever began it. */
  readonly locale: string;
  readonly start: Position;
  readonly createdAt: number;
  readonly closesAt: number;
}

export interface RaceStandings {
  readonly race: Race;
  /** All who have joined, also those who gave up. */
  readonly racers: number;
  /** By moves, and then by time. */
  readonly finishers: readonly (Omit<Score, 'fewest'> & {
    readonly name: string;
    readonly dragged: boolean;
  })[];
  /** The names of those who are still playing, as they joined. */
  readonly racing: readonly string[];
}

/** The variants take many more moves for each disk. */
export function usualRaceSize(ruled: Ruled): Size {
  return isVariant(ruled) ? { disks: 3, pegs: 3 } : { disks: 6, pegs: 4 };
}

export function isOpen({ closesAt }: Pick<Race, 'closesAt'>, at: number): boolean {
  return at < closesAt;
}

export function originOfRace({ start }: Race): 'tower' | 'scramble' {
  return towerPeg(start) === undefined ? 'scramble' : 'tower';
}
