import type { Display } from '../buttons/ui.js';
import { pegLetter } from '../game/notation.js';
import type { MapPicture } from '../protocol/attachment.js';
import type { Message } from '../protocol/reply.js';
import { distanceBetween } from '../solver/distance.js';
import {
  type Move,
  type Position,
  type Size,
  samePosition,
  sizeOf,
  towerPeg,
} from '../solver/position.js';
import { rulesOf } from '../solver/rules.js';
import type { Translator } from '../text/translator.js';
import { boardWords } from './board.js';
import { lines, withImage } from './parts.js';
import { sentences } from './phrases.js';

export interface Way {
  readonly start: Position;
  readonly goal: Position;
  /** The way taken: legal moves only. They are read once. */
  readonly moves: Iterable<Move>;
  /** The number, from 1, of the first move that did not bring the goal nearer. */
  readonly firstSlip?: number | undefined;
  /** Whether the moves lead to where we are now, as in a lesson, and more are to come. */
  readonly here?: boolean | undefined;
}

/** With more, the positions are too close to tell apart on a phone. */
const MAP_DISKS = 6;
const PICTURE_NAME = 'map.png';

export function canMap({ disks, pegs }: Size): boolean {
  return pegs === 3 && disks >= 1 && disks <= MAP_DISKS;
}

/** Adds the map and its legend to the embed, or else its words. Nothing, unless `canMap`. */
export function withMap(t: Translator, message: Message, way: Way, display: Display): Message {
  if (!canMap(sizeOf(way.start))) return message;
  const { content, made } = follow(way);
  const words = mapWords(t, way, content, made);
  const withText = (text: string): Message => ({
    ...message,
    embed: { ...message.embed, description: lines(message.embed?.description ?? false, text) },
  });
  if (display !== 'picture') return withText(words);
  const attachment = { name: PICTURE_NAME, description: words, content };
  return withImage(withText(legend(t, way, content)), attachment);
}

/** Replays the moves on one array, since a checked list may have 100,000 moves. */
function follow(way: Way): { content: MapPicture; made: number } {
  const { start, goal, moves, firstSlip } = way;
  const pegOf = [...start.pegOf];
  const digitValues = pegOf.map((_, index) => 3 ** index);
  const count = 3 ** pegOf.length;
  const seen = new Uint8Array(count * 9);
  const taken: [number, number][] = [];
  let number = pegOf.reduceRight((higher, peg) => 3 * higher + peg, 0);
  let slip: MapPicture['slip'];
  let made = 0;
  for (const { from, to } of moves) {
    if (++made === firstSlip)
      slip = { position: { ...start, pegOf: [...pegOf] }, move: { from, to } };
    const index = pegOf.indexOf(from);
    pegOf[index] = to;
    const next = number + (to - from) * (digitValues[index] ?? 0);
    const step = number * 9 + from * 3 + to;
    if (!seen[step]) taken.push([number, next]);
    seen[step] = 1;
    number = next;
  }
  const last = { ...start, pegOf };
  const end = samePosition(last, goal) ? undefined : last;
  return { content: { kind: 'map', start, goal, taken, slip, end }, made };
}

function legend(t: Translator, { here }: Way, { taken, slip, end }: MapPicture): string {
  const entries = [
    t('map-legend-start'),
    t('map-legend-goal'),
    t('map-legend-shortest'),
    taken.length > 0 && t(here ? 'map-legend-so-far' : 'map-legend-taken'),
    slip !== undefined && t('map-legend-slip'),
    end !== undefined && t(here ? 'map-legend-here' : 'map-legend-end'),
  ];
  return `-# ${t('map-legend-points')} ${entries.filter((entry) => entry !== false).join(' · ')}`;
}

function mapWords(t: Translator, way: Way, map: MapPicture, made: number): string {
  const { firstSlip, here } = way;
  const { start, goal, slip, end } = map;
  const rules = rulesOf(start);
  return sentences(
    t,
    t('map-positions', { positions: 3 ** start.pegOf.length }),
    rules !== 'classic' && t(`rule-${rules}`),
    shortestWayWords(t, map),
    end === undefined && t('map-arrived', { moves: made }),
    slip !== undefined && firstSlip !== undefined && t('map-slip', { move: firstSlip }),
    end !== undefined &&
      sentences(
        t,
        t(here ? 'map-here' : 'map-stopped', { moves: made, left: distanceBetween(end, goal) }),
        boardWords(t, { position: end }),
      ),
  );
}

function shortestWayWords(t: Translator, { start, goal }: MapPicture): string {
  const moves = distanceBetween(start, goal);
  const [from, to] = [towerPeg(start), towerPeg(goal)];
  if (to === undefined) return t('map-shortest-to-inside', { moves });
  return from === undefined
    ? t('map-shortest-from-inside', { moves, to: pegLetter(to) })
    : t('map-shortest-from-corner', { moves, from: pegLetter(from), to: pegLetter(to) });
}
