// Which leaderboards a win enters, and what it earns.
import { type Size, sizeOf } from '../../solver/position.js';
import {
  type Awards,
  fewestFor,
  type Game,
  type Player,
  playingTime,
  whyUnranked,
} from '../game.js';
import { dailyDayOf, type StoredKind, storedKindOf } from '../mode.js';
import { mondayOf, monthOf, startOfDay } from '../time/calendar.js';
import { isLate, UTC_CALENDAR } from '../time/days.js';
import { pointsFor } from './points.js';
import type { Leaderboard, Score } from './ranking.js';
import { streakOn } from './streaks.js';

/** One player's win, as results and leaderboards take it. */
export interface Win extends Score {
  readonly gameId: string;
  readonly player: Player;
  readonly placeId: string | null;
  readonly kind: StoredKind;
  readonly day: number | null;
  readonly size: Size;
  /** The leaderboards that it enters in a place. A race has standings of its own instead. */
  readonly leaderboards: readonly Extract<Leaderboard, { kind: 'all-time' | 'week' | 'daily' }>[];
  readonly begunAt: number;
  readonly finishedAt: number;
  readonly dragged: boolean;
}

/** What the store knows of the winner once a win is written. */
export interface Records {
  /** For each of the win's leaderboards. None in a DM, or for a player who was removed. */
  readonly ranks: readonly (number | undefined)[];
  /** When they finished their best game on the first of those leaderboards. */
  readonly bestAt?: number | undefined;
  /** Whether they did as well at this size before, anywhere. */
  readonly didAsWell?: boolean;
  readonly daily?: DailyRecords;
}

/** `today` and `isLate` are for the place where the game was won. */
interface DailyRecords {
  readonly today: number;
  readonly isLate: boolean;
  readonly solved: readonly SolvedDaily[];
}

export interface SolvedDaily {
  readonly day: number;
  /** Only if it is on that day's leaderboard in the same place. */
  readonly score: Pick<Score, 'moves' | 'fewest'> | undefined;
}

/** `placeId` is where the win is shown. It counts for a daily and its practice, which have no place. */
export function winOf(game: Game, player: Player, placeId: string | null): Win {
  return {
    gameId: game.id,
    player,
    placeId: 'day' in game.mode ? placeId : game.placeId,
    kind: storedKindOf(game.mode),
    day: dailyDayOf(game.mode) ?? null,
    size: sizeOf(game.start),
    leaderboards: leaderboardsOf(game),
    moves: game.moves.length,
    fewest: fewestFor(game),
    durationMs: playingTime(game),
    begunAt: game.createdAt,
    finishedAt: game.updatedAt,
    dragged: game.dragged,
  };
}

function leaderboardsOf(game: Game): Win['leaderboards'] {
  const { mode, start, updatedAt } = game;
  if (whyUnranked(game) || mode.kind === 'race') return [];
  if (mode.kind === 'daily') return [{ kind: 'daily', day: mode.day }];
  const size = sizeOf(start);
  return [
    { kind: 'all-time', size },
    { kind: 'week', size, monday: mondayOf(updatedAt) },
  ];
}

/** A daily that was begun late enters no leaderboard. By default, it is judged by UTC's days. */
export function withLateness(
  win: Win,
  wasLate = isLate(win.day ?? 0, win.begunAt, UTC_CALENDAR),
): Win {
  return wasLate ? { ...win, leaderboards: [] } : win;
}

export function awardsFor(win: Win, records: Records): Awards {
  if (records.daily) return dailyAwards(win, records.ranks[0], records.daily);
  if (win.leaderboards.length === 0) return {};
  const [rank, weekRank] = records.ranks;
  const personalBest = !records.didAsWell;
  if (rank === undefined) return { personalBest };
  return { personalBest, improved: records.bestAt === win.finishedAt, rank, weekRank };
}

function dailyAwards(win: Win, rank: number | undefined, records: DailyRecords): Awards {
  const { today, isLate, solved } = records;
  const days = solved.map(({ day }) => day);
  // An attempt that was begun in another place may be a day ahead of this one.
  const streak = streakOn(Math.max(today, win.day ?? 0), days);
  // The points are set to undefined, to overwrite those that this win earned in another place.
  if (isLate) return { streak, isLate, rank, points: undefined, monthPoints: undefined };

  const month = monthOf(startOfDay(win.day ?? 0));
  const monthPoints = solved
    .filter(({ day }) => monthOf(startOfDay(day)) === month)
    .reduce((sum, { score }) => sum + (score ? pointsFor(score.moves, score.fewest) : 0), 0);
  return { streak, isLate, rank, points: pointsFor(win.moves, win.fewest), monthPoints };
}
