import type { Display } from '../../buttons/ui.js';
import type { Game } from '../../game/game.js';
import type { Request } from '../../protocol/command.js';
import { resumeId } from '../../protocol/ids/games.js';
import type { Message } from '../../protocol/reply.js';
import type { Translator } from '../../text/translator.js';
import { playButton } from '../openers.js';
import { menu, notice, rows } from '../parts.js';
import { gameTitle } from './heading.js';
import { attemptButton } from './notices.js';

/** A message of its own, since a board for four pegs has no row to spare. */
export function otherGamesView(
  t: Translator,
  games: readonly Game[],
  { isPrivate, display }: { readonly isPrivate?: boolean; readonly display?: Display },
): Message {
  const privacy = isPrivate ? 'private' : 'public';
  const id = resumeId.write(isPrivate === undefined ? 'as-begun' : privacy, { display });
  const options = games.map((game) => ({
    value: game.id,
    label: gameTitle(t, game),
    description: t(game.mode.kind === 'co-op' ? 'resume-option-co-op' : 'resume-option', {
      moves: game.moves.length,
      date: t.date(game.updatedAt),
    }),
  }));
  return {
    content: t('resume-others', { games: games.length }),
    rows: rows([menu(id, options, undefined, t('resume-placeholder'))]),
  };
}

export function nothingToResumeView(
  t: Translator,
  { isInServer }: Request,
  attempt: Game | undefined,
): Message {
  return notice(
    t(isInServer ? 'resume-nothing-here' : 'resume-nothing-in-dm'),
    attempt ? attemptButton(t, attempt) : playButton(t),
  );
}

export function overSinceView(t: Translator): Message {
  return notice(t('resume-over'));
}
