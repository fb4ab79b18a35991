import type { Board, Display } from '../../buttons/ui.js';
import {
  credits,
  fewestFor,
  type Game,
  mostMovesForTwoStars,
  playingTime,
  starsFor,
  whyUnranked,
} from '../../game/game.js';
import { dailyDayOf, isPuzzle } from '../../game/mode.js';
import { isOpen } from '../../game/race.js';
import { nextPuzzleAt } from '../../game/time/days.js';
import type { Scene } from '../../protocol/attachment.js';
import type { Message } from '../../protocol/reply.js';
import { stopwatch } from '../../text/duration.js';
import type { Translator } from '../../text/translator.js';
import { boardWords, positionLine, withBoard } from '../board.js';
import { nameText } from '../escape.js';
import { COLOURS, lines } from '../parts.js';
import { relativeTime } from '../phrases.js';
import { finishRows, offersYesterday } from './finish-buttons.js';
import { gameTitle, ownerLine, scoreLine, starsText, unusualGoalLine } from './heading.js';
import { missLines, ratingLines } from './puzzle.js';
import type { Showing } from './showing.js';

/** More names than this would not fit an embed. */
const CREDITS_SHOWN = 30;

const COLOUR = { won: COLOURS.good, missed: COLOURS.careful, abandoned: COLOURS.over } as const;

/** A game that is over. */
export function finishView(
  t: Translator,
  board: Board,
  showing: Showing,
  scene: Scene,
  display: Display,
): Message {
  const { game } = board;
  const { mode, status } = game;
  const isWon = status === 'won';
  const isInWords = display === 'words';
  const description = lines(
    ...verdictLines(t, game, isInWords),
    ...ratingLines(t, game),
    isInWords && boardWords(t, scene),
    scoreLine(t, game, fewestFor(game)),
    isWon && !isPuzzle(mode) && t('finish-time', { time: stopwatch(t, playingTime(game)) }),
    !isInWords && positionLine(game.position),
    !isInWords && !isWon && unusualGoalLine(t, game),
    creditLine(t, game, showing),
    ...(isWon && !isPuzzle(mode) ? awardLines(t, game, showing) : []),
    offersYesterday(board, showing) && t('finish-yesterday'),
    nextDailyLine(t, board, showing),
  );
  const color = status === 'playing' ? COLOURS.plain : COLOUR[status];
  const message = {
    embed: { title: gameTitle(t, game), color, description },
    rows: finishRows(t, board, showing),
  };
  return isInWords ? message : withBoard(t, message, scene, display);
}

function verdictLines(t: Translator, game: Game, isInWords: boolean): (string | false)[] {
  if (game.status === 'missed') return missLines(t, game);
  if (game.status !== 'won') return [t('finish-given-up')];
  if (game.mode.kind === 'puzzle') return [t('puzzle-solved')];
  const fewest = fewestFor(game);
  const hasOneStar = starsFor(game.moves.length, fewest) === 1;
  return [
    t('finish-solved', { stars: starsText(t, game, fewest, !isInWords) }),
    hasOneStar && !isInWords && t('finish-two-stars', { moves: mostMovesForTwoStars(fewest) }),
  ];
}

function creditLine(t: Translator, game: Game, showing: Showing): string | false {
  if (game.mode.kind !== 'co-op') return ownerLine(t, game, showing);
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

export function awardLines(t: Translator, game: Game, showing: Showing): (string | false)[] {
  const { personalBest = false, streak } = game.awards;
  return [
    personalBest && t('finish-personal-best'),
    rankLine(t, game, showing),
    pointsLine(t, game, showing),
    streak !== undefined && t('finish-streak', { days: streak }),
  ];
}

function pointsLine(t: Translator, { awards }: Game, { placeId }: Showing): string | false {
  const { rank, points, monthPoints } = awards;
  // A DM shows what entering the result would earn. A removed player earns nothing.
  if (points === undefined || (rank === undefined && placeId !== null)) return false;
  return monthPoints
    ? t('finish-month-points', { points, total: monthPoints })
    : t('finish-points', { points });
}

/** The rank here, or why there is none. */
function rankLine(t: Translator, game: Game, { placeId, isInServer, at }: Showing): string | false {
  const reason = game.awards.isLate ? 'late' : whyUnranked(game);
  if (reason === 'rated') return false;
  if (reason) return t(`finish-unranked-${reason}`);
  const { improved, rank, weekRank } = game.awards;
  const { mode } = game;
  if (mode.kind === 'race' && rank !== undefined) {
    return isOpen(mode, at)
      ? t('race-rank-so-far', { rank, when: relativeTime(mode.closesAt) })
      : t('race-rank', { rank });
  }
  if (placeId === null)
    return t(game.mode.kind === 'daily' ? 'finish-unranked-daily-dm' : 'finish-unranked-dm');
  if (rank === undefined) return t('finish-unranked-moderated');
  const place = isInServer ? 'server' : 'chat';
  if (weekRank === undefined) return t('finish-daily-rank', { rank, place });
  return t(improved ? 'finish-rank' : 'finish-same-rank', { rank, weekRank, place });
}

function nextDailyLine(t: Translator, { game, calendar }: Board, { at }: Showing): string | false {
  if (dailyDayOf(game.mode) === undefined) return false;
  return t('finish-next-daily', { when: relativeTime(nextPuzzleAt(calendar, at)) });
}
