// The games that both front ends offer after one is over. None is a counted daily or a race.
import { choicesOf, isFromChoices, isPlayableSize, oneDiskLarger } from '../game/choices.js';
import { type Game, isPerfect } from '../game/game.js';
import { slipsOf } from '../game/lesson/review.js';
import { dailyDayOf } from '../game/mode.js';
import { isOpen } from '../game/race.js';
import { fail, type Result } from '../game/result.js';
import type { PlayRequest, PlayServices } from './context.js';
import { type DailyElsewhere, type DailyProblem, practiseDaily } from './daily.js';
import { type Denial, gameToReview } from './finished.js';
import { openPuzzle, type PuzzleProblem, practisePuzzle } from './puzzle.js';
import { type StartProblem, startChosen, startPractice } from './start.js';

export type Offer = 'next-puzzle' | 'warm-up' | 'try-again' | 'play-again' | 'one-more-disk';

type Offered = Result<Game, Denial | StartProblem | DailyProblem | DailyElsewhere | PuzzleProblem>;

/** The main one first. */
export function offersAfter(game: Game, at: number): Offer[] {
  const { mode, status } = game;
  if (status === 'playing') return [];
  switch (mode.kind) {
    case 'puzzle':
    case 'puzzle-practice':
      return isPerfect(game) ? ['next-puzzle'] : ['next-puzzle', 'try-again'];
    case 'daily':
    case 'daily-practice':
      return ['play-again', 'warm-up'];
    case 'race':
      return isOpen(mode, at) ? ['warm-up'] : ['play-again'];
    case 'custom':
      return ['play-again'];
    case 'tower':
    case 'scramble':
    case 'co-op':
      return status === 'won' && isPlayableSize(oneDiskLarger(game))
        ? ['one-more-disk', 'play-again']
        : ['play-again'];
  }
}

export async function takeOffer(
  services: PlayServices,
  request: PlayRequest,
  game: Game,
  wanted: string,
): Promise<Offered> {
  switch (offersAfter(game, request.at).find((offer) => offer === wanted)) {
    case 'next-puzzle':
    case 'warm-up':
      return openPuzzle(services, request);
    case 'try-again':
      return practisePuzzle(services, request, game);
    case 'play-again':
      return playAgain(services, request, game);
    case 'one-more-disk':
      return startChosen(services, request, oneDiskLarger(game), game);
    case undefined:
      return fail({ kind: 'not-offered' });
  }
}

/** Begins a practice game at the position before the slip that was move `number`. */
export async function retrySlip(
  services: PlayServices,
  request: PlayRequest,
  { id }: Game,
  number: number,
): Promise<Offered> {
  const reviewed = await gameToReview(services, request, id);
  if (!reviewed.ok) return reviewed;
  const slip = slipsOf(reviewed.value).find((each) => each.number === number);
  if (!slip) return fail({ kind: 'not-offered' });
  return startPractice(services, request, { start: slip.before, goal: reviewed.value.goal });
}

function playAgain(services: PlayServices, request: PlayRequest, game: Game): Promise<Offered> {
  const day = dailyDayOf(game.mode);
  if (day !== undefined) return practiseDaily(services, request, day);
  return isFromChoices(game)
    ? startChosen(services, request, choicesOf(game), game)
    : startPractice(services, request, game);
}
