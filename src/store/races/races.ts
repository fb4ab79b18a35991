import { raceCardId } from '../../cards/card.js';
import type { Game, Player } from '../../game/game.js';
import {
  MAX_RACERS,
  type NotCreated,
  type Race,
  type RaceStandings,
  whyNotCreated,
} from '../../game/race.js';
import { rulesOf } from '../../solver/rules.js';
import { cardRedraw } from '../cards/redraws.js';
import { hashOf, storable } from '../columns.js';
import type { Database } from '../database.js';
import { packPuzzle, unpackPuzzle } from '../games/game-row.js';
import { insertGame } from '../games/queries.js';
import { markPlaceUsed, noteEntrant } from '../places/places.js';
import type { Sql, Transaction } from '../schema.js';
import { racesWon, rankOf, standingsOf } from './results.js';
import type { RaceRow } from './tables.js';

/** A racer who was forgotten has no game any more. */
export interface Entry {
  readonly gameId: string | null;
}

export class Races {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Stores a new race, or says why not. */
  create(race: Race, owner: Player, rematchOf: string | null): Promise<NotCreated | undefined> {
    const locks = rematchOf === null ? [owner.id] : [owner.id, `rematch ${rematchOf}`];
    const create = async (sql: Transaction): Promise<NotCreated | undefined> => {
      const open = await sql
        .selectFrom('races')
        .selectAll()
        .where('closes_at', '>', race.createdAt)
        .where((row) => row('owner_id', '=', owner.id).or('rematch_of', '=', rematchOf))
        .orderBy('closes_at')
        .execute();
      const rematch = open.find((row) => rematchOf !== null && row.rematch_of === rematchOf);
      const refusal = whyNotCreated(open.map(raceOf), rematch && raceOf(rematch));
      if (refusal) return refusal;
      await sql.writeTogether(
        sql.insertInto('races').values(rowOf(race, owner, rematchOf)),
        markPlaceUsed(sql, race.placeId, race.createdAt),
      );
      return undefined;
    };
    return this.#database.transaction(create, { locks, placeId: race.placeId });
  }

  /** For a race whose card was never posted. It stays if somebody has joined after all. */
  async withdraw(id: string): Promise<void> {
    await this.#database.run((sql) =>
      sql.deleteFrom('races').where('id', '=', id).where('seats_taken', '=', 0).execute(),
    );
  }

  async find(id: string): Promise<Race | undefined> {
    const row = await this.#database.run((sql) =>
      sql.selectFrom('races').selectAll().where('id', '=', id).executeTakeFirst(),
    );
    return row && raceOf(row);
  }

  entryOf(race: Race, playerId: string): Promise<Entry | undefined> {
    return this.#database.run((sql) => entryOf(sql, race, playerId));
  }

  /** Enters the player with this game, unless they have an entry by now. Nothing if the race is full. */
  async join(race: Race, game: Game, player: Player): Promise<Entry | undefined> {
    // On its own, so that the race's row is locked for one statement and a crowd does not queue.
    if (!(await this.#changeSeats(race, 1))) return undefined;
    const join = async (sql: Transaction): Promise<Entry> => {
      const earlier = await entryOf(sql, race, player.id);
      if (earlier) return earlier;
      await sql.writeTogether(
        insertGame(sql, game),
        cardRedraw(sql, raceCardId(race.id)),
        sql.insertInto('racers').values({
          race_id: race.id,
          user_hash: hashOf(player.id, race.placeId),
          user_id: player.id,
          name: storable(player.name),
          game_id: game.id,
          joined_at: game.createdAt,
          dragged: 0,
        }),
      );
      await noteEntrant(sql, race.placeId, player, game.createdAt);
      return { gameId: game.id };
    };
    const entry = await this.#database.transactionFor(player.id, join, race.placeId);
    if (entry.gameId !== game.id) await this.#changeSeats(race, -1);
    return entry;
  }

  async requestRedraw(id: string): Promise<void> {
    await this.#database.run((sql) => cardRedraw(sql, raceCardId(id)).execute());
  }

  async standings(id: string): Promise<RaceStandings | undefined> {
    const race = await this.find(id);
    return race && this.#database.run((sql) => standingsOf(sql, race));
  }

  /** Nothing for a player whom a moderator has removed. */
  rankOf(raceId: string, playerId: string): Promise<number | undefined> {
    return this.#database.run((sql) => rankOf(sql, raceId, playerId));
  }

  /** Closed races in which the player came first and somebody else finished: here, or anywhere. */
  won(playerId: string, at: number, placeId?: string): Promise<number> {
    return this.#database.run((sql) => racesWon(sql, playerId, at, placeId));
  }

  /** The races that are open in the place, and the open ones that the player has joined. */
  async open(placeId: string | null, playerId: string, at: number): Promise<Race[]> {
    const rows = await this.#database.run((sql) => {
      const joined = sql
        .selectFrom('games')
        .select('race_id as id')
        .where('owner_id', '=', playerId)
        .where('counts_until', '>', at);
      const here = sql
        .selectFrom('races')
        .select('id')
        .where('server_id', '=', placeId)
        .where('closes_at', '>', at);
      return sql.selectFrom('races').selectAll().where('id', 'in', joined.unionAll(here)).execute();
    });
    return rows.map(raceOf);
  }

  async #changeSeats({ id }: Race, change: 1 | -1): Promise<boolean> {
    const { numUpdatedRows } = await this.#database.run((sql) =>
      sql
        .updateTable('races')
        .set((row) => ({ seats_taken: row('seats_taken', '+', change) }))
        .where('id', '=', id)
        .where('seats_taken', '<=', MAX_RACERS - change)
        .executeTakeFirstOrThrow(),
    );
    return numUpdatedRows > 0n;
  }
}

function entryOf(sql: Sql, race: Race, playerId: string): Promise<Entry | undefined> {
  return sql
    .selectFrom('racers')
    .select('game_id as gameId')
    .where('race_id', '=', race.id)
    .where('user_hash', '=', hashOf(playerId, race.placeId))
    .executeTakeFirst();
}

function rowOf(race: Race, owner: Player, rematchOf: string | null): RaceRow {
  return {
    id: race.id,
    server_id: race.placeId,
    owner_id: owner.id,
    locale: race.locale,
    pegs: race.start.pegs,
    rules: rulesOf(race.start),
    ...packPuzzle(race),
    seats_taken: 0,
    rematch_of: rematchOf,
    created_at: race.createdAt,
    closes_at: race.closesAt,
  };
}

function raceOf(row: RaceRow): Race {
  return {
    id: row.id,
    placeId: row.server_id,
    locale: row.locale,
    ...unpackPuzzle(row, row),
    createdAt: row.created_at,
    closesAt: row.closes_at,
  };
}
