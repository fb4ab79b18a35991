// When a puzzle's answer may be given, and to whom.
import { dayOf } from '../game/calendar.js';
import { DAILY_SIZE, isOver } from '../game/daily.js';
import { GAME_DISKS, type Game } from '../game/game.js';
import { originOfRace } from '../game/race.js';
import { givesAway } from '../game/secrets.js';
import type { Position, Puzzle } from '../solver/position.js';
import { rulesOf } from '../solver/rules.js';
import type { PlayRequest, PlayServices } from './context.js';
import { unlessUnavailable } from './outages.js';

export interface AttemptOpen {
  readonly kind: 'attempt-open';
  readonly attempt: Game;
}

export type HelpRefusal =
  | AttemptOpen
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
  const attempts = await (pegs === DAILY_SIZE.pegs ? reading : unlessUnavailable(reading));
  return attempts?.find(({ start }) => start.pegs === pegs);
}

/** Why the caller may not see this puzzle's solution. Nothing if they may. */
export async function refusalToSolve(
  services: PlayServices,
  request: PlayRequest,
  puzzle: Puzzle,
): Promise<HelpRefusal | undefined> {
  const [attempt, day, isOpenPuzzle] = await Promise.all([
    attemptBarringHelp(services, request, puzzle.start.pegs),
    unplayedDailyIn(services, request, puzzle),
    givesAwayOpenPuzzle(services, request, puzzle),
  ]);
  if (attempt) return { kind: 'attempt-open', attempt };
  if (isOpenPuzzle) return { kind: 'puzzle-open' };
  return day === undefined ? undefined : { kind: 'daily-unplayed', day };
}

/** Whether others may still compete on this puzzle, so that it must not be shown in public. */
export async function isContested(
  services: PlayServices,
  request: PlayRequest,
  puzzle: Puzzle,
): Promise<boolean> {
  const [isRaced, days] = await Promise.all([
    hasSizeOfOpenRace(services, request, puzzle),
    openDailiesIn(services, request, puzzle),
  ]);
  return isRaced || days.length > 0;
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

async function unplayedDailyIn(
  services: PlayServices,
  request: PlayRequest,
  puzzle: Puzzle,
): Promise<number | undefined> {
  const days = await openDailiesIn(services, request, puzzle);
  if (days.length === 0) return undefined;
  const attempts = await services.store.dailies.attempts(request.caller.id, days);
  return days.find((_, index) => !isOver(attempts[index]));
}

/** The days of the dailies that can still be begun, and that this puzzle's solution gives away. */
async function openDailiesIn(
  { store }: PlayServices,
  { at }: PlayRequest,
  puzzle: Puzzle,
): Promise<number[]> {
  if (puzzle.start.pegs !== DAILY_SIZE.pegs) return [];
  const dailies = await store.dailies.puzzles(dayOf(at) - 1, dayOf(at));
  return [...dailies].flatMap(([day, daily]) => (givesAway(puzzle, daily) ? day : []));
}
