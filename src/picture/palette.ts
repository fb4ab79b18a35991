import {
  BACKGROUND,
  BASE,
  type Colour,
  diskColours,
  GLOW_STEPS,
  GOAL,
  GOAL_GLOW,
  MAX_DISKS,
  mix,
  PEG,
  type Rgb,
  rgbOf,
  shaded,
  WHITE,
} from './colours.js';

/** Two colours that meet at a curved edge, and the shades between them that smooth it. */
function edge(from: Colour, to: Colour, steps: number): Colour[] {
  return Array.from({ length: steps + 1 }, (_, step) => mix(from, to, step / steps));
}

function diskShades(disk: number): Colour[] {
  const { face, numeral } = diskColours(disk);
  return [...edge(BACKGROUND, face, 6), ...edge(face, shaded(face), 2), ...edge(face, numeral, 6)];
}

const shades = new Set<Colour>([
  ...edge(BACKGROUND, WHITE, 8),
  ...edge(BACKGROUND, GOAL_GLOW, GLOW_STEPS),
  ...edge(BACKGROUND, BASE, 3),
  ...edge(BACKGROUND, PEG, 6),
  ...edge(BACKGROUND, GOAL, 9),
  ...edge(BASE, WHITE, 8),
  ...Array.from({ length: MAX_DISKS }, (_, index) => diskShades(index + 1)).flat(),
]);

/** Every colour that a picture can hold. A pixel is one byte: an index into this list. */
export const PALETTE: readonly Rgb[] = [...shades].map(rgbOf);

/** The first index that has no colour, for pixels that let through what lies beneath. */
export const TRANSPARENT: number = PALETTE.length;

const knownIndices = new Map<number, number>();

export function nearestIndex(red: number, green: number, blue: number): number {
  const key = (red << 16) | (green << 8) | blue;
  let index = knownIndices.get(key);
  if (index === undefined) {
    const distances = PALETTE.map(
      (shade) => (shade[0] - red) ** 2 + (shade[1] - green) ** 2 + (shade[2] - blue) ** 2,
    );
    index = distances.indexOf(Math.min(...distances));
    knownIndices.set(key, index);
  }
  return index;
}

export const BACKGROUND_INDEX: number = nearestIndex(...rgbOf(BACKGROUND));
