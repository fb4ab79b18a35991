import { setImmediate } from 'node:timers/promises';
import type { PastResult } from '../../game/scores/ranking.js';
import type { Database } from '../database.js';
import type { Sql } from '../schema.js';
import { nameOf } from './places.js';
import { readRemovals } from './removals.js';

const RESULTS_PER_BATCH = 500;

/** The place's wins and solved puzzles in batches, newest first, less those of removed players. */
export async function* resultsIn(
  database: Database,
  placeId: string,
): AsyncGenerator<PastResult[]> {
  const isRemoved = await database.run((sql) => readRemovals(sql, placeId));

  for (let until = Number.MAX_SAFE_INTEGER; until > 0; await setImmediate()) {
    const from = await database.run((sql) => batchStart(sql, placeId, until));
    const span = { placeId, from, until };
    const batch = await database.run(async (sql) => [
      ...(await winsIn(sql, span)),
      ...(await puzzlesIn(sql, span)),
    ]);
    yield batch
      .filter(({ playerId }) => !isRemoved(playerId))
      .sort((a, b) => b.finishedAt - a.finishedAt);
    until = from;
  }
}

/** A batch covers a span of time, so that both tables can be read in step. */
interface Span {
  readonly placeId: string;
  readonly from: number;
  readonly until: number;
}

/** The time since which one of the tables has a full batch, or 0 if neither has. */
async function batchStart(sql: Sql, placeId: string, until: number): Promise<number> {
  const startIn = (table: 'results' | 'puzzle_results'): Promise<{ finished_at: number }[]> =>
    sql
      .selectFrom(table)
      .select('finished_at')
      .where('server_id', '=', placeId)
      .where('finished_at', '<', until)
      .orderBy('finished_at', 'desc')
      .limit(1)
      .offset(RESULTS_PER_BATCH - 1)
      .execute();
  const starts = await Promise.all([startIn('results'), startIn('puzzle_results')]);
  return Math.max(0, ...starts.flat().map(({ finished_at }) => finished_at));
}

async function winsIn(sql: Sql, { placeId, from, until }: Span): Promise<PastResult[]> {
  const rows = await sql
    .selectFrom('results')
    .select(['kind', 'day', 'disks', 'pegs', 'rules', 'moves', 'fewest', 'ranked', 'dragged'])
    .select(['user_id as playerId', 'duration_ms as durationMs', 'finished_at as finishedAt'])
    .select(nameOf(placeId, 'results.user_id').as('name'))
    .where('server_id', '=', placeId)
    .where('finished_at', '>=', from)
    .where('finished_at', '<', until)
    .orderBy('finished_at', 'desc')
    .orderBy('id', 'desc')
    .execute();
  return rows.map(({ ranked, dragged, ...win }) => ({
    ...win,
    // Earlier releases stored races as ranked, though they enter no leaderboard.
    isRanked: ranked === 1 && win.kind !== 'race',
    dragged: dragged === 1,
    puzzleRating: null,
    rating: null,
  }));
}

async function puzzlesIn(sql: Sql, { placeId, from, until }: Span): Promise<PastResult[]> {
  const rows = await sql
    .selectFrom('puzzle_results')
    .select(['start', 'pegs', 'fewest', 'rating', 'puzzle_rating as puzzleRating'])
    .select(['user_id as playerId', 'finished_at as finishedAt'])
    .select(nameOf(placeId, 'puzzle_results.user_id').as('name'))
    .where('server_id', '=', placeId)
    .where('finished_at', '>=', from)
    .where('finished_at', '<', until)
    .where('solved', '=', 1)
    .orderBy('finished_at', 'desc')
    .orderBy('number', 'desc')
    .execute();
  return rows.map(({ start, ...puzzle }) => ({
    ...puzzle,
    kind: 'puzzle',
    disks: start.length,
    moves: puzzle.fewest,
    day: null,
    durationMs: null,
    isRanked: false,
    dragged: null,
  }));
}
