import { type Expression, sql as raw, type SqlBool } from 'kysely';

/** The shards `ids`, of the `count` that all processes run together. */
export interface Shards {
  readonly count: number;
  readonly ids: readonly number[];
}

/** https://discord.com/developers/docs/events/gateway#sharding-sharding-formula */
export function isOnShards(
  idColumn: 'id' | 'server_id',
  { count, ids }: Shards,
): Expression<SqlBool> {
  return raw`(cast(${raw.ref(idColumn)} as bigint) >> 22) % ${count} in (${raw.join(ids)})`;
}
