// What each request about a game does. The routes have already found the visit and the game.

import type { Visit } from '../buttons/visit.js';
import type { Game } from '../game/game.js';
import { act } from '../play/act.js';
import type { PlayRequest, PlayServices } from '../play/context.js';
import { attemptBarringHelp } from '../play/help.js';
import { dragDisks, ownGame, startClock } from '../play/live.js';
import { retrySlip, takeOffer } from '../play/offers.js';
import { withCurrentResult } from '../play/result.js';
import type { Translator } from '../text/translator.js';
import type { Problem } from '../views/game/notices.js';
import type { ControlRequest, GameAnswer, MovesRequest, MovesSaved, NextRequest } from './api.js';
import { gameState, RETRY_PREFIX, refusalText } from './game-state.js';

export interface WebServices extends PlayServices {
  translatorFor(locale: string): Translator;
  now(): number;
  /** Told when a game has ended on the page, perhaps twice. It must not throw. */
  onFinish(game: Game): void;
}

/** A request of a signed-in member about a game of their own. */
export interface GameRequest extends PlayRequest, Visit {
  readonly game: Game;
  /** Whether the game is stored as an attempt that counts, although its time is up. */
  readonly hasLapsed: boolean;
}

/** Undefined if the game was deleted meanwhile. */
type Answer = Promise<GameAnswer | undefined>;

export async function open(services: WebServices, request: GameRequest): Answer {
  return answer(services, request, await withCurrentResult(services, request, request.game));
}

export async function move(
  services: WebServices,
  request: GameRequest,
  { version, moves }: MovesRequest,
): Promise<MovesSaved | GameAnswer | undefined> {
  if (version !== request.game.version) {
    // The page repeats its last batch if the bot stopped, or lost the database, just after storing it.
    if (request.game.status !== 'playing' && request.game.dragged) services.onFinish(request.game);
    return open(services, request);
  }
  const dragged = await dragDisks(services, request, request.game, moves);
  if (!dragged.ok) return reopen(services, request);
  const { game, refusal } = dragged.value;
  const isRoutine = game.status === 'playing' && !refusal && !request.hasLapsed;
  return isRoutine ? { version: game.version } : afterChange(services, request, game, refusal);
}

export async function control(
  services: WebServices,
  request: GameRequest,
  { version, control: kind }: ControlRequest,
): Answer {
  if (version !== request.game.version) return open(services, request);
  const acted = await act(services, request, request.game, { kind });
  if (acted.ok) return afterChange(services, request, acted.value);
  const { problem } = acted;
  return problem.kind === 'overtaken'
    ? reopen(services, request)
    : answer(services, request, request.game, problem);
}

export async function next(
  services: WebServices,
  request: GameRequest,
  { offer }: NextRequest,
): Answer {
  const begun = await (offer.startsWith(RETRY_PREFIX)
    ? retrySlip(services, request, request.game, Number(offer.slice(RETRY_PREFIX.length)))
    : takeOffer(services, request, request.game, offer));
  if (begun.ok) return answer(services, request, begun.value);
  const game = await withCurrentResult(services, request, request.game);
  return answer(services, request, game, begun.problem);
}

/** For when another change got to the game first. */
async function reopen(services: WebServices, request: GameRequest): Answer {
  const found = await ownGame(services, request, request.game.id);
  return found && open(services, { ...request, ...found });
}

function afterChange(
  services: WebServices,
  request: GameRequest,
  game: Game,
  problem?: Problem,
): Answer {
  if (game.status !== request.game.status) services.onFinish(game);
  return answer(services, request, game, problem);
}

async function answer(
  services: WebServices,
  request: GameRequest,
  game: Game,
  problem?: Problem,
): Answer {
  const t = services.translatorFor(request.locale);
  const mayReview =
    game.status !== 'playing' && !(await attemptBarringHelp(services, request, game.start.pegs));
  const viewer = { t, visit: request, at: request.at, mayReview };
  return {
    game: gameState(await startClock(services, request, game), viewer),
    refusal: problem && refusalText(t, problem),
  };
}
