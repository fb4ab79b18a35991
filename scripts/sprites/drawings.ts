import { pegLetter } from '../../src/game/notation.js';
import {
  BACKGROUND,
  BASE,
  type Colour,
  diskColours,
  GLOW_STEPS,
  GOAL,
  GOAL_GLOW,
  mix,
  PEG,
  shaded,
  WHITE,
} from '../../src/picture/colours.js';
import { TEXT_MIDDLE } from '../../src/picture/counter.js';
import { FLAG } from '../../src/picture/flag.js';
import {
  BASE_HEIGHT,
  columnWidth,
  diskWidth,
  GOAL_BASE_HEIGHT,
  HEADER_BOTTOM,
  type Layout,
  MARGIN,
  PEG_TOP,
  pegCentre,
  TICK_RADIUS,
  WIDTH,
} from '../../src/picture/layout.js';
import type { Peg } from '../../src/solver/position.js';
import { type Context, FONT_FAMILY } from './canvas.js';
import type { Drawing } from './rasterise.js';

const PEG_WIDTH = 10;
const BASE_RADIUS = 12;
const LETTER_SIZE = 30;
const LETTER_MIDDLE = (BASE_HEIGHT - rimHeight(BASE_HEIGHT)) / 2;
/** The height of Inter's capitals and digits, as a share of the font size. */
const CAP_HEIGHT = 0.727;

/** The lettered base, drawn from its top edge down. */
export function baseDrawing(pegs: number): Drawing {
  const width = WIDTH - 2 * MARGIN;
  return {
    x: MARGIN,
    y: 0,
    width,
    height: BASE_HEIGHT,
    draw(context) {
      drawSlab(context, BASE, [MARGIN, 0, width, BASE_HEIGHT], BASE_RADIUS);
      for (let peg = 0; peg < pegs; peg++) {
        write(context, WHITE, pegLetter(peg), LETTER_SIZE, pegCentre(pegs, peg), LETTER_MIDDLE);
      }
    },
  };
}

/** Covers the goal peg's part of the base. Drawn about the middle of its top edge. */
export function goalLabelDrawing(pegs: number, peg: Peg): Drawing {
  const width = columnWidth(pegs);
  const left = peg === 0 ? BASE_RADIUS : 0;
  const right = peg === pegs - 1 ? BASE_RADIUS : 0;
  return {
    x: -width / 2,
    y: 0,
    width,
    height: BASE_HEIGHT,
    draw(context) {
      // The glow reaches down behind the rounded corners.
      fillBox(context, GOAL_GLOW, [-width / 2, 0, width, BASE_RADIUS], 0);
      drawSlab(context, GOAL, [-width / 2, 0, width, BASE_HEIGHT], [left, right, right, left]);
      write(context, BACKGROUND, pegLetter(peg), LETTER_SIZE, -18, LETTER_MIDDLE);
      drawFlag(context, 18, LETTER_MIDDLE, 12);
    },
  };
}

/** The golden base of the goal's panel, with a flag by each letter. Drawn from its top edge down. */
export function goalBaseDrawing(pegs: number): Drawing {
  const box: Box = [MARGIN, 0, WIDTH - 2 * MARGIN, GOAL_BASE_HEIGHT];
  const middle = (GOAL_BASE_HEIGHT - rimHeight(GOAL_BASE_HEIGHT)) / 2;
  return {
    x: MARGIN,
    y: 0,
    width: WIDTH - 2 * MARGIN,
    height: GOAL_BASE_HEIGHT,
    draw(context) {
      drawSlab(context, GOAL, box, [0, 0, BASE_RADIUS, BASE_RADIUS]);
      for (let peg = 0; peg < pegs; peg++) {
        write(context, BACKGROUND, pegLetter(peg), 26, pegCentre(pegs, peg) - 14, middle);
        drawFlag(context, pegCentre(pegs, peg) + 15, middle, 9);
      }
    },
  };
}

/** The rounded top of the goal's panel, whose height varies with the goal. */
export function goalPanelTopDrawing(): Drawing {
  const box: Box = [MARGIN, 0, WIDTH - 2 * MARGIN, 2 * BASE_RADIUS];
  const [x, y, width, height] = box;
  const radii = [BASE_RADIUS, BASE_RADIUS, 0, 0];
  return { x, y, width, height, draw: (context) => fillBox(context, GOAL_GLOW, box, radii) };
}

/** The badge of a disk that is home, drawn about its middle. Its dark rim shows on light disks. */
export function tickDrawing(): Drawing {
  const circle = (radius: number): Box => [-radius, -radius, 2 * radius, 2 * radius];
  const [x, y, width, height] = circle(TICK_RADIUS + 1);
  return {
    x,
    y,
    width,
    height,
    draw(context) {
      fillBox(context, BACKGROUND, circle(TICK_RADIUS + 1), TICK_RADIUS + 1);
      fillBox(context, WHITE, circle(TICK_RADIUS - 1), TICK_RADIUS - 1);
      Object.assign(context, { strokeStyle: BACKGROUND, lineWidth: 3.5, lineCap: 'round' });
      context.beginPath();
      context.moveTo(-5.5, 0.5);
      context.lineTo(-1.5, 4.5);
      context.lineTo(5.5, -4);
      context.stroke();
    },
  };
}

