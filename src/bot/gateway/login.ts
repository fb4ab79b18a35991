// Who logs in, where, and with which shards.

export interface Account {
  readonly token: string;
  readonly apiUrl: string | undefined;
  /** The variable that names a proxy, if one is set. The bot uses no proxy, and says so when it cannot connect. */
  readonly proxyVariable?: string | undefined;
}

export interface Shards {
  readonly count: number;
  readonly ids: readonly number[];
}

/** Every shard, in this one process. */
export function shardsFrom(count: number): Shards {
  return { count, ids: Array.from({ length: count }, (_, id) => id) };
}
