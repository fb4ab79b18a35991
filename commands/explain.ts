import type { Display } from '../src/game/game.js';
import { onPress, type Subcommand, subcommand } from '../src/protocol/command.js';
import { explainId } from '../src/protocol/ids/lists.js';
import { post, privately } from '../src/protocol/reply.js';
import { fewestMoves } from '../src/solver/count.js';
import type { Size } from '../src/solver/position.js';
import { isVariant, MAX_VARIANT_DISKS, suitsPegs } from '../src/solver/rules.js';
import { deadButtonView, needsThreePegsView } from '../src/views/errors.js';
import { explainView, tooTallToExplainView } from '../src/views/explain/step.js';
import { displayFor } from './shared/display.js';
import { asChosen, boardPegs, lessonDisks, privacy, rules } from './shared/options.js';
import { askForMove, turnPage } from './shared/pager.js';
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
      return post(explainView(t, { ...options, move: 1n }, display), options.private);
    },
    presses: [
      onPress(explainId, async (id, press) => {
        const { t } = press;
        if (!suitsPegs(id) || isTooTall(id)) return privately(deadButtonView(t));
        const total = fewestMoves(id);
        if (id.role === 'jump') return askForMove(press, explainId.write('goto', id), total);

        const usual = await displayFor(services, press);
        // The map has no drawing in characters, so whoever prefers those gets its picture.
        const wantsPicture = id.view === 'map' && usual === 'text' && press.canAttach;
        const display: Display = wantsPicture ? 'picture' : usual;
        return turnPage(id, press, total, ({ move }) => explainView(t, { ...id, move }, display));
      }),
    ],
  });
}

function isTooTall(size: Size): boolean {
  return isVariant(size) && size.disks > MAX_VARIANT_DISKS;
}
