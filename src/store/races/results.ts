// Who stands where in a race. A racer who was forgotten or removed stands nowhere.
import { type RawBuilder, sql as raw, type SelectQueryBuilder } from 'kysely';
import type { Race, RaceStandings } from '../../game/race.js';
import type { Win } from '../../game/wins.js';
import { bit } from '../columns.js';
import type { Sql, Tables, Write } from '../schema.js';

/** Fewer moves, then less time, then the earlier finish. The hash makes the order total. */
const ORDER = ['moves', 'duration_ms', 'finished_at', 'user_hash'] as const;

/** For a query that has `races`, and `racers` under this name. */
function isShown(racer: string): RawBuilder<boolean> {
  return raw`(${raw.ref(`${racer}.user_id`)} is not null and not exists (select 1 from removals
    where removals.server_id = races.server_id and removals.user_hash = ${raw.ref(`${racer}.user_hash`)}))`;
}

/** How many finishers are ahead of the row of `racers`, or behind it. */
function rivals(side: '<' | '>'): RawBuilder<number> {
  const scoreOf = (racer: string): RawBuilder<unknown> =>
    raw.join(ORDER.map((column) => raw.ref(`${racer}.${column}`)));
  return raw`(select count(*) from racers as rival where rival.race_id = racers.race_id
    and (${scoreOf('rival')}) ${raw.raw(side)} (${scoreOf('racers')}) and ${isShown('rival')})`;
}

function finishesOf(
  sql: Sql,
  playerId: string,
): SelectQueryBuilder<Tables, 'racers' | 'races', object> {
  return sql
    .selectFrom('racers')
    .innerJoin('races', 'races.id', 'racers.race_id')
    .where('racers.user_id', '=', playerId)
    .where('racers.moves', 'is not', null)
    .where(isShown('racers'));
}

export async function standingsOf(sql: Sql, race: Race): Promise<RaceStandings> {
  let query = sql
    .selectFrom('racers')
    .innerJoin('races', 'races.id', 'racers.race_id')
    .leftJoin('games', 'games.id', 'racers.game_id')
    .select(['name', 'racers.moves', 'duration_ms', 'status'])
    .where('racers.race_id', '=', race.id)
    .where(isShown('racers'));
  for (const column of ORDER.slice(0, -1)) query = query.orderBy(`racers.${column}`);
  const rows = await query
    .orderBy(raw`case when racers.moves is null then joined_at end`)
    .orderBy('user_hash')
    .execute();
  return {
    race,
    racers: rows.length,
    finishers: rows.flatMap(({ name, moves, duration_ms }) =>
      moves === null ? [] : { name: name ?? '', moves, durationMs: duration_ms ?? 0 },
    ),
    racing: rows.flatMap(({ name, status }) => (status === 'playing' ? (name ?? '') : [])),
  };
}

export async function placeOf(
  sql: Sql,
  raceId: string,
  playerId: string,
): Promise<number | undefined> {
  const own = await finishesOf(sql, playerId)
    .select(rivals('<').as('ahead'))
    .where('racers.race_id', '=', raceId)
    .executeTakeFirst();
  return own && own.ahead + 1;
}

export async function racesWon(
  sql: Sql,
  playerId: string,
  at: number,
  placeId?: string,
): Promise<number> {
  const anywhere = finishesOf(sql, playerId)
    .select(sql.fn.countAll<number>().as('won'))
    .where('closes_at', '<=', at)
    .where(rivals('<'), '=', 0)
    .where(rivals('>'), '>', 0);
  const query = placeId === undefined ? anywhere : anywhere.where('races.server_id', '=', placeId);
  return (await query.executeTakeFirstOrThrow()).won;
}

export function raceFinished(sql: Sql, win: Win): Write {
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
export function racerForgotten(sql: Sql, playerId: string): Write[] {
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
  const closed = sql
    .selectFrom('races')
    .select('id')
    .where('id', '=', raw<string>`racers.race_id`)
    .where('closes_at', '<=', now);
  await sql
    .deleteFrom('racers')
    .where('user_id', 'is', null)
    .where(({ exists }) => exists(closed))
    .execute();
}
