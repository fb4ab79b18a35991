export const POINTS = { most: 10, least: 1 } as const;

/** What a counted daily earns: one less than the most for each extra move. */
export function pointsFor(moves: number, fewest: number): number {
  return Math.max(POINTS.least, POINTS.most - (moves - fewest));
}
