// Posting a game's board as a new message.
import type { Style } from '../../src/buttons/ui.js';
import type { Game } from '../../src/game/game.js';
import type { Result } from '../../src/game/result.js';
import { isOwner } from '../../src/game/turn.js';
import { noteDelivery } from '../../src/play/act.js';
import type { Request } from '../../src/protocol/command.js';
import { type MessageReply, post, privately, update } from '../../src/protocol/reply.js';
import type { Translator } from '../../src/text/translator.js';
import { gameView } from '../../src/views/game/game.js';
import { type Problem, problemView } from '../../src/views/game/notices.js';
import type { Showing } from '../../src/views/game/showing.js';
import type { Services } from './services.js';

/** A style that an option chose becomes the member's default. One that Play again repeats does not. */
export interface StyleOptions extends Partial<Style> {
  readonly isRepeat?: boolean;
}

/**
 * Posts a game's board, or tells the caller why there is none. Pass the outcome and the style while
 * they are still pending, so that the wait for them is not on a counted attempt's clock.
 */
export async function postGame(
  services: Services,
  request: Request,
  pending: Promise<Result<Game, Problem>>,
  pendingStyle: StyleOptions | Promise<StyleOptions> = {},
): Promise<MessageReply> {
  const began = services.now();
  const [outcome, style] = await Promise.all([pending, pendingStyle]);
  if (!outcome.ok) return privately(problemView(request.t, outcome.problem));
  const game = outcome.value;
  return {
    ...(await postBoard(services, request, game, game.isPrivate, style)),
    async afterDelivery() {
      await noteDelivery(services, game, request.at + services.now() - began);
      return undefined;
    },
  };
}

/** Like `postGame`, but the board replaces the pressed message, which must be private. */
export async function replaceWithGame(
  services: Services,
  press: Request,
  pending: Promise<Result<Game, Problem>>,
): Promise<MessageReply> {
  const reply = await postGame(services, press, pending);
  return (await pending).ok ? update(reply.message) : reply;
}

export async function postBoard(
  services: Services,
  request: Request,
  game: Game,
  isPrivate: boolean,
  style: StyleOptions,
): Promise<MessageReply> {
  const { boards, preferences } = services.store.games;
  const [board] = await Promise.all([
    // Only its starter changes the style of a shared board.
    boards.restyle(game.id, request.placeId, isOwner(game, request.caller) ? style : {}),
    style.isRepeat || preferences.remember(request.caller.id, style),
  ]);
  if (!board) return privately(problemView(request.t, { kind: 'gone' }));
  const t = translatorOf(services, request, game);
  return post(gameView(t, { ...board, game }, showingOf(services, request, isPrivate)), isPrivate);
}

export function showingOf({ signIn }: Services, request: Request, isPrivate: boolean): Showing {
  return { ...request, isPrivate, hasLiveBoard: signIn !== undefined };
}

/** A co-op board keeps its starter's language. */
export function translatorOf(services: Services, { t }: Request, { mode }: Game): Translator {
  return mode.kind === 'co-op' ? services.translatorFor(mode.locale) : t;
}
