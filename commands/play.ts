import { DEFAULT_CHOICES, isPlayablePuzzle } from '../src/game/choices.js';
import { startChosen, startFrom } from '../src/play/start.js';
import { onPress, type Subcommand, subcommand } from '../src/protocol/command.js';
import { playFromId, playId } from '../src/protocol/ids/games.js';
import { choice, withDefault } from '../src/protocol/options.js';
import { privately } from '../src/protocol/reply.js';
import { towardsTower } from '../src/solver/position.js';
import { deadButtonView } from '../src/views/errors.js';
import { board, controls } from './shared/game-options.js';
import { postGame } from './shared/games.js';
import { asChosen, boardPegs, gameDisks, privacy, rules } from './shared/options.js';
import type { Services } from './shared/services.js';

export function play(services: Services): Subcommand {
  return subcommand({
    name: 'play',
    description: 'command-play',
    options: {
      disks: gameDisks,
      pegs: boardPegs,
      start: withDefault(choice('option-play-start', ['tower', 'scramble']), DEFAULT_CHOICES.start),
      rules,
      controls,
      board,
      players: withDefault(
        choice('option-play-players', ['me', 'anyone']),
        DEFAULT_CHOICES.players,
      ),
      private: privacy,
    },
    isPrivate: asChosen,
    run(options, request) {
      const style = { controls: options.controls, display: options.board };
      const audience = { isPrivate: options.private, locale: request.t.locale };
      return postGame(services, request, startChosen(services, request, options, audience), style);
    },
    presses: [
      onPress(playId, ({ role, controls, display, ...choices }, press) => {
        const isRepeat = role === 'again' || (role === 'more' && press.isOwner);
        const style = isRepeat ? { controls, display, isRepeat } : {};
        const isAlone = press.isPrivate || press.placeId === null;
        const chosen = { ...choices, players: isAlone ? 'me' : choices.players } as const;
        const audience = { isPrivate: press.isPrivate, locale: press.t.locale };
        return postGame(services, press, startChosen(services, press, chosen, audience), style);
      }),
      onPress(playFromId, (id, press) => {
        const start = { ...id.start, rules: id.rules };
        const puzzle = id.goal
          ? { start, goal: { ...id.goal, rules: id.rules } }
          : towardsTower(start);
        if (!isPlayablePuzzle(puzzle)) return privately(deadButtonView(press.t));
        const mode = { kind: id.role === 'scramble' ? 'scramble' : 'custom' } as const;
        const starting = startFrom(services, press, puzzle, { mode, isPrivate: press.isPrivate });
        return postGame(services, press, starting, { ...id, isRepeat: true });
      }),
    ],
  });
}
