// All of a race's results, shown privately and in pages.
import type { RaceStandings } from '../../game/race.js';
import { raceResultsId } from '../../protocol/ids/race.js';
import type { Message } from '../../protocol/reply.js';
import { sizeOf } from '../../solver/position.js';
import type { Translator } from '../../text/translator.js';
import { type Button, button, COLOURS, lines, rows } from '../parts.js';
import { sizeText } from '../phrases.js';
import { rankingLines } from './card.js';

const ROWS_PER_PAGE = 15;

export function pageOfRank(rank: number): number {
  return Math.floor((rank - 1) / ROWS_PER_PAGE);
}

export function raceResultsView(t: Translator, standings: RaceStandings, wanted: number): Message {
  const { race, racers, finishers } = standings;
  const lastPage = pageOfRank(Math.max(1, finishers.length));
  const page = Math.min(wanted, lastPage);
  const ranking = rankingLines(t, standings, page * ROWS_PER_PAGE, ROWS_PER_PAGE);
  const pageButton = (role: 'previous' | 'next', to: number): Button => {
    const id = raceResultsId.write(role, { race: race.id, page: Math.max(0, to) });
    return button(t(`pager-${role}`), id, to >= 0 && to <= lastPage);
  };
  return {
    embed: {
      title: t('race-title', { size: sizeText(t, sizeOf(race.start)) }),
      color: COLOURS.plain,
      description: lines(...ranking) || t('race-no-results'),
      footer: { text: t('race-turnout', { racers, finished: finishers.length }) },
    },
    rows: rows(
      lastPage > 0 ? [pageButton('previous', page - 1), pageButton('next', page + 1)] : [],
    ),
  };
}
