// What a press on one of a board's buttons means.
import { type Game, lastMove, lastMover, type Player } from '../game/game.js';
import type { Control } from '../game/mode.js';
import { fail, ok, type Result } from '../game/result.js';
import type { BrokenRule } from '../game/rules.js';
import { type Action, isOwner, needsConfirming, type Refusal, refusalOf } from '../game/turn.js';
import { type DiskMove, type Peg, topDisk } from '../solver/position.js';
import { AFTER_ACTION, type Board, type Style, type Ui } from './ui.js';

/** A second press that comes sooner is the other half of a double click. */
const DOUBLE_CLICK_MS = 700;

export type BoardButton =
  | Action
  | { readonly kind: 'peg'; readonly peg: Peg }
  | { readonly kind: 'style'; readonly style: Partial<Style> }
  /** Leads from the picture to the text board, and from the other two to the picture. */
  | { readonly kind: 'switch-display' };

export interface Presser {
  readonly caller: Player;
  readonly at: number;
  readonly canAttach: boolean;
}

/** What a press did that cannot be told from the board afterwards. */
export type PressEvent =
  | { readonly kind: 'illegal'; readonly rule: BrokenRule }
  | { readonly kind: 'undone'; readonly back: DiskMove }
  | { readonly kind: 'put-back'; readonly disk: number; readonly peg: Peg }
  | { readonly kind: 'restarted' };

/** A press is an action in the game, or changes only the buttons' state, or changes nothing. */
export type Effect = { readonly event?: PressEvent | undefined } & (
  | { readonly kind: 'action'; readonly action: Action }
  | { readonly kind: 'ui'; readonly ui: Ui; readonly chosen?: Partial<Style> }
  | { readonly kind: 'none'; readonly cannotAttach?: boolean }
);

export type PressRefusal = { readonly kind: Exclude<Refusal['kind'], 'illegal'> | 'starter-style' };

type Pressed = Result<Effect, PressRefusal>;

/** For a game that the presser may play. */
export function effectOf(board: Board, button: BoardButton, presser: Presser): Pressed {
  if (board.game.status !== 'playing') return fail({ kind: 'over' });
  switch (button.kind) {
    case 'peg':
      return pressPeg(board, button.peg, presser);
    case 'style':
      return restyle(board, button.style, presser);
    case 'switch-display': {
      const showsPicture = board.ui.display === 'picture' && presser.canAttach;
      return restyle(board, { display: showsPicture ? 'text' : 'picture' }, presser);
    }
    default:
      return pressAction(board, button, presser);
  }
}

function pressPeg(board: Board, peg: Peg, presser: Presser): Pressed {
  const { game, ui } = board;
  if (ui.lifted !== null && ui.lifted !== peg) {
    return pressAction(board, { kind: 'move', move: { from: ui.lifted, to: peg } }, presser);
  }
  const disk = topDisk(game.position, peg);
  if (disk === undefined) return breakRule(ui, { kind: 'empty-peg', peg });
  return ui.lifted === peg
    ? ok({ kind: 'ui', ui: { ...ui, ...AFTER_ACTION }, event: { kind: 'put-back', disk, peg } })
    : ok({ kind: 'ui', ui: { ...ui, lifted: peg, confirming: null } });
}

function pressAction({ game, ui }: Board, action: Action, { caller, at }: Presser): Pressed {
  const refusal = refusalOf(game, action, caller);
  if (refusal) return refusal.kind === 'illegal' ? breakRule(ui, refusal.rule) : fail(refusal);
  if (action.kind === 'move') return ok({ kind: 'action', action });

  if (ui.confirming === action.kind) {
    if (at - game.updatedAt < DOUBLE_CLICK_MS) return ok({ kind: 'none' });
  } else if (needsConfirming(game, action.kind)) {
    return ok({ kind: 'ui', ui: { ...ui, confirming: action.kind } });
  }
  return ok({ kind: 'action', action, event: eventOf(game, action.kind) });
}

/** The rule replaces any question on the board, so the question is cancelled too. */
function breakRule(ui: Ui, rule: BrokenRule): Pressed {
  const event = { kind: 'illegal', rule } as const;
  return ok(
    ui.confirming
      ? { kind: 'ui', ui: { ...ui, confirming: null }, event }
      : { kind: 'none', event },
  );
}

function restyle({ game, ui }: Board, chosen: Partial<Style>, presser: Presser): Pressed {
  if (!isOwner(game, presser.caller)) return fail({ kind: 'starter-style' });
  if (chosen.display === 'picture' && !presser.canAttach) {
    return ok({ kind: 'none', cannotAttach: true });
  }
  const lifted = chosen.controls ? null : ui.lifted;
  return ok({ kind: 'ui', ui: { ...ui, ...chosen, lifted, confirming: null }, chosen });
}

function eventOf(game: Game, control: Control): PressEvent | undefined {
  if (control === 'restart') return { kind: 'restarted' };
  const last = control === 'undo' && lastMove(game);
  return last ? { kind: 'undone', back: { ...last, from: last.to, to: last.from } } : undefined;
}

/** Whether a press on an old board only repeats the press that has just changed the game. */
export function isDoubleClick(
  { game, ui }: Board,
  button: BoardButton,
  pressedVersion: number,
  { caller, at }: Presser,
): boolean {
  const isQuick = Math.abs(at - game.updatedAt) < DOUBLE_CLICK_MS;
  const bySamePlayer = game.mode.kind !== 'co-op' || lastMover(game)?.id === caller.id;
  if (pressedVersion !== game.version - 1 || !isQuick || !bySamePlayer) return false;

  const last = game.moves.at(-1);
  if (button.kind === 'move') return last?.from === button.move.from && last.to === button.move.to;
  if (button.kind === 'peg') return button.peg === (ui.lifted ?? last?.to);
  return true;
}
