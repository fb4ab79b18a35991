// What the simulated members do. Each step checks its answer, so that an apology cannot pass as speed.
import { setTimeout as sleep } from 'node:timers/promises';
import type { APIMessage } from 'discord-api-types/v10';
import PQueue from 'p-queue';
import type { StandIn } from '../demo/discord/stand-in.js';
import { moveText } from '../src/game/notation.js';
import { afterMove, judgeMove } from '../src/game/rules.js';
import { readPuzzle } from '../src/input/position.js';
import { lastPeg, pegPairs, towerPeg } from '../src/solver/position.js';
import { timed } from './figures.js';

export interface Workload {
  readonly name: string;
  /** The most CPU that it may take, as a multiple of the floor's. */
  readonly maxRatio: number;
  readonly command: string;
  readonly locale?: string;
  /** The button for the next step. Without it, every step is the command. */
  readonly nextButton?: (message: APIMessage) => string;
}

/** One member's progress through a workload. */
export interface Session {
  /** Resolves to the milliseconds until the first response. */
  step(): Promise<number>;
  message(): APIMessage;
}

const drawn = new Set<string>();

export const COUNT: Workload = {
  name: 'Count, 1,000 disks, 8 pegs',
  maxRatio: 1.5,
  command: '/hanoi count disks:1000 pegs:8',
};
export const PAGE: Workload = {
  name: 'Page, 200 disks, 3 pegs',
  maxRatio: 1.5,
  command: '/hanoi moves disks:200 move:77%',
  nextButton: () => 'Next',
};
const SEEN_MOVE: Workload = {
  name: 'Move, picture seen before',
  maxRatio: 1.5,
  command: '/hanoi play disks:4',
  nextButton: (message) => (descriptionOf(message).includes('B: 1;') ? 'B → A' : 'A → B'),
};
export const FRESH_MOVE: Workload = {
  name: 'Move, new picture, 10 disks',
  maxRatio: 2,
  command: '/hanoi play disks:10 pegs:4 start:scramble',
  nextButton: moveToNewPosition,
};

export const WORKLOADS: readonly Workload[] = [
  COUNT,
  PAGE,
  SEEN_MOVE,
  FRESH_MOVE,
  { ...COUNT, name: 'Count, in Russian', locale: 'ru' },
];

export function openSessions(
  discord: StandIn,
  workload: Workload,
  count: number,
): Promise<Session[]> {
  const tasks = Array.from({ length: count }, () => () => openSession(discord, workload));
  return new PQueue({ concurrency: 8 }).addAll(tasks);
}

/** Each has a new member, since a member may start only ten games a minute. */
export async function openSession(discord: StandIn, workload: Workload): Promise<Session> {
  const { command, nextButton, locale } = workload;
  const member = discord.member({ name: 'Player', locale });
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

/** Makes up to 20 moves a second, and times each until its board shows. */
export async function moveTimesUntil(discord: StandIn, end: Promise<unknown>): Promise<number[]> {
  const session = await openSession(discord, FRESH_MOVE);
  const times: number[] = [];
  do times.push((await timed(session.step))[1]);
  while (!(await Promise.race([end.then(() => true), sleep(50)])));
  return times;
}

export function withEmbed(message: APIMessage | undefined): APIMessage {
  if (!message?.embeds[0]) throw new Error(`Unexpected answer: ${message?.content}`);
  return message;
}

function descriptionOf(message: APIMessage): string {
  return message.embeds[0]?.description ?? '';
}

/** Only at a dead end, which is rare, does it go back to a position that has been drawn. */
function moveToNewPosition(message: APIMessage): string {
  const puzzle = readPuzzle(descriptionOf(message).split('`')[1] ?? '', undefined);
  if (!puzzle.ok) throw new Error('The board shows no position');
  const { start } = puzzle.value;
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
