import type { Move } from '../../../solver/position.js';
import type { GameState } from '../../api.js';
import { load, save } from './storage.js';

/** The moves that the server has not confirmed, and the state of the game that they follow. */
export interface Queue {
  readonly version: number;
  /** How many moves the game had at that version. */
  readonly savedMoves: number;
  readonly isCounted: boolean;
  readonly moves: readonly Move[];
}

export function queueAfter(game: GameState, moves: readonly Move[]): Queue {
  return { version: game.version, savedMoves: game.moves.length, isCounted: game.isCounted, moves };
}

/**
 * The queue's moves that a newer state of the game still lacks. Undefined if the game has changed
 * in any other way than by the queue's own first moves.
 */
export function stillUnsaved(queue: Queue, game: GameState): readonly Move[] | undefined {
  const added = game.moves.slice(queue.savedMoves);
  // Every change raises the version by 1, so this holds only if each of them was a move.
  const onlyMoved = game.version - queue.version === game.moves.length - queue.savedMoves;
  const areOurs = added.every(({ from, to }, index) => {
    const ours = queue.moves[index];
    return ours?.from === from && ours.to === to;
  });
  return onlyMoved && areOurs ? queue.moves.slice(added.length) : undefined;
}

export function loadQueue(gameId: string): Queue | undefined {
  return load('localStorage', `queue:${gameId}`);
}

/** Tabs share the entry, so an empty queue removes it only if it still is this tab's `previous`. */
export function saveQueue(gameId: string, queue: Queue, previous: Queue): void {
  if (queue.moves.length > 0) save('localStorage', `queue:${gameId}`, queue);
  else if (JSON.stringify(loadQueue(gameId)) === JSON.stringify(previous)) {
    save('localStorage', `queue:${gameId}`, undefined);
  }
}
