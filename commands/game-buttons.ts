// The buttons under a board, whichever command began the game.
import {
  type BoardButton,
  type Effect,
  effectOf,
  isDoubleClick,
  type PressEvent,
} from '../src/buttons/press.js';
import { AFTER_ACTION, type Board } from '../src/buttons/ui.js';
import { asOf } from '../src/game/game.js';
import { fail, ok, type Result } from '../src/game/result.js';
import { mayPlay, nextVersion } from '../src/game/turn.js';
import { act, type Overtaken } from '../src/play/act.js';
import { withCurrentResult } from '../src/play/result.js';
import { onPress, type Press, type PressHandler } from '../src/protocol/command.js';
import { controlId, displayId, moveId, pegId, schemeId } from '../src/protocol/ids/games.js';
import { type MessageReply, privately, update } from '../src/protocol/reply.js';
import { gameView } from '../src/views/game/game.js';
import { type Note, noteView, type Problem, problemView } from '../src/views/game/notices.js';
import { showingOf, translatorOf } from './shared/games.js';
import type { Services } from './shared/services.js';

/** No player sees a board and presses on it faster, so a quicker answer cannot be overtaken. */
const MIN_REACTION_MS = 400;

interface PressedId {
  readonly game: string;
  readonly version: number;
}

interface Redraw {
  readonly board: Board;
  readonly event?: PressEvent | undefined;
  readonly note?: Note | undefined;
}

export function gameButtons(services: Services): PressHandler[] {
  async function answer(id: PressedId, button: BoardButton, press: Press): Promise<MessageReply> {
    const pressed = await pressButton(services, press, id, button);
    return pressed.ok
      ? updateBoard(services, press, pressed.value)
      : privately(problemView(press.t, pressed.problem));
  }

  return [
    onPress(moveId, (id, press) =>
      answer(id, { kind: 'move', move: { from: id.from, to: id.to } }, press),
    ),
    onPress(pegId, (id, press) => answer(id, { kind: 'peg', peg: id.peg }, press)),
    onPress(controlId, (id, press) =>
      answer(id, { kind: id.role === 'switch-board' ? 'switch-display' : id.role }, press),
    ),
    onPress(displayId, (id, press) =>
      answer(id, { kind: 'style', style: { display: id.role } }, press),
    ),
    onPress(schemeId, (id, press) =>
      answer(id, { kind: 'style', style: { controls: id.role } }, press),
    ),
  ];
}

async function pressButton(
  services: Services,
  press: Press,
  id: PressedId,
  button: BoardButton,
): Promise<Result<Redraw, Problem>> {
  const stored = await services.store.games.boards.find(id.game, press.placeId);
  if (!stored) return fail({ kind: 'gone' });
  if (!mayPlay(stored.game, press.caller))
    return fail({ kind: 'not-your-game', game: stored.game });

  const board = { ...stored, game: asOf(stored.game, press.at) };
  const lapsed = board.game === stored.game ? undefined : 'lapsed';
  // A press on an old board changes nothing, and brings the board up to date.
  if (board.game.version !== id.version) {
    const game = await withCurrentResult(services, press, board.game);
    const stale = isDoubleClick(board, button, id.version, press) ? undefined : 'old-board';
    return ok({ board: { ...board, game }, note: lapsed ?? stale });
  }

  const effect = effectOf(board, button, press);
  if (!effect.ok) return effect;
  const applied = await apply(services, press, board, effect.value);
  if (applied.ok) return ok({ ...applied.value, note: lapsed ?? applied.value.note });
  const { problem } = applied;
  // The stored version has risen, so the second try finds an old board.
  return problem.kind === 'overtaken' ? pressButton(services, press, id, button) : fail(problem);
}

async function apply(
  services: Services,
  press: Press,
  board: Board,
  effect: Effect,
): Promise<Result<Redraw, Problem | Overtaken>> {
  const { boards, preferences } = services.store.games;
  const { event } = effect;
  switch (effect.kind) {
    case 'none':
      return ok({ board, event, note: effect.cannotAttach ? 'no-picture' : undefined });
    case 'ui': {
      const next = { ...board, game: nextVersion(board.game, press.at), ui: effect.ui };
      if (!(await boards.save(next))) return fail({ kind: 'overtaken' });
      await preferences.remember(press.caller.id, effect.chosen ?? {});
      return ok({ board: next, event });
    }
    case 'action': {
      const acted = await act(services, press, board.game, effect.action);
      if (!acted.ok) return acted;
      return ok({
        board: { ...board, game: acted.value, ui: { ...board.ui, ...AFTER_ACTION } },
        event,
      });
    }
  }
}

/** Redraws the pressed board, and again if it lands on top of a newer one, from any process. */
function updateBoard(services: Services, press: Press, redraw: Redraw): MessageReply {
  const { board, event, note } = redraw;
  const t = translatorOf(services, press, board.game);
  const showing = showingOf(services, press, press.isPrivate);
  let shown = board.game;
  let sentAt = services.now();
  return {
    ...update(gameView(t, board, showing, event), note && noteView(press.t, note)),
    async afterDelivery() {
      const wasSlow = services.now() - sentAt >= MIN_REACTION_MS;
      if (shown.status !== 'playing' || !(wasSlow || shown.mode.kind === 'co-op')) return undefined;
      const current = await services.store.games.boards.find(shown.id, press.placeId);
      if (!current || current.game.version <= shown.version) return undefined;
      [shown, sentAt] = [current.game, services.now()];
      return gameView(t, current, showing);
    },
  };
}
