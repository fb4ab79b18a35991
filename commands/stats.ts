import { statsOf } from '../src/play/stats.js';
import { type Subcommand, subcommand } from '../src/protocol/command.js';
import { optional, person } from '../src/protocol/options.js';
import { post, privately } from '../src/protocol/reply.js';
import { othersStatsInDmView, statsView } from '../src/views/community/stats.js';
import { displayFor } from './shared/display.js';
import { asChosen, privacy } from './shared/options.js';
import type { Services } from './shared/services.js';

export function stats(services: Services): Subcommand {
  return subcommand({
    name: 'stats',
    description: 'command-stats',
    options: { player: optional(person('option-stats-player')), private: privacy },
    isPrivate: asChosen,
    async run({ player, private: isPrivate }, request) {
      const [found, display] = await Promise.all([
        statsOf(services, request, player ?? request.caller),
        displayFor(services, request),
      ]);
      if (!found.ok) return privately(othersStatsInDmView(request.t));
      return post(statsView(request.t, found.value, display), isPrivate);
    },
  });
}
