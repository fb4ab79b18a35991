import { openDaily, practiseDaily } from '../src/play/daily.js';
import { onPress, type Subcommand, subcommand } from '../src/protocol/command.js';
import { dailyId, dailyPracticeId } from '../src/protocol/ids/games.js';
import { choice, withDefault } from '../src/protocol/options.js';
import { board, controls } from './shared/game-options.js';
import { postGame } from './shared/games.js';
import { always } from './shared/options.js';
import type { Services } from './shared/services.js';

export function daily(services: Services): Subcommand {
  return subcommand({
    name: 'daily',
    description: 'command-daily',
    options: {
      day: withDefault(choice('option-daily-day', ['today', 'yesterday']), 'today'),
      controls,
      board,
    },
    isPrivate: always,
    run(options, request) {
      const style = { controls: options.controls, display: options.board };
      return postGame(services, request, openDaily(services, request, options.day), style);
    },
    presses: [
      onPress(dailyId, ({ day }, press) =>
        postGame(services, press, openDaily(services, press, day)),
      ),
      onPress(dailyPracticeId, ({ day, controls, display }, press) => {
        const style = { controls, display, isRepeat: true };
        return postGame(services, press, practiseDaily(services, press, day), style);
      }),
    ],
  });
}
