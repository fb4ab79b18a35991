// Run as a process of its own, so that the first puzzle is made by code that is not yet optimised.
import { generatePuzzle } from '../src/game/puzzles/generate.js';
import { prepareFourPegs } from '../src/solver/four-pegs.js';

const PUZZLES = 100;
const player = { rating: Number(process.argv[2]), played: 50, isRecent: () => false };

// The bot does this before it logs in.
prepareFourPegs();
const times = Array.from({ length: PUZZLES }, () => {
  const began = performance.now();
  generatePuzzle(player, Math.random);
  return performance.now() - began;
});
console.log(JSON.stringify(times));
