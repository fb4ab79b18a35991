// Some of what a win earned depends on where and when it is shown.
import { type Game, withAwards } from '../game/game.js';
import { NEWCOMER, puzzleRating } from '../game/puzzles/rating.js';
import { awardsFor, winOf } from '../game/scores/wins.js';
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
  if (game.mode.kind !== 'daily' || game.status !== 'won') return withLiveAwards(services, game);
  const win = winOf(game, caller, placeId);
  const records = await services.store.dailies.enterResult(win);
  return records ? withAwards(game, awardsFor(win, records)) : game;
}

/** Adds what changes after a game, and so is never stored with it: a racer's rank, or a rating. */
export async function withLiveAwards({ store }: PlayServices, game: Game): Promise<Game> {
  const { mode, status, owner } = game;
  if (status === 'playing' || !owner) return game;
  if (mode.kind === 'race' && status === 'won') {
    return withAwards(game, { rank: await store.races.rankOf(mode.raceId, owner.id) });
  }
  if (mode.kind === 'puzzle-practice') {
    const { rating } = (await store.puzzles.ratingOf(owner.id)) ?? NEWCOMER;
    return withAwards(game, { rating, puzzleRating: puzzleRating(game) });
  }
  return game;
}
