import { CONTROL_SCHEMES, DISPLAYS } from '../../src/buttons/ui.js';
import { choice, optional } from '../../src/protocol/options.js';

export const controls = optional(choice('option-controls', CONTROL_SCHEMES));

export const board = optional(choice('option-board', DISPLAYS));
