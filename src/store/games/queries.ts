// The statements on `games` that several parts of the store share.
import { DEFAULT_STYLE } from '../../buttons/ui.js';
import type { Game, Player, Seat } from '../../game/game.js';
import { storable } from '../columns.js';
import type { Sql, Write } from '../schema.js';
import { changingColumns, fromRow, toRow } from './game-row.js';
import type { GameRow } from './tables.js';

/** Its buttons begin in the style that its owner last chose, wherever the game was begun. */
export function insertGame(sql: Sql, game: Game): Write {
  const preferences = sql.selectFrom('preferences').where('user_id', '=', game.owner?.id ?? '');
  return sql.insertInto('games').values(({ fn, val }) => ({
    ...toRow(game),
    controls: fn.coalesce(preferences.select('controls'), val(DEFAULT_STYLE.controls)),
    board: fn.coalesce(preferences.select('board'), val(DEFAULT_STYLE.display)),
  }));
}

/** At most `games` new games in any `ms`. */
export interface RateLimit {
  readonly games: number;
  readonly ms: number;
}

/** When the player may begin this game, if not at once. Rated puzzles are counted apart. */
export async function limitedUntil(
  sql: Sql,
  { mode, createdAt }: Game,
  player: Player,
  { games, ms }: RateLimit,
): Promise<number | undefined> {
  const oldest = await sql
    .selectFrom('games')
    .select('created_at')
    .where('owner_id', '=', player.id)
    .where('created_at', '>', createdAt - ms)
    .where('kind', mode.kind === 'puzzle' ? '=' : '!=', 'puzzle')
    .orderBy('created_at', 'desc')
    .limit(1)
    .offset(games - 1)
    .executeTakeFirst();
  return oldest && oldest.created_at + ms;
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
