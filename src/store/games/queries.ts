// The statements on `games` that several parts of the store share.
import { USUAL_STYLE } from '../../buttons/ui.js';
import type { Game, Seat } from '../../game/game.js';
import { storable } from '../columns.js';
import type { Sql, Write } from '../schema.js';
import { changingColumns, fromRow, toRow } from './game-row.js';
import type { GameRow } from './tables.js';

/** Its buttons begin in the style that its owner last chose, wherever the game was begun. */
export function insertGame(sql: Sql, game: Game): Write {
  const preferences = sql.selectFrom('preferences').where('user_id', '=', game.owner?.id ?? '');
  return sql.insertInto('games').values(({ fn, val }) => ({
    ...toRow(game),
    controls: fn.coalesce(preferences.select('controls'), val(USUAL_STYLE.controls)),
    board: fn.coalesce(preferences.select('board'), val(USUAL_STYLE.display)),
  }));
}

/** False, with nothing written, if the stored game is no longer at `fromVersion`. */
export async function updateGame(
  sql: Sql,
  game: Game,
  fromVersion: number,
  more: Partial<GameRow> = {},
): Promise<boolean> {
  const { numUpdatedRows } = await sql
    .updateTable('games')
    .set({ ...changingColumns(game), ...more })
    .where('id', '=', game.id)
    .where('version', '=', fromVersion)
    .executeTakeFirstOrThrow();
  return numUpdatedRows === 1n;
}

export function findRow(sql: Sql, id: string): Promise<GameRow | undefined> {
  return sql.selectFrom('games').selectAll().where('id', '=', storable(id)).executeTakeFirst();
}

/** The game in a row, with its crew if it is co-op. */
export async function gameOf(sql: Sql, row: GameRow): Promise<Game> {
  return fromRow(row, row.players === 'anyone' ? await crewOf(sql, row.id) : []);
}

function crewOf(sql: Sql, gameId: string): Promise<Seat[]> {
  return sql
    .selectFrom('seats')
    .select(['seat', 'user_id as id', 'name'])
    .where('game_id', '=', gameId)
    .orderBy('seat')
    .execute();
}
