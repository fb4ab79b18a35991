import {
  homeDisks,
  type Peg,
  type Position,
  sizeOf,
  spreadGoal,
  stacksOf,
  towerPeg,
} from '../solver/position.js';
import { rulesOf } from '../solver/rules.js';
import { type Bitmap, blankBitmap, type Point, stamp } from './bitmap.js';
import { drawGoalPanel, goalPanelHeight } from './goal-panel.js';
import {
  BASE_HEIGHT,
  type Layout,
  layoutOf,
  pegFoot,
  restingPoint,
  tickPoint,
  WIDTH,
} from './layout.js';
import { SPRITE_NAMES as NAMES, sprite } from './sprites.js';

/** The top disk of a peg, shown somewhere else. */
export interface LooseDisk {
  readonly peg: Peg;
  readonly at: Point;
}

/** All that stays the same through a game: the base, the pegs and the goal. */
export function emptyBoard(layout: Layout, goal: Position | undefined): Bitmap {
  const { pegs, height, baseTop } = layout;
  const spread = spreadGoal(goal);
  const board = blankBitmap(WIDTH, height + (spread ? goalPanelHeight(spread) : 0));
  stamp(board, sprite(NAMES.base(pegs)), { x: 0, y: baseTop });
  const rules = rulesOf(layout);
  if (rules !== 'classic') {
    stamp(board, sprite(NAMES.ways(rules)), { x: 0, y: baseTop + BASE_HEIGHT });
  }
  for (let peg = 0; peg < pegs; peg++) {
    const foot = pegFoot(layout, peg);
    const isGoal = goal && peg === towerPeg(goal);
    stamp(board, sprite(isGoal ? NAMES.goalPeg(layout) : NAMES.peg(layout)), foot);
    if (isGoal) stamp(board, sprite(NAMES.goalLabel(pegs, peg)), foot);
  }
  if (spread) drawGoalPanel(board, spread, height);
  return board;
}

/** Puts the disks on an empty board. Unless the goal is a tower, those that are home get a tick. */
export function drawDisks(
  board: Bitmap,
  position: Position,
  goal: Position | undefined,
  loose: LooseDisk | undefined,
): void {
  const layout = layoutOf(sizeOf(position));
  const spread = spreadGoal(goal);
  const home = spread ? homeDisks(position, spread) : [];
  stacksOf(position).forEach((stack, peg) => {
    stack.forEach((disk, level) => {
      const isLoose = peg === loose?.peg && level === stack.length - 1;
      const at = isLoose ? loose.at : restingPoint(layout, peg, level);
      stamp(board, sprite(NAMES.disk(layout, disk)), at);
      if (!isLoose && home.includes(disk)) {
        stamp(board, sprite(NAMES.tick), tickPoint(layout, disk, at));
      }
    });
  });
}
