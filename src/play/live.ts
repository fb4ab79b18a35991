// What the live board needs beyond `act`: its clock, and many moves in one write.
import { asOf, awaitsFirstBoard, clockStart, type Game } from '../game/game.js';
import { traitsOf } from '../game/mode.js';
import { fail, ok, type Result } from '../game/result.js';
import { isOwner, type Refusal, takeTurn } from '../game/turn.js';
import type { Move } from '../solver/position.js';
import { commit, type Overtaken } from './act.js';
import type { PlayRequest, PlayServices } from './context.js';

export interface Dragged {
  readonly game: Game;
  /** Why the rest of the moves were not made. */
  readonly refusal?: Refusal | undefined;
}

/** The game as it stands now, if the caller plays it alone. */
export async function ownGame(
  { store }: PlayServices,
  { caller, at }: PlayRequest,
  id: string,
): Promise<{ game: Game; hasLapsed: boolean } | undefined> {
  const stored = await store.games.find(id);
  if (!stored || !isOwner(stored, caller) || stored.mode.kind === 'co-op') return undefined;
  const game = asOf(stored, at);
  return { game, hasLapsed: game !== stored };
}

/** Call this whenever the page is given a game. It starts the clock, unless that is running. */
export async function startClock(
  { store }: PlayServices,
  { at }: PlayRequest,
  game: Game,
): Promise<Game> {
  const isTimed = traitsOf(game.mode).clockStarts !== 'never';
  if (!isTimed || game.status !== 'playing' || clockStart(game) !== undefined) return game;
  // The player of a counted attempt has had its board in Discord, even if we never recorded that.
  const shownAt = awaitsFirstBoard(game) ? game.updatedAt : at;
  await store.games.startClock(game.id, shownAt);
  return { ...game, shownAt };
}

/** Makes the moves up to the first that is refused or ends the game, and stores them in one write. */
export async function dragDisks(
  services: PlayServices,
  request: PlayRequest,
  before: Game,
  moves: readonly Move[],
): Promise<Result<Dragged, Overtaken>> {
  // A page that sends moves without ever asking for the board gains no time by it.
  const shownAt = clockStart(before) ?? before.updatedAt;
  let game: Game = { ...before, shownAt, dragged: true };
  let refusal: Refusal | undefined;
  for (const move of moves) {
    const next = takeTurn(game, { kind: 'move', move }, request.caller, request.at);
    if (next.ok) game = next.value;
    else refusal = next.problem;
    if (refusal || game.status !== 'playing') break;
  }
  if (game.version === before.version) return ok({ game: before, refusal });
  const saved = await commit(services, request, game, before.version);
  return saved.ok ? ok({ game: saved.value, refusal }) : fail(saved.problem);
}
