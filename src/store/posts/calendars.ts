// A place's calendar, which other statements can join so that it costs no round trip.
import type { SelectQueryBuilder } from 'kysely';
import { type Calendar, UTC_CALENDAR } from '../../game/time/days.js';
import type { Sql, Tables } from '../schema.js';

/** All are null where a left join has found no schedule. */
export interface CalendarRow {
  readonly hour: number | null;
  readonly zone: string | null;
  readonly posted_day: number | null;
}

/** One row for a server with a schedule, and none for any other place. */
export function calendarIn(
  sql: Sql,
  placeId: string | null,
): SelectQueryBuilder<Tables, 'schedules', CalendarRow> {
  const postedDay = sql
    .selectFrom('posts')
    .select(sql.fn.max<number | null>('posts.day').as('day'))
    .where('posts.server_id', '=', placeId ?? '');
  return sql
    .selectFrom('schedules')
    .select(['hour', 'zone', postedDay.as('posted_day')])
    .where('server_id', '=', placeId ?? '');
}

export function calendarOf(row: CalendarRow | undefined): Calendar {
  if (!row || row.hour === null || row.zone === null) return UTC_CALENDAR;
  return { hour: row.hour, zone: row.zone, postedDay: row.posted_day ?? 0 };
}

export async function readCalendar(sql: Sql, placeId: string | null): Promise<Calendar> {
  return calendarOf(await calendarIn(sql, placeId).executeTakeFirst());
}
