// What a player is told privately when a game cannot begin or a press changes nothing.

import type { PressRefusal } from '../../buttons/press.js';
import { choicesOf, mostDisks } from '../../game/choices.js';
import {
  type Game,
  MAX_GAMES_PER_MINUTE,
  MAX_MOVES_PER_GAME,
  MAX_PUZZLES_PER_MINUTE,
} from '../../game/game.js';
import { dailyDayOf } from '../../game/mode.js';
import { startOfDay } from '../../game/time/calendar.js';
import type { Refusal } from '../../game/turn.js';
import type { DailyProblem } from '../../play/daily.js';
import type { Denial, ShareProblem } from '../../play/finished.js';
import type { HelpRefusal } from '../../play/help.js';
import type { PuzzleProblem } from '../../play/puzzle.js';
import type { RaceProblem } from '../../play/race.js';
import type { StartProblem } from '../../play/start.js';
import { dailyId, dailyPracticeId } from '../../protocol/ids/games.js';
import { raceId } from '../../protocol/ids/race.js';
import type { Message } from '../../protocol/reply.js';
import { rulesOf } from '../../solver/rules.js';
import type { Translator } from '../../text/translator.js';
import { cannotAttachView, deadButtonView, needsThreePegsView } from '../errors.js';
import { dailyButton, playButton, warmUpButton } from '../openers.js';
import { type Button, button, notice, primary } from '../parts.js';
import { relativeTime, ruleText } from '../phrases.js';
import { raceProblemView } from '../race/problems.js';

export type Problem =
  | Denial
  | Refusal
  | PressRefusal
  | HelpRefusal
  | PuzzleProblem
  | StartProblem
  | DailyProblem
  | ShareProblem
  | RaceProblem;

/** What a player is told beside a redrawn board. */
export type Note = 'lapsed' | 'old-board' | 'no-picture';

export function problemView(t: Translator, problem: Problem): Message {
  if (isOfRace(problem)) return raceProblemView(t, problem);
  switch (problem.kind) {
    case 'gone':
      return notice(t('notice-gone'), playButton(t));
    case 'not-offered':
      return deadButtonView(t);
    case 'attempt-open':
      return attemptIsOpenView(t, problem.attempt);
    case 'not-your-game': {
      const choices = 'game' in problem ? choicesOf(problem.game) : {};
      return notice(t('notice-not-your-game'), playButton(t, { ...choices, players: 'me' }));
    }
    case 'daily-unplayed': {
      const start = button(t('daily-start-button'), dailyId.write('open', problem));
      return notice(t('notice-daily-unplayed'), primary(start));
    }
    case 'daily-elsewhere':
      return notice(t('notice-daily-elsewhere', { when: relativeTime(problem.retryAt) }));
    case 'puzzle-open':
      return notice(t('notice-puzzle-open'), primary(warmUpButton(t, t('puzzle-resume-button'))));
    case 'too-many-puzzles': {
      const when = relativeTime(problem.retryAt);
      return notice(t('notice-too-many-puzzles', { most: MAX_PUZZLES_PER_MINUTE, when }));
    }
    case 'illegal':
      return notice(ruleText(t, problem.rule));
    case 'too-many-moves':
      return notice(t('notice-too-many-moves', { most: MAX_MOVES_PER_GAME }));
    case 'too-many-games': {
      const when = relativeTime(problem.retryAt);
      return notice(t('notice-too-many-games', { most: MAX_GAMES_PER_MINUTE, when }));
    }
    case 'needs-three-pegs':
      return needsThreePegsView(t, problem.size);
    case 'too-many-disks': {
      const { size } = problem;
      return notice(t('notice-too-many-disks', { rules: rulesOf(size), most: mostDisks(size) }));
    }
    case 'spent':
    case 'closed':
      return noAttemptView(t, problem);
    default:
      return notice(t(`notice-${problem.kind}`));
  }
}

function isOfRace(problem: Problem): problem is RaceProblem {
  return problem.kind.startsWith('race-');
}

export function noteView(t: Translator, note: Note): Message {
  return note === 'no-picture' ? cannotAttachView(t, 'picture') : notice(t(`notice-${note}`));
}

/** Says that help is barred by an open attempt, with a button to resume that attempt. */
function attemptIsOpenView(t: Translator, attempt: Game): Message {
  const day = dailyDayOf(attempt.mode);
  const text =
    day === undefined
      ? t('race-attempt-open', { pegs: attempt.start.pegs })
      : t('notice-daily-open', { date: t.date(startOfDay(day)) });
  return notice(text, attemptButton(t, attempt));
}

export function attemptButton(t: Translator, { mode }: Game): Button {
  return primary(
    mode.kind === 'race'
      ? button(t('race-button-resume'), raceId.write('resume', { race: mode.raceId }))
      : button(t('daily-resume-button'), dailyId.write('open', { day: dailyDayOf(mode) })),
  );
}

function noAttemptView(t: Translator, { kind, day, today, nextAt }: DailyProblem): Message {
  const practice = primary(
    button(t('finish-again-button'), dailyPracticeId.write('play', { day })),
  );
  if (day === today) {
    return notice(t('notice-spent', { when: relativeTime(nextAt) }), practice);
  }
  const text =
    kind === 'spent'
      ? t('notice-spent-yesterday')
      : t('notice-closed', { date: t.date(startOfDay(day)) });
  return notice(text, practice, dailyButton(t, t('daily-today-button')));
}
