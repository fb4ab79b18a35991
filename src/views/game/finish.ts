import type { Board, Display } from '../../buttons/ui.js';
import { dayOf, startOfDay } from '../../game/calendar.js';
import { credits, fewestFor, type Game, playingTime, whyUnranked } from '../../game/game.js';
import { dailyDayOf } from '../../game/mode.js';
import { isOpen } from '../../game/race.js';
import type { Scene } from '../../protocol/attachment.js';
import type { Message } from '../../protocol/reply.js';
import { stopwatch } from '../../text/duration.js';
import type { Translator } from '../../text/translator.js';
import { boardWords, positionLine, withBoard } from '../board.js';
import { nameText } from '../escape.js';
import { COLOURS, lines } from '../parts.js';
import { relativeTime } from '../phrases.js';
import { finishRows, offersYesterday } from './finish-buttons.js';
import { gameTitle, ownerLine, scoreLine, starsText } from './heading.js';
import type { Showing } from './showing.js';

/** More names than this would not fit an embed. */
const CREDITS_SHOWN = 30;

/** A game that is won or given up. */
export function finishView(
  t: Translator,
  board: Board,
  showing: Showing,
  scene: Scene,
  display: Display,
): Message {
  const { game } = board;
  const isWon = game.status === 'won';
  const isInWords = display === 'words';
  const fewest = fewestFor(game);
  const verdict = isWon
    ? t('finish-solved', { stars: starsText(t, game, fewest, !isInWords) })
    : t('finish-given-up');
  const description = lines(
    verdict,
    isInWords && boardWords(t, scene),
    scoreLine(t, game, fewest),
    isWon && t('finish-time', { time: stopwatch(t, playingTime(game)) }),
    !isInWords && positionLine(game.position),
    creditLine(t, game),
    ...(isWon ? awardLines(t, game, showing) : []),
    offersYesterday(game, showing) && t('finish-yesterday'),
    nextPuzzleLine(t, game, showing),
  );
  const message = {
    embed: { title: gameTitle(t, game), color: isWon ? COLOURS.good : COLOURS.over, description },
    rows: finishRows(t, board, showing),
  };
  return isInWords ? message : withBoard(t, message, scene, display);
}

function creditLine(t: Translator, game: Game): string | false {
  if (game.mode.kind !== 'co-op') return ownerLine(t, game);
  const everyone = credits(game);
  const names = t.list(
    everyone
      .slice(0, CREDITS_SHOWN)
      .map(({ name = '', moves }) => t('finish-credit', { name: nameText(t, name), moves })),
  );
  const others = everyone.length - CREDITS_SHOWN;
  if (others > 0) return t('game-played-by-many', { names, others });
  return everyone.length > 0 && t('game-played-by', { names });
}

function awardLines(t: Translator, game: Game, showing: Showing): (string | false)[] {
  const { personalBest = false, rank, points, streak } = game.awards;
  return [
    personalBest && t('finish-personal-best'),
    rankLine(t, game, showing),
    // A DM shows what entering the result would earn. A removed player earns nothing.
    (rank !== undefined || showing.placeId === null) &&
      points !== undefined &&
      t('finish-points', { points }),
    streak !== undefined && t('finish-streak', { days: streak }),
  ];
}

/** The rank here, or why there is none. */
function rankLine(t: Translator, game: Game, { placeId, isInServer, at }: Showing): string {
  const reason = whyUnranked(game);
  if (reason) return t(`finish-unranked-${reason}`);
  const { improved, rank, weekRank } = game.awards;
  const { mode } = game;
  if (mode.kind === 'race' && rank !== undefined) {
    return isOpen(mode, at)
      ? t('race-place-so-far', { place: rank, when: relativeTime(mode.closesAt) })
      : t('race-place', { place: rank });
  }
  if (placeId === null)
    return t(game.mode.kind === 'daily' ? 'finish-unranked-daily-dm' : 'finish-unranked-dm');
  if (rank === undefined) return t('finish-unranked-moderated');
  const place = isInServer ? 'server' : 'chat';
  if (weekRank === undefined) return t('finish-daily-rank', { rank, place });
  return t(improved ? 'finish-rank' : 'finish-same-rank', { rank, weekRank, place });
}

function nextPuzzleLine(t: Translator, { mode }: Game, { at }: Showing): string | false {
  const when = relativeTime(startOfDay(dayOf(at) + 1));
  return dailyDayOf(mode) !== undefined && t('finish-next-puzzle', { when });
}
