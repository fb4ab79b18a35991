import { MOVE_NUMBER_LENGTH, readMoveNumber } from '../src/input/move-number.js';
import { onPress, type Subcommand, subcommand } from '../src/protocol/command.js';
import { movesId } from '../src/protocol/ids/lists.js';
import { integer, optional, text } from '../src/protocol/options.js';
import { post, privately } from '../src/protocol/reply.js';
import { fewestMoves } from '../src/solver/count.js';
import { suitsPegs } from '../src/solver/rules.js';
import { deadButtonView, needsThreePegsView } from '../src/views/errors.js';
import { noSuchMoveView, numberWording } from '../src/views/lists/jump.js';
import { LIST_DISKS, movesFileView, movesView } from '../src/views/lists/moves.js';
import { START } from '../src/views/lists/pager.js';
import { anyPegs, asChosen, privacy, rules } from './shared/options.js';
import { answerPager, askForMove, sendList } from './shared/pager.js';

export const moves: Subcommand = subcommand({
  name: 'moves',
  description: 'command-moves',
  options: {
    disks: integer('option-moves-disks', { min: 1, max: LIST_DISKS }),
    pegs: anyPegs,
    move: optional(text('option-moves-move', MOVE_NUMBER_LENGTH)),
    rules,
    private: privacy,
  },
  isPrivate: asChosen,
  run(options, { t }) {
    if (!suitsPegs(options)) return privately(needsThreePegsView(t, options));
    if (options.move === undefined) return post(movesView(t, options, START), options.private);

    const total = fewestMoves(options);
    const move = readMoveNumber(options.move, total, numberWording(t));
    if (!move) return privately(noSuchMoveView(t, options.move, total));
    return post(movesView(t, options, { move, isMarked: true }), options.private);
  },
  presses: [
    onPress(movesId, (id, press) => {
      const { t } = press;
      if (!suitsPegs(id)) return privately(deadButtonView(t));
      const total = fewestMoves(id);
      if (id.role === 'open') return post(movesView(t, id, START), press.isPrivate);
      if (id.role === 'download') return sendList(total, press, () => movesFileView(t, id));
      if (id.role === 'jump') return askForMove(press, movesId.write('goto', id), total);
      return answerPager(id, press, total, (target) => movesView(t, id, target));
    }),
  ],
});
