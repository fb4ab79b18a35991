import { diskColours, MAX_DISKS } from '../../../picture/colours.js';
import type { Board } from '../board/board.js';
import { element, setVariables } from '../dom.js';

const PIECES = 70;
const CONFETTI_MS = 2_500;

/** The disks hop, and confetti in their colours bursts from the smallest. result.css moves it. */
export function celebrate(board: Board): void {
  board.cheer();
  const origin = board.element.querySelector('.disk')?.getBoundingClientRect();
  if (!origin) return;
  const pieces = Array.from({ length: PIECES }, (_, index) => {
    const piece = element('i');
    setVariables(piece, {
      face: diskColours((index % MAX_DISKS) + 1).face,
      across: `${between(0.05, 0.95) * innerWidth - origin.x}px`,
      rise: `${between(-0.95, -0.15) * origin.y}px`,
      spin: `${between(-4, 4)}turn`,
      time: `${between(0.55, 0.95) * CONFETTI_MS}ms`,
    });
    return piece;
  });
  const layer = element('div', 'confetti', ...pieces);
  setVariables(layer, { x: `${origin.x}px`, y: `${origin.y}px` });
  document.body.append(layer);
  setTimeout(() => layer.remove(), CONFETTI_MS);
}

function between(min: number, max: number): number {
  return min + Math.random() * (max - min);
}
