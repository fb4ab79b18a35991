import { asOf, type Game } from '../game/game.js';
import { traitsOf } from '../game/mode.js';
import type { PlayRequest, PlayServices } from './context.js';
import { isContested } from './help.js';

/** As many as a menu holds. */
const OTHERS_OFFERED = 25;

export interface ResumeOptions {
  /** By default, the game that the player most likely means. */
  readonly gameId?: string;
  /** By default, the game is as private as when it began. */
  readonly isPrivate?: boolean | undefined;
}

export interface Resumed {
  readonly game: Game;
  readonly isPrivate: boolean;
  readonly others: readonly Game[];
}

export async function resumeGame(
  services: PlayServices,
  request: PlayRequest,
  { gameId, isPrivate }: ResumeOptions,
): Promise<Resumed | undefined> {
  const { caller, placeId, at } = request;
  const stored = await services.store.games.unfinished(caller.id, placeId, at, 1 + OTHERS_OFFERED);
  const unfinished = stored.map((game) => asOf(game, at));
  const game = unfinished.find(({ id }) => id === (gameId ?? id));
  if (!game) return undefined;
  return {
    game,
    isPrivate: (isPrivate ?? game.isPrivate) || (await mustStayPrivate(services, request, game)),
    others: unfinished.filter((other) => other !== game),
  };
}

/** The caller's attempt that still counts and closes first. `resumeGame` never returns one. */
export async function openAttempt(
  { store }: PlayServices,
  { caller, at }: PlayRequest,
): Promise<Game | undefined> {
  return (await store.games.openAttempts(caller.id, at))[0];
}

async function mustStayPrivate(
  services: PlayServices,
  request: PlayRequest,
  game: Game,
): Promise<boolean> {
  if (traitsOf(game.mode).isAlwaysPrivate) return true;
  return game.mode.kind === 'custom' && game.isPrivate && isContested(services, request, game);
}
