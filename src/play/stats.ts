import { fewestFor, type Game, type Player } from '../game/game.js';
import { dailyDayOf } from '../game/mode.js';
import { fail, ok, type Result } from '../game/result.js';
import { POINTS, pointsFor } from '../game/scores/points.js';
import type { RatingRecord, Wins } from '../game/scores/ranking.js';
import { brokeYesterday, longestStreak, streakOn } from '../game/scores/streaks.js';
import { todayIn } from '../game/time/days.js';
import type { PlayRequest, PlayServices } from './context.js';
import { hasFinishedDaily } from './daily.js';

/** A daily that took at most so many extra moves was a near miss. */
const NEAR_MISS_MOVES = 2;

export interface Stats extends Wins {
  readonly name: string;
  readonly isOwn: boolean;
  readonly today: number;
  readonly racesWon: number;
  readonly rating: RatingRecord | undefined;
  readonly dailies: DailyStats;
  /** Whether the caller would mend their streak by solving yesterday's puzzle. */
  readonly canMend: boolean;
}

export interface DailyStats {
  readonly streak: number;
  readonly longestStreak: number;
  readonly solved: number;
  readonly perfect: number;
  readonly near: number;
}

/** One's own stats cover every place. Another player's cover only this one, so a DM has none. */
export async function statsOf(
  { store }: Pick<PlayServices, 'store'>,
  request: PlayRequest,
  player: Player,
): Promise<Result<Stats, { readonly kind: 'others-in-dm' }>> {
  const { caller, placeId, at } = request;
  const isOwn = player.id === caller.id;
  const only = isOwn ? undefined : placeId;
  if (only === null) return fail({ kind: 'others-in-dm' });

  const [wins, solved, rating, racesWon, calendar] = await Promise.all([
    store.rankings.wins(player.id, only),
    store.rankings.solvedDailies(player.id, only),
    store.rankings.rating(player.id, only),
    store.races.won(player.id, at, only),
    store.dailies.calendar(placeId),
  ]);
  const today = todayIn(calendar, at);
  const days = solved.flatMap(({ mode }) => dailyDayOf(mode) ?? []);
  // A daily that was solved in another place may be a day ahead of this one.
  const latestDay = Math.max(today, ...days);
  const extras = solved.map(extraMoves);
  const dailies = {
    streak: Math.max(streakOn(today, days), streakOn(latestDay, days)),
    longestStreak: longestStreak(days),
    solved: solved.length,
    perfect: extras.filter((extra) => extra === 0).length,
    near: extras.filter((extra) => extra > 0 && extra <= NEAR_MISS_MOVES).length,
  };
  const canMend =
    isOwn &&
    brokeYesterday(today, days) &&
    !(await hasFinishedDaily({ store }, request, today - 1));
  return ok({ ...wins, name: player.name, isOwn, today, racesWon, rating, dailies, canMend });
}

/** Exact up to nine. It is read from the stored points if it can be, which saves a search for each day. */
function extraMoves(game: Game): number {
  return POINTS.most - (game.awards.points ?? pointsFor(game.moves.length, fewestFor(game)));
}
