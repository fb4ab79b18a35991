import { distanceBetween } from '../solver/distance.js';
import {
  type DiskMove,
  type Move,
  type Peg,
  type Position,
  type Puzzle,
  topDisk,
  towerPeg,
} from '../solver/position.js';
import { rulesOf } from '../solver/rules.js';
import { countsUntil, type Mode, practiceOf, traitsOf, type UnrankedReason } from './mode.js';

export const GAME_DISKS = { min: 3, max: 10 } as const;
export const GAME_PEGS = { min: 3, max: 4 } as const;
export const MAX_MOVES_PER_GAME = 10_000;
export const MAX_GAMES_PER_MINUTE = 10;
export const MAX_PUZZLES_PER_MINUTE = 30;
/** The live board sends moves in batches, so a whole game could otherwise take no time. */
const MIN_MS_PER_DRAG = 100;

export interface Player {
  readonly id: string;
  readonly name: string;
}

/** Co-op moves name a seat, not a player, so that forgetting a player is deleting one row. */
export interface Seat extends Player {
  readonly seat: number;
}

/** What is settled when a game begins. */
export interface Setup extends Puzzle {
  readonly mode: Mode;
  /** None in a DM, and none for a game that follows its player everywhere, like the daily. */
  readonly placeId: string | null;
  readonly isPrivate: boolean;
}

/** What Restart puts back. */
interface Progress {
  readonly position: Position;
  readonly moves: readonly Move[];
  /** In co-op, the seat that made each move. */
  readonly movers: readonly number[];
  readonly practice: boolean;
  /** Whether a hint was given for this position. */
  readonly hinted: boolean;
  readonly firstMoveAt: number | null;
  /** Whether a move was made on the live board. */
  readonly dragged: boolean;
}

export interface Game extends Setup, Progress {
  readonly id: string;
  /** Rises on every change, so that an action on an old copy of the game can be refused. */
  readonly version: number;
  /** None once the starter of a co-op game has asked to be forgotten. */
  readonly owner: Player | null;
  /** Only a rated puzzle can be `missed`: by its last move, or by a hint if it is `hinted`. */
  readonly status: 'playing' | 'won' | 'missed' | 'abandoned';
  readonly crew: readonly Seat[];
  readonly createdAt: number;
  readonly updatedAt: number;
  /** When the player first got the board of a counted attempt, or first got the live board. */
  readonly shownAt: number | null;
  readonly awards: Awards;
}

/** What a game earned when it ended. It is kept so that a redrawn finish says the same. */
export interface Awards {
  readonly personalBest?: boolean;
  /** Whether this game became the player's row on the all-time leaderboard. */
  readonly improved?: boolean;
  /** On the all-time leaderboard of the place, on its daily's, or in a race. */
  readonly rank?: number;
  readonly weekRank?: number;
  readonly streak?: number;
  /** Whether a daily was begun after its day ended in this place, and counts only for the streak. */
  readonly isLate?: boolean;
  readonly points?: number;
  /** The player's points in this place for the daily's month, this game included. */
  readonly monthPoints?: number;
  /** The player's rating after a puzzle, what the puzzle added to it, and the puzzle's own. */
  readonly rating?: number;
  readonly ratingChange?: number;
  readonly puzzleRating?: number;
  /** Whether playing yesterday's daily would help the player. */
  readonly offersYesterday?: boolean;
}

export function newGame(id: string, owner: Player, setup: Setup, at: number): Game {
  return {
    ...setup,
    ...noProgress(setup),
    id,
    version: 0,
    owner,
    status: 'playing',
    crew: [],
    createdAt: at,
    updatedAt: at,
    shownAt: null,
    awards: {},
  };
}

export function noProgress({ mode, start }: Setup): Progress {
  return {
    position: start,
    moves: [],
    movers: [],
    practice: traitsOf(mode).ranking === 'practice',
    hinted: false,
    firstMoveAt: null,
    dragged: false,
  };
}

export function withAwards(game: Game, awards: Awards): Game {
  return { ...game, awards: { ...game.awards, ...awards } };
}

/** An attempt that is open past its time plays on as practice. */
export function asOf(game: Game, at: number): Game {
  const hasLapsed = game.status === 'playing' && at >= (countsUntil(game.mode) ?? Infinity);
  return hasLapsed ? { ...game, mode: practiceOf(game.mode), practice: true } : game;
}

/** Whether the clock starts with the first board, and the player has not got one yet. */
export function awaitsFirstBoard({ mode, status, shownAt }: Game): boolean {
  return traitsOf(mode).clockStarts === 'first-board' && status === 'playing' && shownAt === null;
}

export function fewestFor({ start, goal }: Puzzle): number {
  return distanceBetween(start, goal);
}

/** Two stars take up to one and a half times the fewest moves. */
export function mostMovesForTwoStars(fewest: number): number {
  return Math.floor(1.5 * fewest);
}

export function starsFor(moves: number, fewest: number): 1 | 2 | 3 {
  if (moves <= fewest) return 3;
  return moves <= mostMovesForTwoStars(fewest) ? 2 : 1;
}

export function isPerfect(game: Game): boolean {
  return game.status === 'won' && game.moves.length === fewestFor(game);
}

/** The earlier of the first board that starts a clock and the first move. Nothing before either. */
export function clockStart({ shownAt, firstMoveAt }: Game): number | undefined {
  const start = Math.min(shownAt ?? Infinity, firstMoveAt ?? Infinity);
  return start === Infinity ? undefined : start;
}

/** For a won game, whose last change was its last move. */
export function playingTime(game: Game): number {
  const { mode, dragged, moves, firstMoveAt, updatedAt } = game;
  // A look at the live board costs no time in a game that is then played with buttons.
  const countsBoard = dragged || traitsOf(mode).clockStarts === 'first-board';
  const start = (countsBoard ? clockStart(game) : firstMoveAt) ?? updatedAt;
  return Math.max(dragged ? moves.length * MIN_MS_PER_DRAG : 0, updatedAt - start);
}

export function whyUnranked(game: Game): UnrankedReason | undefined {
  const { ranking } = traitsOf(game.mode);
  if (ranking !== 'ranked') return ranking;
  return game.practice ? 'practice' : undefined;
}

export function lastMove({ moves, position }: Game): DiskMove | undefined {
  const move = moves.at(-1);
  return move && { ...move, disk: topDisk(position, move.to) ?? 0 };
}

/** The peg on which the player has built the whole tower, when the goal is a tower on another. */
export function wrongPeg({ start, goal, position }: Game): Peg | undefined {
  const [peg, goalPeg] = [towerPeg(position), towerPeg(goal)];
  // Under the adjacent rules, the only way leads through a tower on the middle peg.
  const isOnTheWay = peg === towerPeg(start) || (rulesOf(start) === 'adjacent' && peg === 1);
  return isOnTheWay || goalPeg === undefined || peg === goalPeg ? undefined : peg;
}

/** None before the first move, outside co-op, or when that player has been forgotten. */
export function lastMover(game: Game): Seat | undefined {
  return game.crew.find(({ seat }) => seat === game.movers.at(-1));
}

/** Who made how many moves of a co-op game, the busiest first. A forgotten player has no name. */
export function credits(game: Game): { name: string | undefined; moves: number }[] {
  const names = new Map(game.crew.map(({ seat, name }) => [seat, name]));
  const counts = new Map<number, number>();
  for (const seat of game.movers) counts.set(seat, (counts.get(seat) ?? 0) + 1);
  return Array.from(counts, ([seat, moves]) => ({ name: names.get(seat), moves })).sort(
    (a, b) => b.moves - a.moves,
  );
}
