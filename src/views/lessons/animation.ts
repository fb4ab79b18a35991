import { isPlayableSize } from '../../game/choices.js';
import type { Game } from '../../game/game.js';
import { pegLetter } from '../../game/notation.js';
import { afterMove } from '../../game/rules.js';
import type { Animation } from '../../protocol/attachment.js';
import { GIF_DELAY_MS } from '../../protocol/attachment.js';
import type { Message } from '../../protocol/reply.js';
import { fewestMoves } from '../../solver/count.js';
import {
  firstMoves,
  type Move,
  type Position,
  type Size,
  topDisk,
  towardsTower,
  tower,
} from '../../solver/position.js';
import { isVariant } from '../../solver/rules.js';
import { towerSolution } from '../../solver/tower.js';
import type { Translator } from '../../text/translator.js';
import { boardWords } from '../board.js';
import { replayTitle } from '../game/heading.js';
import { playButton } from '../openers.js';
import { COLOURS, lines, notice, rows, withImage } from '../parts.js';
import { sentences, sizeText } from '../phrases.js';

export const ANIMATION_MOVES = 255;

const GIF_NAME = 'hanoi.gif';

/** A replay is paced to take about this long. */
const REPLAY_MS = 30_000;
const SLOWEST_REPLAY_DELAY_MS = 700;
/** Moves in words are broken into lines, so that a screen reader can skip ahead. */
const MOVES_PER_LINE = 8;

export function watchView(t: Translator, size: Size, pace: number): Message {
  const moves = firstMoves(towerSolution(size));
  const delayMs = gifDelay(1000 / pace);
  const shown = { moves: moves.length, pace: Number((1000 / delayMs).toPrecision(3)) };
  const description = t(shown.pace === pace ? 'watch-pace' : 'watch-nearest-pace', shown);
  const animation = { ...towardsTower(tower(size)), moves, delayMs, stride: 1 };
  return withAnimation(t, watchMessage(t, size, description), animation);
}

export function watchWordsView(t: Translator, size: Size): Message {
  const moves = movesInWords(t, tower(size), firstMoves(towerSolution(size)));
  return watchMessage(t, size, lines(moves, t('words-how-to-get-pictures')));
}

export function replayView(t: Translator, game: Game): Message {
  const { start, goal, moves } = game;
  const stride = Math.ceil(moves.length / ANIMATION_MOVES);
  const delayMs = gifDelay(Math.min(SLOWEST_REPLAY_DELAY_MS, (REPLAY_MS * stride) / moves.length));
  const description = t(stride > 1 ? 'watch-replay-hurried' : 'watch-replay', {
    moves: moves.length,
  });
  return withAnimation(t, replayMessage(t, game, description), {
    start,
    goal,
    moves,
    delayMs,
    stride,
  });
}

export function replayWordsView(t: Translator, game: Game): Message {
  return replayMessage(t, game, movesInWords(t, game.start, game.moves));
}

export function tooLongToWatchView(t: Translator, size: Size): Message {
  let mostDisks = 1;
  while (fewestMoves({ ...size, disks: mostDisks + 1 }) <= ANIMATION_MOVES) mostDisks++;
  const limits = {
    size: sizeText(t, size),
    moves: fewestMoves(size),
    mostMoves: ANIMATION_MOVES,
    mostDisks,
  };
  return notice(t(isVariant(size) ? 'watch-variant-too-long' : 'watch-too-long', limits));
}

function watchMessage(t: Translator, { disks, pegs, rules }: Size, description: string): Message {
  const size = { disks, pegs, rules };
  return {
    embed: {
      title: t('watch-title', { size: sizeText(t, size) }),
      description,
      color: COLOURS.plain,
    },
    rows: rows([isPlayableSize(size) && playButton(t, size, t('watch-play-button'))]),
  };
}

function replayMessage(t: Translator, game: Game, description: string): Message {
  return { embed: { title: replayTitle(t, game), description, color: COLOURS.plain } };
}

function gifDelay(ms: number): number {
  return Math.min(GIF_DELAY_MS.max, Math.max(GIF_DELAY_MS.min, 10 * Math.round(ms / 10)));
}

function withAnimation(
  t: Translator,
  message: Message,
  animation: Omit<Animation, 'kind'>,
): Message {
  const { start, moves } = animation;
  const description = sentences(
    t,
    t('watch-alt', { moves: moves.length }),
    startWords(t, start),
    endWords(t, start, moves),
  );
  return withImage(message, {
    name: GIF_NAME,
    description,
    content: { kind: 'animation', ...animation },
  });
}

/** For screen readers, instead of the animation. It has the same limit of moves. */
function movesInWords(t: Translator, start: Position, moves: readonly Move[]): string {
  const told: string[][] = [];
  let position = start;
  for (const [index, move] of moves.slice(0, ANIMATION_MOVES).entries()) {
    if (index % MOVES_PER_LINE === 0) told.push([]);
    told
      .at(-1)
      ?.push(
        t('watch-words-move', { disk: topDisk(position, move.from) ?? 0, to: pegLetter(move.to) }),
      );
    position = afterMove(position, move);
  }
  return lines(
    startWords(t, start),
    t('watch-words-heading', { moves: moves.length }),
    ...told.map((line) => sentences(t, ...line)),
    moves.length > ANIMATION_MOVES &&
      t('watch-words-untold', { moves: moves.length - ANIMATION_MOVES }),
    endWords(t, start, moves),
  );
}

function startWords(t: Translator, position: Position): string {
  return t('watch-start', { pegs: boardWords(t, { position }) });
}

function endWords(t: Translator, start: Position, moves: readonly Move[]): string {
  return t('watch-end', { pegs: boardWords(t, { position: moves.reduce(afterMove, start) }) });
}
