import { diskColours, shaded } from '../../../picture/colours.js';
import { animate, element, icon, setVariables } from '../dom.js';
import { clamp, distance, type Point } from './layout.js';

const LIFT_MS = 110;
const SHORTEST_DROP_MS = 130;
const LONGEST_DROP_MS = 260;
const DROP_MS_PER_PIXEL = 0.45;
/** An animation's first frame would show no change, so each starts one frame in. */
const FRAME_MS = 16;
const MAX_TILT_DEGREES = 9;

/**
 * A disk on screen. Its `translate` is always where it belongs, and an animation only adds an offset
 * that shrinks to nothing. So any animation can be cut short by the next, and none delays a move.
 */
export class Disk {
  readonly element: HTMLElement;
  private readonly face: HTMLElement;
  private point: Point = { x: 0, y: 0 };
  private travel: Animation | undefined;

  constructor(disk: number) {
    const { face, numeral } = diskColours(disk);
    this.face = element('div', 'face', String(disk), icon('check'));
    this.element = element('div', 'disk', this.face);
    this.element.dataset.disk = String(disk);
    setVariables(this.element, { face, numeral, rim: shaded(face), disk });
  }

  jumpTo(point: Point): void {
    this.travel?.cancel();
    this.setPoint(point);
  }

  /** Stays with the pointer, and leans the way that it goes. */
  follow(point: Point): void {
    const tilt = clamp((point.x - this.point.x) / 2, -MAX_TILT_DEGREES, MAX_TILT_DEGREES);
    this.setPoint(point);
    animate(this.face, { rotate: [`${tilt}deg`, '0deg'] }, { duration: 180, easing: 'ease-out' });
  }

  /** In a straight line. */
  liftTo(point: Point): void {
    if (this.isAt(point)) return;
    this.travelAlong([this.drawnAt(), point], LIFT_MS, 'ease-out');
  }

  /** Along its peg up to the height `clearY`, across, and down the other peg. */
  dropTo(point: Point, clearY: number): void {
    if (this.isAt(point)) return;
    const from = this.drawnAt();
    const wasDragged = this.element.classList.contains('dragged');
    const path = wasDragged || from.x === point.x ? [from, point] : arch(from, point, clearY);
    const duration = clamp(lengthOf(path) * DROP_MS_PER_PIXEL, SHORTEST_DROP_MS, LONGEST_DROP_MS);
    this.travelAlong(path, duration, 'cubic-bezier(0.25, 0.35, 0.75, 0.8)');
    const landing = { duration: 170, delay: duration - FRAME_MS, easing: 'ease-out' };
    animate(this.face, { transform: ['scale(1.07, 0.84)', 'scale(0.99, 1.04)', 'none'] }, landing);
  }

  shake(): void {
    const translate = ['0', '-7px', '6px', '-4px', '2px', '0'];
    animate(this.face, { translate }, { duration: 320 });
  }

  hop(delay: number): void {
    const keyframes = { translate: ['0 0', '0 -55%', '0 0'], easing: ['ease-out', 'ease-in'] };
    animate(this.face, keyframes, { duration: 420, delay });
  }

  private isAt(point: Point): boolean {
    return distance(point, this.point) === 0;
  }

  private drawnAt(): Point {
    const offset = new DOMMatrix(getComputedStyle(this.element).transform);
    return { x: this.point.x + offset.e, y: this.point.y + offset.f };
  }

  private setPoint(point: Point): void {
    this.point = point;
    this.element.style.translate = `${point.x}px ${point.y}px`;
  }

  private travelAlong(path: readonly Point[], duration: number, easing: string): void {
    const end = path.at(-1) ?? this.point;
    const length = lengthOf(path) || 1;
    const keyframes = path.map(({ x, y }, index) => ({
      transform: `translate(${x - end.x}px, ${y - end.y}px)`,
      offset: lengthOf(path.slice(0, index + 1)) / length,
      zIndex: 2,
    }));
    this.jumpTo(end);
    this.travel = animate(this.element, keyframes, { duration, easing, delay: -FRAME_MS });
  }
}

function arch(from: Point, to: Point, clearY: number): Point[] {
  const y = Math.min(from.y, clearY);
  const crest = { x: (from.x + to.x) / 2, y: y - Math.abs(to.x - from.x) / 14 };
  return [from, { x: from.x, y }, crest, { x: to.x, y }, to];
}

function lengthOf(path: readonly Point[]): number {
  return path.reduce((sum, point, index) => sum + distance(point, path[index - 1] ?? point), 0);
}
