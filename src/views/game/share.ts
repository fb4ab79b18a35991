import { isUsualGoal } from '../../game/choices.js';
import { fewestFor, playingTime } from '../../game/game.js';
import { extraMovesOf, type Slip, slipsOf } from '../../game/lesson/review.js';
import { storedKindOf } from '../../game/mode.js';
import type { Shared } from '../../play/finished.js';
import { playFromId } from '../../protocol/ids/games.js';
import type { Message } from '../../protocol/reply.js';
import { sizeOf } from '../../solver/position.js';
import { stopwatch } from '../../text/duration.js';
import type { Translator } from '../../text/translator.js';
import { nameText } from '../escape.js';
import { dailyButton, playButton, playFromButton } from '../openers.js';
import { type Button, button, COLOURS, lines, primary, rows } from '../parts.js';
import { joinButton } from '../race/card.js';
import { difficultyLine, gameTitle, scoreLine, starsText } from './heading.js';

const SQUARES_SHOWN = 100;
const SLIPS_NAMED = 10;
// Blue and orange, which colour-blind players can tell apart.
const GOOD = '🟦';
const WASTED = '🟧';

/** A card that shows neither the position nor a move. */
export function shareView(t: Translator, shared: Shared, name: string): Message {
  const { game } = shared;
  const { length } = game.moves;
  const fewest = fewestFor(game);
  const { streak } = game.awards;
  const slips = slipsOf(game);
  const counts = { good: length - slips.length, wasted: slips.length };
  return {
    embed: {
      title: gameTitle(t, game),
      color: COLOURS.good,
      description: lines(
        t(game.mode.kind === 'co-op' ? 'share-solved-co-op' : 'share-solved', {
          name: nameText(t, name),
          stars: starsText(t, game, fewest),
        }),
        difficultyLine(t, game),
        scoreLine(t, game, fewest),
        t('finish-time', { time: stopwatch(t, playingTime(game)) }),
        streak !== undefined && t('finish-streak', { days: streak }),
        squares(length, slips),
        slips.length > 0 &&
          t('share-slips', { slips: slips.length, numbers: slipNumbers(t, slips) }),
      ),
      footer: {
        text:
          slips.length === 0
            ? t('share-legend', counts)
            : t('share-legend-extra', { ...counts, extra: extraMovesOf(slips) }),
      },
    },
    rows: rows([invitation(t, shared)]),
  };
}

function squares(moves: number, slips: readonly Slip[]): string {
  const wasted = new Set(slips.map(({ number }) => number));
  const shown = Array.from({ length: Math.min(moves, SQUARES_SHOWN) }, (_, index) =>
    wasted.has(index + 1) ? WASTED : GOOD,
  );
  return shown.join('') + (moves > SQUARES_SHOWN ? '…' : '');
}

/** Ungrouped, since a list has commas of its own. */
function slipNumbers(t: Translator, slips: readonly Slip[]): string {
  const named = slips.slice(0, SLIPS_NAMED).map(({ number }) => String(number));
  return t.list(slips.length > SLIPS_NAMED ? [...named, '…'] : named);
}

function invitation(t: Translator, { game, isContested }: Shared): Button {
  const { mode, start, goal } = game;
  switch (mode.kind) {
    case 'daily':
    case 'daily-practice':
      return dailyButton(t);
    case 'race':
      return joinButton(t, mode.raceId, 'resume');
    case 'puzzle':
    case 'puzzle-practice':
    case 'custom':
      return isContested || isUsualGoal(goal)
        ? playButton(t, sizeOf(start))
        : playFromButton(t, game);
    case 'tower':
    case 'scramble':
    case 'co-op':
      return storedKindOf(mode) === 'tower'
        ? playButton(t, sizeOf(start))
        : primary(
            button(t('play-button'), playFromId.write('scramble', { start, rules: start.rules })),
          );
  }
}
