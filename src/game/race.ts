import { type Puzzle, type Size, towerPeg } from '../solver/position.js';
import { isVariant, type Ruled } from '../solver/rules.js';
import type { Score } from './scores/ranking.js';

export const MAX_RACERS = 500;
export const MAX_OPEN_RACES_PER_MEMBER = 5;
export const RACE_MINUTES = { min: 1, max: 1440 } as const;

export const RACE_ORIGINS = ['scramble', 'tower', 'puzzle'] as const;
/** Only a `puzzle` has a goal of its own. */
export type RaceOrigin = (typeof RACE_ORIGINS)[number];

export interface Race extends Puzzle {
  readonly id: string;
  readonly placeId: string;
  /** The card keeps the language of whoever began it. */
  readonly locale: string;
  readonly createdAt: number;
  readonly closesAt: number;
}

export interface Racer {
  readonly playerId: string;
  readonly name: string;
}

export interface RaceStandings {
  readonly race: Race;
  /** All who have joined, also those who gave up. */
  readonly racers: number;
  /** By moves, and then by time. */
  readonly finishers: readonly (Racer & Omit<Score, 'fewest'> & { readonly dragged: boolean })[];
  /** Those who are still playing, in the order in which they joined. */
  readonly racing: readonly Racer[];
}

export type NotCreated =
  | { readonly kind: 'race-too-many'; readonly retryAt: number }
  | { readonly kind: 'race-rematch-running'; readonly race: Race };

/** `own` are the member's open races, the first to close first. A race has one open rematch at a time. */
export function whyNotCreated(own: readonly Race[], openRematch?: Race): NotCreated | undefined {
  if (openRematch) return { kind: 'race-rematch-running', race: openRematch };
  const [first] = own;
  if (!first || own.length < MAX_OPEN_RACES_PER_MEMBER) return undefined;
  return { kind: 'race-too-many', retryAt: first.closesAt };
}

/** The variants take many more moves for each disk. */
export function defaultRaceSize(ruled: Ruled): Size {
  return isVariant(ruled) ? { disks: 3, pegs: 3 } : { disks: 6, pegs: 4 };
}

export function isOpen({ closesAt }: Pick<Race, 'closesAt'>, at: number): boolean {
  return at < closesAt;
}

export function originOfRace({ start, goal }: Race): RaceOrigin {
  if (towerPeg(goal) === undefined) return 'puzzle';
  return towerPeg(start) === undefined ? 'scramble' : 'tower';
}
