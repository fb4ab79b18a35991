// The requests and answers between the live board's page and its server. They are no public
// interface: both ends come from one build.
//
// - Every address is relative to the page, so that PUBLIC_URL may have a path.
// - Bodies are JSON. All routes but `visit` and `wording` need `Authorization: Bearer <token>`.
// - Every sentence is plain text in the member's language, without Markdown or Discord's timestamps.
// - Times are durations from the moment of the answer, since the browser's clock may be wrong.
//
// | Route                          | Body             | Answer                      |
// | ------------------------------ | ---------------- | --------------------------- |
// | POST api/visit                 | `VisitRequest`   | `VisitAnswer`               |
// | GET  api/wording?languages=…   |                  | `WordingAnswer`             |
// | POST api/games/:id/open        | `{}`             | `GameAnswer`                |
// | POST api/games/:id/moves       | `MovesRequest`   | `MovesSaved` / `GameAnswer` |
// | POST api/games/:id/control     | `ControlRequest` | `GameAnswer`                |
// | POST api/games/:id/next        | `NextRequest`    | `GameAnswer`                |
// | GET  api/games/:id/standings   |                  | `Standings` / `null`        |
//
// Whatever the game's rules refuse is a 200 with a `refusal`. Of other answers the page reads only
// the status. The first three kinds must be JSON, or it takes them for a proxy's and tries again.
//
// | Status        | Meaning                                           | The page                   |
// | ------------- | ------------------------------------------------- | -------------------------- |
// | 401           | The code or token is unknown, used or too old     | says to press again        |
// | 404           | The game is gone, is another member's or is co-op | says that the game is gone |
// | 400, 413      | The body is malformed or too large                | says to reload             |
// | 429, 5xx etc. | Not now                                           | tries again, ever slower   |
import type { Move, Position } from '../solver/position.js';

/** The page splits a longer queue, and the server refuses a longer batch. */
export const MAX_MOVES_PER_BATCH = 200;
/** How often a visible page asks for the standings of an open race. */
export const STANDINGS_INTERVAL_MS = 2_000;
/** Beside these, the standings always have the member's own row. */
export const MAX_STANDINGS_ROWS = 10;

/** The link in Discord is the page's address with `#<code>`. The code is safe in a URL as it is. */
export interface VisitRequest {
  readonly code: string;
}

export interface VisitAnswer {
  readonly token: string;
  /** The game whose `Open board` was pressed. */
  readonly gameId: string;
  /** The member's locale in Discord. */
  readonly locale: string;
}

/**
 * `languages` is a list with commas, the preferred first: the visit's locale or, without a visit,
 * the browser's languages. `wordingFor` in wording.ts makes the answer.
 */
export interface WordingAnswer {
  readonly locale: string;
  /** By key, with `{name}` where an argument goes. */
  readonly messages: Readonly<Record<string, string>>;
}

/**
 * `open` answers with this, and starts the game's clock unless it is running. That leaves the
 * version as it is. The page opens a game at every load, and again whenever it regains the focus.
 */
export interface GameAnswer {
  readonly game: GameState;
  /** Why the rules refused the request, or the rest of a batch. An old version is no refusal. */
  readonly refusal?: string | undefined;
}

/**
 * The server makes the moves only if `version` is the game's, in one conditional write. Otherwise
 * it changes nothing and answers with the game, so a batch is safe to send twice.
 *
 * **Each move raises the version by exactly 1**, and so does every other change. From that and the
 * game's moves, the page works out whether a batch arrived whose answer was lost, or whether the
 * game has moved on elsewhere. The server remembers nothing about batches.
 *
 * The server stops at a move that ends the game (a win, or a rated puzzle's miss) and ignores the
 * rest. It also stops before a move that the rules refuse, and gives the `refusal`.
 */
export interface MovesRequest {
  readonly version: number;
  /** From 1 to `MAX_MOVES_PER_BATCH`. */
  readonly moves: readonly Move[];
}

/**
 * The short answer to most batches: every move is committed, the game goes on, and it has not
 * lapsed into practice. In every other case the answer is a `GameAnswer`.
 */
export interface MovesSaved {
  readonly version: number;
}

