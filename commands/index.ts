import type { Command } from '../src/protocol/command.js';
import { admin } from './admin.js';
import { check } from './check.js';
import { count } from './count.js';
import { daily } from './daily.js';
import { explain } from './explain.js';
import { finishButtons } from './finish-buttons.js';
import { forget } from './forget.js';
import { gameButtons } from './game-buttons.js';
import { help } from './help.js';
import { leaderboard } from './leaderboard.js';
import { moves } from './moves.js';
import { openBoard } from './open-board.js';
import { play } from './play.js';
import { puzzle } from './puzzle.js';
import { race } from './race.js';
import { resume } from './resume.js';
import { schedule, unschedule } from './schedule.js';
import { withStoppedPostWarning } from './shared/post-warning.js';
import type { Services } from './shared/services.js';
import { solve } from './solve.js';
import { stats } from './stats.js';
import { watch } from './watch.js';

export function createCommands(services: Services): Command[] {
  const commands: Command[] = [
    {
      name: 'hanoi',
      description: 'command-hanoi',
      isForModerators: false,
      subcommands: [
        count,
        moves,
        play(services),
        puzzle(services),
        race(services),
        resume(services),
        daily(services),
        leaderboard(services),
        stats(services),
        solve(services),
        explain(services),
        watch(services),
        check(services),
        forget(services),
        help(services, () => commands),
      ],
      presses: [...gameButtons(services), ...finishButtons(services), openBoard(services)],
    },
    withStoppedPostWarning(services, admin(services, [schedule(services), unschedule(services)])),
  ];
  return commands;
}
