import { type Choices, mostDisks } from '../game/choices.js';
import { type Game, MAX_GAMES_PER_MINUTE, newGame, type Setup } from '../game/game.js';
import type { Mode } from '../game/mode.js';
import { scramble } from '../game/puzzles/starts.js';
import { fail, ok, type Result } from '../game/result.js';
import { MINUTE_MS } from '../game/time/calendar.js';
import { type Puzzle, type Size, towardsTower, tower } from '../solver/position.js';
import { suitsPegs } from '../solver/rules.js';
import type { PlayRequest, PlayServices } from './context.js';

export const NEW_GAME_LIMIT = { games: MAX_GAMES_PER_MINUTE, ms: MINUTE_MS };

export type SizeProblem = {
  readonly kind: 'needs-three-pegs' | 'too-many-disks';
  readonly size: Size;
};

export type StartProblem =
  | SizeProblem
  | { readonly kind: 'too-many-games'; readonly retryAt: number }
  | { readonly kind: 'private-co-op' | 'forced-private-co-op' | 'co-op-in-dm' };

export type Started = Result<Game, StartProblem>;

/** Who will see a new game. A co-op game keeps the `locale`. */
export interface Audience {
  readonly isPrivate: boolean;
  readonly locale?: string;
}

export async function startChosen(
  services: PlayServices,
  request: PlayRequest,
  { start: origin, players, disks, pegs, rules }: Choices,
  { isPrivate, locale }: Audience,
): Promise<Started> {
  const size = { disks, pegs, rules };
  const problem = sizeProblem(size) ?? (players === 'anyone' && coopProblem(request, isPrivate));
  if (problem) return fail(problem);

  const mode: Mode =
    players === 'me' ? { kind: origin } : { kind: 'co-op', origin, locale: locale ?? null };
  const puzzle = towardsTower(origin === 'tower' ? tower(size) : scramble(size, services.random));
  return startGame(services, request, { ...puzzle, mode, placeId: request.placeId, isPrivate });
}

/** A game for one player on a given puzzle. */
export function startFrom(
  services: PlayServices,
  request: PlayRequest,
  { start, goal }: Puzzle,
  { mode, isPrivate }: Pick<Setup, 'mode' | 'isPrivate'>,
): Promise<Started> {
  return startGame(services, request, { start, goal, mode, placeId: request.placeId, isPrivate });
}

/** A private, unranked game on a puzzle that the player has met before. */
export function startPractice(
  services: PlayServices,
  request: PlayRequest,
  puzzle: Puzzle,
): Promise<Started> {
  return startFrom(services, request, puzzle, { mode: { kind: 'custom' }, isPrivate: true });
}

export async function startGame(
  services: PlayServices,
  request: PlayRequest,
  setup: Setup,
): Promise<Started> {
  const game = draftGame(services, request, setup);
  const refusal = await services.store.games.create(game, request.caller, NEW_GAME_LIMIT);
  return refusal ? fail({ kind: 'too-many-games', ...refusal }) : ok(game);
}

/** A new game for the caller, which is not stored yet. */
export function draftGame(services: PlayServices, { caller, at }: PlayRequest, setup: Setup): Game {
  return newGame(services.newGameId(), caller, setup, at);
}

export function sizeProblem(size: Size): SizeProblem | undefined {
  if (!suitsPegs(size)) return { kind: 'needs-three-pegs', size };
  return size.disks > mostDisks(size) ? { kind: 'too-many-disks', size } : undefined;
}

function coopProblem(request: PlayRequest, isPrivate: boolean): StartProblem | undefined {
  if (request.placeId === null) return { kind: 'co-op-in-dm' };
  if (request.isForcedPrivate) return { kind: 'forced-private-co-op' };
  return isPrivate ? { kind: 'private-co-op' } : undefined;
}
