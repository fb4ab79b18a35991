import { DISPLAYS } from '../src/buttons/ui.js';
import { openAttempt, resumeGame } from '../src/play/resume.js';
import { onPress, type Subcommand, subcommand } from '../src/protocol/command.js';
import { resumeId } from '../src/protocol/ids/games.js';
import { choice, flag, optional } from '../src/protocol/options.js';
import { privately } from '../src/protocol/reply.js';
import { nothingToResumeView, otherGamesView, overSinceView } from '../src/views/game/resume.js';
import { postBoard } from './shared/games.js';
import type { Services } from './shared/services.js';

export function resume(services: Services): Subcommand {
  return subcommand({
    name: 'resume',
    description: 'command-resume',
    options: {
      board: optional(choice('option-resume-board', DISPLAYS)),
      private: optional(flag('option-resume-private')),
    },
    isPrivate: (options) => options.private ?? false,
    async run(options, request) {
      const { t } = request;
      const style = { display: options.board };
      const resumed = await resumeGame(services, request, { isPrivate: options.private });
      if (!resumed) {
        await services.store.games.preferences.remember(request.caller.id, style);
        return privately(nothingToResumeView(t, request, await openAttempt(services, request)));
      }
      const { game, isPrivate, others } = resumed;
      const asked = { ...style, isPrivate: options.private };
      const note = others.length > 0 ? otherGamesView(t, others, asked) : undefined;
      return { ...(await postBoard(services, request, game, isPrivate, style)), note };
    },
    presses: [
      onPress(resumeId, async ({ role, display }, press) => {
        const isPrivate = role === 'as-begun' ? undefined : role === 'private';
        const resumed = await resumeGame(services, press, { gameId: press.value, isPrivate });
        return resumed
          ? postBoard(services, press, resumed.game, resumed.isPrivate, { display })
          : privately(overSinceView(press.t));
      }),
    ],
  });
}
