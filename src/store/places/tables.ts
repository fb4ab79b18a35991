import type { Generated } from 'kysely';
import type { Bit, PrimaryKeys } from '../columns.js';

/** Any place: a server with or without the bot, or a group DM. */
export interface PlaceColumns {
  id: string;
  /** A reset begins the next season. */
  season: number;
  /** Rises with each reset and each undo. */
  revision: Generated<number>;
  /** The id of the latest request for an undo. */
  last_undo_id: string | null;
  /** Whether the season after this one is still being merged into it. */
  undoing: Generated<Bit>;
  /** Whether Discord has ever listed the bot as a member. */
  had_bot: Generated<Bit>;
  /** The application as which it was last a member. */
  application_id: string | null;
  /** With `had_bot`, when the bot was found to be gone. */
  left_at: number | null;
  /** The day of the last use. Housekeeping gives today's to a place that has none. */
  used_on: number | null;
  /** While its data is due for deletion: on how many days the bot has run since, and the latest. */
  notice_days: number | null;
  notice_counted_on: number | null;
}

export interface PlaceTables {
  names: { server_id: string; user_id: string; name: string };
  servers: PlaceColumns;
  removals: { server_id: string; user_hash: string };
  shared_verdicts: { message_id: string; shared_at: number };
}

export const PLACE_KEYS: PrimaryKeys<PlaceTables> = {
  names: ['user_id', 'server_id'],
  servers: ['id'],
  removals: ['server_id', 'user_hash'],
  shared_verdicts: ['message_id'],
};
