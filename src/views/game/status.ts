// The two lines that lead a drawn board. They are always two, and short, so that the buttons stay put.
import type { PressEvent } from '../../buttons/press.js';
import type { Board } from '../../buttons/ui.js';
import { fewestFor, GAME_DISKS, type Game, wrongPeg } from '../../game/game.js';
import { reasonFor } from '../../game/lesson/coach.js';
import { type Control, isPuzzle, traitsOf } from '../../game/mode.js';
import { moveText, pegLetter } from '../../game/notation.js';
import type { BrokenRule } from '../../game/rules.js';
import { distanceBetween } from '../../solver/distance.js';
import { type Move, topDisk, towerPeg } from '../../solver/position.js';
import { rulesOf } from '../../solver/rules.js';
import type { Translator } from '../../text/translator.js';
import { hintReason } from '../coach.js';
import { ruleText } from '../phrases.js';

type Pair = [string, string];

export function statusLines(t: Translator, board: Board, hint?: Move, event?: PressEvent): Pair {
  const { game } = board;
  const { position } = game;
  const { lifted, confirming } = board.ui;
  if (event?.kind === 'illegal') return brokenRuleLines(t, event.rule);
  if (confirming) return questionLines(t, game, confirming);

  const holding =
    lifted !== null &&
    t('status-holding', { disk: topDisk(position, lifted) ?? 0, peg: pegLetter(lifted) });
  if (hint)
    return [
      t('status-hint', { move: moveText(hint) }),
      holding || t('status-to-go', { moves: distanceBetween(position, game.goal) }),
    ];
  if (holding) return [holding, t('status-put-down')];

  const goal = taskLine(t, game);
  const wrong = wrongPeg(game);
  return wrong === undefined
    ? [goal, advice(t, board)]
    : [t('status-wrong-peg', { peg: pegLetter(wrong) }), goal];
}

export function taskLine(t: Translator, game: Game): string {
  const peg = towerPeg(game.goal);
  if (isPuzzle(game.mode) && peg === undefined) {
    return t('status-goal-in', { moves: fewestFor(game) });
  }
  return peg === undefined ? t('status-any-goal') : t('status-goal', { peg: pegLetter(peg) });
}

/** Why the best move is best. */
export function hintReasonLine(t: Translator, { position, goal }: Game): string | false {
  const reason = reasonFor(position, goal);
  return reason !== undefined && hintReason(t, reason);
}

/** What is at stake in a counted game. A rated puzzle says how it is going. */
export function stakeLine(t: Translator, game: Game): string | false {
  const { mode, start, moves } = game;
  if (!traitsOf(mode).mustBePerfect) return traitsOf(mode).isCounted && t('status-counted');
  if (moves.length > 0) return t('status-right', { moves: fewestFor(game) - moves.length });
  // The smallest puzzles go to newcomers, who need the rules first.
  return start.pegOf.length > GAME_DISKS.min && t('status-one-slip');
}

export function questionLines(t: Translator, game: Game, control: Control): Pair {
  return [t('status-confirm', { button: t(`control-${control}`) }), warningLine(t, game, control)];
}

/** What the control would cost. */
export function warningLine(t: Translator, { mode }: Game, control: Control): string {
  if (traitsOf(mode).ranking === 'rated') return t('status-confirm-rated');
  if (traitsOf(mode).isCounted) return t('status-confirm-attempt');
  const isHelp = control === 'undo' || control === 'hint';
  return t(isHelp ? 'status-confirm-help' : `status-confirm-${control}`);
}

function brokenRuleLines(t: Translator, rule: BrokenRule): Pair {
  if (rule.kind === 'forbidden-step') {
    return [t(`status-forbidden-${rule.rules}`), t(`status-${rule.rules}`)];
  }
  const isStacking = rule.kind === 'larger-on-smaller';
  return [
    `**${ruleText(t, rule)}**`,
    t(isStacking ? 'status-not-on-smaller' : 'status-try-another'),
  ];
}

function advice(t: Translator, { game, ui }: Board): string {
  const rules = rulesOf(game.start);
  return stakeLine(t, game) || t(`status-${rules === 'classic' ? ui.controls : rules}`);
}
