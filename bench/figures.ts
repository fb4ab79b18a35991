export const MAX_IDLE_MB = 140;
export const MAX_PEAK_MB = 384;

export function scaled(amount: number): number {
  return Math.ceil(amount * Number(process.env.BENCH_SCALE ?? 1));
}

/** Such as "127 (at most 140: met)". */
export function againstLimit(value: number, limit: number, digits = 0): string {
  return `${value.toFixed(digits)} (at most ${limit}: ${value <= limit ? 'met' : 'MISSED'})`;
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? Number.NaN;
}

export function spread(values: readonly number[]): string {
  const [p50, p99, worst] = [0.5, 0.99, 1].map((share) => percentile(values, share).toFixed(0));
  return `p50 ${p50}, p99 ${p99}, worst ${worst}`;
}

export async function timed<Value>(act: () => Promise<Value>): Promise<[Value, ms: number]> {
  const began = performance.now();
  return [await act(), Math.round(performance.now() - began)];
}
