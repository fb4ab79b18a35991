// What Discord's buttons need beside a game. It is stored in the game's row, under its version.

import type { Game } from '../game/game.js';
import type { Control } from '../game/mode.js';
import type { Calendar } from '../game/time/days.js';
import type { Peg } from '../solver/position.js';

/** How a move is made. Members choose it with the option `controls`. */
export const CONTROL_SCHEMES = ['one-click', 'pick-and-place'] as const;

/** How the board is shown. Members choose it with the option `board`. */
export const DISPLAYS = ['picture', 'text', 'words'] as const;
export type Display = (typeof DISPLAYS)[number];

export interface Style {
  readonly controls: (typeof CONTROL_SCHEMES)[number];
  readonly display: Display;
}

export const DEFAULT_STYLE: Style = { controls: 'one-click', display: 'picture' };

export interface Ui extends Style {
  /** In pick-and-place, the peg whose top disk is held above it. */
  readonly lifted: Peg | null;
  /** The control that has asked for a second press. */
  readonly confirming: Control | null;
}

/** A game as a message shows it. */
export interface Board {
  readonly game: Game;
  readonly ui: Ui;
  /** Of the place that the message is in. */
  readonly calendar: Calendar;
}

/** Any action, on any front end, puts the lifted disk down and cancels the question. */
export const AFTER_ACTION = { lifted: null, confirming: null } as const;
