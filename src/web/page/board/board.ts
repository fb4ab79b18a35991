// Draws pegs and disks. It knows no rules: it is told the position and which moves are allowed.
import { pegLetter } from '../../../game/notation.js';
import {
  type Move,
  type Peg,
  type Position,
  samePosition,
  stacksOf,
} from '../../../solver/position.js';
import { element, icon, setVariables, svgElement } from '../dom.js';
import { type Arrow, moveArrow, wayArrow } from './arrows.js';
import { Disk } from './disk.js';
import {
  diskWidth,
  type Layout,
  layoutOf,
  liftedPoint,
  type Point,
  restingPoint,
  type Shape,
} from './layout.js';

export interface BoardSetup {
  readonly start: Position;
  /** A picture has no buttons, and no more room than its one position needs. */
  readonly isPicture?: boolean;
  readonly goalPeg?: Peg | undefined;
  /** The steps to show under the base. */
  readonly ways?: readonly Move[];
}

export interface Scene {
  readonly position: Position;
  /** The disks that get a check mark. */
  readonly home: readonly number[];
  readonly allowed?: readonly Move[];
  readonly arrows?: readonly Arrow[];
}

/** A lifted disk. It is no part of the position. */
export interface Hold {
  readonly from: Peg;
  readonly over: Peg;
  /** Where the disk is while it is dragged. */
  readonly point?: Point;
}

export class Board {
  readonly element = element('div', 'board');
  readonly pegs: readonly HTMLElement[];
  layout: Layout;
  hold: Hold | undefined;
  private readonly disks: readonly Disk[];
  private readonly arrows = svgElement('svg', { class: 'arrows' });
  private scene: Scene;

  constructor(private readonly setup: BoardSetup) {
    const { start } = setup;
    this.scene = { position: start, home: [] };
    this.layout = layoutOf(shapeOf(setup), 0, 0);
    this.pegs = stacksOf(start).map((_, peg) => pegElement(setup, peg));
    this.disks = start.pegOf.map((_, index) => new Disk(index + 1));
    const pieces = element('div', 'pieces', this.arrows, ...this.disks.map((it) => it.element));
    pieces.setAttribute('aria-hidden', 'true');
    this.element.append(...this.pegs, pieces);
    setVariables(this.element, { disks: this.disks.length });
    new ResizeObserver(() => this.resize()).observe(this.element);
  }

  /** Disks travel from wherever they are drawn. A new position ends the hold. */
  show(scene: Scene): void {
    if (!samePosition(scene.position, this.scene.position)) this.hold = undefined;
    this.scene = scene;
    this.draw();
    this.drawArrows();
  }

  setHold(hold: Hold | undefined): void {
    this.hold = hold;
    this.draw();
  }

  shake(disk: number): void {
    this.disks[disk - 1]?.shake();
  }

  /** The disks hop, the smallest first so that none runs into the one above it. */
  cheer(): void {
    for (const [index, disk] of this.disks.entries()) disk.hop(150 + 45 * index);
  }

  private resize(): void {
    const layout = layoutOf(this.layout, this.element.clientWidth, this.element.clientHeight);
    this.layout = layout;
    setVariables(this.element, {
      'disk-height': `${layout.diskHeight}px`,
      'peg-top': `${layout.pegTop}px`,
      'base-top': `${layout.baseTop}px`,
      'base-height': `${layout.baseHeight}px`,
    });
    for (const [index, disk] of this.disks.entries()) {
      setVariables(disk.element, { width: `${diskWidth(layout, index + 1)}px` });
    }
    this.draw({ atOnce: true });
    this.drawArrows();
  }

  private draw({ atOnce = false } = {}): void {
    const stacks = stacksOf(this.scene.position);
    const held = this.hold && stacks[this.hold.from]?.pop();
    for (const [peg, stack] of stacks.entries()) {
      this.drawPeg(peg, stack.length, held);
      for (const [level, disk] of stack.entries()) this.drawResting(disk, peg, level, atOnce);
    }
    if (this.hold && held) this.drawHeld(held, this.hold);
  }

  /** A peg that can take the held disk lights up, with an outline where the disk would land. */
  private drawPeg(peg: Peg, level: number, held: number | undefined): void {
    const { hold, layout } = this;
    const column = this.pegs[peg];
    if (!column) return;
    const canTake = this.scene.allowed?.some(({ from, to }) => from === hold?.from && to === peg);
    column.classList.toggle('can-take', canTake ?? false);
    column.classList.toggle('source', hold?.from === peg);
    column.classList.toggle('under', hold?.over === peg);
    if (held) setVariables(column, { level, width: `${diskWidth(layout, held)}px` });
  }

  private drawResting(number: number, peg: Peg, level: number, atOnce: boolean): void {
    const disk = this.disks[number - 1];
    if (!disk) return;
    const point = restingPoint(this.layout, peg, level);
    if (atOnce) disk.jumpTo(point);
    else disk.dropTo(point, liftedPoint(this.layout, peg).y);
    disk.element.classList.remove('held', 'dragged');
    disk.element.classList.toggle('home', this.scene.home.includes(number));
  }

  private drawHeld(number: number, { over, point }: Hold): void {
    const disk = this.disks[number - 1];
    if (!disk) return;
    const { classList } = disk.element;
    if (point && classList.contains('dragged')) disk.follow(point);
    else disk.liftTo(point ?? liftedPoint(this.layout, over));
    classList.add('held');
    classList.remove('home');
    classList.toggle('dragged', point !== undefined);
  }

  private drawArrows(): void {
    this.arrows.replaceChildren(
      ...(this.setup.ways ?? []).map((way) => wayArrow(this.layout, way)),
      ...(this.scene.arrows ?? []).map((arrow) => moveArrow(this.layout, arrow)),
    );
  }
}

function shapeOf({ start, isPicture, ways = [] }: BoardSetup): Shape {
  const disks = start.pegOf.length;
  const levels = isPicture ? Math.max(...stacksOf(start).map((stack) => stack.length)) : disks;
  return { disks, pegs: start.pegs, levels, hasHeadroom: !isPicture, hasWays: ways.length > 0 };
}

function pegElement({ isPicture, goalPeg }: BoardSetup, peg: Peg): HTMLElement {
  const base = element('span', 'base', pegLetter(peg));
  const parts = [element('span', 'rod'), element('span', 'ghost'), base];
  const column = element(isPicture ? 'div' : 'button', 'peg', ...parts);
  if (peg === goalPeg) {
    column.classList.add('goal');
    base.append(icon('flag'));
  }
  return column;
}
