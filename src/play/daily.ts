import { dayOf } from '../game/calendar.js';
import {
  DAYS_WITHOUT_REPEAT,
  dailyClosesAt,
  isOver,
  pickDailyPuzzle,
  yesterdayWouldHelp,
} from '../game/daily.js';
import { type Game, type Setup, withAwards } from '../game/game.js';
import type { Mode } from '../game/mode.js';
import { fail, ok, type Result } from '../game/result.js';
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
}

/**
 * The caller's one attempt at a day's puzzle, by default today's: a new one, or the one that they
 * have. It is entered in this place.
 */
export async function openDaily(
  services: PlayServices,
  request: PlayRequest,
  wantedDay?: number,
): Promise<Result<Game, DailyProblem>> {
  const { dailies } = services.store;
  const { caller, placeId, at } = request;
  const today = dayOf(at);
  const day = Math.min(wantedDay ?? today, today);
  if (at >= dailyClosesAt(day)) return fail({ kind: 'closed', day, today });

  const [setup, [yesterday, dayBefore]] = await Promise.all([
    dailySetup(services, { kind: 'daily', day }),
    dailies.attempts(caller.id, [day - 1, day - 2]),
  ]);
  const offer = { offersYesterday: day === today && yesterdayWouldHelp(yesterday, dayBefore) };
  const fresh = withAwards(draftGame(services, request, setup), offer);
  const game = await dailies.begin(day, fresh, caller, placeId);
  if (game === 'spent') return fail({ kind: 'spent', day, today });
  if (game === fresh) return ok(game);

  await noteRequest(services, game, at);
  const current = await withCurrentResult(services, request, withAwards(game, offer));
  if (game.status === 'won') services.cards.wake();
  return ok(current);
}

/** A player whose attempt could still count gets that attempt instead of practice. */
export async function practiseDaily(
  services: PlayServices,
  request: PlayRequest,
  day: number,
): Promise<Result<Game, DailyProblem | StartProblem>> {
  const mayPractise =
    request.at >= dailyClosesAt(day) || (await hasFinishedDaily(services, request.caller.id, day));
  if (!mayPractise) return openDaily(services, request, day);
  return startGame(services, request, await dailySetup(services, { kind: 'daily-practice', day }));
}

/** Whether the player's counted attempt is behind them. */
export async function hasFinishedDaily(
  { store }: Pick<PlayServices, 'store'>,
  playerId: string,
  day: number,
): Promise<boolean> {
  const [attempt] = await store.dailies.attempts(playerId, [day]);
  return isOver(attempt);
}

/** Whoever asks first has the day's puzzle picked, and it is stored for good. */
export async function dailyPuzzle(
  { store: { dailies }, random }: Pick<PlayServices, 'store' | 'random'>,
  day: number,
): Promise<Puzzle> {
  const stored = (await dailies.puzzles(day, day)).get(day);
  if (stored) return stored;
  const recent = await dailies.puzzles(day - DAYS_WITHOUT_REPEAT, day + DAYS_WITHOUT_REPEAT);
  return dailies.keepPuzzle(day, pickDailyPuzzle([...recent.values()], random));
}

async function dailySetup(
  services: PlayServices,
  mode: Extract<Mode, { day: number }>,
): Promise<Setup> {
  return { ...(await dailyPuzzle(services, mode.day)), mode, placeId: null, isPrivate: true };
}
