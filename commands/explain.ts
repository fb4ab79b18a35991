import { onPress, type Subcommand, subcommand } from '../src/protocol/command.js';
import { checkId } from '../src/protocol/ids/check.js';
import { explainId, quizId } from '../src/protocol/ids/lists.js';
import { openModal, post, privately, showPage } from '../src/protocol/reply.js';
import { fewestMoves } from '../src/solver/count.js';
import type { Size } from '../src/solver/position.js';
import { isVariant, MAX_VARIANT_DISKS, suitsPegs } from '../src/solver/rules.js';
import { pasteModal } from '../src/views/check/asking.js';
import { deadButtonView, needsThreePegsView } from '../src/views/errors.js';
import { planView, tooTallToExplainView } from '../src/views/explain/plan.js';
import { quizView } from '../src/views/explain/quiz.js';
import { stepView } from '../src/views/explain/step.js';
import { displayFor, displayForMap } from './shared/display.js';
import { asChosen, boardPegs, lessonDisks, privacy, rules } from './shared/options.js';
import { answerPager, askForMove } from './shared/pager.js';
import type { Services } from './shared/services.js';

export function explain(services: Services): Subcommand {
  return subcommand({
    name: 'explain',
    description: 'command-explain',
    options: { disks: lessonDisks, pegs: boardPegs, rules, private: privacy },
    isPrivate: asChosen,
    async run(options, request) {
      const { t } = request;
      if (!suitsPegs(options)) return privately(needsThreePegsView(t, options));
      if (isTooTall(options)) return privately(tooTallToExplainView(t, options));
      const display = await displayFor(services, request);
      return post(planView(t, options, display), options.private);
    },
    presses: [
      onPress(explainId, async (id, press) => {
        const { t } = press;
        if (!suitsPegs(id) || isTooTall(id)) return privately(deadButtonView(t));
        const total = fewestMoves(id);
        if (id.role === 'jump') return askForMove(press, explainId.write('goto', id), total);

        const preferred = await displayFor(services, press);
        if (id.role === 'plan') return showPage(planView(t, id, preferred), press);
        const display = id.view === 'map' ? displayForMap(preferred, press) : preferred;
        return answerPager(id, press, total, ({ move }) => stepView(t, { ...id, move }, display));
      }),
      onPress(quizId, async (id, press) => {
        const { t } = press;
        if (!suitsPegs(id) || isTooTall(id)) return privately(deadButtonView(t));
        if (id.role === 'check') {
          return openModal(pasteModal(t, checkId.write('paste', { ...id, goal: 'unstated' }), id));
        }
        const page = quizView(t, id, await displayFor(services, press));
        if (!page) return privately(deadButtonView(t));
        return id.role === 'start' ? privately(page) : showPage(page, press);
      }),
    ],
  });
}

function isTooTall(size: Size): boolean {
  return isVariant(size) && size.disks > MAX_VARIANT_DISKS;
}
