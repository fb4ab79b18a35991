import { MAX_DISKS } from '../../src/picture/colours.js';
import { COUNTER_CHARACTERS, cellWidth } from '../../src/picture/counter.js';
import { GOAL_DISK_HEIGHT, layoutOf, raisedEnds } from '../../src/picture/layout.js';
import { SPRITE_NAMES as NAMES, type OffsetBitmap } from '../../src/picture/sprites.js';
import { pegPairs, type Size } from '../../src/solver/position.js';
import { RULES } from '../../src/solver/rules.js';
import { arrowDrawing } from './arrow.js';
import {
  baseDrawing,
  characterDrawing,
  cornerDrawing,
  diskDrawing,
  goalBaseDrawing,
  goalLabelDrawing,
  goalPanelTopDrawing,
  goalPegDrawing,
  pegDrawing,
  tickDrawing,
} from './drawings.js';
import { type Drawing, rasterise } from './rasterise.js';
import { waysDrawing } from './ways.js';

/** Every sprite for 1 to 10 disks on 3 or 4 pegs, by name. */
export function drawSprites(): Map<string, OffsetBitmap> {
  return new Map(Array.from(new Map(drawings()), ([name, drawing]) => [name, rasterise(drawing)]));
}

function* drawings(): Generator<[string, Drawing]> {
  for (const character of COUNTER_CHARACTERS) {
    yield [NAMES.character(character), characterDrawing(character, cellWidth(character))];
  }
  yield [NAMES.tick, tickDrawing()];
  yield [NAMES.goalPanelTop, goalPanelTopDrawing()];
  for (const letter of 'ABC') yield [NAMES.corner(letter), cornerDrawing(letter)];
  for (const rules of RULES) if (rules !== 'classic') yield [NAMES.ways(rules), waysDrawing(rules)];
  for (const pegs of [3, 4]) {
    yield* drawingsForPegs(pegs);
    for (let disks = 1; disks <= MAX_DISKS; disks++) yield* drawingsForSize({ disks, pegs });
  }
}

function* drawingsForPegs(pegs: number): Generator<[string, Drawing]> {
  yield [NAMES.base(pegs), baseDrawing(pegs)];
  yield [NAMES.goalBase(pegs), goalBaseDrawing(pegs)];
  for (let peg = 0; peg < pegs; peg++) {
    yield [NAMES.goalLabel(pegs, peg), goalLabelDrawing(pegs, peg)];
  }
  for (const move of pegPairs(pegs)) {
    for (const lifted of [undefined, ...Array(pegs).keys()]) {
      const raised = raisedEnds(move, lifted);
      yield [NAMES.arrow(pegs, move, raised), arrowDrawing(pegs, move, raised)];
    }
  }
}

function* drawingsForSize(size: Size): Generator<[string, Drawing]> {
  const layout = layoutOf(size);
  yield [NAMES.peg(size), pegDrawing(layout)];
  yield [NAMES.goalPeg(size), goalPegDrawing(layout)];
  for (let disk = 1; disk <= size.disks; disk++) {
    yield [NAMES.disk(size, disk), diskDrawing(layout, disk)];
    yield [
      NAMES.goalDisk(size, disk),
      diskDrawing({ ...layout, diskHeight: GOAL_DISK_HEIGHT }, disk),
    ];
  }
}