/** Drawn about the middle of its foot. */
export function pegDrawing({ baseTop }: Layout): Drawing {
  const height = baseTop - PEG_TOP;
  return {
    x: -PEG_WIDTH / 2,
    y: -height,
    width: PEG_WIDTH,
    height,
    draw: (context) => drawPeg(context, PEG, height),
  };
}

/** A golden peg in a column of light. Drawn about the middle of its foot. */
export function goalPegDrawing({ pegs, baseTop }: Layout): Drawing {
  const width = columnWidth(pegs);
  const height = baseTop - HEADER_BOTTOM;
  return {
    x: -width / 2,
    y: -height,
    width,
    height,
    draw(context) {
      drawGlow(context, [-width / 2, -height, width, height]);
      drawPeg(context, GOAL, baseTop - PEG_TOP);
    },
  };
}

/** Drawn about the middle of its top edge. */
export function diskDrawing(layout: Layout, disk: number): Drawing {
  const { face, numeral } = diskColours(disk);
  const width = diskWidth(layout, disk);
  const height = layout.diskHeight;
  const faceHeight = height - rimHeight(height);
  // Thin disks give more of their face to the numeral, so that it can be read on a phone.
  const numeralSize = 12 + faceHeight / 2;
  return {
    x: -width / 2,
    y: 0,
    width,
    height,
    draw(context) {
      drawSlab(context, face, [-width / 2, 0, width, height], Math.round(height * 0.38));
      write(context, numeral, String(disk), numeralSize, 0, faceHeight / 2);
    },
  };
}

/** One character of a move counter, in a cell of the given width in the header. */
export function characterDrawing(character: string, width: number): Drawing {
  return {
    x: 0,
    y: 0,
    width,
    height: HEADER_BOTTOM,
    draw: (context) => write(context, WHITE, character, 26, width / 2, TEXT_MIDDLE),
  };
}

/** A peg's letter at a corner of the map, drawn about its middle. */
export function cornerDrawing(letter: string): Drawing {
  return {
    x: -24,
    y: -24,
    width: 48,
    height: 48,
    draw: (context) => write(context, WHITE, letter, 48, 0, 0),
  };
}

function drawFlag(context: Context, x: number, y: number, scale: number): void {
  context.fillStyle = BACKGROUND;
  context.strokeStyle = BACKGROUND;
  context.lineWidth = 4;
  context.lineJoin = 'round';
  for (const part of [FLAG.pole, FLAG.cloth]) {
    context.beginPath();
    for (const corner of part) context.lineTo(x + scale * corner.x, y + scale * corner.y);
    context.closePath();
    context.fill();
    context.stroke();
  }
}

type Box = readonly [x: number, y: number, width: number, height: number];

function fillBox(context: Context, colour: Colour, box: Box, radii: number | number[]): void {
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(...box, radii);
  context.fill();
}

function rimHeight(slabHeight: number): number {
  return Math.round(slabHeight / 9);
}

/** A box with a shaded lower edge, which gives it depth and parts it from the one beneath. */
function drawSlab(context: Context, colour: Colour, box: Box, radii: number | number[]): void {
  const [x, y, width, height] = box;
  const rim = rimHeight(height);
  fillBox(context, shaded(colour), [x, y + rim, width, height - rim], radii);
  fillBox(context, colour, [x, y, width, height - rim], radii);
}

/** In flat bands, brightest at the bottom: they compress far better than a true gradient. */
function drawGlow(context: Context, [x, y, width, height]: Box): void {
  for (let step = 1; step <= GLOW_STEPS; step++) {
    const skipped = Math.round((height * (step - 1)) / GLOW_STEPS);
    const colour = mix(BACKGROUND, GOAL_GLOW, step / GLOW_STEPS);
    fillBox(context, colour, [x, y + skipped, width, height - skipped], 0);
  }
}

function drawPeg(context: Context, colour: Colour, height: number): void {
  const radius = PEG_WIDTH / 2;
  fillBox(context, colour, [-radius, -height, PEG_WIDTH, height], [radius, radius, 0, 0]);
}

/** Centres capitals and digits on a point. */
function write(
  context: Context,
  colour: Colour,
  text: string,
  size: number,
  x: number,
  y: number,
): void {
  context.fillStyle = colour;
  context.font = `${Math.round(size)}px "${FONT_FAMILY}"`;
  context.textAlign = 'center';
  context.fillText(text, x, Math.round(y + (size * CAP_HEIGHT) / 2));
}
