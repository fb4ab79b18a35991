import { Cards } from './cards/cards.js';
import { Database } from './database.js';
import { connect } from './engines/connect.js';
import { Dailies } from './games/dailies.js';
import { Games } from './games/games.js';
import type { Location } from './location.js';
import { migrate } from './migrate.js';
import { forget } from './places/forget.js';
import { Moderation } from './places/moderation.js';
import { Retention } from './places/retention.js';
import { SharedVerdicts } from './places/shared-verdicts.js';
import { Posts } from './posts/posts.js';
import { Puzzles } from './puzzles/puzzles.js';
import { Races } from './races/races.js';
import { Rankings } from './rankings/rankings.js';
import { Visits } from './visits/visits.js';

export interface Store {
  readonly games: Games;
  readonly dailies: Dailies;
  readonly puzzles: Puzzles;
  readonly visits: Visits;
  readonly races: Races;
  readonly cards: Cards;
  readonly posts: Posts;
  readonly rankings: Rankings;
  readonly moderation: Moderation;
  readonly retention: Retention;
  readonly sharedVerdicts: SharedVerdicts;
  forget(playerId: string, today: number): Promise<void>;
  /** Rejects unless a write goes through: a locked or full database can still be read. */
  checkHealth(now: number): Promise<void>;
  close(): Promise<void>;
}

/** Creates or migrates the database first. */
export async function openStore(location: Location): Promise<Store> {
  await migrate(location);
  const database = new Database(await connect(location, 'serving'));
  return {
    games: new Games(database),
    dailies: new Dailies(database),
    puzzles: new Puzzles(database),
    visits: new Visits(database),
    races: new Races(database),
    cards: new Cards(database),
    posts: new Posts(database),
    rankings: new Rankings(database),
    moderation: new Moderation(database),
    retention: new Retention(database),
    sharedVerdicts: new SharedVerdicts(database),
    forget: (playerId, today) => forget(database, playerId, today),
    async checkHealth(now) {
      await database.run((sql) =>
        sql
          .insertInto('health')
          .values({ id: 1, checked_at: now })
          .onConflict((conflict) => conflict.column('id').doUpdateSet({ checked_at: now }))
          .execute(),
      );
    },
    close: () => database.close(),
  };
}
