import type { Player } from '../game/game.js';
import type { Random } from '../game/puzzles/starts.js';
import type { Store } from '../store/store.js';

/** What the functions of this folder depend on. */
export interface PlayServices {
  readonly store: Store;
  readonly random: Random;
  /** Woken after a change that owes a race card or a daily post a redraw. */
  readonly cards: { wake(): void };
  newGameId(): string;
}

/** Who asks, where and when. */
export interface PlayRequest {
  readonly caller: Player;
  readonly placeId: string | null;
  readonly at: number;
  /** Whether nobody but the caller can be shown anything here. */
  readonly isForcedPrivate: boolean;
}
