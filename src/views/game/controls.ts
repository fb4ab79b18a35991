// The buttons under a board that is in play.
import type { Board, Display } from '../../buttons/ui.js';
import type { Game } from '../../game/game.js';
import { traitsOf } from '../../game/mode.js';
import { moveText, pegLetter } from '../../game/notation.js';
import { judgeMove } from '../../game/rules.js';
import { controlId, displayId, moveId, pegId, schemeId } from '../../protocol/ids/games.js';
import type { Row } from '../../protocol/reply.js';
import { allowedSteps, stacksOf } from '../../solver/position.js';
import { isVariant } from '../../solver/rules.js';
import type { Translator } from '../../text/translator.js';
import { type Button, button, danger, primary, rows } from '../parts.js';
import { openBoardButton } from './link.js';
import type { Showing } from './showing.js';

/** https://discord.com/developers/docs/components/reference#legacy-message-component-behavior */
const MAX_ROWS = 5;

export function gameRows(t: Translator, board: Board, display: Display, showing: Showing): Row[] {
  const moving = board.ui.controls === 'one-click' ? moveButtons(board.game) : [pegButtons(board)];
  const [switching, ...styles] = styleButtons(t, board, display);
  const isAlone = board.game.mode.kind !== 'co-op';
  const extras =
    showing.hasLiveBoard && isAlone ? [openBoardButton(t, board.game), ...styles] : styles;
  const controls = [...controlButtons(t, board), switching];
  if (moving.length + 1 < MAX_ROWS) return rows(...moving, controls, extras);
  // One-click on four pegs leaves no row free, so the rows of moves take one extra button each.
  return rows(...moving.map((row, index) => [...row, extras[index] ?? (false as const)]), controls);
}

/** A row for each source peg. A variant's few steps share one. */
function moveButtons({ id, version, position }: Game): Button[][] {
  const bySource = Array.from({ length: position.pegs }, (): Button[] => []);
  for (const move of allowedSteps(position)) {
    const isLegal = judgeMove(position, move).ok;
    const plain = button(
      moveText(move),
      moveId.write('go', { game: id, version, ...move }),
      isLegal,
    );
    bySource[move.from]?.push(isLegal ? primary(plain) : plain);
  }
  return isVariant(position) ? [bySource.flat()] : bySource;
}

/** None is ever disabled: a wrong press is answered with the rule. */
function pegButtons({ game: { id, version, position }, ui }: Board): Button[] {
  return stacksOf(position).map((_, peg) => {
    const plain = button(pegLetter(peg), pegId.write('go', { game: id, version, peg }));
    return peg === ui.lifted ? plain : primary(plain);
  });
}

function controlButtons(t: Translator, { game, ui }: Board): Button[] {
  const fields = { game: game.id, version: game.version };
  return traitsOf(game.mode).controls.map((control) => {
    const enabled = control !== 'undo' || game.moves.length > 0;
    const plain = button(t(`control-${control}`), controlId.write(control, fields), enabled);
    return control === ui.confirming ? danger(plain) : plain;
  });
}

/** One for each of the other two displays, and one for the other way to move. */
function styleButtons(t: Translator, { game, ui }: Board, display: Display): [Button, ...Button[]] {
  const fields = { game: game.id, version: game.version };
  const wordsOrText = display === 'words' ? 'text' : 'words';
  const scheme = ui.controls === 'one-click' ? 'pick-and-place' : 'one-click';
  return [
    button(
      t(display === 'picture' ? 'control-text' : 'control-picture'),
      controlId.write('switch-board', fields),
    ),
    button(t(`control-${wordsOrText}`), displayId.write(wordsOrText, fields)),
    button(t(`control-${scheme}`), schemeId.write(scheme, fields)),
  ];
}
