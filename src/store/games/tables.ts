import type { Style, Ui } from '../../buttons/ui.js';
import type { Game } from '../../game/game.js';
import type { StoredKind } from '../../game/mode.js';
import type { Rules } from '../../solver/rules.js';
import type { Bit, PrimaryKeys } from '../columns.js';

export interface GameRow {
  id: string;
  version: number;
  owner_id: string | null;
  owner_name: string | null;
  server_id: string | null;
  kind: StoredKind;
  day: number | null;
  race_id: string | null;
  pegs: number;
  rules: Rules;
  /** A co-op game's language. */
  locale: string | null;
  /** A digit for each disk, the smallest first: the peg on which it stands. */
  start: string;
  /** None for the usual goal, a tower on the last peg. */
  goal: string | null;
  position: string;
  /** A hexadecimal digit for each move: 4 × from + to. */
  moves: string;
  /** JSON: the seat that made each co-op move. */
  movers: string;
  status: Game['status'];
  controls: Style['controls'];
  board: Style['display'];
  players: 'me' | 'anyone';
  private: Bit;
  practice: Bit;
  picked: number | null;
  shows_hint: Bit;
  confirming: Ui['confirming'];
  /** JSON: the awards. */
  honours: string;
  created_at: number;
  updated_at: number;
  first_move_at: number | null;
  /** Only a game that began as a counted attempt has these two. */
  counts_until: number | null;
  shown_at: number | null;
  dragged: Bit;
}

export interface GameTables {
  games: GameRow;
  seats: { game_id: string; seat: number; user_id: string; name: string };
  daily_puzzles: Pick<GameRow, 'start' | 'goal'> & { day: number };
  /**
   * The places in which a daily attempt was asked for, with its puzzle's day. A win enters them all,
   * but is not ranked where the attempt was begun `late`.
   */
  daily_entries: { game_id: string; server_id: string; day: number; late: Bit };
  /** Where a game's card has been posted. The bot's own DM is the empty id. */
  shares: { game_id: string; server_id: string };
  preferences: {
    user_id: string;
    controls: Style['controls'] | null;
    board: Style['display'] | null;
  };
  /** Attempts that could still count, of players who were forgotten. */
  spent_dailies: { day: number; user_hash: string };
}

export const GAME_KEYS: PrimaryKeys<GameTables> = {
  games: ['id'],
  seats: ['game_id', 'seat'],
  daily_puzzles: ['day'],
  daily_entries: ['game_id', 'server_id'],
  shares: ['game_id', 'server_id'],
  preferences: ['user_id'],
  spent_dailies: ['day', 'user_hash'],
};
