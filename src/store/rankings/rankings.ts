import type { Game, Player } from '../../game/game.js';
import type {
  Leaderboard,
  MonthStanding,
  Page,
  PuzzleStanding,
  RatingRecord,
  Standing,
  Wins,
} from '../../game/scores/ranking.js';
import { hashOf } from '../columns.js';
import type { Database } from '../database.js';
import { dailyAttempts } from '../games/attempts.js';
import { updateName } from '../places/places.js';
import { lastPlayed } from './last-played.js';
import { monthRanking, pageOf, puzzleRanking, type RowBeforeRanking, scorePage } from './pages.js';
import { SharedReads } from './shared-reads.js';
import { inPlace, type StoredLeaderboard } from './standings.js';
import { ratingOf, solvedDailyGames, winsOf } from './stats.js';

/** A page past the end gives the last one. Stats cover one place if it is given, and otherwise all. */
export class Rankings {
  readonly #database: Database;
  readonly #months: SharedReads<RowBeforeRanking<MonthStanding>[]>;
  readonly #puzzles: SharedReads<RowBeforeRanking<PuzzleStanding>[]>;

  constructor(database: Database) {
    this.#database = database;
    this.#months = new SharedReads(database);
    this.#puzzles = new SharedReads(database);
  }

  page(
    placeId: string,
    leaderboard: StoredLeaderboard,
    page: number,
    callerId: string,
  ): Promise<Page<Standing>> {
    return this.#database.snapshot(
      (sql) => scorePage(sql, placeId, leaderboard, { page, callerId }),
      placeId,
    );
  }

  async monthPage(
    placeId: string,
    month: number,
    page: number,
    callerId: string,
  ): Promise<Page<MonthStanding>> {
    const ranking = await this.#months.run(placeId, month, (sql) =>
      monthRanking(sql, placeId, month),
    );
    return this.#database.run((sql) => pageOf(sql, placeId, ranking, { page, callerId }));
  }

  async puzzlePage(placeId: string, page: number, callerId: string): Promise<Page<PuzzleStanding>> {
    const ranking = await this.#puzzles.run(placeId, 'puzzles', (sql) =>
      puzzleRanking(sql, placeId),
    );
    return this.#database.run((sql) => pageOf(sql, placeId, ranking, { page, callerId }));
  }

  lastPlayed(placeId: string): Promise<Leaderboard | undefined> {
    return this.#database.run((sql) => lastPlayed(sql, placeId));
  }

  async rename(placeId: string, player: Player): Promise<void> {
    await this.#database.run((sql) => updateName(sql, placeId, player).execute());
  }

  /** Whether the day's attempt was entered here, or given up, or made and then forgotten. */
  async hasUsedAttempt(placeId: string, playerId: string, day: number): Promise<boolean> {
    const traces = await this.#database.run((sql) =>
      sql
        .selectFrom('results')
        .select('day')
        .where((row) => row.and({ user_id: playerId, kind: 'daily', day }))
        .where(inPlace(placeId))
        .unionAll(
          dailyAttempts(sql, playerId)
            .select('day')
            .where((row) => row.and({ day, status: 'abandoned' })),
        )
        .unionAll(
          sql
            .selectFrom('spent_dailies')
            .select('day')
            .where((row) => row.and({ day, user_hash: hashOf(playerId, day) })),
        )
        .execute(),
    );
    return traces.length > 0;
  }

  wins(playerId: string, placeId?: string): Promise<Wins> {
    return this.#database.run((sql) => winsOf(sql, playerId, placeId));
  }

  solvedDailies(playerId: string, placeId?: string): Promise<Game[]> {
    return this.#database.run((sql) => solvedDailyGames(sql, playerId, placeId));
  }

  rating(playerId: string, placeId?: string): Promise<RatingRecord | undefined> {
    return this.#database.run((sql) => ratingOf(sql, playerId, placeId));
  }
}
