// What a solo win writes, in the transaction of the winning move and under its player's lock. The
// database may be far away, so it takes three statements at most.

import {
  type AliasableExpression,
  type Expression,
  expressionBuilder,
  sql as raw,
  type SqlBool,
} from 'kysely';
import type { Records, Win } from '../../game/scores/wins.js';
import { withLateness } from '../../game/scores/wins.js';
import { todayIn } from '../../game/time/days.js';
import { rulesOf } from '../../solver/rules.js';
import { dailyRedraws, finishRedraw } from '../cards/redraws.js';
import { type Bit, bit } from '../columns.js';
import { solvedDailies } from '../games/attempts.js';
import { upsertName } from '../places/places.js';
import { calendarIn, calendarOf } from '../posts/calendars.js';
import { updateRacerResult } from '../races/results.js';
import type { Sql, Tables, Transaction, Write } from '../schema.js';
import {
  keepBetter,
  leaderboardName,
  lockedSeasonOf,
  RANK,
  removalOf,
  type StoredLeaderboard,
  seasonOf,
  visibleOn,
} from './standings.js';
import type { ResultRow, ScoreColumns } from './tables.js';

export async function recordWin(sql: Transaction, win: Win): Promise<Records> {
  if (win.kind === 'daily') return recordDailyWin(sql, win);

  const { placeId, leaderboards } = win;
  const writes: Write[] = [sql.insertInto('results').values(resultOf(win))];
  if (placeId !== null) {
    writes.push(upsertName(sql, placeId, win.player));
    if (win.kind === 'race') writes.push(updateRacerResult(sql, win), finishRedraw(sql, win));
    if (leaderboards.length > 0) writes.push(upsertStandings(sql, win, placeId));
  }
  await sql.writeTogether(...writes);
  const [first, second] = leaderboards;
  if (!first) return { ranks: [] };

  const found = await sql
    .selectNoFrom([
      asGoodBefore(sql, win).as('earlier'),
      ownOn(sql, win, first, expressionBuilder<Tables, 'standings'>().ref('finished_at')).as(
        'bestAt',
      ),
      ownOn(sql, win, first, RANK).as('firstRank'),
      ownOn(sql, win, second, RANK).as('secondRank'),
    ])
    .executeTakeFirstOrThrow();
  return {
    ranks: [found.firstRank ?? undefined, found.secondRank ?? undefined],
    bestAt: found.bestAt ?? undefined,
    didAsWell: found.earlier !== null,
  };
}

/** Enters every place in which the attempt was asked for. */
async function recordDailyWin(sql: Transaction, win: Win): Promise<Records> {
  const entries = await sql
    .selectFrom('daily_entries')
    .select(['server_id', 'late'])
    .where('game_id', '=', win.gameId)
    .execute();
  await sql.writeTogether(
    ...entries.flatMap(({ server_id, late }) =>
      dailyResultWrites(sql, asEntered(win, late), server_id),
    ),
  );
  const here = entries.find(({ server_id }) => server_id === win.placeId);
  return dailyRecords(sql, asEntered(win, here?.late ?? null));
}

/** Enters a daily that is won already in one more place. `late` is what `lateIn` has read. */
export async function enterDaily(sql: Transaction, won: Win, late: Bit | null): Promise<Records> {
  const win = asEntered(won, late);
  if (win.placeId !== null) await sql.writeTogether(...dailyResultWrites(sql, win, win.placeId));
  return dailyRecords(sql, win);
}

/** Whether a daily was begun late where it was won. Null in a DM, which has no entry. */
export function lateIn(sql: Sql, { gameId, placeId }: Win): AliasableExpression<Bit | null> {
  return sql
    .selectFrom('daily_entries')
    .select('late')
    .where((row) => row.and({ game_id: gameId, server_id: placeId ?? '' }))
    .$asScalar();
}

function asEntered(win: Win, late: Bit | null): Win {
  return withLateness(win, late === null ? undefined : late === 1);
}

