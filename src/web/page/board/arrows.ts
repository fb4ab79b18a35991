import type { Move } from '../../../solver/position.js';
import { svgElement } from '../dom.js';
import { type Layout, type Point, pegCentre } from './layout.js';

export interface Arrow extends Move {
  readonly kind: 'hint' | 'slip';
}

/** Arches from the tip of one peg to that of another. A slip's runs lower, to keep clear of a hint's. */
export function moveArrow(layout: Layout, { from, to, kind }: Arrow): SVGElement {
  const { diskHeight, pegTop } = layout;
  const [rise, inset] = kind === 'hint' ? [1.75, 0] : [0.85, 0.45 * Math.sign(to - from)];
  const y = pegTop - 0.3 * diskHeight;
  const tail = { x: pegCentre(layout, from) + inset * diskHeight, y };
  const tip = { x: pegCentre(layout, to) - inset * diskHeight, y };
  return curve(layout, kind, tail, tip, -rise * diskHeight);
}

/** Under the base: a step that a variant allows. */
export function wayArrow(layout: Layout, { from, to }: Move): SVGElement {
  const { diskHeight, baseTop, baseHeight, column } = layout;
  const isLong = Math.abs(to - from) > 1;
  const inset = isLong ? 0 : 0.2 * column * Math.sign(to - from);
  const y = baseTop + baseHeight + (to > from || isLong ? 0.35 : 0.85) * diskHeight;
  const tail = { x: pegCentre(layout, from) + inset, y };
  const tip = { x: pegCentre(layout, to) - inset, y };
  return curve(layout, 'way', tail, tip, isLong ? diskHeight : 0);
}

/** `bend` is how far the curve is pulled down, or up if it is negative. */
function curve(layout: Layout, kind: string, tail: Point, tip: Point, bend: number): SVGElement {
  const pull = (tip.x - tail.x) / 8;
  const y = tip.y + bend;
  const angle = Math.atan2(y - tip.y, -pull);
  const size = Math.max(6, layout.diskHeight * (kind === 'way' ? 0.22 : 0.34));
  const barb = (turn: number): string =>
    `${tip.x + size * Math.cos(angle + turn)} ${tip.y + size * Math.sin(angle + turn)}`;
  const line = `M${tail.x} ${tail.y}C${tail.x + pull} ${y} ${tip.x - pull} ${y} ${tip.x} ${tip.y}`;
  const head = `M${barb(0.6)}L${tip.x} ${tip.y}L${barb(-0.6)}`;
  return svgElement('path', { class: kind, d: line + head });
}
