// A goal that is no tower is drawn under the board, smaller and in gold, with each peg straight
// below the board's own.
import { type Position, sizeOf, stacksOf } from '../solver/position.js';
import { type Bitmap, fillBox, stamp } from './bitmap.js';
import { GOAL, GOAL_GLOW } from './colours.js';
import { GOAL_BASE_HEIGHT, GOAL_DISK_HEIGHT, MARGIN, pegCentre, WIDTH } from './layout.js';
import { SPRITE_NAMES as NAMES, sprite } from './sprites.js';

/** From the panel's top edge to its tallest stack. */
const HEADROOM = 34;
const PEG_WIDTH = 6;
const PEG_TIP = 12;
const MIN_LEVELS = 2;

export function goalPanelHeight(goal: Position): number {
  return HEADROOM + stacksHeight(goal) + GOAL_BASE_HEIGHT + MARGIN;
}

export function drawGoalPanel(board: Bitmap, goal: Position, top: number): void {
  const baseTop = top + HEADROOM + stacksHeight(goal);
  const pegTop = top + HEADROOM - PEG_TIP;
  fillBox(board, GOAL_GLOW, { x: MARGIN, y: pegTop }, { x: WIDTH - MARGIN, y: baseTop });
  stamp(board, sprite(NAMES.goalPanelTop), { x: 0, y: top });
  stamp(board, sprite(NAMES.goalBase(goal.pegs)), { x: 0, y: baseTop });
  stacksOf(goal).forEach((stack, peg) => {
    const x = pegCentre(goal.pegs, peg);
    fillBox(board, GOAL, { x: x - PEG_WIDTH / 2, y: pegTop }, { x: x + PEG_WIDTH / 2, y: baseTop });
    stack.forEach((disk, level) => {
      const y = baseTop - (level + 1) * GOAL_DISK_HEIGHT;
      stamp(board, sprite(NAMES.goalDisk(sizeOf(goal), disk)), { x, y });
    });
  });
}

function stacksHeight(goal: Position): number {
  return GOAL_DISK_HEIGHT * Math.max(MIN_LEVELS, ...stacksOf(goal).map(({ length }) => length));
}
