// What the simulated members do. Each step checks its answer, so that an apology cannot pass as speed.
import type { APIMessage } from 'discord-api-types/v10';
import type { Member } from '../demo/discord/stand-in.js';
import { moveText, positionText } from '../src/game/notation.js';
import { afterMove, judgeMove } from '../src/game/rules.js';
import { readPuzzle } from '../src/input/position.js';
import { lastPeg, type Position, pegPairs, tower, towerPeg } from '../src/solver/position.js';

export interface Workload {
  readonly name: string;
  /** The most CPU that it may take, as a multiple of the floor's. */
  readonly target: number;
  readonly command: string;
  readonly locale?: string;
  /** The button for the next step. Without it, every step is the command. */
  readonly nextButton?: (message: APIMessage) => string;
}

/** One member's place in a workload. */
export interface Session {
  step(): Promise<number>;
  message(): APIMessage;
}

const drawn = new Set<string>();

export const COUNT: Workload = {
  name: 'Count, 1,000 disks, 8 pegs',
  target: 1.1,
  command: '/hanoi count disks:1000 pegs:8',
};
export const PAGE: Workload = {
  name: 'Page, 200 disks, 3 pegs',
  target: 1.1,
  command: '/hanoi moves disks:200 move:77%',
  nextButton: next,
};
export const SEEN_MOVE: Workload = {
  name: 'Move, picture seen before',
  target: 1.1,
  command: '/hanoi play disks:4',
  nextButton: (message) => (descriptionOf(message).includes('B: 1;') ? 'B → A' : 'A → B'),
};
export const FRESH_MOVE: Workload = {
  name: 'Move, new picture, 10 disks',
  target: 1.5,
  command: '/hanoi play disks:10 pegs:4 start:scramble',
  nextButton: moveToNewPosition,
};

export const WORKLOADS: readonly Workload[] = [
  COUNT,
  PAGE,
  {
    name: 'Page, 200 disks, 8 pegs',
    target: 1.1,
    command: '/hanoi moves disks:200 pegs:8 move:20%',
    nextButton: next,
  },
  {
    name: 'Page, 200 disks, cyclic',
    target: 1.1,
    command: '/hanoi moves disks:200 rules:cyclic move:77%',
    nextButton: next,
  },
  {
    name: 'Page of solve, 64 disks',
    target: 1.1,
    command: `/hanoi solve position:${positionText(tower({ disks: 64, pegs: 3 }))}`,
    nextButton: next,
  },
  SEEN_MOVE,
  FRESH_MOVE,
  ...[COUNT, PAGE, SEEN_MOVE, FRESH_MOVE].map((workload) => ({
    ...workload,
    name: `${workload.name}, in Russian`,
    locale: 'ru',
  })),
];

/** A step gives the milliseconds until the first response. */
export async function openSession(
  member: Member,
  { command, nextButton }: Workload,
): Promise<Session> {
  let current = withEmbed((await member.command(command)).message);
  return {
    message: () => current,
    async step() {
      const answer = await (nextButton
        ? member.press(current, nextButton(current))
        : member.command(command));
      current = withEmbed(answer.message);
      return answer.latencyMs;
    },
  };
}

export function withEmbed(message: APIMessage | undefined): APIMessage {
  if (!message?.embeds[0])
    throw new Error(`Not the answer that was asked for: ${message?.content}`);
  return message;
}

/** The label of Next, in whatever language. */
function next({ components = [] }: APIMessage): string {
  const controls = components.flatMap((row) => ('components' in row ? row.components : []));
  const found = controls.find(
    (control) => 'custom_id' in control && control.custom_id.includes(':next:'),
  );
  return (found && 'label' in found && found.label) || '';
}

export function positionOn(board: APIMessage): Position {
  const puzzle = readPuzzle(descriptionOf(board).split('`')[1] ?? '', undefined);
  if (!puzzle.ok) throw new Error('The board shows no position');
  return puzzle.value.start;
}

function descriptionOf(message: APIMessage): string {
  return message.embeds[0]?.description ?? '';
}

/** Only at a dead end, which is rare, does it go back to a position that has been drawn. */
function moveToNewPosition(message: APIMessage): string {
  const start = positionOn(message);
  const options = pegPairs(start.pegs)
    .filter(
      (move) => judgeMove(start, move).ok && towerPeg(afterMove(start, move)) !== lastPeg(start),
    )
    .map((move) => ({ move, key: afterMove(start, move).pegOf.join('') }));
  const unseen = options.filter(({ key }) => !drawn.has(key));
  const pool = unseen.length > 0 ? unseen : options;
  const chosen = pool[Math.floor(Math.random() * pool.length)];
  if (!chosen) throw new Error('No legal move');
  drawn.add(chosen.key);
  return moveText(chosen.move);
}
