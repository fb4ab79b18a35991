export type Colour = `#${string}`;
export type Rgb = readonly [red: number, green: number, blue: number];

export const BACKGROUND: Colour = '#151a2e';
/** Sprites have their edges smoothed against the background, so this must stay close to it. */
export const GOAL_GLOW: Colour = '#2e365c';
export const GLOW_STEPS = 16;
export const GOAL: Colour = '#ffcf5c';
export const PEG: Colour = '#7c87b2';
export const BASE: Colour = '#383f5c';
export const WHITE: Colour = '#ffffff';
/** The arrows under a variant's board: dimmer than a hint's, which is white. */
export const WAYS: Colour = '#a7a9b1';
/** The map's colours are all among the board's, so that one palette smooths the edges of both. */
export const MAP_AREA: Colour = '#36477f';
export const TAKEN: Colour = '#60c3fd';
export const SLIP: Colour = '#e5301a';

export interface DiskColours {
  readonly face: Colour;
  readonly numeral: Colour;
}

/**
 * Light and dark alternate, so that neighbours differ even in greyscale. Every pair stays apart
 * under protanopia, deuteranopia and tritanopia: test/picture/colours.test.ts checks it.
 */
const DISK_FACES: readonly Colour[] = [
  '#fff07a',
  '#e5301a',
  '#e8a9cb',
  '#9350e6',
  '#60c3fd',
  '#465ea8',
  '#b3ffd5',
  '#0d8973',
  '#ffac37',
  '#c40a50',
];

export const MAX_DISKS: number = DISK_FACES.length;

export function diskColours(disk: number): DiskColours {
  const face = DISK_FACES[disk - 1];
  if (!face) throw new RangeError(`There is no colour for disk ${disk}`);
  return { face, numeral: disk % 2 === 1 ? BACKGROUND : WHITE };
}

export function shaded(colour: Colour): Colour {
  return mix(colour, BACKGROUND, 1 / 3);
}

export function rgbOf(colour: Colour): Rgb {
  const value = Number.parseInt(colour.slice(1), 16);
  return [value >> 16, (value >> 8) & 0xff, value & 0xff];
}

/** The colour that lies `share` of the way from one to the other. */
export function mix(from: Colour, to: Colour, share: number): Colour {
  const [start, end] = [rgbOf(from), rgbOf(to)];
  const channel = (index: 0 | 1 | 2): string =>
    Math.round(start[index] + (end[index] - start[index]) * share)
      .toString(16)
      .padStart(2, '0');
  return `#${channel(0)}${channel(1)}${channel(2)}`;
}
