// The two lines under a drawn board. They are always two, and short, so that the buttons stay put.
import type { PressEvent } from '../../buttons/press.js';
import type { Board } from '../../buttons/ui.js';
import { type Game, wrongPeg } from '../../game/game.js';
import { type Control, traitsOf } from '../../game/mode.js';
import { moveText, pegLetter } from '../../game/notation.js';
import type { BrokenRule } from '../../game/rules.js';
import { distanceBetween } from '../../solver/distance.js';
import { lastPeg, type Move, topDisk } from '../../solver/position.js';
import { rulesOf } from '../../solver/rules.js';
import type { Translator } from '../../text/translator.js';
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

  const goal = t('status-goal', { peg: pegLetter(lastPeg(position)) });
  const wrong = wrongPeg(game);
  return wrong === undefined
    ? [goal, advice(t, board)]
    : [t('status-wrong-peg', { peg: pegLetter(wrong) }), goal];
}

export function questionLines(t: Translator, { mode }: Game, control: Control): Pair {
  const question = t('status-confirm', { button: t(`control-${control}`) });
  if (traitsOf(mode).isCounted) return [question, t('status-confirm-attempt')];
  const isHelp = control === 'undo' || control === 'hint';
  return [question, t(isHelp ? 'status-confirm-help' : `status-confirm-${control}`)];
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

function advice(t: Translator, { game: { mode, start }, ui: { controls } }: Board): string {
  if (traitsOf(mode).isCounted) return t('status-counted');
  const rules = rulesOf(start);
  return t(`status-${rules === 'classic' ? controls : rules}`);
}
