import { type Game, MAX_PUZZLES_PER_MINUTE } from '../game/game.js';
import { generatePuzzle, PUZZLES_WITHOUT_REPEAT } from '../game/puzzles/generate.js';
import { NEWCOMER } from '../game/puzzles/rating.js';
import { fail, ok, type Result } from '../game/result.js';
import { MINUTE_MS } from '../game/time/calendar.js';
import { type Puzzle, samePosition } from '../solver/position.js';
import type { PlayRequest, PlayServices } from './context.js';
import { draftGame, type Started, startFrom } from './start.js';

const NEW_PUZZLE_LIMIT = { games: MAX_PUZZLES_PER_MINUTE, ms: MINUTE_MS };

export interface PuzzleProblem {
  readonly kind: 'too-many-puzzles';
  readonly retryAt: number;
}

/** The caller's open puzzle, so that none can be skipped, or else a new one at their level. */
export async function openPuzzle(
  services: PlayServices,
  request: PlayRequest,
): Promise<Result<Game, PuzzleProblem>> {
  const { puzzles } = services.store;
  const { caller } = request;
  const [open, rating = NEWCOMER, latest] = await Promise.all([
    puzzles.open(caller.id),
    puzzles.ratingOf(caller.id),
    puzzles.latest(caller.id, PUZZLES_WITHOUT_REPEAT),
  ]);
  if (open) return ok(open);

  const isRecent = (puzzle: Puzzle): boolean => latest.some((old) => samePuzzle(old, puzzle));
  const puzzle = generatePuzzle({ ...rating, isRecent }, services.random);
  const setup = { ...puzzle, mode: { kind: 'puzzle' }, placeId: null, isPrivate: true } as const;
  const begun = await puzzles.begin(draftGame(services, request, setup), caller, NEW_PUZZLE_LIMIT);
  return 'retryAt' in begun ? fail({ kind: 'too-many-puzzles', ...begun }) : ok(begun);
}

/** An unrated try. If it is the caller's open puzzle, they get that instead. */
export async function practisePuzzle(
  services: PlayServices,
  request: PlayRequest,
  puzzle: Puzzle,
): Promise<Started> {
  const open = await services.store.puzzles.open(request.caller.id);
  if (open && samePuzzle(open, puzzle)) return ok(open);
  return startFrom(services, request, puzzle, {
    mode: { kind: 'puzzle-practice' },
    isPrivate: true,
  });
}

function samePuzzle(one: Puzzle, other: Puzzle): boolean {
  return (
    one.start.pegs === other.start.pegs &&
    samePosition(one.start, other.start) &&
    samePosition(one.goal, other.goal)
  );
}
