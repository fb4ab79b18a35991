import { stringify } from 'csv-stringify/sync';
import { starsFor } from '../../game/game.js';
import { pointsFor } from '../../game/scores/points.js';
import type { PastResult } from '../../game/scores/ranking.js';
import { startOfDay } from '../../game/time/calendar.js';
import type { Message } from '../../protocol/reply.js';
import { rulesOf } from '../../solver/rules.js';
import { english, type Translator } from '../../text/translator.js';
import { visibleText } from '../escape.js';
import { sentences } from '../phrases.js';

/** In English whoever asks, and added to only at the end, since spreadsheets depend on them. */
const COLUMNS = [
  ...['finished_utc', 'player', 'player_id', 'kind', 'disks', 'pegs'],
  ...['moves', 'fewest', 'stars', 'seconds', 'ranked'],
  ...['rules', 'daily_date', 'points'],
  ...['dragged', 'puzzle_rating', 'rating'],
];
const FORMAT = { escape_formulas: true, record_delimiter: 'windows', quoted_string: true } as const;

/** Without the BOM, Excel misreads names that are not ASCII. */
export const CSV_HEADER: string = stringify([COLUMNS], { record_delimiter: 'windows', bom: true });

export function csvRows(results: readonly PastResult[]): string {
  return stringify(results.map(cellsOf), FORMAT);
}

export function exportView(
  t: Translator,
  pieces: Iterable<string>,
  results: number,
  isCut: boolean,
): Message {
  return {
    content: sentences(
      t,
      t(isCut ? 'admin-export-cut' : 'admin-export-whole', { results }),
      t('admin-export-scope'),
    ),
    attachment: { name: 'hanoi-results.csv', content: { kind: 'text', pieces } },
  };
}

function cellsOf(result: PastResult): (string | number | null)[] {
  const { moves, fewest, day } = result;
  return [
    new Date(result.finishedAt).toISOString().slice(0, 19).replace('T', ' '),
    visibleText(result.name) || english('nameless-player'),
    // A spreadsheet rounds a bare id. This form stays text, and pastes into Discord as a mention.
    `<@${result.playerId}>`,
    result.kind,
    result.disks,
    result.pegs,
    moves,
    fewest,
    starsFor(moves, fewest),
    result.durationMs === null ? null : result.durationMs / 1000,
    yesOrNo(result.isRanked),
    rulesOf(result),
    day === null ? null : new Date(startOfDay(day)).toISOString().slice(0, 10),
    result.kind === 'daily' && result.isRanked ? pointsFor(moves, fewest) : null,
    result.dragged === null ? null : yesOrNo(result.dragged),
    result.puzzleRating,
    result.rating,
  ];
}

function yesOrNo(value: boolean): string {
  return value ? 'yes' : 'no';
}
