import type { Display } from '../../buttons/ui.js';
import type { SizeRecord } from '../../game/ranking.js';
import type { DailyStats, Stats } from '../../play/stats.js';
import type { Message } from '../../protocol/reply.js';
import { stopwatch } from '../../text/duration.js';
import type { Translator } from '../../text/translator.js';
import { nameText } from '../escape.js';
import { playButton, yesterdayButton } from '../openers.js';
import { COLOURS, lines, notice, rows } from '../parts.js';
import { sizeText, stars } from '../phrases.js';

/** There are 24 sizes, the variants' included, for an embed's 25 fields. */
export function statsView(t: Translator, stats: Stats, _display: Display): Message {
  const { sizes, otherWins, racesWon, rating, dailies, isOwn } = stats;
  const isEmpty = sizes.length + otherWins + dailies.solved === 0 && !rating;
  return {
    embed: {
      title: t('stats-title'),
      color: COLOURS.plain,
      description: lines(
        `**${nameText(t, stats.name)}**`,
        rating
          ? t('stats-rating', { rating: rating.rating, best: rating.best, puzzles: rating.puzzles })
          : false,
        dailies.solved > 0 && dailiesText(t, dailies),
        racesWon > 0 && t('race-stats-won', { races: racesWon }),
        otherWins > 0 && t('stats-other-wins', { wins: otherWins }),
        isEmpty && t('stats-no-wins'),
      ),
      fields: sizes.map((record) => ({ name: sizeText(t, record), value: recordText(t, record) })),
      footer: { text: t(isOwn ? 'stats-about-own' : 'stats-about-other') },
    },
    rows: rows([
      isOwn && sizes.length === 0 && playButton(t),
      stats.canMend && yesterdayButton(t, stats.today),
    ]),
  };
}

function dailiesText(t: Translator, dailies: DailyStats): string {
  const { streak, longestStreak, solved, perfect, near } = dailies;
  return lines(
    t('stats-daily-streak', { days: streak }),
    longestStreak > streak && t('stats-longest-streak', { days: longestStreak }),
    t('stats-daily-results', { perfect, near, far: solved - perfect - near }),
  );
}

function recordText(t: Translator, record: SizeRecord): string {
  const { moves, fewest, wins } = record;
  const best = { moves, wins, stars: stars(moves, fewest), time: stopwatch(t, record.durationMs) };
  return t(record.isRanked ? 'stats-best' : 'stats-best-unranked', best);
}

export function othersStatsInDmView(t: Translator): Message {
  return notice(t('stats-other-in-dm'));
}
