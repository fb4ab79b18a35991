import { mostDisks } from '../../game/choices.js';
import {
  type AnyStanding,
  type Leaderboard,
  type MonthStanding,
  PUZZLES_TO_RANK,
  type PuzzleStanding,
  ROWS_PER_PAGE,
  type Score,
} from '../../game/scores/ranking.js';
import { startOfDay, startOfMonth } from '../../game/time/calendar.js';
import type { LeaderboardPage } from '../../play/leaderboards.js';
import type { Message } from '../../protocol/reply.js';
import { type Ruled, rulesOf } from '../../solver/rules.js';
import { stopwatch } from '../../text/duration.js';
import type { Translator } from '../../text/translator.js';
import { nameText } from '../escape.js';
import { COLOURS, lines, notice } from '../parts.js';
import { sentences, sizeText, stars } from '../phrases.js';
import { type LeaderboardChoice, leaderboardControls } from './leaderboard-controls.js';

/** Beside a result from the live board. */
const DRAGGED_MARK = '🖐️';

/** A race's rows have no player's id. */
type Shown =
  | (Score & { readonly rank: number; readonly name: string; readonly dragged?: boolean })
  | MonthStanding
  | PuzzleStanding;

export interface LeaderboardShown extends LeaderboardPage {
  readonly choice: LeaderboardChoice;
  readonly leaderboard: Leaderboard;
  /** A public message has many readers, so it calls none of them "you". */
  readonly isPrivate: boolean;
}

export function leaderboardView(t: Translator, shown: LeaderboardShown): Message {
  const { choice, leaderboard, found } = shown;
  const { page, players, rows, caller } = found;
  const pages = Math.ceil(players / ROWS_PER_PAGE);
  const own = callerText(t, shown);
  return {
    embed: {
      title: titleOf(t, leaderboard),
      color: COLOURS.plain,
      description:
        players > 0
          ? lines(...rows.map((row) => standingText(t, row)), own && `\n${own}`)
          : emptyText(t, shown),
      footer: {
        text: lines(
          pages > 1 && t('leaderboard-pages', { page: page + 1, pages, players }),
          smallPrint(t, leaderboard),
          [...rows, caller].some(isDragged) &&
            t('leaderboard-about-dragged', { mark: DRAGGED_MARK }),
        ),
      },
    },
    rows: leaderboardControls(t, choice, leaderboard, { page, pages }),
  };
}

function isDragged(row: AnyStanding | undefined): boolean {
  return row !== undefined && 'dragged' in row && row.dragged;
}

export function leaderboardInDmView(t: Translator): Message {
  return notice(t('leaderboard-in-dm'));
}

export function variantTooLargeView(t: Translator, ruled: Ruled): Message {
  return notice(
    t('leaderboard-variant-too-large', { rules: rulesOf(ruled), most: mostDisks(ruled) }),
  );
}

/** One row of a leaderboard. */
export function standingText(t: Translator, row: Shown): string {
  return t('leaderboard-row', {
    rank: row.rank,
    name: nameText(t, row.name),
    score: scoreText(t, row),
  });
}

function scoreText(t: Translator, row: Shown): string {
  if ('rating' in row) {
    return t('leaderboard-puzzle-score', { rating: row.rating, puzzles: row.puzzles });
  }
  const time = stopwatch(t, row.durationMs);
  if ('points' in row) {
    return t('leaderboard-month-score', { points: row.points, dailies: row.dailies, time });
  }
  const { moves, fewest } = row;
  const score = t('leaderboard-game-score', { moves, stars: stars(moves, fewest), time });
  return row.dragged ? `${score} ${DRAGGED_MARK}` : score;
}

function titleOf(t: Translator, leaderboard: Leaderboard): string {
  switch (leaderboard.kind) {
    case 'all-time':
      return t('leaderboard-title-all-time', { size: sizeText(t, leaderboard.size) });
    case 'week':
      return t('leaderboard-title-week', { size: sizeText(t, leaderboard.size) });
    case 'daily':
      return t('leaderboard-title-daily', { date: t.date(startOfDay(leaderboard.day)) });
    case 'month':
      return t('leaderboard-title-month', { month: t.month(startOfMonth(leaderboard.month)) });
    case 'puzzles':
      return t('leaderboard-title-puzzles');
  }
}

/** Nothing if the caller's row is on the page. */
function callerText(t: Translator, shown: LeaderboardShown): string | false {
  const { found, isPrivate, choice } = shown;
  const own = found.caller;
  if (!own) {
    if (!isPrivate || isOver(choice)) return false;
    return exclusionText(t, shown) || t('leaderboard-you-are-absent');
  }
  if (found.rows.some(({ rank }) => rank === own.rank)) return false;
  const facts = { rank: own.rank, score: scoreText(t, own) };
  return isPrivate
    ? t('leaderboard-your-rank', facts)
    : t('leaderboard-their-rank', { ...facts, name: nameText(t, own.name) });
}

function emptyText(t: Translator, shown: LeaderboardShown): string {
  if (isOver(shown.choice)) return t('leaderboard-empty-over');
  return sentences(t, t('leaderboard-empty'), exclusionText(t, shown));
}

/** Only the caller is told why they cannot enter. */
function exclusionText(t: Translator, { exclusion, isPrivate }: LeaderboardShown): string | false {
  if (!isPrivate || !exclusion) return false;
  return t(
    exclusion === 'removed' ? 'leaderboard-you-are-removed' : 'leaderboard-your-attempt-is-used',
  );
}

function isOver({ span }: LeaderboardChoice): boolean {
  return span === 'yesterday' || span === 'day' || span === 'last-month';
}

function smallPrint(t: Translator, { kind }: Leaderboard): string {
  switch (kind) {
    case 'all-time':
      return t('leaderboard-about-towers');
    case 'week':
      return sentences(t, t('leaderboard-about-towers'), t('leaderboard-about-week'));
    case 'puzzles':
      return t('leaderboard-about-puzzles', { puzzles: PUZZLES_TO_RANK });
    default:
      return t(`leaderboard-about-${kind}`);
  }
}
