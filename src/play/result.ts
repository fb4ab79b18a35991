// Some of what a win earned depends on where and when it is shown.
import { type Game, withAwards } from '../game/game.js';
import { awardsFor, winOf } from '../game/wins.js';
import type { PlayRequest, PlayServices } from './context.js';

/**
 * The caller's game with its result as it stands here and now. Showing a won daily in a place also
 * enters it in that place's leaderboard.
 */
export async function withCurrentResult(
  services: PlayServices,
  { caller, placeId }: PlayRequest,
  game: Game,
): Promise<Game> {
  if (game.mode.kind !== 'daily' || game.status !== 'won') return withRaceRank(services, game);
  const win = winOf(game, caller, placeId);
  const records = await services.store.dailies.enterResult(win);
  return records ? withAwards(game, awardsFor(win, records)) : game;
}

/** A racer's rank falls as others finish, so it is never stored. Other games are returned as they are. */
export async function withRaceRank({ store }: PlayServices, game: Game): Promise<Game> {
  const { mode, status, owner } = game;
  if (mode.kind !== 'race' || status !== 'won' || !owner) return game;
  return withAwards(game, { rank: await store.races.placeOf(mode.raceId, owner.id) });
}
