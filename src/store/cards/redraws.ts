// Writes that record a redraw as owed. Each belongs in the transaction that makes the change, so
// that no crash can come between the two.
import { randomUUID } from 'node:crypto';
import { type Expression, sql as raw, type SelectQueryBuilder } from 'kysely';
import { CARD_PREFIXES } from '../../cards/card.js';
import type { Win } from '../../game/scores/wins.js';
import type { Sql, Tables, Write } from '../schema.js';

/** The SQL forms of `postCardId` and `raceCardId`. */
const POST_CARD_ID = raw<string>`${raw.lit(CARD_PREFIXES.post)} || posts.server_id || ':' || made_at`;
const RACE_CARD_ID = raw<string>`${raw.lit(CARD_PREFIXES.race)} || races.id`;

/** Today's post and yesterday's are the ones that members still look at. */
const LATEST_POSTS = 2;

export function cardRedraw(sql: Sql, cardId: string): Write {
  return sql.insertInto('redraws').values({ card_id: cardId, change_id: randomUUID() });
}

/** The card of the race that was won. */
export function finishRedraw(sql: Sql, { player, gameId }: Win): Write {
  return redrawsOf(sql, RACE_CARD_ID, racesOf(sql, player.id).where('game_id', '=', gameId));
}

/** The posts that show a day's results: that day's own, and later ones. */
export function dailyRedraws(sql: Sql, placeId: string, day: number): Write {
  return redrawsOf(sql, POST_CARD_ID, postsIn(sql, placeId).where('day', '>=', day));
}

export function latestPostRedraws(sql: Sql, placeId: string): Write {
  const latest = postsIn(sql, placeId)
    .select('made_at')
    .orderBy('made_at', 'desc')
    .limit(LATEST_POSTS);
  return redrawsOf(sql, POST_CARD_ID, postsIn(sql, placeId).where('made_at', 'in', latest));
}

/** Every card that may name or count the player, in one place or in all. Write these before deleting. */
export function playerRedraws(sql: Sql, playerId: string, placeId?: string): Write[] {
  const posts = sql
    .selectFrom('games')
    .innerJoin('daily_entries', 'daily_entries.game_id', 'games.id')
    .innerJoin('posts', 'posts.server_id', 'daily_entries.server_id')
    .where('games.owner_id', '=', playerId)
    .whereRef('posts.day', '>=', 'daily_entries.day');
  const races = racesOf(sql, playerId);
  return [
    redrawsOf(sql, POST_CARD_ID, placeId ? posts.where('posts.server_id', '=', placeId) : posts),
    redrawsOf(sql, RACE_CARD_ID, placeId ? races.where('races.server_id', '=', placeId) : races),
  ];
}

/** Deletes a place's cards, and what is owed to them. Write these before its posts and races go. */
export function deleteCardsOfPlace(sql: Sql, placeId: string): Write[] {
  const ids = postsIn(sql, placeId)
    .select(POST_CARD_ID.as('id'))
    .unionAll(
      sql.selectFrom('races').select(RACE_CARD_ID.as('id')).where('server_id', '=', placeId),
    );
  return [
    sql.deleteFrom('cards').where('id', 'in', ids),
    sql.deleteFrom('redraws').where('card_id', 'in', ids),
  ];
}

function racesOf(
  sql: Sql,
  playerId: string,
): SelectQueryBuilder<Tables, 'racers' | 'races', object> {
  return sql
    .selectFrom('racers')
    .innerJoin('races', 'races.id', 'racers.race_id')
    .where('racers.user_id', '=', playerId);
}

function postsIn(sql: Sql, placeId: string): SelectQueryBuilder<Tables, 'posts', object> {
  return sql.selectFrom('posts').where('server_id', '=', placeId);
}

function redrawsOf<From extends keyof Tables>(
  sql: Sql,
  cardId: Expression<string>,
  subjects: SelectQueryBuilder<Tables, From, object>,
): Write {
  const columns = [raw`${cardId}`.as('card_id'), raw.val(randomUUID()).as('change_id')];
  return sql
    .insertInto('redraws')
    .columns(['card_id', 'change_id'])
    .expression(subjects.select(columns).distinct());
}
