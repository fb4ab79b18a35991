import { asOf, type Game, type Setup, withAwards } from '../game/game.js';
import type { Mode } from '../game/mode.js';
import {
  DAYS_WITHOUT_REPEAT,
  isOver,
  isUnderWay,
  pickDailyPuzzle,
  yesterdayWouldHelp,
} from '../game/puzzles/daily.js';
import { fail, ok, type Result } from '../game/result.js';
import { attemptClosesAt, endOfDayEverywhere, nextPuzzleAt, todayIn } from '../game/time/days.js';
import type { Puzzle } from '../solver/position.js';
import { noteRequest } from './act.js';
import type { PlayRequest, PlayServices } from './context.js';
import { withCurrentResult } from './result.js';
import { draftGame, type StartProblem, startGame } from './start.js';

/** A `spent` attempt was used by a player who then asked to be forgotten. */
export interface DailyProblem {
  readonly kind: 'spent' | 'closed';
  readonly day: number;
  readonly today: number;
  readonly nextAt: number;
}

/** A puzzle that cannot be begun here is today's in other places, and so stays secret for now. */
export interface DailyElsewhere {
  readonly kind: 'daily-elsewhere';
  readonly retryAt: number;
}

export type WantedDay = 'today' | 'yesterday' | number;

/**
 * The caller's one attempt at a day's puzzle: a new one, or the one that they have. It is entered
 * in this place.
 */
export async function openDaily(
  services: PlayServices,
  request: PlayRequest,
  wanted: WantedDay = 'today',
): Promise<Result<Game, DailyProblem>> {
  const { dailies } = services.store;
  const { caller, placeId, at } = request;
  const calendar = await dailies.calendar(placeId);
  const today = todayIn(calendar, at);
  const { day, isOpen } = await dayToOpen(services, request, wanted, today);
  const problem = { day, today, nextAt: nextPuzzleAt(calendar, at) };
  if (!isOpen) return fail({ kind: 'closed', ...problem });

  const [setup, earlier] = await Promise.all([
    dailySetup(services, { kind: 'daily', day, closesAt: attemptClosesAt(day, calendar) }),
    dailies.attempts(caller.id, [day - 1, day - 2]),
  ]);
  const offer = { offersYesterday: day === today && yesterdayWouldHelp(earlier, at) };
  const fresh = withAwards(draftGame(services, request, setup), offer);
  const attempt = await dailies.begin(day, fresh, caller, { placeId, calendar });
  if (attempt === 'spent') return fail({ kind: 'spent', ...problem });
  if (attempt === fresh) return ok(attempt);

  const game = asOf(attempt, at);
  await noteRequest(services, game, at);
  const current = await withCurrentResult(services, request, withAwards(game, offer));
  if (game.status === 'won') services.cards.wake();
  return ok(current);
}

/**
 * Only today's and yesterday's puzzles can be begun. An attempt that was begun in a place with
 * another calendar can be resumed here, whatever its day.
 */
async function dayToOpen(
  { store }: PlayServices,
  { caller, at }: PlayRequest,
  wanted: WantedDay,
  today: number,
): Promise<{ day: number; isOpen: boolean }> {
  const day = typeof wanted === 'number' ? wanted : today - (wanted === 'today' ? 0 : 1);
  if (day === today || day === today - 1) return { day, isOpen: true };
  const [attempt] = await store.dailies.attempts(caller.id, [day]);
  if (day < today) return { day, isOpen: isUnderWay(attempt, at) };
  return { day: attempt && attempt !== 'spent' ? day : today, isOpen: true };
}

/** A player whose attempt could still count gets that attempt instead of practice. */
export async function practiseDaily(
  services: PlayServices,
  request: PlayRequest,
  day: number,
): Promise<Result<Game, DailyProblem | DailyElsewhere | StartProblem>> {
  if (!(await hasFinishedDaily(services, request, day))) {
    const attempt = await openDaily(services, request, day);
    if (attempt.ok || attempt.problem.kind !== 'closed') return attempt;
    const retryAt = endOfDayEverywhere(day);
    if (request.at < retryAt) return fail({ kind: 'daily-elsewhere', retryAt });
  }
  return startGame(services, request, await dailySetup(services, { kind: 'daily-practice', day }));
}

/** Whether the caller's counted attempt at that day's puzzle is over. */
export async function hasFinishedDaily(
  { store }: Pick<PlayServices, 'store'>,
  { caller, at }: PlayRequest,
  day: number,
): Promise<boolean> {
  const [attempt] = await store.dailies.attempts(caller.id, [day]);
  return isOver(attempt, at);
}

/** The day's puzzle is picked at the first request for it, and never changes after that. */
export async function dailyPuzzle(
  { store: { dailies }, random }: Pick<PlayServices, 'store' | 'random'>,
  day: number,
): Promise<Puzzle> {
  const stored = (await dailies.puzzles(day, day)).get(day);
  if (stored) return stored;
  const recent = await dailies.puzzles(day - DAYS_WITHOUT_REPEAT, day + DAYS_WITHOUT_REPEAT);
  return dailies.keepPuzzle(day, pickDailyPuzzle(day, [...recent.values()], random));
}

async function dailySetup(
  services: PlayServices,
  mode: Extract<Mode, { day: number }>,
): Promise<Setup> {
  return { ...(await dailyPuzzle(services, mode.day)), mode, placeId: null, isPrivate: true };
}
