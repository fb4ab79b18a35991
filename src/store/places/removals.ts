import { hashOf } from '../columns.js';
import type { Sql } from '../schema.js';

/** Reads a place's removals once, and returns a test for any number of players. */
export async function readRemovals(
  sql: Sql,
  placeId: string,
): Promise<(playerId: string) => boolean> {
  const rows = await sql
    .selectFrom('removals')
    .select('user_hash')
    .where('server_id', '=', placeId)
    .execute();
  const hashes = new Set(rows.map(({ user_hash }) => user_hash));
  return (playerId) => hashes.size > 0 && hashes.has(hashOf(playerId, placeId));
}
