// Draws docs/map.png: a game of 5 disks that strays from the shortest way.
import { writeFileSync } from 'node:fs';
import { afterMove } from '../src/game/rules.js';
import { drawMap } from '../src/picture/map/map.js';
import { distanceToTower, solutionBetween } from '../src/solver/distance.js';
import { type Move, towardsTower, tower } from '../src/solver/position.js';
import { translatorFor } from '../src/text/translator.js';
import { withMap } from '../src/views/map.js';

const start = tower({ disks: 5, pegs: 3 });
/** The positions that the player heads for, in order. Each lists its disks' pegs, smallest first. */
const AIMS = [
  '22200',
  '11120',
  '00020',
  '22221',
  '00011',
  '22211',
  '11101',
  '00001',
  '22202',
  '11102',
  '00022',
  '22222',
];

const moves: Move[] = [];
let position = start;
let firstSlip: number | undefined;
for (const aim of AIMS) {
  const solution = solutionBetween(position, { pegs: 3, pegOf: [...aim].map(Number) });
  for (let number = 1n; number <= solution.length; number++) {
    const move = solution.moveAt(number);
    const next = afterMove(position, move);
    moves.push(move);
    if (distanceToTower(next) >= distanceToTower(position)) firstSlip ??= moves.length;
    position = next;
  }
}

const way = { ...towardsTower(start), moves, firstSlip };
const { attachment } = withMap(translatorFor('en-US'), {}, way, 'picture');
if (attachment?.content.kind !== 'map') throw new Error('The view has no map');
writeFileSync(new URL('../docs/map.png', import.meta.url), drawMap(attachment.content));
console.log(attachment.description);
