import { pegLetter } from '../../game/notation.js';
import { MAX_THREE_PEG_DISKS, type PuzzleProblem } from '../../input/position.js';
import type { Message } from '../../protocol/reply.js';
import { FOUR_PEG_ANY_GOAL_DISKS } from '../../solver/four-pegs.js';
import type { Translator } from '../../text/translator.js';
import { asText } from '../escape.js';
import { lines, notice } from '../parts.js';
import { sentences } from '../phrases.js';

export function positionProblemView(t: Translator, problem: PuzzleProblem): Message {
  const isGoal = problem.where === 'goal';
  return notice(
    lines(
      t(isGoal ? 'position-goal-unusable' : 'position-unusable', { cause: causeOf(t, problem) }),
      sentences(t, t('position-how'), isGoal && t('position-goal-how')),
    ),
  );
}

function causeOf(t: Translator, problem: PuzzleProblem): string {
  const peg = 'peg' in problem ? pegLetter(problem.peg) : '';
  switch (problem.kind) {
    case 'no-disks':
      return t('position-no-disks');
    case 'unexpected':
      return t('position-unexpected', { text: asText(problem.text) });
    case 'pegs-unclear':
      return t('position-pegs-unclear');
    case 'too-many-pegs':
      return t('position-too-many-pegs');
    case 'repeated-peg':
      return t('position-repeated-peg', { peg });
    case 'no-such-disk':
      return t('position-no-such-disk', {
        text: asText(problem.text),
        peg,
        most: MAX_THREE_PEG_DISKS,
      });
    case 'repeated-disk':
      return problem.peg === problem.otherPeg
        ? t('position-disk-twice-on-peg', { ...problem, peg })
        : t('position-disk-on-two-pegs', {
            ...problem,
            peg,
            otherPeg: pegLetter(problem.otherPeg),
          });
    case 'missing-disk':
      return t('position-missing-disk', { ...problem, peg });
    case 'larger-on-smaller':
      return t('position-larger-on-smaller', { ...problem, peg });
    case 'too-many-disks':
      return t('position-too-many-disks', problem);
    case 'extra-disk':
      return t('position-extra-disk', { ...problem, peg });
    case 'absent-disk':
      return t('position-absent-disk', { ...problem, peg });
    case 'goal-not-tower':
      return problem.rules === 'classic'
        ? t('position-large-goal-not-tower', { most: FOUR_PEG_ANY_GOAL_DISKS })
        : t('position-variant-goal-not-tower', problem);
    case 'no-such-peg':
      return t('position-goal-no-such-peg', {
        name: problem.name,
        lastLetter: pegLetter(problem.pegs - 1),
        firstNumber: problem.firstNumber,
        lastNumber: problem.firstNumber + problem.pegs - 1,
      });
    case 'needs-three-pegs':
      return t('position-needs-three-pegs', problem);
  }
}
