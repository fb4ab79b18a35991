// Turns drags, taps and keys into moves. Whether a move is legal is for the listener to say.
import type { Move, Peg } from '../../../solver/position.js';
import type { Board } from './board.js';
import { distance, type Point, pegAt } from './layout.js';

export interface InputListener {
  /** Returns whether the peg's top disk may be lifted. */
  onLift(peg: Peg): boolean;
  onPutBack(peg: Peg): void;
  /** Unless the listener shows a new position, the disk springs back. */
  onMove(move: Move): void;
}

/** A pointer that is down on the peg of the held disk. */
interface Press {
  readonly pointerId: number;
  readonly start: Point;
  /** Whether the disk was held before, so that a tap puts it back. */
  readonly putsBack: boolean;
  isDrag: boolean;
}

/** A shorter way than this, in pixels, is a tap. */
const DRAG_DISTANCE = 8;
/** In disk heights. A disk right under the finger could not be seen. */
const ABOVE_FINGER = 1.1;
const CLICK_AFTER_POINTER_MS = 500;

export class BoardInput {
  private press: Press | undefined;
  private pointerUpAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly board: Board,
    private readonly listener: InputListener,
  ) {
    for (const [peg, column] of board.pegs.entries()) {
      column.addEventListener('pointerdown', (event) => this.onPointerDown(event, peg));
      column.addEventListener('click', (event) => this.onClick(event, peg));
    }
    board.element.addEventListener('pointermove', (event) => this.onPointerMove(event));
    board.element.addEventListener('pointerup', (event) => this.onPointerUp(event));
    board.element.addEventListener('pointercancel', () => this.putBack());
    // A peg that a pointer had focused would show a focus ring at the next key.
    board.element.addEventListener('mousedown', (event) => event.preventDefault());
    board.element.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  onKeyDown(event: KeyboardEvent): void {
    this.pointerUpAt = Number.NEGATIVE_INFINITY;
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const peg = pegForKey(event);
    if (event.key === 'Escape') this.putBack();
    else if (peg !== undefined && peg < this.board.pegs.length) this.choose(peg);
  }

  private get held(): Peg | undefined {
    return this.board.hold?.from;
  }

  private choose(peg: Peg): void {
    this.press = undefined;
    if (this.held !== undefined) this.drop(peg);
    else if (this.listener.onLift(peg)) this.board.setHold({ from: peg, over: peg });
  }

  private drop(to: Peg): void {
    const from = this.held;
    if (from === undefined) return;
    if (from === to) this.listener.onPutBack(from);
    else this.listener.onMove({ from, to });
    this.press = undefined;
    this.board.setHold(undefined);
  }

  private putBack(): void {
    if (this.held !== undefined) this.drop(this.held);
  }

  /** A tap acts as the pointer goes down, so that two thumbs can overlap. A drag has one finger. */
  private onPointerDown(event: PointerEvent, peg: Peg): void {
    if (event.button !== 0 || this.board.hold?.point) return;
    const putsBack = this.held === peg;
    if (!putsBack) this.choose(peg);
    if (this.held !== peg) return;
    const { pointerId } = event;
    this.press = { pointerId, start: this.pointOf(event), putsBack, isDrag: false };
    this.board.pegs[peg]?.setPointerCapture(pointerId);
  }

  private onPointerMove(event: PointerEvent): void {
    const { held: from, press, board } = this;
    if (from === undefined) return;
    const { x, y } = this.pointOf(event);
    const over = pegAt(board.layout, x);
    if (press?.pointerId === event.pointerId) {
      press.isDrag ||= distance(press.start, { x, y }) >= DRAG_DISTANCE;
      const raised = event.pointerType === 'touch' ? ABOVE_FINGER * board.layout.diskHeight : 0;
      if (press.isDrag) board.setHold({ from, over, point: { x, y: y - raised } });
    } else if (!press && event.pointerType === 'mouse') board.setHold({ from, over });
  }

  private onPointerUp(event: PointerEvent): void {
    const { press } = this;
    this.pointerUpAt = event.timeStamp;
    if (press?.pointerId !== event.pointerId) return;
    this.press = undefined;
    if (press.isDrag) this.drop(pegAt(this.board.layout, this.pointOf(event).x));
    else if (press.putsBack) this.putBack();
  }

  /** Enter, Space and some screen readers click without a pointer. */
  private onClick(event: MouseEvent, peg: Peg): void {
    if (event.timeStamp - this.pointerUpAt > CLICK_AFTER_POINTER_MS) this.choose(peg);
  }

  private pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = this.board.element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }
}

/** By the key's position where the layout gives it another sign, as Russian and French ones do. */
function pegForKey({ key, code }: KeyboardEvent): Peg | undefined {
  const sign = /^[a-z\d]$/i.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit)/, '');
  const index = [...'1234ABCD'].indexOf(sign);
  return index < 0 ? undefined : index % 4;
}
