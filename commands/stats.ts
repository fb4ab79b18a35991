import { dayOf } from '../src/game/calendar.js';
import { brokeYesterday } from '../src/game/streaks.js';
import { hasFinishedDaily } from '../src/play/daily.js';
import { type Subcommand, subcommand } from '../src/protocol/command.js';
import { optional, person } from '../src/protocol/options.js';
import { post, privately } from '../src/protocol/reply.js';
import { othersStatsInDmView, statsView } from '../src/views/community/stats.js';
import { asChosen, privacy } from './shared/options.js';
import type { Services } from './shared/services.js';

export function stats({ store }: Services): Subcommand {
  return subcommand({
    name: 'stats',
    description: 'command-stats',
    options: { player: optional(person('option-stats-player')), private: privacy },
    isPrivate: asChosen,
    async run(options, { t, caller, placeId, at }) {
      const { player = caller } = options;
      const today = dayOf(at);
      const subject = { name: player.name, isOwn: player.id === caller.id, today };
      if (subject.isOwn) {
        const own = await store.rankings.ownStats(caller.id);
        const racesWon = await store.races.won(caller.id, at);
        const canMend =
          brokeYesterday(today, own.solvedDays) &&
          !(await hasFinishedDaily({ store }, caller.id, today - 1));
        return post(statsView(t, { ...own, racesWon }, { ...subject, canMend }), options.private);
      }
      if (placeId === null) return privately(othersStatsInDmView(t));
      const here = await store.rankings.statsIn(placeId, player.id);
      const racesWon = await store.races.won(player.id, at, placeId);
      return post(statsView(t, { ...here, racesWon }, subject), options.private);
    },
  });
}