async function dailyRecords(sql: Sql, win: Win): Promise<Records> {
  const placeId = win.placeId ?? '';
  const rows = await solvedDailies(sql, win.player.id)
    .leftJoin('standings as entered', (join) =>
      join
        .on('entered.user_id', '=', win.player.id)
        .on('entered.server_id', '=', placeId)
        .on('entered.season', '=', seasonOf(placeId))
        .on('entered.board', '=', raw<string>`'daily ' || games.day`),
    )
    .leftJoin(calendarIn(sql, placeId).as('calendar'), (join) => join.onTrue())
    .select(['entered.moves', 'entered.fewest', 'hour', 'zone', 'posted_day'])
    .select(ownOn(sql, win, win.leaderboards[0], RANK).as('rank'))
    .execute();
  return {
    ranks: [rows[0]?.rank ?? undefined],
    daily: {
      today: todayIn(calendarOf(rows[0]), win.finishedAt),
      isLate: win.leaderboards.length === 0,
      solved: rows.map(({ day, moves, fewest }) => ({
        day: day ?? 0,
        score: moves === null || fewest === null ? undefined : { moves, fewest },
      })),
    },
  };
}

/** Once for each place: asking again after a reset does not bring the result back. */
function dailyResultWrites(sql: Sql, win: Win, placeId: string): Write[] {
  const id = `${win.gameId}:${placeId}`;
  const result = sql
    .insertInto('results')
    .values({ ...resultOf(win), id, server_id: placeId })
    .onConflict((conflict) => conflict.doNothing());
  if (win.leaderboards.length === 0) return [result];
  const { not, exists } = expressionBuilder<Tables>();
  const isNew = not(exists(sql.selectFrom('results').select('id').where('id', '=', id)));
  return [
    upsertStandings(sql, win, placeId, isNew),
    result,
    dailyRedraws(sql, placeId, win.day ?? 0),
  ];
}

/** A removed player's standings are kept too, but hidden. */
function upsertStandings(
  sql: Sql,
  win: Win,
  placeId: string,
  condition: Expression<SqlBool> = raw.lit(true),
): Write {
  const score = scoreOf(win);
  const names = win.leaderboards.map((leaderboard) => raw`(${leaderboardName(leaderboard)})`);
  return sql
    .insertInto('standings')
    .columns([
      'board',
      'server_id',
      'season',
      'hidden',
      ...(Object.keys(score) as (keyof ScoreColumns)[]),
    ])
    .expression(
      raw`select column1, ${placeId}, ${lockedSeasonOf(placeId)}, ${removalOf(placeId, win.player.id)},
        ${raw.join(Object.values(score))}
        from (values ${raw.join(names)}) as leaderboards where ${condition}`,
    )
    .onConflict(keepBetter);
}

/** A value of the winner's row where they won. Null in a DM, and for a removed player. */
function ownOn(
  sql: Sql,
  win: Win,
  leaderboard: StoredLeaderboard | undefined,
  value: AliasableExpression<number>,
): AliasableExpression<number | null> {
  if (win.placeId === null || !leaderboard) return raw.lit(null);
  const own = visibleOn(sql, win.placeId, leaderboard).where('user_id', '=', win.player.id);
  return own.select(value.as('value')).$asScalar();
}

/** Another game in which the player did as well at this size, anywhere. */
function asGoodBefore(sql: Sql, win: Win): AliasableExpression<string | null> {
  const { id, user_id, disks, pegs, rules, moves, duration_ms } = resultOf(win);
  return sql
    .selectFrom('results')
    .select('id')
    .where((row) => row.and({ user_id, disks, pegs, rules, kind: 'tower', ranked: 1 }))
    .where('id', '!=', id)
    .where((eb) => eb(eb.refTuple('moves', 'duration_ms'), '<=', eb.tuple(moves, duration_ms)))
    .limit(1)
    .$asScalar();
}

function scoreOf(win: Win): ScoreColumns {
  return {
    user_id: win.player.id,
    moves: win.moves,
    fewest: win.fewest,
    duration_ms: win.durationMs,
    finished_at: win.finishedAt,
    dragged: bit(win.dragged),
  };
}

function resultOf(win: Win): ResultRow {
  return {
    ...scoreOf(win),
    disks: win.size.disks,
    pegs: win.size.pegs,
    rules: rulesOf(win.size),
    id: win.gameId,
    server_id: win.placeId,
    kind: win.kind,
    day: win.day,
    ranked: bit(win.leaderboards.length > 0),
  };
}
