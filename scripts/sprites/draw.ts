import { MOST_DISKS } from '../../src/picture/colours.js';
import { COUNTER_CHARACTERS, cellWidth } from '../../src/picture/counter.js';
import { layoutOf, raisedEnds } from '../../src/picture/layout.js';
import { SPRITE_NAMES as NAMES, type PlacedBitmap } from '../../src/picture/sprites.js';
import { pegPairs } from '../../src/solver/position.js';
import { RULES } from '../../src/solver/rules.js';
import { arrowDrawing } from './arrow.js';
import {
  baseDrawing,
  characterDrawing,
  cornerDrawing,
  diskDrawing,
  goalLabelDrawing,
  goalPegDrawing,
  pegDrawing,
} from './drawings.js';
import { type Drawing, rasterise } from './rasterise.js';
import { waysDrawing } from './ways.js';

/** Every sprite for 1 to 10 disks on 3 or 4 pegs, by name. */
export function drawSprites(): Map<string, PlacedBitmap> {
  return new Map(Array.from(new Map(drawings()), ([name, drawing]) => [name, rasterise(drawing)]));
}

function* drawings(): Generator<[string, Drawing]> {
  for (const character of COUNTER_CHARACTERS) {
    yield [NAMES.character(character), characterDrawing(character, cellWidth(character))];
  }
  for (const letter of 'ABC') yield [NAMES.corner(letter), cornerDrawing(letter)];
  for (const rules of RULES) if (rules !== 'classic') yield [NAMES.ways(rules), waysDrawing(rules)];
  for (const pegs of [3, 4]) {
    yield [NAMES.base(pegs), baseDrawing(pegs)];
    for (let peg = 0; peg < pegs; peg++) {
      yield [NAMES.goalLabel(pegs, peg), goalLabelDrawing(pegs, peg)];
    }
    yield* arrowDrawings(pegs);
    for (let disks = 1; disks <= MOST_DISKS; disks++) yield* towerDrawings(disks, pegs);
  }
}

function* arrowDrawings(pegs: number): Generator<[string, Drawing]> {
  for (const move of pegPairs(pegs)) {
    for (const lifted of [undefined, ...Array(pegs).keys()]) {
      const raised = raisedEnds(move, lifted);
      yield [NAMES.arrow(pegs, move, raised), arrowDrawing(pegs, move, raised)];
    }
  }
}

function* towerDrawings(disks: number, pegs: number): Generator<[string, Drawing]> {
  const layout = layoutOf({ disks, pegs });
  yield [NAMES.peg(layout), pegDrawing(layout)];
  yield [NAMES.goalPeg(layout), goalPegDrawing(layout)];
  for (let disk = 1; disk <= disks; disk++) {
    yield [NAMES.disk(layout, disk), diskDrawing(layout, disk)];
  }
}
