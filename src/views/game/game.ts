import type { PressEvent } from '../../buttons/press.js';
import type { Board } from '../../buttons/ui.js';
import { fewestFor, type Game, lastMove, lastMover } from '../../game/game.js';
import { countsUntil } from '../../game/mode.js';
import { HOUR_MS } from '../../game/time/calendar.js';
import { isLate } from '../../game/time/days.js';
import type { Scene } from '../../protocol/attachment.js';
import type { Message } from '../../protocol/reply.js';
import { bestMove } from '../../solver/distance.js';
import type { Translator } from '../../text/translator.js';
import { possibleDisplay, steadyPositionLine, withBoard } from '../board.js';
import { nameText } from '../escape.js';
import { COLOURS, lines } from '../parts.js';
import { clockTime } from '../phrases.js';
import { gameRows } from './controls.js';
import { finishView } from './finish.js';
import { difficultyLine, gameTitle, ownerLine, scoreLine, unusualGoalLine } from './heading.js';
import type { Showing } from './showing.js';
import { hintReasonLine, statusLines } from './status.js';
import { adviceWords, newsAndBoardWords } from './words.js';

/** Short enough that the line never wraps on a phone. */
const MOVER_NAME_LENGTH = 16;
/** A board says when its attempt closes only once that is this near. */
const CLOSING_SOON_MS = HOUR_MS;

/** `event` is what the press that is being answered did, where the game itself does not tell. */
export function gameView(
  t: Translator,
  board: Board,
  showing: Showing,
  event?: PressEvent,
): Message {
  const { game, ui } = board;
  const display = possibleDisplay(ui.display, showing);
  const scene = sceneOf(board, event);
  if (game.status !== 'playing') return finishView(t, board, showing, scene, display);

  const isCareful = event?.kind === 'illegal' || ui.confirming !== null;
  const message = {
    embed: {
      title: gameTitle(t, game),
      color: isCareful ? COLOURS.careful : COLOURS.plain,
      description: descriptionOf(t, board, showing, scene, event),
    },
    rows: gameRows(t, board, display, showing),
  };
  return display === 'words' ? message : withBoard(t, message, scene, display);
}

function sceneOf({ game, ui }: Board, event?: PressEvent): Scene {
  const { position, goal, hinted, status } = game;
  const played = status === 'abandoned' || event ? undefined : lastMove(game);
  return {
    position,
    goal,
    lifted: ui.lifted ?? undefined,
    arrow: hinted ? bestMove(position, goal) : undefined,
    moved: event?.kind === 'undone' ? event.back : played,
  };
}

/** The text begins with what to do. On a board in words, what just happened comes first. */
function descriptionOf(
  t: Translator,
  board: Board,
  showing: Showing,
  scene: Scene,
  event?: PressEvent,
): string {
  const { game, ui } = board;
  const score = scoreLine(t, game, fewestFor(game));
  const context = [
    difficultyLine(t, game),
    playerLine(t, game, showing),
    deadlineLine(t, board, showing),
  ];
  if (ui.display === 'words') {
    return lines(
      newsAndBoardWords(t, board, scene, event),
      adviceWords(t, board),
      score,
      ...context,
    );
  }
  return lines(
    ...statusLines(t, board, scene.arrow, event),
    game.hinted && hintReasonLine(t, game),
    score,
    steadyPositionLine(game.position),
    unusualGoalLine(t, game),
    ...context,
  );
}

function playerLine(t: Translator, game: Game, showing: Showing): string | false {
  if (game.mode.kind !== 'co-op') return ownerLine(t, game, showing);
  if (game.moves.length === 0) return t('status-co-op');
  const name = nameText(t, lastMover(game)?.name ?? '', MOVER_NAME_LENGTH);
  return t('status-last-mover', { name });
}

function deadlineLine(t: Translator, { game, calendar }: Board, { at }: Showing): string | false {
  const { mode, createdAt } = game;
  const until = countsUntil(mode);
  if (until === undefined) return false;
  const when = clockTime(until, at);
  if (mode.kind === 'daily' && isLate(mode.day, createdAt, calendar))
    return t('game-counts-late', { when });
  return until - at <= CLOSING_SOON_MS && t('game-counts-until', { when });
}
