// Who may review, replay, retry and share a game that is over.
import type { Game } from '../game/game.js';
import { isPuzzle, traitsOf } from '../game/mode.js';
import { fail, ok, type Result } from '../game/result.js';
import { isOwner } from '../game/turn.js';
import type { PlayRequest, PlayServices } from './context.js';
import { type AttemptOpen, attemptBarringHelp, isContested } from './help.js';
import { withCurrentResult } from './result.js';

/** `not-offered` answers a request that neither front end offers. */
export type Denial =
  | { readonly kind: 'gone' | 'not-offered' }
  | { readonly kind: 'not-your-game'; readonly game: Game }
  | AttemptOpen;

export interface ShareProblem {
  readonly kind: 'already-shared' | 'forced-private-share' | 'removed-share';
}

export interface Shared {
  readonly game: Game;
  /** Whether the card must not lead others to the game's puzzle. */
  readonly isContested: boolean;
}

type Finished = Result<Game, Denial>;

export async function gameToReview(
  services: PlayServices,
  request: PlayRequest,
  id: string,
): Promise<Finished> {
  const found = await visibleGame(services, request, id);
  if (!found.ok) return found;
  const attempt = await attemptBarringHelp(services, request, found.value.start.pegs);
  return attempt ? fail({ kind: 'attempt-open', attempt }) : found;
}

export async function gameToReplay(
  services: PlayServices,
  request: PlayRequest,
  id: string,
): Promise<Finished> {
  const found = await visibleGame(services, request, id);
  return found.ok && found.value.moves.length === 0 ? fail({ kind: 'not-offered' }) : found;
}

/** A puzzle's card shows no result, so it needs no win. */
export function isShareable({ mode, status }: Game): boolean {
  return status === 'won' || isPuzzle(mode);
}

/** A game has one card in each place. If this one is not posted after all, call `unshare`. */
export async function share(
  services: PlayServices,
  request: PlayRequest,
  id: string,
): Promise<Result<Shared, Denial | ShareProblem>> {
  const { caller, placeId } = request;
  const found = await visibleGame(services, request, id);
  if (!found.ok) return found;
  const hasPlayed =
    isOwner(found.value, caller) || found.value.crew.some((seat) => seat.id === caller.id);
  if (!hasPlayed) return fail({ kind: 'not-your-game', game: found.value });
  if (!isShareable(found.value)) return fail({ kind: 'not-offered' });
  if (request.isForcedPrivate) return fail({ kind: 'forced-private-share' });
  if (placeId !== null && (await services.store.moderation.isRemoved(placeId, caller.id))) {
    return fail({ kind: 'removed-share' });
  }

  const game = await withCurrentResult(services, request, found.value);
  const shared = {
    game,
    isContested: game.mode.kind === 'custom' && (await isContested(services, request, game)),
  };
  const isFirst = await services.store.games.shares.claim(id, placeId);
  return isFirst ? ok(shared) : fail({ kind: 'already-shared' });
}

export function unshare(
  { store }: PlayServices,
  { placeId }: PlayRequest,
  id: string,
): Promise<void> {
  return store.games.shares.release(id, placeId);
}

/** A finished game, if the caller may see its moves. */
async function visibleGame(
  { store }: PlayServices,
  { caller }: PlayRequest,
  id: string,
): Promise<Finished> {
  const game = await store.games.find(id);
  if (!game) return fail({ kind: 'gone' });
  if (game.status === 'playing') return fail({ kind: 'not-offered' });
  return traitsOf(game.mode).isAlwaysPrivate && !isOwner(game, caller)
    ? fail({ kind: 'not-your-game', game })
    : ok(game);
}
