// The lesson's plan: a numbered row for each statement of the outermost call.
import { afterCall, statementsOf } from '../game/lesson/calls.js';
import { type Position, type Size, stacksOf, tower } from '../solver/position.js';
import { type Call, rootCall } from '../solver/tower.js';
import { type Bitmap, blankBitmap, stamp } from './bitmap.js';
import { BASE, type Colour, diskColours, GOAL, PEG, WHITE } from './colours.js';
import { BASE_HEIGHT, columnWidth, MARGIN, pegCentre, WIDTH } from './layout.js';
import { arrowhead, fill, type Shape } from './map/shapes.js';
import { encodePng } from './png.js';
import { SPRITE_NAMES as NAMES, sprite } from './sprites.js';

const ROW_HEIGHT = 112;
/** From a row's top to the middle of its arrow. */
const ARROW_Y = 23;
const PEG_HEIGHT = 74;
const TOWER_HEIGHT = 70;
const THICKEST_DISK = 22;
const NARROWEST_DISK = 36;
const FLOOR_RADIUS = 2;

/** A PNG. Each row shows the pegs after its statement, and in grey where the disks came from. */
export function drawPlan(size: Size): Uint8Array {
  const statements = statementsOf(rootCall(size));
  const baseTop = statements.length * ROW_HEIGHT;
  const bitmap = blankBitmap(WIDTH, baseTop + BASE_HEIGHT + MARGIN);

  let position = tower(size);
  statements.forEach((statement, index) => {
    const top = index * ROW_HEIGHT;
    const floor = top + ROW_HEIGHT;
    stamp(bitmap, sprite(NAMES.character(String(index + 1))), { x: MARGIN, y: top });
    drawPegs(bitmap, size, floor);
    drawDisks(bitmap, position, floor, () => BASE);
    position = afterCall(position, statement);
    drawDisks(bitmap, position, floor, (disk) => diskColours(disk).face);
    drawArrow(bitmap, size, statement, top + ARROW_Y);
  });
  stamp(bitmap, sprite(NAMES.base(size.pegs)), { x: 0, y: baseTop });
  return encodePng(bitmap);
}

function drawPegs(bitmap: Bitmap, { pegs }: Size, floor: number): void {
  for (let peg = 0; peg < pegs; peg++) {
    const x = pegCentre(pegs, peg);
    fill(bitmap, peg === pegs - 1 ? GOAL : PEG, line(3, x, floor - PEG_HEIGHT, x, floor));
  }
  const y = floor + FLOOR_RADIUS;
  fill(bitmap, BASE, line(FLOOR_RADIUS, 2 * MARGIN, y, WIDTH - 2 * MARGIN, y));
}

function drawDisks(
  bitmap: Bitmap,
  position: Position,
  floor: number,
  colourOf: (disk: number) => Colour,
): void {
  const { pegs } = position;
  const disks = position.pegOf.length;
  const thickness = Math.min(THICKEST_DISK, Math.floor(TOWER_HEIGHT / disks));
  const widest = columnWidth(pegs) - 2 * MARGIN;
  stacksOf(position).forEach((stack, peg) => {
    const x = pegCentre(pegs, peg);
    stack.forEach((disk, level) => {
      const width = NARROWEST_DISK + ((widest - NARROWEST_DISK) * disk) / (disks + 1);
      const reach = (width - thickness) / 2;
      const y = floor - (level + 0.5) * thickness;
      fill(bitmap, colourOf(disk), line(thickness / 2, x - reach, y, x + reach, y));
    });
  });
}

function drawArrow(bitmap: Bitmap, { pegs }: Size, { from, to }: Call, y: number): void {
  const tail = { x: pegCentre(pegs, from), y };
  const neck = { x: pegCentre(pegs, to) - 15 * Math.sign(to - from), y };
  fill(bitmap, WHITE, [2.5, [tail, neck]], [0, arrowhead([tail, neck], 1, 10)]);
}

/** A line with round ends. */
function line(radius: number, x: number, y: number, endX: number, endY: number): Shape {
  return [
    radius,
    [
      { x, y },
      { x: endX, y: endY },
    ],
  ];
}
