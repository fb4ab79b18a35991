// A race's standings, which every racer's page asks for every two seconds.
import { LRUCache } from 'lru-cache';
import type { RaceStandings } from '../game/race.js';
import type { Races } from '../store/races/races.js';
import type { Translator } from '../text/translator.js';
import { MAX_STANDINGS_ROWS, type Standings } from './api.js';

const CACHE = { max: 100, ttl: 1000 };

/** All racers share one read a second. */
export function sharedStandings(races: Races): (id: string) => Promise<RaceStandings | undefined> {
  const cache = new LRUCache<string, RaceStandings>({
    ...CACHE,
    ignoreFetchAbort: true,
    fetchMethod: (id) => races.standings(id),
  });
  return (id) => cache.fetch(id);
}

export function standingsFor(
  t: Translator,
  { finishers, racing, racers }: RaceStandings,
  playerId: string,
): Standings {
  const rows = [
    ...finishers.map(({ name, playerId: id, moves, durationMs }, index) => ({
      name,
      isYou: id === playerId,
      finish: { rank: index + 1, moves, durationMs },
    })),
    ...racing.map(({ name, playerId: id }) => ({ name, isYou: id === playerId })),
  ];
  return {
    rows: rows.filter(({ isYou }, index) => isYou || index < MAX_STANDINGS_ROWS),
    turnout: t('race-turnout', { racers, finished: finishers.length }),
  };
}
