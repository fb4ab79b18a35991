// The ranks in a race. A racer who was forgotten or removed has none.
import type { SelectQueryBuilder } from 'kysely';
import type { Race, Racer, RaceStandings } from '../../game/race.js';
import type { Win } from '../../game/scores/wins.js';
import { bit } from '../columns.js';
import type { Sql, Tables, Write } from '../schema.js';
import type { RacerRow } from './tables.js';

/** Fewer moves, then less time, then the earlier finish. The hash makes the order total. */
const ORDER = ['moves', 'duration_ms', 'finished_at', 'user_hash'] as const;

type Racers<Row> = SelectQueryBuilder<Tables, 'racers' | 'races', Row>;

function shownRacers(sql: Sql): Racers<object> {
  return sql
    .selectFrom('racers')
    .innerJoin('races', 'races.id', 'racers.race_id')
    .where('racers.user_id', 'is not', null)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('removals')
            .select('removals.user_hash')
            .whereRef('removals.server_id', '=', 'races.server_id')
            .whereRef('removals.user_hash', '=', 'racers.user_hash'),
        ),
      ),
    );
}

/** Each finisher with their rank, and the number of finishers in their race. */
function finishers(sql: Sql): Racers<{ user_id: string | null; rank: number; finishers: number }> {
  return shownRacers(sql)
    .where('racers.moves', 'is not', null)
    .select(({ fn }) => [
      'user_id',
      fn
        .agg<number>('row_number')
        .over((all) => ORDER.reduce((by, column) => by.orderBy(column), all.partitionBy('race_id')))
        .as('rank'),
      fn
        .countAll<number>()
        .over((all) => all.partitionBy('race_id'))
        .as('finishers'),
    ]);
}

export async function standingsOf(sql: Sql, race: Race): Promise<RaceStandings> {
  const racers = shownRacers(sql)
    .leftJoin('games', 'games.id', 'racers.game_id')
    .select([
      'user_id',
      'name',
      'racers.moves',
      'duration_ms',
      'racers.dragged',
      'joined_at',
      'status',
    ])
    .where('racers.race_id', '=', race.id);
  const rows = await ORDER.reduce(
    (query, column) => query.orderBy(`racers.${column}`),
    racers,
  ).execute();
  const racing = rows.filter(({ status }) => status === 'playing');
  return {
    race,
    racers: rows.length,
    finishers: rows.flatMap(({ moves, duration_ms, dragged, ...racer }) =>
      moves === null
        ? []
        : { ...racerOf(racer), moves, durationMs: duration_ms ?? 0, dragged: dragged === 1 },
    ),
    racing: racing.sort((a, b) => a.joined_at - b.joined_at).map(racerOf),
  };
}

function racerOf({ user_id, name }: Pick<RacerRow, 'user_id' | 'name'>): Racer {
  return { playerId: user_id ?? '', name: name ?? '' };
}

export async function rankOf(
  sql: Sql,
  raceId: string,
  playerId: string,
): Promise<number | undefined> {
  const own = await sql
    .selectFrom(finishers(sql).where('race_id', '=', raceId).as('ranked'))
    .select('rank')
    .where('user_id', '=', playerId)
    .executeTakeFirst();
  return own?.rank;
}

export async function racesWon(
  sql: Sql,
  playerId: string,
  at: number,
  placeId?: string,
): Promise<number> {
  const joined = sql.selectFrom('racers').select('race_id').where('user_id', '=', playerId);
  const anywhere = finishers(sql).where('race_id', 'in', joined).where('closes_at', '<=', at);
  const ranked = placeId === undefined ? anywhere : anywhere.where('races.server_id', '=', placeId);
  const { won } = await sql
    .selectFrom(ranked.as('ranked'))
    .select(sql.fn.countAll<number>().as('won'))
    .where((row) => row.and({ user_id: playerId, rank: 1 }))
    .where('finishers', '>', 1)
    .executeTakeFirstOrThrow();
  return won;
}

export function updateRacerResult(sql: Sql, win: Win): Write {
  return sql
    .updateTable('racers')
    .set({
      moves: win.moves,
      duration_ms: win.durationMs,
      finished_at: win.finishedAt,
      dragged: bit(win.dragged),
    })
    .where('user_id', '=', win.player.id)
    .where('game_id', '=', win.gameId);
}

/** Leaves only the hash that keeps the player from a second attempt. */
export function anonymiseRacer(sql: Sql, playerId: string): Write[] {
  const nothing = { moves: null, duration_ms: null, finished_at: null, joined_at: 0 };
  return [
    sql
      .updateTable('racers')
      .set({ ...nothing, user_id: null, name: null, game_id: null })
      .where('user_id', '=', playerId),
    sql.updateTable('races').set({ owner_id: null }).where('owner_id', '=', playerId),
  ];
}

export async function deleteSpentRacers(sql: Sql, now: number): Promise<void> {
  await sql
    .deleteFrom('racers')
    .where('user_id', 'is', null)
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('races')
          .select('id')
          .whereRef('id', '=', 'racers.race_id')
          .where('closes_at', '<=', now),
      ),
    )
    .execute();
}
