// What a daily post shows. Names come from the leaderboards, so removals and resets apply to them.

import type { Post, PostNews, Turnout } from '../../cards/daily-post.js';
import { championKnownFrom } from '../../game/scores/points.js';
import { monthOf, startOfDay } from '../../game/time/calendar.js';
import { nameOf } from '../places/places.js';
import { readRemovals } from '../places/removals.js';
import { monthPage, scorePage } from '../rankings/pages.js';
import { RANK_ORDER, visibleOn } from '../rankings/standings.js';
import type { Sql } from '../schema.js';
import { readCalendar } from './calendars.js';

const PODIUM = 3;
/** This many names fit in a message, even if all are of the greatest length. */
export const SOLVERS_NAMED = 30;
const FIRST_PAGE = { page: 0, callerId: '' };

export async function readNews(sql: Sql, { serverId, madeAt, day }: Post): Promise<PostNews> {
  const month = monthOf(startOfDay(day));
  const championFrom = championKnownFrom(month);

  const today = visibleOn(sql, serverId, { kind: 'daily', day });
  const count = sql.fn.countAll<number>().as('count');
  const counts = await sql
    .selectNoFrom([
      today.select(count).as('solvers'),
      sql
        .selectFrom('posts')
        .where('server_id', '=', serverId)
        .where('day', '>=', championFrom)
        .where('made_at', '<', madeAt)
        .where('message_id', 'is not', null)
        .select(count)
        .as('postsSinceClose'),
      sql
        .selectFrom('daily_puzzles')
        .where('day', '=', day)
        .where('goal', 'is', null)
        .select(count)
        .as('towerPuzzles'),
    ])
    .executeTakeFirstOrThrow();

  const best = RANK_ORDER.reduce((query, column) => query.orderBy(column), today)
    .select(nameOf(serverId, 'standings.user_id').as('name'))
    .limit(SOLVERS_NAMED);
  const solvers = counts.solvers ? await best.execute() : [];
  const yesterday = await scorePage(sql, serverId, { kind: 'daily', day: day - 1 }, FIRST_PAGE);
  const leaders = await monthPage(sql, serverId, month, FIRST_PAGE);
  // The first post after last month's final daily has closed names its champion.
  const namesChampion = day >= championFrom && counts.postsSinceClose === 0;
  const closed = namesChampion ? await monthPage(sql, serverId, month - 1, FIRST_PAGE) : undefined;
  return {
    calendar: await readCalendar(sql, serverId),
    hasOwnGoal: counts.towerPuzzles === 0,
    solverNames: solvers.map(({ name }) => name),
    solvers: counts.solvers ?? 0,
    yesterday: {
      podium: yesterday.rows.slice(0, PODIUM),
      ...(await turnoutOn(sql, serverId, day - 1)),
    },
    leaders: leaders.rows.slice(0, PODIUM),
    champion: closed?.rows[0],
  };
}

/** Counted from the attempts, which a reset leaves alone. Late attempts and removed players are left out. */
async function turnoutOn(sql: Sql, serverId: string, day: number): Promise<Turnout> {
  const attempts = await sql
    .selectFrom('daily_entries')
    .innerJoin('games', 'games.id', 'daily_entries.game_id')
    .select(['owner_id', 'status', 'practice'])
    .where('daily_entries.server_id', '=', serverId)
    .where('daily_entries.day', '=', day)
    .where('late', '=', 0)
    .execute();
  const isRemoved = await readRemovals(sql, serverId);
  const counted = attempts.filter(({ owner_id }) => !isRemoved(owner_id ?? ''));
  const solved = counted.filter(({ status, practice }) => status === 'won' && !practice);
  return { players: counted.length, solvers: solved.length };
}
