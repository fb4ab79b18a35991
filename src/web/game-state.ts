// A game as the page is told it.
import { LRUCache } from 'lru-cache';
import type { Visit } from '../buttons/visit.js';
import { clockStart, fewestFor, type Game, playingTime, starsFor } from '../game/game.js';
import { reasonFor } from '../game/lesson/coach.js';
import { slipsOf } from '../game/lesson/review.js';
import { countsUntil, isPuzzle, traitsOf } from '../game/mode.js';
import { isOpen } from '../game/race.js';
import { confirmsFrom } from '../game/turn.js';
import { type Offer, offersAfter } from '../play/offers.js';
import { bestMove } from '../solver/distance.js';
import type { Position } from '../solver/position.js';
import type { PlainKey, Translator } from '../text/translator.js';
import { hintReason } from '../views/coach.js';
import { awardLines } from '../views/game/finish.js';
import { gameTitle } from '../views/game/heading.js';
import { type Problem, problemView } from '../views/game/notices.js';
import { missLines, ratingLines } from '../views/game/puzzle.js';
import { stakeLine, warningLine } from '../views/game/status.js';
import type { Advice, GameResult, GameState, SlipState } from './api.js';

/** An offer's id is this and the slip's move number. */
export const RETRY_PREFIX = 'retry:';
const SLIPS_MARKED = 100;
/** The coach takes several milliseconds for each. */
const SLIPS_EXPLAINED = 10;
/** A finished game never changes, and a member who asks for it again and again must not stall the bot. */
const reviews = new LRUCache<string, SlipState[]>({ max: 200 });

const OFFER_LABELS: Record<Offer, PlainKey> = {
  'next-puzzle': 'puzzle-next-button',
  'warm-up': 'puzzle-warm-up-button',
  'try-again': 'puzzle-again-button',
  'play-again': 'finish-again-button',
  'one-more-disk': 'finish-more-button',
};

export interface Viewer {
  readonly t: Translator;
  readonly visit: Visit;
  readonly at: number;
  /** False while another attempt of the member's bars help. */
  readonly mayReview: boolean;
}

export function gameState(game: Game, viewer: Viewer): GameState {
  const { t, at } = viewer;
  const { id, version, mode, start, goal, moves, position } = game;
  const closesInMs = mode.kind === 'race' ? mode.closesAt - at : 0;
  return {
    id,
    version,
    title: gameTitle(t, game),
    start,
    goal,
    moves,
    fewest: fewestFor(game),
    isPractice: game.practice,
    isCounted: countsUntil(mode) !== undefined,
    closesInMs: closesInMs > 0 ? closesInMs : null,
    isRace: mode.kind === 'race',
    elapsedMs: elapsedMs(game, at),
    intro: (moves.length === 0 && stakeLine(t, game)) || undefined,
    controls: traitsOf(mode).controls.map((control) => {
      const fromMoves = confirmsFrom(game, control);
      const warning = warningLine(t, game, control);
      return { control, confirm: fromMoves === Infinity ? undefined : { fromMoves, warning } };
    }),
    hint: game.hinted ? adviceAt(t, position, goal) : undefined,
    result: game.status === 'playing' ? undefined : resultOf(game, viewer),
  };
}

/** What Discord would be told, without its markup. */
export function refusalText(t: Translator, problem: Problem): string {
  return 'retryAt' in problem ? t('page-too-fast') : plain(problemView(t, problem).content ?? '');
}

function elapsedMs(game: Game, at: number): number | null {
  if (traitsOf(game.mode).clockStarts === 'never') return null;
  return game.status === 'playing' ? Math.max(0, at - (clockStart(game) ?? at)) : playingTime(game);
}

function resultOf(game: Game, viewer: Viewer): GameResult {
  const { t, at, mayReview } = viewer;
  const { status, moves, awards } = game;
  const { rating: value, ratingChange: change } = awards;
  const isWon = status === 'won';
  return {
    outcome: isWon || status === 'missed' ? status : 'given-up',
    stars: isWon ? starsFor(moves.length, fewestFor(game)) : undefined,
    rating: value === undefined || change === undefined ? undefined : { value, change },
    lines: resultLines(game, viewer).flatMap((line) => (line ? plain(line) : [])),
    slips: mayReview ? slipStates(t, game) : [],
    offers: offersAfter(game, at).map((id) => ({ id, label: t(OFFER_LABELS[id]) })),
  };
}

/** The page shows a rated puzzle's verdict and new rating itself, and an open race's ranks. */
function resultLines(game: Game, { t, visit, at }: Viewer): (string | false)[] {
  const { mode, status } = game;
  if (mode.kind === 'puzzle') {
    const why = status === 'missed' ? missLines(t, game).slice(1) : [];
    return [...why, ...ratingLines(t, game).slice(1)];
  }
  if (isPuzzle(mode)) return ratingLines(t, game);
  const isOpenRace = mode.kind === 'race' && isOpen(mode, at);
  return status === 'won' && !isOpenRace ? awardLines(t, game, { ...visit, at }) : [];
}

function slipStates(t: Translator, game: Game): SlipState[] {
  const key = `${game.id} ${t.locale}`;
  const slips =
    reviews.get(key) ??
    slipsOf(game)
      .slice(0, SLIPS_MARKED)
      .map(({ number, before }, index) => ({
        number,
        better: index < SLIPS_EXPLAINED ? adviceAt(t, before, game.goal) : undefined,
        retry: { id: RETRY_PREFIX + number, label: t('review-retry-button') },
      }));
  reviews.set(key, slips);
  return slips;
}

function adviceAt(t: Translator, position: Position, goal: Position): Advice | undefined {
  const [move, reason] = [bestMove(position, goal), reasonFor(position, goal)];
  return (
    move && reason && { move: { from: move.from, to: move.to }, reason: hintReason(t, reason) }
  );
}

/** Only for the bot's own sentences. */
function plain(markdown: string): string {
  return markdown.replace(/\*\*|`/g, '');
}
