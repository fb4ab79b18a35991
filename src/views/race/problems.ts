import { MAX_OPEN_RACES_PER_MEMBER, MAX_RACERS } from '../../game/race.js';
import type { RaceProblem } from '../../play/race.js';
import type { Message } from '../../protocol/reply.js';
import { FOUR_PEG_ANY_GOAL_DISKS } from '../../solver/four-pegs.js';
import type { Translator } from '../../text/translator.js';
import { playButton } from '../openers.js';
import { notice } from '../parts.js';
import { relativeTime } from '../phrases.js';
import { joinButton } from './card.js';

export function raceProblemView(t: Translator, problem: RaceProblem): Message {
  switch (problem.kind) {
    case 'race-in-dm':
      return notice(t('race-in-dm'), playButton(t));
    case 'race-no-puzzle':
      return notice(t('race-no-puzzle', { most: FOUR_PEG_ANY_GOAL_DISKS }));
    case 'race-full':
      return notice(t('race-full', { most: MAX_RACERS }));
    case 'race-too-many':
      return notice(
        t('race-too-many', {
          most: MAX_OPEN_RACES_PER_MEMBER,
          when: relativeTime(problem.retryAt),
        }),
      );
    case 'race-rematch-running':
      return notice(t('race-rematch-running'), joinButton(t, problem.race.id, 'resume'));
    case 'race-spent':
    case 'race-still-open':
      return notice(t(problem.kind, { when: relativeTime(problem.race.closesAt) }));
    default:
      return notice(t(problem.kind));
  }
}
