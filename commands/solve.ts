import type { Display } from '../src/buttons/ui.js';
import { GAME_DISKS } from '../src/game/game.js';
import { MAX_THREE_PEG_DISKS, readPuzzle } from '../src/input/position.js';
import { asNotation } from '../src/input/sentences.js';
import { isContested, refusalToSolve } from '../src/play/help.js';
import { onPress, type Request, type Subcommand, subcommand } from '../src/protocol/command.js';
import { solveId } from '../src/protocol/ids/lists.js';
import { optional, text } from '../src/protocol/options.js';
import { post, privately, type Reply } from '../src/protocol/reply.js';
import { hasReachableGoal, knowsDistances } from '../src/solver/distance.js';
import { type Puzzle, sizeOf } from '../src/solver/position.js';
import { suitsPegs } from '../src/solver/rules.js';
import { english } from '../src/text/translator.js';
import { boardWording } from '../src/views/board.js';
import { deadButtonView } from '../src/views/errors.js';
import { problemView } from '../src/views/game/notices.js';
import { START } from '../src/views/lists/pager.js';
import { positionProblemView } from '../src/views/lists/position-problem.js';
import { solved, solveFileView, solveView, withContestedNote } from '../src/views/lists/solve.js';
import { displayFor } from './shared/display.js';
import { asChosen, privacy, rules } from './shared/options.js';
import { answerPager, askForMove, sendList } from './shared/pager.js';
import type { Services } from './shared/services.js';

/** A position of 64 disks and its goal take under 700 characters, even in words. */
const POSITION_LENGTH = 1000;

export function solve(services: Services): Subcommand {
  /** Answers in the caller's display, unless they may not see this solution. */
  async function unlessBarred(
    puzzle: Puzzle,
    request: Request,
    answer: (display: Display) => Reply | Promise<Reply>,
  ): Promise<Reply> {
    const hasBoard = puzzle.start.pegOf.length <= GAME_DISKS.max;
    const [refusal, display] = await Promise.all([
      refusalToSolve(services, request, puzzle),
      hasBoard ? displayFor(services, request) : ('text' as const),
    ]);
    return refusal ? privately(problemView(request.t, refusal)) : answer(display);
  }

  return subcommand({
    name: 'solve',
    description: 'command-solve',
    options: {
      position: text('option-solve-position', POSITION_LENGTH),
      goal: optional(text('option-solve-goal', POSITION_LENGTH)),
      rules,
      private: privacy,
    },
    isPrivate: asChosen,
    run(options, request) {
      const { t } = request;
      const wordings = [t, english].map(boardWording);
      const read = readPuzzle(
        asNotation(options.position, wordings),
        asNotation(options.goal ?? '', wordings),
        options.rules,
      );
      if (!read.ok) return privately(positionProblemView(t, read.problem));
      const puzzle = solved(read.value);
      return unlessBarred(puzzle, request, async (display) => {
        const message = solveView(t, puzzle, START, display);
        if (options.private) return privately(message);
        return (await isContested(services, request, puzzle))
          ? privately(withContestedNote(t, message))
          : post(message, false);
      });
    },
    presses: [
      onPress(solveId, (id, press) => {
        const { t } = press;
        const start = id.rules ? { ...id.start, rules: id.rules } : id.start;
        if (!isSolvable({ start, goal: id.goal })) return privately(deadButtonView(t));
        const puzzle = solved({ start, goal: id.goal });
        const total = puzzle.solution.length;
        if (id.role === 'jump') return askForMove(press, solveId.write('goto', id), total);

        return unlessBarred(puzzle, press, (display) => {
          if (id.role === 'open') return privately(solveView(t, puzzle, START, display));
          if (id.role === 'download') return sendList(total, press, () => solveFileView(t, puzzle));
          return answerPager(id, press, total, (target) => solveView(t, puzzle, target, display));
        });
      }),
    ],
  });
}

/** A button's id is checked like any other input. */
function isSolvable(puzzle: Puzzle): boolean {
  const size = sizeOf(puzzle.start);
  if (!suitsPegs(size) || !hasReachableGoal(puzzle)) return false;
  return size.pegs === 3 ? size.disks <= MAX_THREE_PEG_DISKS : knowsDistances(size);
}
