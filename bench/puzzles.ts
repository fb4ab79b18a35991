// The time to make a rated puzzle, and the cost of a move while many are open.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { goalOf, positionOf, shortestWay } from '../test/support/reading.js';
import { againstLimit, percentile, scaled } from './figures.js';
import { compareWithFloor } from './ratios.js';
import type { Workload } from './workloads.js';

const RATINGS = [600, 1200, 1800, 2400, 3000, 4000];
const [MAX_MEDIAN_MS, MAX_WORST_MS] = [10, 50];

/** A newcomer's first puzzle takes two moves, so one step leaves it open. */
const FIRST_MOVE: Workload = {
  name: 'Move, 1,000 puzzles open',
  maxRatio: 2,
  command: '/hanoi puzzle',
  nextButton: (board) => shortestWay(positionOf(board), goalOf(board))[0],
};

export async function benchPuzzles(): Promise<void> {
  console.log('A new puzzle, ms: 100 at each rating, in a new process');
  const script = fileURLToPath(new URL('puzzle-times.ts', import.meta.url));
  for (const rating of RATINGS) {
    const output = execFileSync(process.execPath, [...process.execArgv, script, String(rating)]);
    const times: number[] = JSON.parse(String(output));
    const median = againstLimit(percentile(times, 0.5), MAX_MEDIAN_MS, 1);
    const worst = againstLimit(Math.max(...times), MAX_WORST_MS, 1);
    console.log(`  ${rating}: first ${times[0]?.toFixed(1)}, median ${median}, worst ${worst}`);
  }
  await compareWithFloor([FIRST_MOVE], {
    members: scaled(1000),
    steps: 1,
    warmUpRounds: scaled(4),
  });
}
