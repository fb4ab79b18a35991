// When a puzzle's answer may be given, and to whom.

import { GAME_DISKS, type Game } from '../game/game.js';
import { DAILY_PEGS, isOver } from '../game/puzzles/daily.js';
import { givesAway } from '../game/puzzles/secrets.js';
import { originOfRace } from '../game/race.js';
import {
  type Calendar,
  endOfDay,
  endOfDayEverywhere,
  todayAnywhere,
  todayIn,
} from '../game/time/days.js';
import type { Position, Puzzle } from '../solver/position.js';
import { rulesOf } from '../solver/rules.js';
import type { PlayRequest, PlayServices } from './context.js';
import type { DailyElsewhere } from './daily.js';
import { unlessUnavailable } from './outages.js';

export interface AttemptOpen {
  readonly kind: 'attempt-open';
  readonly attempt: Game;
}

export type HelpRefusal =
  | AttemptOpen
  | DailyElsewhere
  | { readonly kind: 'puzzle-open' }
  | { readonly kind: 'daily-unplayed'; readonly day: number };

/**
 * While an open attempt still counts, its player gets no help with any puzzle on that number of pegs.
 * Returns that attempt.
 */
export async function attemptBarringHelp(
  { store }: PlayServices,
  { caller, at }: PlayRequest,
  pegs: number,
): Promise<Game | undefined> {
  const reading = store.games.openAttempts(caller.id, at);
  // Three-peg answers are in every textbook, so they are given even while the database is down.
  const attempts = await (pegs === DAILY_PEGS ? reading : unlessUnavailable(reading));
  return attempts?.find(({ start }) => start.pegs === pegs);
}

/** Why the caller may not see this puzzle's solution. Nothing if they may. */
export async function refusalToSolve(
  services: PlayServices,
  request: PlayRequest,
  puzzle: Puzzle,
): Promise<HelpRefusal | undefined> {
  const [attempt, daily, isOpenPuzzle] = await Promise.all([
    attemptBarringHelp(services, request, puzzle.start.pegs),
    refusalForDaily(services, request, puzzle),
    givesAwayOpenPuzzle(services, request, puzzle),
  ]);
  if (attempt) return { kind: 'attempt-open', attempt };
  if (isOpenPuzzle) return { kind: 'puzzle-open' };
  return daily;
}

/** Whether others may still compete on this puzzle, so that it must not be shown in public. */
export async function isContested(
  services: PlayServices,
  request: PlayRequest,
  puzzle: Puzzle,
): Promise<boolean> {
  const [isRaced, dailies] = await Promise.all([
    hasSizeOfOpenRace(services, request, puzzle),
    openDailiesIn(services, request, puzzle),
  ]);
  return isRaced || dailies !== undefined;
}

/** All puzzles of a race's size are treated alike, or the answers would show which one is raced. */
async function hasSizeOfOpenRace(
  { store }: PlayServices,
  { caller, placeId, at }: PlayRequest,
  { start }: Puzzle,
): Promise<boolean> {
  if (start.pegOf.length > GAME_DISKS.max) return false;
  const races = (await unlessUnavailable(store.races.open(placeId, caller.id, at))) ?? [];
  // A full tower is no secret.
  return races.some((race) => originOfRace(race) !== 'tower' && sameSize(race.start, start));
}

function sameSize(one: Position, other: Position): boolean {
  return (
    one.pegs === other.pegs &&
    one.pegOf.length === other.pegOf.length &&
    rulesOf(one) === rulesOf(other)
  );
}

async function givesAwayOpenPuzzle(
  { store }: PlayServices,
  { caller }: PlayRequest,
  puzzle: Puzzle,
): Promise<boolean> {
  const open = await unlessUnavailable(store.puzzles.open(caller.id));
  return open !== undefined && givesAway(puzzle, open);
}

async function refusalForDaily(
  services: PlayServices,
  request: PlayRequest,
  puzzle: Puzzle,
): Promise<HelpRefusal | undefined> {
  const { caller, at } = request;
  const open = await openDailiesIn(services, request, puzzle);
  if (!open) return undefined;
  const { days, calendar } = open;
  const attempts = await services.store.dailies.attempts(caller.id, days);
  const day = days.find((_, index) => !isOver(attempts[index], at));
  if (day === undefined) return undefined;

  const today = todayIn(calendar, at);
  if (day > today) return { kind: 'daily-elsewhere', retryAt: endOfDay(day - 1, calendar) };
  if (day < today - 1) return { kind: 'daily-elsewhere', retryAt: endOfDayEverywhere(day) };
  return { kind: 'daily-unplayed', day };
}

/**
 * The dailies that this puzzle's solution gives away, of those that can be begun here or are today's
 * anywhere. Nothing if there are none.
 */
async function openDailiesIn(
  { store: { dailies } }: PlayServices,
  { placeId, at }: PlayRequest,
  puzzle: Puzzle,
): Promise<{ days: number[]; calendar: Calendar } | undefined> {
  if (puzzle.start.pegs !== DAILY_PEGS) return undefined;
  const { first, last } = todayAnywhere(at);
  const [calendar, stored] = await Promise.all([
    dailies.calendar(placeId),
    dailies.puzzles(first - 1, last),
  ]);
  const oldest = Math.min(first, todayIn(calendar, at) - 1);
  const days = [...stored].flatMap(([day, daily]) =>
    day >= oldest && givesAway(puzzle, daily) ? day : [],
  );
  return days.length > 0 ? { days, calendar } : undefined;
}
