import { isPlayablePuzzle } from '../src/game/choices.js';
import { openPuzzle, practisePuzzle } from '../src/play/puzzle.js';
import { onPress, type Subcommand, subcommand } from '../src/protocol/command.js';
import { puzzleId, puzzlePracticeId } from '../src/protocol/ids/games.js';
import { privately } from '../src/protocol/reply.js';
import { deadButtonView } from '../src/views/errors.js';
import { board, controls } from './shared/game-options.js';
import { postGame, replaceWithGame } from './shared/games.js';
import { always } from './shared/options.js';
import type { Services } from './shared/services.js';

export function puzzle(services: Services): Subcommand {
  return subcommand({
    name: 'puzzle',
    description: 'command-puzzle',
    options: { controls, board },
    isPrivate: always,
    run(options, request) {
      const style = { controls: options.controls, display: options.board };
      return postGame(services, request, openPuzzle(services, request), style);
    },
    presses: [
      onPress(puzzleId, ({ role }, press) => {
        const show = role === 'next' ? replaceWithGame : postGame;
        return show(services, press, openPuzzle(services, press));
      }),
      onPress(puzzlePracticeId, ({ role, start, goal }, press) => {
        if (!isPlayablePuzzle({ start, goal })) return privately(deadButtonView(press.t));
        const show = role === 'again' ? replaceWithGame : postGame;
        return show(services, press, practisePuzzle(services, press, { start, goal }));
      }),
    ],
  });
}
