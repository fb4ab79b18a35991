// Between a game and its row.
import { AFTER_ACTION, type Ui } from '../../buttons/ui.js';
import { isUsualGoal } from '../../game/choices.js';
import type { Awards, Game, Seat } from '../../game/game.js';
import { countsUntil, dailyDayOf, type Mode, storedKindOf } from '../../game/mode.js';
import { type Position, type Puzzle, type Size, towardsTower } from '../../solver/position.js';
import { rulesOf } from '../../solver/rules.js';
import { bit, storable } from '../columns.js';
import type { GameRow } from './tables.js';

type Pegs = Omit<Size, 'disks'>;

export function packPosition({ pegOf }: Position): string {
  return pegOf.join('');
}

function unpackPosition(packed: string, { pegs, rules }: Pegs): Position {
  return {
    pegs,
    rules: rules === 'classic' ? undefined : rules,
    pegOf: Array.from(packed, Number),
  };
}

export function packPuzzle({ start, goal }: Puzzle): Pick<GameRow, 'start' | 'goal'> {
  return { start: packPosition(start), goal: isUsualGoal(goal) ? null : packPosition(goal) };
}

export function unpackPuzzle(packed: Pick<GameRow, 'start' | 'goal'>, pegs: Pegs): Puzzle {
  const start = unpackPosition(packed.start, pegs);
  return packed.goal === null
    ? towardsTower(start)
    : { start, goal: unpackPosition(packed.goal, pegs) };
}

type ChangingColumns = Pick<
  GameRow,
  | 'version'
  | 'kind'
  | 'position'
  | 'moves'
  | 'movers'
  | 'status'
  | 'practice'
  | 'picked'
  | 'shows_hint'
  | 'confirming'
  | 'honours'
  | 'updated_at'
  | 'first_move_at'
  | 'shown_at'
  | 'dragged'
>;

/** The columns that an action can change. */
export function changingColumns(game: Game): ChangingColumns {
  return {
    version: game.version,
    kind: storedKindOf(game.mode),
    position: packPosition(game.position),
    moves: game.moves.map(({ from, to }) => (4 * from + to).toString(16)).join(''),
    movers: JSON.stringify(game.movers),
    status: game.status,
    practice: bit(game.practice),
    picked: AFTER_ACTION.lifted,
    shows_hint: bit(game.hinted),
    confirming: AFTER_ACTION.confirming,
    honours: JSON.stringify(game.awards),
    updated_at: game.updatedAt,
    first_move_at: game.firstMoveAt,
    shown_at: game.shownAt,
    dragged: bit(game.dragged),
  };
}

export function toRow(game: Game): Omit<GameRow, 'controls' | 'board'> {
  const { mode } = game;
  return {
    id: game.id,
    owner_id: game.owner?.id ?? null,
    owner_name: game.owner && storable(game.owner.name),
    server_id: game.placeId,
    day: dailyDayOf(mode) ?? null,
    race_id: mode.kind === 'race' ? mode.raceId : null,
    pegs: game.start.pegs,
    rules: rulesOf(game.start),
    locale: mode.kind === 'co-op' ? mode.locale : null,
    counts_until: countsUntil(mode) ?? null,
    players: mode.kind === 'co-op' ? 'anyone' : 'me',
    private: bit(game.isPrivate),
    created_at: game.createdAt,
    ...packPuzzle(game),
    ...changingColumns(game),
  };
}

export function fromRow(row: GameRow, crew: readonly Seat[] = []): Game {
  return {
    id: row.id,
    version: row.version,
    owner: row.owner_id === null ? null : { id: row.owner_id, name: row.owner_name ?? '' },
    placeId: row.server_id,
    mode: modeOf(row),
    ...unpackPuzzle(row, row),
    position: unpackPosition(row.position, row),
    moves: Array.from(row.moves, (digit) => {
      const code = Number.parseInt(digit, 16);
      return { from: code >> 2, to: code & 3 };
    }),
    movers: JSON.parse(row.movers) as number[],
    crew,
    status: row.status,
    isPrivate: row.private === 1,
    practice: row.practice === 1,
    hinted: row.shows_hint === 1,
    awards: JSON.parse(row.honours) as Awards,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
    firstMoveAt: row.first_move_at,
    shownAt: row.shown_at,
    dragged: row.dragged === 1,
  };
}

export function uiOf({ controls, board, picked, confirming }: GameRow): Ui {
  return { controls, display: board, lifted: picked, confirming };
}

function modeOf({ kind, day, players, locale, race_id, counts_until }: GameRow): Mode {
  switch (kind) {
    case 'tower':
    case 'scramble':
      return players === 'me' ? { kind } : { kind: 'co-op', origin: kind, locale };
    case 'custom':
    case 'puzzle':
    case 'puzzle-practice':
      return { kind };
    case 'daily':
      return { kind, day: day ?? 0, closesAt: counts_until ?? 0 };
    case 'daily-practice':
      return { kind, day: day ?? 0 };
    case 'race':
      return { kind, raceId: race_id ?? '', closesAt: counts_until ?? 0 };
  }
}
