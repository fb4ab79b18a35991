import { isPlayableSize } from '../../game/choices.js';
import { moveText } from '../../game/notation.js';
import { countId, movesId } from '../../protocol/ids/lists.js';
import type { Message } from '../../protocol/reply.js';
import { bestSplits, fewestMoves, fewestMovesBetween, isProved } from '../../solver/count.js';
import { secondsFor } from '../../solver/duration.js';
import type { Size } from '../../solver/position.js';
import { isVariant, rulesOf } from '../../solver/rules.js';
import { towerSolution } from '../../solver/tower.js';
import { durationText, universeText } from '../../text/duration.js';
import type { Translator } from '../../text/translator.js';
import { LIST_DISKS } from '../lists/moves.js';
import { playButton } from '../openers.js';
import { button, COLOURS, lines, rows } from '../parts.js';
import { sentences, sizeText } from '../phrases.js';

/** A longer number would fill a phone's screen as a heading. */
const HEADING_LENGTH = 40;

export function countView(t: Translator, { disks, pegs, rules }: Size, pace: number): Message {
  const size = { disks, pegs, rules };
  const variant = rulesOf(size);
  const moves = fewestMoves(size);
  const answer = t('move-count', { moves });
  const hasList = disks <= LIST_DISKS;
  return {
    embed: {
      title: t('count-title', { size: sizeText(t, size) }),
      color: COLOURS.plain,
      description: lines(
        answer.length > HEADING_LENGTH ? `**${answer}**` : `### ${answer}`,
        !isProved(pegs) && t('count-best-known'),
        timeLine(t, moves, pace),
        variant !== 'classic' && t(`rule-${variant}`),
        t('count-first-move', { move: moveText(towerSolution(size).moveAt(1n)) }),
        splitText(t, size),
        '',
        ...comparisons(t, size, pace),
      ),
      footer: {
        text: sentences(
          t,
          t('count-pace', { pace }),
          !hasList && t('count-moves-limit', { most: LIST_DISKS }),
        ),
      },
    },
    rows: rows([
      hasList && button(t('count-moves-button'), movesId.write('open', { ...size, move: 1n })),
      button(t('count-why-button'), countId.write('why', size)),
      isPlayableSize(size) && playButton(t, size),
    ]),
  };
}

/** A line for each other number of pegs or, under a variant, for peg B and for the classic rules. */
function comparisons(t: Translator, size: Size, pace: number): string[] {
  const { disks } = size;
  const line = (heading: string, moves: bigint): string =>
    t('count-comparison', {
      heading,
      moves: t('move-count', { moves }),
      duration: durationText(t, secondsFor(moves, pace)),
    });
  if (isVariant(size)) {
    return [
      line(t('count-to-b'), fewestMovesBetween(size, 0, 1)),
      line(t('count-with-classic-rules'), fewestMoves({ disks, pegs: 3 })),
    ];
  }
  return [3, 4]
    .filter((pegs) => pegs !== size.pegs)
    .map((pegs) =>
      sentences(
        t,
        line(t('count-with-pegs', { pegs }), fewestMoves({ disks, pegs })),
        splitText(t, { disks, pegs }),
      ),
    );
}

function timeLine(t: Translator, moves: bigint, pace: number): string {
  const seconds = secondsFor(moves, pace);
  const duration = durationText(t, seconds);
  const ages = universeText(t, seconds);
  return ages ? t('count-time-and-ages', { duration, ages }) : t('count-time', { duration });
}

/** There is a split to choose only with several disks and more than three pegs. */
function splitText(t: Translator, size: Size): string | false {
  const splits = size.pegs > 3 && bestSplits(size);
  if (!splits) return false;
  const { least, most } = splits;
  if (least === most) return t('count-split-one', splits);
  return t(most - least === 1 ? 'count-split-two' : 'count-split-range', splits);
}
