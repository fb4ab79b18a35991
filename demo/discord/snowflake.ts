const DISCORD_EPOCH = 1_420_070_400_000;
const TIME_SHIFT = 22n;
const COUNTER_SIZE = 2 ** Number(TIME_SHIFT);

export type NextId = () => string;

/** The counter never restarts with the millisecond, so ids stay unique when the clock jumps back. */
export function snowflakes(now: () => number): NextId {
  let counter = 0;
  return () => {
    counter = (counter + 1) % COUNTER_SIZE;
    return String((BigInt(Math.floor(now()) - DISCORD_EPOCH) << TIME_SHIFT) | BigInt(counter));
  };
}

export function timestampOf(id: string): string {
  return new Date(Number(BigInt(id) >> TIME_SHIFT) + DISCORD_EPOCH).toISOString();
}

export function shardOf(guildId: string | null, shardCount: number): number {
  return guildId === null ? 0 : Number((BigInt(guildId) >> TIME_SHIFT) % BigInt(shardCount));
}
