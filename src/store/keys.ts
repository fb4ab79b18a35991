// For the jobs that treat every table alike.
import { type Kysely, type RawBuilder, sql as raw } from 'kysely';
import { PRIMARY_KEYS, type Sql, type Tables } from './schema.js';

export type Untyped = Record<string, unknown>;

/** The names of the tables that have this column. */
export type TableWith<Column extends string> = {
  [Name in keyof Tables]: Column extends keyof Tables[Name] ? Name : never;
}[keyof Tables];

export function untyped(sql: Sql): Kysely<Record<string, Untyped>> {
  return sql as unknown as Kysely<Record<string, Untyped>>;
}

/** A table's primary key as a tuple. Kysely's own tuples need a length that is known beforehand. */
export function keyOf(table: keyof Tables): RawBuilder<unknown> {
  return raw`(${raw.join(PRIMARY_KEYS[table].map((column) => raw.ref(column)))})`;
}
