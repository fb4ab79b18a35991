// Runs every benchmark, or those that are named: npm run bench -- ratios soak
// BENCH_SCALE=0.1 does a tenth of the work, which shows that they run and little more.
import { availableParallelism } from 'node:os';
import { benchDistant } from './distant.js';
import { benchFloods } from './floods.js';
import { benchLiveBoard } from './live-board.js';
import { benchPlayers } from './players.js';
import { benchPuzzles } from './puzzles.js';
import { benchRatios } from './ratios.js';
import { benchSoak } from './soak.js';

const BENCHMARKS = new Map([
  ['ratios', benchRatios],
  ['floods', benchFloods],
  ['soak', benchSoak],
  ['distant', benchDistant],
  ['puzzles', benchPuzzles],
  ['live-board', benchLiveBoard],
  ['players', benchPlayers],
]);

const named = process.argv.slice(2);
console.log(`Node.js ${process.versions.node}, ${availableParallelism()} cores`);
for (const name of named.length > 0 ? named : BENCHMARKS.keys()) {
  const run = BENCHMARKS.get(name);
  if (!run) throw new Error(`The benchmarks are ${[...BENCHMARKS.keys()].join(', ')}`);
  console.log();
  await run();
}
