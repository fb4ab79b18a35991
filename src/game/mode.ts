import { endOfDayEverywhere } from './time/days.js';

/** Who plays a game, and what it counts for. */
export type Mode =
  /** Games for one player. A `custom` one begins from a position that they chose. */
  | { readonly kind: 'tower' | 'scramble' | 'custom' }
  /** A co-op game keeps its starter's language. */
  | { readonly kind: 'co-op'; readonly origin: Origin; readonly locale: string | null }
  /** A puzzle that counts for the player's rating, and any further try at one. */
  | { readonly kind: 'puzzle' | 'puzzle-practice' }
  | { readonly kind: 'daily'; readonly day: number; readonly closesAt: number }
  | { readonly kind: 'daily-practice'; readonly day: number }
  | { readonly kind: 'race'; readonly raceId: string; readonly closesAt: number };

/** How a start is chosen: the full tower, or a random position. */
export type Origin = 'tower' | 'scramble';

/** The actions other than a move. */
export const CONTROLS = ['undo', 'hint', 'restart', 'give-up'] as const;
export type Control = (typeof CONTROLS)[number];

export type UnrankedReason = 'practice' | 'rated' | 'co-op' | 'scramble';

interface Traits {
  /** Whether this is the player's only attempt, so that every control asks first. */
  readonly isCounted: boolean;
  /** `ranked`, or why a win never enters a leaderboard of moves and times. */
  readonly ranking: 'ranked' | UnrankedReason;
  readonly controls: readonly Control[];
  /** Whether a slip or a hint ends the game as a miss. */
  readonly mustBePerfect: boolean;
  /** Whether only its player may see the board and the review. */
  readonly isAlwaysPrivate: boolean;
  readonly clockStarts: 'first-move' | 'first-board' | 'never';
}

const CASUAL = {
  isCounted: false,
  controls: CONTROLS,
  mustBePerfect: false,
  isAlwaysPrivate: false,
  clockStarts: 'first-move',
} as const;

const COMPETITION: Traits = {
  isCounted: true,
  ranking: 'ranked',
  controls: ['give-up'],
  mustBePerfect: false,
  isAlwaysPrivate: true,
  clockStarts: 'first-board',
};

const TRAITS: Record<Mode['kind'], Traits> = {
  tower: { ...CASUAL, ranking: 'ranked' },
  scramble: { ...CASUAL, ranking: 'scramble' },
  custom: { ...CASUAL, ranking: 'practice' },
  'co-op': { ...CASUAL, ranking: 'co-op' },
  puzzle: {
    isCounted: true,
    ranking: 'rated',
    controls: ['hint', 'give-up'],
    mustBePerfect: true,
    isAlwaysPrivate: true,
    clockStarts: 'never',
  },
  'puzzle-practice': {
    ...CASUAL,
    ranking: 'practice',
    isAlwaysPrivate: true,
    clockStarts: 'never',
  },
  daily: COMPETITION,
  'daily-practice': { ...CASUAL, ranking: 'practice', isAlwaysPrivate: true },
  race: COMPETITION,
};

export function traitsOf({ kind }: Mode): Traits {
  return TRAITS[kind];
}

/** When others stop competing on this game's puzzle. Nothing if they never did. */
export function competitionEnd(mode: Mode): number | undefined {
  if (mode.kind === 'race') return mode.closesAt;
  return 'day' in mode ? endOfDayEverywhere(mode.day) : undefined;
}

/** When a counted attempt stops counting. */
export function countsUntil(mode: Mode): number | undefined {
  return 'closesAt' in mode ? mode.closesAt : undefined;
}

/** The mode in which an attempt plays on once it no longer counts. */
export function practiceOf(mode: Mode): Mode {
  return 'day' in mode ? { kind: 'daily-practice', day: mode.day } : { kind: 'custom' };
}

export function isPuzzle({ kind }: Mode): boolean {
  return kind === 'puzzle' || kind === 'puzzle-practice';
}

/** The day of the daily puzzle, if that is what is played. */
export function dailyDayOf(mode: Mode): number | undefined {
  return 'day' in mode ? mode.day : undefined;
}

/** How games and results are filed. A co-op game is filed under its origin. */
export type StoredKind = Exclude<Mode['kind'], 'co-op'>;

export function storedKindOf(mode: Mode): StoredKind {
  return mode.kind === 'co-op' ? mode.origin : mode.kind;
}
