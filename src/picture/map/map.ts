import { pegLetter } from '../../game/notation.js';
import { afterMove } from '../../game/rules.js';
import type { MapPicture } from '../../protocol/attachment.js';
import { solutionBetween } from '../../solver/distance.js';
import { firstMoves, type Position, sizeOf } from '../../solver/position.js';
import { type Bitmap, blankBitmap, type Point, stamp } from '../bitmap.js';
import { MAP_AREA } from '../colours.js';
import { encodePng } from '../png.js';
import { SPRITE_NAMES as NAMES, sprite } from '../sprites.js';
import { along, distance, type Edge, everyPosition, neighbours, pointOf } from './geometry.js';
import { drawInset, drawInsetMove } from './inset.js';
import { drawMoves, drawShortest, drawSlip, drawTaken, radiiFor } from './lines.js';
import { drawMarker, drawPointer, type Marker, markerCentre } from './markers.js';
import { fill } from './shapes.js';

/** Three times what a phone shows, and enough for a desktop's full view. */
const WIDTH = 900;
const HEIGHT = 852;
const SIDE = 756;
const CORNER_A: Point = { x: (WIDTH - SIDE) / 2, y: 744 };
const LETTERS: readonly Point[] = [
  { x: 42, y: 708 },
  { x: WIDTH / 2, y: 44 },
  { x: WIDTH - 42, y: 708 },
];
const INSETS: readonly [Point, Point] = [
  { x: 150, y: 148 },
  { x: WIDTH - 150, y: 148 },
];

/** A PNG. It blocks for up to a tenth of a second, so call it in a worker. */
export function drawMap(map: MapPicture): Uint8Array {
  const size = sizeOf(map.start);
  const radii = radiiFor(size);
  const bitmap = blankBitmap(WIDTH, HEIGHT);
  const positions = everyPosition(size);
  const points = positions.map(pixelOfPosition);
  const moves = positions.flatMap((before) =>
    neighbours(before).map((after) => edgeOf(before, after)),
  );
  const taken = map.taken.map(([before, after]) => [points[before], points[after]] as Edge);
  const slip = map.slip && edgeOf(map.slip.position, afterMove(map.slip.position, map.slip.move));

  // Three positions in a row differ only in disk 1, and make one of the smallest triangles.
  for (let first = 0; first < points.length; first += 3) {
    fill(bitmap, MAP_AREA, [0, points.slice(first, first + 3)]);
  }
  drawMoves(bitmap, moves, radii);
  drawShortest(bitmap, shortestWay(map), radii);
  drawTaken(bitmap, taken, radii);
  if (slip) drawSlip(bitmap, slip, radii);
  LETTERS.forEach((at, peg) => {
    stamp(bitmap, sprite(NAMES.corner(pegLetter(peg))), at);
  });
  drawMarkers(bitmap, map, slip, moves.flatMap(pointsAlong));
  drawInsets(bitmap, map);
  return encodePng(bitmap);
}

/** The pixel of a position. */
export function pixelOfPosition(position: Position): Point {
  const { x, y } = pointOf(position);
  const scale = SIDE / (2 ** position.pegOf.length - 1);
  return { x: CORNER_A.x + x * scale, y: CORNER_A.y - y * scale };
}

function edgeOf(before: Position, after: Position): Edge {
  return [pixelOfPosition(before), pixelOfPosition(after)];
}

/** Close enough together that no marker fits between them. */
function pointsAlong(edge: Edge): Point[] {
  const count = Math.ceil(distance(...edge) / 25);
  return Array.from({ length: count }, (_, index) => along(edge, index / count));
}

function shortestWay({ start, goal }: MapPicture): Edge[] {
  let position = start;
  return firstMoves(solutionBetween(start, goal)).map((move) => {
    const before = position;
    position = afterMove(position, move);
    return edgeOf(before, position);
  });
}

function drawMarkers(
  bitmap: Bitmap,
  map: MapPicture,
  slip: Edge | undefined,
  lines: Point[],
): void {
  const marked: [Marker, Point | undefined][] = [
    ['goal', pixelOfPosition(map.goal)],
    ['start', pixelOfPosition(map.start)],
    ['end', map.end && pixelOfPosition(map.end)],
    ['slip', slip && along(slip, 0.4)],
  ];
  const signs = [...LETTERS];
  const markers = marked.flatMap(([marker, point]) => {
    if (!point) return [];
    const centre = markerCentre(bitmap, point, lines, signs);
    signs.push(centre);
    return { marker, point, centre };
  });
  for (const { marker, point, centre } of markers) drawPointer(bitmap, marker, point, centre);
  for (const { marker, centre } of markers) drawMarker(bitmap, marker, centre);
}

/** The start on the left, and on the right what there is most to learn from. */
function drawInsets(bitmap: Bitmap, { start, goal, slip, end }: MapPicture): void {
  const [left, right] = INSETS;
  drawInset(bitmap, 'start', start, left);
  if (slip) {
    drawInset(bitmap, 'slip', slip.position, right);
    drawInsetMove(bitmap, slip.move, right);
  } else if (end) drawInset(bitmap, 'end', end, right);
  else drawInset(bitmap, 'goal', goal, right);
}
