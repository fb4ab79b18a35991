// A page of a leaderboard, with the row of whoever asked for it.

import { POINTS } from '../../game/scores/points.js';
import {
  type MonthStanding,
  type Page,
  type PageWanted,
  PUZZLES_TO_RANK,
  type PuzzleStanding,
  pageWithin,
  type RankedPlayer,
  ROWS_PER_PAGE,
  type Standing,
} from '../../game/scores/ranking.js';
import { daysOfMonth } from '../../game/time/calendar.js';
import type { Bit } from '../columns.js';
import { nameOf } from '../places/places.js';
import type { Sql } from '../schema.js';
import {
  puzzlePlayersIn,
  RANK,
  RANK_ORDER,
  type StoredLeaderboard,
  visibleOn,
} from './standings.js';

/** A row of a leaderboard that is worked out when it is read. */
export type RowBeforeRanking<Row extends RankedPlayer> = Omit<Row, 'rank' | 'name'>;

const SCORE = [
  'standings.user_id as playerId',
  'standings.moves',
  'standings.fewest',
  'standings.duration_ms as durationMs',
  'standings.dragged',
] as const;

/** Its statements agree only in a snapshot. */
export async function scorePage(
  sql: Sql,
  placeId: string,
  leaderboard: StoredLeaderboard,
  wanted: PageWanted,
): Promise<Page<Standing>> {
  const visible = visibleOn(sql, placeId, leaderboard);
  const { players } = await visible
    .select(sql.fn.countAll<number>().as('players'))
    .executeTakeFirstOrThrow();
  const page = pageWithin(wanted.page, players);
  if (players === 0) return { page, players, rows: [], caller: undefined };

  // The page is cut from the index alone. Only its own rows are then looked up in the tables.
  const onPage = RANK_ORDER.reduce((query, column) => query.orderBy(column), visible)
    .select([...RANK_ORDER, 'server_id', 'season', 'board'])
    .limit(ROWS_PER_PAGE)
    .offset(page * ROWS_PER_PAGE);
  const joined = sql
    .selectFrom(onPage.as('page'))
    .innerJoin('standings', (join) =>
      join
        .onRef('standings.user_id', '=', 'page.user_id')
        .onRef('standings.server_id', '=', 'page.server_id')
        .onRef('standings.season', '=', 'page.season')
        .onRef('standings.board', '=', 'page.board'),
    );
  const name = nameOf(placeId, 'standings.user_id').as('name');
  const found = await RANK_ORDER.reduce((query, column) => query.orderBy(`page.${column}`), joined)
    .select([...SCORE, name])
    .execute();
  const rows = found.map((row, index) => ({ ...row, rank: page * ROWS_PER_PAGE + index + 1 }));
  const caller =
    rows.find(({ playerId }) => playerId === wanted.callerId) ??
    (await visible
      .select([...SCORE, name, RANK.as('rank')])
      .where('user_id', '=', wanted.callerId)
      .executeTakeFirst());
  return { page, players, rows: rows.map(standingOf), caller: caller && standingOf(caller) };
}

function standingOf(row: Omit<Standing, 'dragged'> & { dragged: Bit }): Standing {
  return { ...row, dragged: row.dragged === 1 };
}

export async function monthPage(
  sql: Sql,
  placeId: string,
  month: number,
  wanted: PageWanted,
): Promise<Page<MonthStanding>> {
  return pageOf(sql, placeId, await monthRanking(sql, placeId, month), wanted);
}

/** Added up from the days' standings, so resets and removals need do nothing more for it. */
export function monthRanking(
  sql: Sql,
  placeId: string,
  month: number,
): Promise<RowBeforeRanking<MonthStanding>[]> {
  const days = daysOfMonth(month).map((day) => ({ kind: 'daily', day }) as const);
  return visibleOn(sql, placeId, ...days)
    .select((eb) => {
      const earned = eb(
        eb.lit<number>(POINTS.most),
        '-',
        eb.parens('moves', '-', eb.ref('fewest')),
      );
      const least = eb.lit<number>(POINTS.least);
      const points = eb.case().when(earned, '>', least).then(earned).else(least).end();
      return [
        'user_id as playerId',
        eb.fn.sum<number>(points).as('points'),
        eb.fn.countAll<number>().as('dailies'),
        eb.cast<number>(eb.fn.sum('duration_ms'), 'bigint').as('durationMs'),
      ];
    })
    .groupBy('user_id')
    .orderBy('points', 'desc')
    .orderBy('durationMs')
    .orderBy(({ fn }) => fn.max('finished_at'))
    .orderBy('user_id')
    .execute();
}

/** Of two players with one rating, whoever reached it first is ahead. */
export function puzzleRanking(
  sql: Sql,
  placeId: string,
): Promise<RowBeforeRanking<PuzzleStanding>[]> {
  return puzzlePlayersIn(sql, placeId)
    .select(['ratings.user_id as playerId', 'rating', 'puzzles'])
    .where('puzzles', '>=', PUZZLES_TO_RANK)
    .orderBy('rating', 'desc')
    .orderBy('rated_at')
    .orderBy('ratings.user_id')
    .execute();
}

/** Cuts a page out of a whole ranking, and looks up its names. */
export async function pageOf<Row extends { playerId: string }>(
  sql: Sql,
  placeId: string,
  ranking: readonly Row[],
  wanted: PageWanted,
): Promise<Page<Row & RankedPlayer>> {
  const players = ranking.length;
  const page = pageWithin(wanted.page, players);
  if (players === 0) return { page, players, rows: [], caller: undefined };

  const first = page * ROWS_PER_PAGE;
  const onPage = ranking.slice(first, first + ROWS_PER_PAGE);
  const names = await sql
    .selectFrom('names')
    .select(['user_id', 'name'])
    .where('user_id', 'in', [wanted.callerId, ...onPage.map(({ playerId }) => playerId)])
    .where('server_id', '=', placeId)
    .execute();
  const ranked = (row: Row, index: number): Row & RankedPlayer => ({
    ...row,
    rank: index + 1,
    name: names.find(({ user_id }) => user_id === row.playerId)?.name ?? '',
  });
  const callerIndex = ranking.findIndex(({ playerId }) => playerId === wanted.callerId);
  const caller = ranking[callerIndex];
  return {
    page,
    players,
    rows: onPage.map((row, index) => ranked(row, first + index)),
    caller: caller && ranked(caller, callerIndex),
  };
}
