import { isTooLong, LIST_BYTES, readTask } from '../src/check/limits.js';
import type { Report, Task } from '../src/check/report.js';
import { refusalToSolve } from '../src/play/help.js';
import {
  onPress,
  type Press,
  type Request,
  type Subcommand,
  subcommand,
} from '../src/protocol/command.js';
import { checkId, checkShareId } from '../src/protocol/ids/check.js';
import type { FieldsOf } from '../src/protocol/ids/format.js';
import { TEXT_INPUT_LENGTH } from '../src/protocol/limits.js';
import { file, integer, optional, text } from '../src/protocol/options.js';
import { checkQueueFor } from '../src/protocol/queues.js';
import {
  type Message,
  openModal,
  post,
  privately,
  queued,
  type Reply,
} from '../src/protocol/reply.js';
import type { Puzzle } from '../src/solver/position.js';
import { fetchProblemView, pasteModal, taskProblemView } from '../src/views/check/asking.js';
import { checkShareView, checkView } from '../src/views/check/verdict.js';
import { problemView } from '../src/views/game/notices.js';
import { LIST_DISKS } from '../src/views/lists/moves.js';
import { notice } from '../src/views/parts.js';
import { displayFor } from './shared/display.js';
import { always, anyPegs, rules } from './shared/options.js';
import type { Services } from './shared/services.js';

/** Discord trims line ends and indentation off a paste, so a full field may be shorter by this. */
const MAX_TRIMMED_LENGTH = 40;

export function check(services: Services): Subcommand {
  async function verdict(report: Report, task: Task, request: Request): Promise<Message> {
    // The verdict names best moves, so for a list's own puzzle it is withheld whenever `solve` is.
    const puzzle = statedPuzzleOf(report);
    const refusal = puzzle && (await refusalToSolve(services, request, puzzle));
    if (refusal) return problemView(request.t, refusal);
    const display = await displayFor(services, request);
    return checkView(request.t, report, task, { display, canAttach: request.canAttach });
  }

  async function share(result: FieldsOf<typeof checkShareId>, press: Press): Promise<Reply> {
    const { t, caller, messageId = press.interactionId } = press;
    const { sharedVerdicts } = services.store;
    if (press.isForcedPrivate) return privately(notice(t('notice-forced-private-share')));
    if (!(await sharedVerdicts.claim(messageId, press.at)))
      return privately(notice(t('check-already-shared')));
    return {
      ...post(checkShareView(t, result, caller.name), false),
      onUndelivered: () => sharedVerdicts.release(messageId),
    };
  }

  return subcommand({
    name: 'check',
    description: 'command-check',
    options: {
      disks: integer('option-check-disks', { min: 1, max: LIST_DISKS }),
      pegs: anyPegs,
      goal: optional(text('option-check-goal', 20)),
      file: optional(file('option-check-file')),
      rules,
    },
    isPrivate: always,
    run({ goal, file: list, ...size }, request) {
      const { t } = request;
      const read = readTask(size, goal);
      if (!read.ok) return privately(taskProblemView(t, read.problem, size));
      const task = read.value;
      if (!list) {
        // A file may state a start of its own, from which even a tall tower needs few moves.
        if (isTooLong(size)) return privately(taskProblemView(t, 'too-long', size));
        const typedAs = task.isGoalInDigits ? 'digits' : undefined;
        const id = checkId.write('paste', { ...size, goal: task.goal ?? 'unstated', typedAs });
        return openModal(pasteModal(t, id, size));
      }

      if (list.size > LIST_BYTES) return privately(fetchProblemView(t, 'too-large'));
      return queued(checkQueueFor(list.size), async () => {
        const report = await services.checkFile(list, task);
        return report.ok
          ? verdict(report.value, task, request)
          : fetchProblemView(t, report.problem);
      });
    },
    presses: [
      onPress(checkId, ({ disks, pegs, rules, goal, typedAs }, press) => {
        const mayBeCutOff = press.value.length >= TEXT_INPUT_LENGTH - MAX_TRIMMED_LENGTH;
        const task = {
          disks,
          pegs,
          rules,
          mayBeCutOff,
          isGoalInDigits: typedAs === 'digits',
          goal: goal === 'unstated' ? undefined : goal,
        };
        return queued('check', async () =>
          verdict(await services.checkPaste(press.value, task), task, press),
        );
      }),
      onPress(checkShareId, share),
    ],
  });
}

function statedPuzzleOf(report: Report): Puzzle | undefined {
  const judged = report.verdict === 'crashed' ? report.before : report;
  if (!judged || judged.verdict === 'unreadable') return undefined;
  const { start, goal } = judged;
  return typeof goal === 'object' ? { start, goal } : undefined;
}
