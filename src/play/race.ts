import { asOf, type Game } from '../game/game.js';
import { type Random, randomGoalPuzzle, scramble } from '../game/puzzles/starts.js';
import { isOpen, type NotCreated, originOfRace, type Race, type RaceOrigin } from '../game/race.js';
import { fail, ok, type Result } from '../game/result.js';
import { reachesAnyGoal } from '../solver/distance.js';
import { type Puzzle, type Size, sizeOf, towardsTower, tower } from '../solver/position.js';
import { noteRequest } from './act.js';
import type { PlayRequest, PlayServices } from './context.js';
import { type AttemptOpen, attemptBarringHelp } from './help.js';
import { withLiveAwards } from './result.js';
import {
  draftGame,
  type SizeProblem,
  type StartProblem,
  sizeProblem,
  startPractice,
} from './start.js';

export type RaceProblem =
  | NotCreated
  | {
      readonly kind:
        | 'race-in-dm'
        | 'race-forced-private'
        | 'race-no-puzzle'
        | 'race-gone'
        | 'race-elsewhere'
        | 'race-full';
    }
  | { readonly kind: 'race-spent' | 'race-too-late' | 'race-still-open'; readonly race: Race };

export interface RaceChoices extends Size {
  readonly start: RaceOrigin;
  readonly lengthMs: number;
  readonly locale: string;
}

type Begun = Result<Race, RaceProblem | SizeProblem>;

export async function startRace(
  services: PlayServices,
  { caller, placeId, isForcedPrivate, at }: PlayRequest,
  { start: origin, lengthMs, locale, ...size }: RaceChoices,
  rematchOf?: Race,
): Promise<Begun> {
  if (placeId === null) return fail({ kind: 'race-in-dm' });
  if (isForcedPrivate) return fail({ kind: 'race-forced-private' });
  const problem = sizeProblem(size);
  if (problem) return fail(problem);
  if (origin === 'puzzle' && !reachesAnyGoal(size)) return fail({ kind: 'race-no-puzzle' });

  const race = {
    id: services.newGameId(),
    placeId,
    locale,
    ...puzzleFor(origin, size, services.random, rematchOf),
    createdAt: at,
    closesAt: at + lengthMs,
  };
  const refusal = await services.store.races.create(race, caller, rematchOf?.id ?? null);
  return refusal ? fail(refusal) : ok(race);
}

function puzzleFor(origin: RaceOrigin, size: Size, random: Random, previous?: Race): Puzzle {
  if (origin === 'puzzle') return randomGoalPuzzle(size, random, previous?.start);
  return towardsTower(origin === 'tower' ? tower(size) : scramble(size, random, previous?.start));
}

/** The same choices, with a new scramble or puzzle. */
export async function startRematch(
  services: PlayServices,
  request: PlayRequest,
  id: string,
  locale: string,
): Promise<Begun> {
  const closed = await closedRace(services, request, id);
  if (!closed.ok) return closed;
  const race = closed.value;
  const lengthMs = race.closesAt - race.createdAt;
  return startRace(
    services,
    request,
    { ...sizeOf(race.start), start: originOfRace(race), lengthMs, locale },
    race,
  );
}

/** The caller's one attempt: a new one, or the one that they have, whether it is over or not. */
export async function joinRace(
  services: PlayServices,
  request: PlayRequest,
  id: string,
): Promise<Result<Game, RaceProblem>> {
  const { races, games } = services.store;
  const { caller, placeId, at } = request;
  const race = await races.find(id);
  if (!race) return fail({ kind: 'race-gone' });

  let entry = await races.entryOf(race, caller.id);
  if (!entry && isOpen(race, at)) {
    if (placeId !== race.placeId) return fail({ kind: 'race-elsewhere' });
    const mode = { kind: 'race', raceId: id, closesAt: race.closesAt } as const;
    const setup = { start: race.start, goal: race.goal, mode, placeId, isPrivate: true };
    const fresh = draftGame(services, request, setup);
    entry = await races.join(race, fresh, caller);
    if (!entry) return fail({ kind: 'race-full' });
    services.cards.wake();
    if (entry.gameId === fresh.id) return ok(fresh);
  }

  const game = entry?.gameId ? await games.find(entry.gameId) : undefined;
  if (!game) return fail({ kind: isOpen(race, at) ? 'race-spent' : 'race-too-late', race });
  await noteRequest(services, game, at);
  return ok(await withLiveAwards(services, asOf(game, at)));
}

export async function raceToSolve(
  services: PlayServices,
  request: PlayRequest,
  id: string,
): Promise<Result<Race, RaceProblem | AttemptOpen>> {
  const race = await closedRace(services, request, id);
  const attempt = race.ok && (await attemptBarringHelp(services, request, race.value.start.pegs));
  return attempt ? fail({ kind: 'attempt-open', attempt }) : race;
}

export async function practiseRace(
  services: PlayServices,
  request: PlayRequest,
  id: string,
): Promise<Result<Game, RaceProblem | StartProblem>> {
  const race = await closedRace(services, request, id);
  return race.ok ? startPractice(services, request, race.value) : race;
}

async function closedRace(
  { store }: PlayServices,
  { at }: PlayRequest,
  id: string,
): Promise<Result<Race, RaceProblem>> {
  const race = await store.races.find(id);
  if (!race) return fail({ kind: 'race-gone' });
  return isOpen(race, at) ? fail({ kind: 'race-still-open', race }) : ok(race);
}
