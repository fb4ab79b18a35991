// What playing in a place writes of the place and of the player's name there.
import { type AliasableExpression, expressionBuilder } from 'kysely';
import type { Player } from '../../game/game.js';
import { dayOf } from '../../game/time/calendar.js';
import { storable } from '../columns.js';
import type { Sql, Tables, Transaction, Write } from '../schema.js';

/** Updates the player's name if one is stored. A name is first stored when a leaderboard needs it. */
export function noteGame(
  sql: Transaction,
  placeId: string,
  player: Player,
  at: number,
): Promise<void> {
  return sql.writeTogether(markPlaceUsed(sql, placeId, at), updateName(sql, placeId, player));
}

/** Stores the name now: the winning press may come from a place where the player has another. */
export function noteEntrant(
  sql: Transaction,
  placeId: string,
  player: Player,
  at: number,
): Promise<void> {
  return sql.writeTogether(markPlaceUsed(sql, placeId, at), upsertName(sql, placeId, player));
}

/** Only the day's first use touches the place's row, so that its players do not queue for it. */
export function markPlaceUsed(sql: Sql, placeId: string, at: number): Write {
  const day = dayOf(at);
  const noted = sql
    .selectFrom('servers')
    .select('id')
    .where('id', '=', placeId)
    .where('used_on', '>=', day);
  return sql
    .insertInto('servers')
    .columns(['id', 'season', 'used_on'])
    .expression(
      sql
        .selectNoFrom(({ val, lit, cast }) => [
          val(placeId).as('id'),
          lit(0).as('season'),
          cast(val(day), 'integer').as('used_on'),
        ])
        .where(({ not, exists }) => not(exists(noted))),
    )
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ used_on: day }));
}

/** Makes the place known to housekeeping, which deletes only what it knows of. */
export function insertPlace(sql: Sql, placeId: string): Write {
  return sql
    .insertInto('servers')
    .values({ id: placeId, season: 0 })
    .onConflict((conflict) => conflict.doNothing());
}

/** For a query on this table: the name here of the row's player. */
export function nameOf(
  placeId: string,
  idColumn: `${'standings' | 'results' | 'puzzle_results'}.user_id`,
): AliasableExpression<string> {
  const eb = expressionBuilder<Tables, 'standings' | 'results' | 'puzzle_results'>();
  const name = eb
    .selectFrom('names')
    .select('name')
    .whereRef('names.user_id', '=', idColumn)
    .where('names.server_id', '=', placeId);
  return eb.fn.coalesce(name.$asScalar(), eb.val(''));
}

/** Changes a stored name, but adds none. */
export function updateName(sql: Sql, placeId: string, player: Player): Write {
  return sql
    .updateTable('names')
    .set({ name: storable(player.name) })
    .where('user_id', '=', player.id)
    .where('server_id', '=', placeId);
}

export function upsertName(sql: Sql, placeId: string, player: Player): Write {
  const name = storable(player.name);
  return sql
    .insertInto('names')
    .values({ server_id: placeId, user_id: player.id, name })
    .onConflict((conflict) => conflict.columns(['user_id', 'server_id']).doUpdateSet({ name }));
}
