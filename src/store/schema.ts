// The tables as the latest migration leaves them.

import type { Kysely, OperationNodeSource } from 'kysely';
import { CARD_KEYS, type CardTables } from './cards/tables.js';
import type { PrimaryKeys } from './columns.js';
import { GAME_KEYS, type GameTables } from './games/tables.js';
import { PLACE_KEYS, type PlaceTables } from './places/tables.js';
import { POST_KEYS, type PostTables } from './posts/tables.js';
import { PUZZLE_KEYS, type PuzzleTables } from './puzzles/tables.js';
import { RACE_KEYS, type RaceTables } from './races/tables.js';
import { RANKING_KEYS, type RankingTables } from './rankings/tables.js';
import { VISIT_KEYS, type VisitTables } from './visits/tables.js';

export interface Tables
  extends GameTables,
    RankingTables,
    PlaceTables,
    PuzzleTables,
    VisitTables,
    RaceTables,
    CardTables,
    PostTables {
  health: { id: number; checked_at: number };
}

export type Sql = Kysely<Tables>;

/** An insert, an update or a delete that has been built but not run. */
export interface Write extends OperationNodeSource {
  execute(): Promise<unknown>;
}

export interface Transaction extends Sql {
  /** In one round trip. No write may depend on an earlier one, nor change the same row. */
  writeTogether(...writes: readonly Write[]): Promise<void>;
}

export const PRIMARY_KEYS: PrimaryKeys<Tables> = {
  ...GAME_KEYS,
  ...RANKING_KEYS,
  ...PLACE_KEYS,
  ...PUZZLE_KEYS,
  ...VISIT_KEYS,
  ...RACE_KEYS,
  ...CARD_KEYS,
  ...POST_KEYS,
  health: ['id'],
};