export type Control = 'undo' | 'hint' | 'restart' | 'give-up';

/**
 * The page has saved all its moves, and has had the player confirm where `ControlState` says so.
 * With an old version nothing changes. After `restart`, the clock runs from this answer.
 */
export interface ControlRequest {
  readonly version: number;
  readonly control: Control;
}

/**
 * Takes up an offer of a finished game. The answer has the new game, opened as by `open`, or the
 * old one with a `refusal`.
 */
export interface NextRequest {
  /** An `Offer`'s id. */
  readonly offer: string;
}

/** While a counted game or a rated puzzle is being played, nothing here tells a distance but `fewest`. */
export interface GameState {
  readonly id: string;
  readonly version: number;
  /** `Tower of Hanoi: 3 disks, 3 pegs` */
  readonly title: string;
  /** With the rules of a variant. */
  readonly start: Position;
  readonly goal: Position;
  /** All that are saved. The page replays them to get the position. */
  readonly moves: readonly Move[];
  readonly fewest: number;
  readonly isPractice: boolean;
  /**
   * Whether this is a daily or a race that counts. Past its close it plays on as practice, and this
   * becomes false: the page then says that the moves did not count.
   */
  readonly isCounted: boolean;
  /** For a race that is still open, also once the member has finished it. Otherwise null. */
  readonly closesInMs: number | null;
  /** Whether to ask for `standings`. */
  readonly isRace: boolean;
  /** The time so far, or the final time. Null where time plays no part, as in a puzzle. */
  readonly elapsedMs: number | null;
  /** One short sentence about the mode, shown before the first move: `One try. The clock is running.` */
  readonly intro?: string | undefined;
  /** Those that this game has, in order. The page itself disables Undo before the first move. */
  readonly controls: readonly ControlState[];
  /** While the game shows a hint. The page hides it at the next move. */
  readonly hint?: Advice | undefined;
  /** Once the game is over, and only then. */
  readonly result?: GameResult | undefined;
}

export interface ControlState {
  readonly control: Control;
  /** The page asks first once the game has `fromMoves` moves: 0 is always. Without this, never. */
  readonly confirm?: { readonly fromMoves: number; readonly warning: string } | undefined;
}

export interface Advice {
  /** The next move of a shortest way. */
  readonly move: Move;
  /** The coach's sentence. */
  readonly reason: string;
}

export interface GameResult {
  /** `missed` is a rated puzzle that ended at its last move, which is then its only slip. */
  readonly outcome: 'won' | 'missed' | 'given-up';
  /** For a win. */
  readonly stars?: 1 | 2 | 3 | undefined;
  /** The member's rating after a rated puzzle, and what this puzzle changed. */
  readonly rating?: { readonly value: number; readonly change: number } | undefined;
  /**
   * A short line each, the most important first: a personal best, the rank or why there is none,
   * points, the streak, the puzzle's own rating. The page itself shows stars, moves and time.
   */
  readonly lines: readonly string[];
  /** The first hundred, in order. Empty too where `Review` would be refused. */
  readonly slips: readonly SlipState[];
  /** `Next puzzle`, `Try again`, `Play again`, `One more disk`: at most three, the main one first. */
  readonly offers: readonly Offer[];
}

export interface SlipState {
  /** The number of the move, counted from 1. */
  readonly number: number;
  /** What to play instead. A game with very many slips may have it for the first ones only. */
  readonly better?: Advice | undefined;
  /** `Retry from here` */
  readonly retry?: Offer | undefined;
}

export interface Offer {
  /** Means something to the server alone, which checks that the game really offers it. */
  readonly id: string;
  readonly label: string;
}

/** The answer is null for a game that is no race, or is one no longer. */
export interface Standings {
  /** The finishers by rank, and then those who are still racing. */
  readonly rows: readonly StandingsRow[];
  /** `3 racers, 2 finished.` */
  readonly turnout: string;
}

export interface StandingsRow {
  /** As the member wrote it. The page shows it as text. */
  readonly name: string;
  readonly isYou: boolean;
  /** Missing for those who are still racing. */
  readonly finish?:
    | { readonly rank: number; readonly moves: number; readonly durationMs: number }
    | undefined;
}
