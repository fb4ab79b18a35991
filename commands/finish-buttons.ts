// Review, Replay, Map and Share, under a game that is over.
import { isPuzzle } from '../src/game/mode.js';
import { gameToReplay, gameToReview, share, unshare } from '../src/play/finished.js';
import { onPress, type Press, type PressHandler } from '../src/protocol/command.js';
import { reviewId, shareId } from '../src/protocol/ids/games.js';
import { post, privately, type Reply, update } from '../src/protocol/reply.js';
import { cannotAttachView } from '../src/views/errors.js';
import { problemView } from '../src/views/game/notices.js';
import { puzzleCardView } from '../src/views/game/puzzle.js';
import { reviewMapView, reviewView } from '../src/views/game/review.js';
import { shareView } from '../src/views/game/share.js';
import { replayView, replayWordsView } from '../src/views/lessons/animation.js';
import { displayFor, displayForMap } from './shared/display.js';
import type { Services } from './shared/services.js';

export function finishButtons(services: Services): PressHandler[] {
  async function replay(id: string, press: Press): Promise<Reply> {
    const { t } = press;
    const game = await gameToReplay(services, press, id);
    if (!game.ok) return privately(problemView(t, game.problem));
    if ((await displayFor(services, press)) === 'words') {
      return privately(replayWordsView(t, game.value));
    }
    return privately(press.canAttach ? replayView(t, game.value) : cannotAttachView(t, 'replay'));
  }

  return [
    onPress(reviewId, async (id, press) => {
      const { t } = press;
      if (id.role === 'replay') return replay(id.game, press);
      const found = await gameToReview(services, press, id.game);
      if (!found.ok) return privately(problemView(t, found.problem));
      const game = found.value;
      const display = await displayFor(services, press);
      if (id.role === 'map')
        return privately(reviewMapView(t, game, displayForMap(display, press)));
      const review = reviewView(t, game, id.slip, display);
      return id.role === 'open' ? privately(review) : update(review);
    }),
    onPress(shareId, async (id, press) => {
      const shared = await share(services, press, id.game);
      if (!shared.ok) return privately(problemView(press.t, shared.problem));
      const { game } = shared.value;
      const card = isPuzzle(game.mode)
        ? puzzleCardView(press.t, game, press)
        : shareView(press.t, shared.value, press.caller.name);
      return {
        ...post(card, false),
        onUndelivered: () => unshare(services, press, id.game),
      };
    }),
  ];
}
