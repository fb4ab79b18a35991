import type { Display } from '../buttons/ui.js';
import { GAME_DISKS, GAME_PEGS } from '../game/game.js';
import { pegLetter, positionText } from '../game/notation.js';
import { BLANKS, type BoardWording } from '../input/sentences.js';
import type { Scene } from '../protocol/attachment.js';
import type { Message } from '../protocol/reply.js';
import {
  homeDisks,
  type Position,
  sizeOf,
  spreadGoal,
  stacksOf,
  tower,
  towerPeg,
} from '../solver/position.js';
import { rulesOf } from '../solver/rules.js';
import type { Translator } from '../text/translator.js';
import { codeBlock, columnsOf, PHONE_COLUMNS, withImage } from './parts.js';
import { sentences } from './phrases.js';

const WAYS = { classic: [], cyclic: ['A → B → C → A'], adjacent: ['A ⇄ B ⇄ C'] } as const;

/** Between them, these counts select each plural form of each language. */
const EVERY_PLURAL_FORM = [1, 2, 5];

const PICTURE_NAME = 'board.png';
/** Two no-break spaces are about as wide. */
const ONE_CODE_CHARACTER = '\u00a0\u00a0';

/** The line that can be copied into /hanoi solve. */
export function positionLine(position: Position): string {
  return `\`${positionText(position)}\``;
}

/** Follows the position's line when the goal is no tower. It too can be copied into /hanoi solve. */
export function goalLine(t: Translator, goal: Position): string {
  return t('solve-goal', { position: positionLine(goal) });
}

/** Padded to the width that it has for a full tower, so that it wraps alike all through a game. */
export function steadyPositionLine(position: Position): string {
  const line = positionLine(position);
  const missing = positionLine(tower(sizeOf(position))).length - line.length;
  return line + ONE_CODE_CHARACTER.repeat(missing);
}

/** Where the bot may not attach files, a picture becomes text. */
export function possibleDisplay(
  display: Display,
  { canAttach }: { readonly canAttach: boolean },
): Display {
  return display === 'picture' && !canAttach ? 'text' : display;
}

/** Adds a board to the embed. One that is too large to draw is left out. */
export function withBoard(
  t: Translator,
  message: Message,
  scene: Scene,
  display: Display,
): Message {
  const { disks, pegs } = sizeOf(scene.position);
  if (disks > GAME_DISKS.max || pegs > GAME_PEGS.max) return message;
  if (display !== 'picture') {
    const board = display === 'text' ? codeBlock(textBoard(t, scene)) : boardWords(t, scene);
    const description = `${message.embed?.description}\n${board}`;
    return { ...message, embed: { ...message.embed, description } };
  }
  const { moved: _, ...drawn } = scene;
  const description = altText(t, scene);
  return withImage(message, {
    name: PICTURE_NAME,
    description,
    content: { kind: 'board', ...drawn },
  });
}

/** What just happened, each peg from the bottom up, and then a goal that is no tower. */
export function boardWords(t: Translator, { position, goal, moved, lifted }: Scene): string {
  const stacks = stacksOf(position);
  const disk = lifted === undefined ? undefined : stacks[lifted]?.pop();
  const spread = spreadGoal(goal);
  return sentences(
    t,
    disk !== undefined && lifted !== undefined
      ? t('board-lifted', { disk, peg: pegLetter(lifted) })
      : moved !== undefined && t('board-moved', { disk: moved.disk, to: pegLetter(moved.to) }),
    stackWords(t, stacks),
    spread !== undefined && goalWords(t, position, spread, disk),
  );
}

/** Which disks are home, and then the goal, unless it is reached. */
function goalWords(t: Translator, position: Position, goal: Position, held?: number): string {
  const home = homeDisks(position, goal).filter((disk) => disk !== held);
  if (home.length === goal.pegOf.length) return t('board-all-home');
  return sentences(
    t,
    home.length > 0 && t('board-home', { count: home.length, disks: t.list(home.map(String)) }),
    t('solve-goal', { position: stackWords(t, stacksOf(goal)) }),
  );
}

function stackWords(t: Translator, stacks: readonly number[][]): string {
  return sentences(
    t,
    ...stacks.map((stack, index) => {
      const peg = pegLetter(index);
      return stack.length > 0
        ? t('board-peg-holds', { peg, disks: t.list(stack.map(String)) })
        : t('board-peg-empty', { peg });
    }),
  );
}

/** The sentences of `boardWords` and of the alt text, for reading them back. */
export function boardWording(t: Translator): BoardWording {
  const { peg, disks } = BLANKS;
  return {
    holds: t('board-peg-holds', { peg, disks }),
    isEmpty: t('board-peg-empty', { peg }),
    goalIs: t('board-goal', { peg }),
    goalCaption: t('solve-goal', { position: '' }),
    ignored: [
      t('solve-start', { position: '' }),
      t('board-moved', { disk: disks, to: peg }),
      t('board-arrow', { from: peg, to: peg }),
      ...EVERY_PLURAL_FORM.map((count) => t('board-home', { count, disks })),
    ],
  };
}

function altText(t: Translator, scene: Scene): string {
  const { arrow } = scene;
  const peg = scene.goal && towerPeg(scene.goal);
  const rules = rulesOf(scene.position);
  return sentences(
    t,
    boardWords(t, scene),
    peg !== undefined && t('board-goal', { peg: pegLetter(peg) }),
    arrow !== undefined &&
      t('board-arrow', { from: pegLetter(arrow.from), to: pegLetter(arrow.to) }),
    rules !== 'classic' && t(`rule-${rules}`),
  );
}

/** Always as high as the full tower and a lifted disk. */
function textBoard(t: Translator, { position, goal, lifted }: Scene): string[] {
  const { disks, pegs } = sizeOf(position);
  const width = Math.floor(PHONE_COLUMNS / pegs);
  const longestWing = Math.min(disks, (width - 3) / 2);
  const drawDisk = (disk: number): string => {
    // A dash is half a step, so that more disks differ in width.
    const halves = Math.ceil((2 * disk * longestWing) / disks);
    const [tip, wing] = ['-'.repeat(halves % 2), '='.repeat(Math.floor(halves / 2))];
    return tip + wing + disk + wing + tip;
  };

  const columns = stacksOf(position).map((stack, peg) => {
    const drawn = stack.map(drawDisk);
    const above = peg === lifted ? drawn.pop() : '|';
    const pole = new Array<string>(disks - drawn.length).fill('|');
    const label =
      goal && peg === towerPeg(goal)
        ? t('board-goal-label', { peg: pegLetter(peg) })
        : pegLetter(peg);
    return [above ?? '|', ...pole, ...drawn.reverse(), '-'.repeat(width), label];
  });
  const drawing = Array.from({ length: disks + 3 }, (_, row) =>
    columns
      .map((column) => centred(column[row] ?? '', width))
      .join('')
      .trimEnd(),
  );
  const ways = WAYS[rulesOf(position)].map((line) => centred(line, width * pegs).trimEnd());
  return [...drawing, ...ways];
}

function centred(text: string, width: number): string {
  const free = Math.max(0, width - columnsOf(text));
  return ' '.repeat(Math.ceil(free / 2)) + text + ' '.repeat(Math.floor(free / 2));
}
