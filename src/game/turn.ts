// A turn is one action of a player: a move, or one of the four controls.
import { distanceBetween } from '../solver/distance.js';
import { type Move, type Position, samePosition, withDiskOn } from '../solver/position.js';
import {
  awaitsFirstBoard,
  type Game,
  lastMove,
  lastMover,
  MAX_MOVES_PER_GAME,
  noProgress,
  type Player,
} from './game.js';
import { type Control, traitsOf } from './mode.js';
import { fail, ok, type Result } from './result.js';
import { afterMove, type BrokenRule, judgeMove } from './rules.js';

/** From this many moves on, a control that would spoil the game asks first. */
const MOVES_WORTH_CONFIRMING = 10;

export type Action = { readonly kind: 'move'; readonly move: Move } | { readonly kind: Control };

export type Refusal =
  | { readonly kind: 'illegal'; readonly rule: BrokenRule }
  | { readonly kind: 'not-your-game' | 'starter-only' | 'not-your-move' }
  | { readonly kind: 'over' | 'nothing-to-undo' | 'not-in-attempt' | 'too-many-moves' };

export function isOwner(game: Game, player: Player): boolean {
  return game.owner?.id === player.id;
}

export function mayPlay(game: Game, player: Player): boolean {
  return game.mode.kind === 'co-op' || isOwner(game, player);
}

/** The next version of a game after an action, or why the action is refused. */
export function takeTurn(
  game: Game,
  action: Action,
  player: Player,
  at: number,
): Result<Game, Refusal> {
  const refusal = refusalOf(game, action, player);
  if (refusal) return fail(refusal);
  return ok({ ...nextVersion(game, at), ...changesOf(game, action, player, at) });
}

export function nextVersion(game: Game, at: number): Game {
  // If we never recorded the board as delivered, the player's action shows that it was. The clock
  // then starts from when the board was last requested.
  const shownAt = awaitsFirstBoard(game) ? game.updatedAt : game.shownAt;
  return { ...game, shownAt, version: game.version + 1, updatedAt: at };
}

export function refusalOf(game: Game, action: Action, player: Player): Refusal | undefined {
  if (!mayPlay(game, player)) return { kind: 'not-your-game' };
  if (game.status !== 'playing') return { kind: 'over' };
  if (action.kind !== 'move') return controlRefusal(game, action.kind, player);
  if (game.moves.length >= MAX_MOVES_PER_GAME) return { kind: 'too-many-moves' };
  const judged = judgeMove(game.position, action.move);
  return judged.ok ? undefined : { kind: 'illegal', rule: judged.problem };
}

/** Whether a front end must ask the player before it uses this control. */
export function needsConfirming(game: Game, control: Control): boolean {
  return game.moves.length >= confirmsFrom(game, control);
}

/** From how many moves on this control needs confirming. */
export function confirmsFrom({ mode, practice }: Game, control: Control): number {
  if (traitsOf(mode).isCounted) return 0;
  const spoilsGame = control === 'restart' || control === 'give-up' || !practice;
  return spoilsGame ? MOVES_WORTH_CONFIRMING : Infinity;
}

function controlRefusal(game: Game, control: Control, player: Player): Refusal | undefined {
  if (!traitsOf(game.mode).controls.includes(control)) return { kind: 'not-in-attempt' };
  if (control === 'hint') return undefined;
  if (control !== 'undo') return isOwner(game, player) ? undefined : { kind: 'starter-only' };
  if (game.moves.length === 0) return { kind: 'nothing-to-undo' };
  const mayUndo = isOwner(game, player) || lastMover(game)?.id === player.id;
  return mayUndo ? undefined : { kind: 'not-your-move' };
}

function changesOf(game: Game, action: Action, player: Player, at: number): Partial<Game> {
  switch (action.kind) {
    case 'move':
      return move(game, action.move, player, at);
    case 'undo':
      return undo(game);
    case 'hint':
      return traitsOf(game.mode).mustBePerfect
        ? { status: 'missed', hinted: true }
        : { practice: true, hinted: true };
    case 'restart':
      return { ...noProgress(game), shownAt: null };
    case 'give-up':
      return { status: 'abandoned', hinted: false };
  }
}

function move(game: Game, made: Move, player: Player, at: number): Partial<Game> {
  const position = afterMove(game.position, made);
  return {
    ...(game.mode.kind === 'co-op' && creditTo(game, player)),
    position,
    moves: [...game.moves, made],
    status: statusAt(game, position),
    hinted: false,
    firstMoveAt: game.firstMoveAt ?? at,
  };
}

function statusAt({ mode, position, goal }: Game, next: Position): Game['status'] {
  if (samePosition(next, goal)) return 'won';
  const isMiss =
    traitsOf(mode).mustBePerfect && distanceBetween(next, goal) >= distanceBetween(position, goal);
  return isMiss ? 'missed' : 'playing';
}

function creditTo({ crew, movers }: Game, player: Player): Partial<Game> {
  // A forgotten player's seat lives on in `movers`, and must not pass to somebody else.
  const seat =
    crew.find(({ id }) => id === player.id)?.seat ??
    1 + Math.max(0, ...movers, ...crew.map((member) => member.seat));
  return {
    crew: [...crew.filter(({ id }) => id !== player.id), { ...player, seat }],
    movers: [...movers, seat],
  };
}

function undo(game: Game): Partial<Game> {
  const last = lastMove(game);
  return {
    // The disk is put back directly, since the cyclic rules forbid a move in reverse.
    position: last ? withDiskOn(game.position, last.disk, last.from) : game.position,
    moves: game.moves.slice(0, -1),
    movers: game.movers.slice(0, -1),
    practice: true,
    hinted: false,
  };
}
