// The button that leads from a board in Discord to the live board.
import { isOwner } from '../src/game/turn.js';
import { withCurrentResult } from '../src/play/result.js';
import { onPress, type PressHandler } from '../src/protocol/command.js';
import { openBoardId } from '../src/protocol/ids/games.js';
import { besideCard, privately, update } from '../src/protocol/reply.js';
import { gameView } from '../src/views/game/game.js';
import { linkView, noLiveBoardView } from '../src/views/game/link.js';
import { problemView } from '../src/views/game/notices.js';
import type { Services } from './shared/services.js';

export function openBoard(services: Services): PressHandler {
  return onPress(openBoardId, async (id, press) => {
    const { t, caller, placeId, isInServer, isForcedPrivate, isPrivate, canAttach, at } = press;
    const board = await services.store.games.boards.find(id.game, placeId);
    if (!board) return privately(problemView(t, { kind: 'gone' }));
    const { game } = board;
    if (!isOwner(game, caller)) return privately(problemView(t, { kind: 'not-your-game', game }));
    if (game.status !== 'playing') {
      const current = await withCurrentResult(services, press, game);
      return update(gameView(t, { ...board, game: current }, press));
    }
    if (!services.signIn) return privately(noLiveBoardView(t));

    const where = { placeId, isInServer, isForcedPrivate, isPrivate, canAttach };
    const visit = {
      caller: { id: caller.id, name: caller.name },
      gameId: game.id,
      locale: t.locale,
      applicationId: press.applicationId,
    };
    const link = await services.signIn.createLink({ ...visit, ...where }, at);
    return {
      // This kind of answer leaves the press's token free to show the finish on the board.
      ...besideCard(linkView(t, link.url)),
      async afterDelivery({ token }) {
        await link.keepMessageToken(token);
        return undefined;
      },
    };
  });
}
