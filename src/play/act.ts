// An action in a game, from either front end.

import { awaitsFirstBoard, type Game } from '../game/game.js';
import { traitsOf } from '../game/mode.js';
import { puzzleResult } from '../game/puzzles/result.js';
import { fail, ok, type Result } from '../game/result.js';
import { awardsFor, winOf } from '../game/scores/wins.js';
import { type Action, type Refusal, takeTurn } from '../game/turn.js';
import type { PlayRequest, PlayServices } from './context.js';
import { type AttemptOpen, attemptBarringHelp } from './help.js';
import { withLiveAwards } from './result.js';

/** The stored game is no longer the one that was acted on. */
export interface Overtaken {
  readonly kind: 'overtaken';
}

/** Takes a turn in a game, which must have been passed through `asOf`, and stores it. */
export async function act(
  services: PlayServices,
  request: PlayRequest,
  game: Game,
  action: Action,
): Promise<Result<Game, Refusal | AttemptOpen | Overtaken>> {
  const next = takeTurn(game, action, request.caller, request.at);
  if (!next.ok) return next;
  // A rated puzzle is not the player's choice, so its hint cannot help with another attempt.
  if (action.kind === 'hint' && traitsOf(game.mode).ranking !== 'rated') {
    const attempt = await attemptBarringHelp(services, request, game.start.pegs);
    if (attempt) return fail({ kind: 'attempt-open', attempt });
  }
  return commit(services, request, next.value, game.version);
}

/** Stores a game after one turn or several, and has its cards redrawn if it has ended. */
export async function commit(
  services: PlayServices,
  request: PlayRequest,
  game: Game,
  fromVersion: number,
): Promise<Result<Game, Overtaken>> {
  const saved = await saveTurn(services, request, game, fromVersion);
  if (!saved) return fail({ kind: 'overtaken' });
  if (saved.status !== 'playing') await announceEnd(services, saved);
  return ok(await withLiveAwards(services, saved));
}

/** Returns the game as it is stored, or nothing if another change got there first. */
export async function saveTurn(
  { store: { games, puzzles } }: PlayServices,
  { caller, placeId }: PlayRequest,
  game: Game,
  fromVersion: number,
): Promise<Game | undefined> {
  if (game.mode.kind === 'co-op') {
    return (await games.saveCoop(game, fromVersion, caller)) ? game : undefined;
  }
  if (game.mode.kind === 'puzzle' && game.status !== 'playing') {
    const finisher = { player: caller, placeId };
    return puzzles.saveResult(game, fromVersion, finisher, (before) => puzzleResult(game, before));
  }
  if (game.status === 'won') {
    return games.saveWin(game, fromVersion, winOf(game, caller, placeId), awardsFor);
  }
  return (await games.save(game, fromVersion)) ? game : undefined;
}

/** A win stores its redraws in its own transaction, but giving up is a single write. */
async function announceEnd({ store, cards }: PlayServices, { mode, status }: Game): Promise<void> {
  if (mode.kind === 'race' && status !== 'won') await store.races.requestRedraw(mode.raceId);
  if (mode.kind === 'race' || mode.kind === 'daily') cards.wake();
}

/** Call this before a stored game's board is sent again. See `nextVersion` for why. */
export async function noteRequest({ store }: PlayServices, game: Game, at: number): Promise<void> {
  if (awaitsFirstBoard(game)) await store.games.noteRequest(game, at);
}

/** The first board of a counted attempt that reaches its player starts the clock. */
export async function noteDelivery({ store }: PlayServices, game: Game, at: number): Promise<void> {
  if (awaitsFirstBoard(game)) await store.games.startClock(game.id, at);
}
