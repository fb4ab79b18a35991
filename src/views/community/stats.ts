import type { Display } from '../../buttons/ui.js';
import type { RatingRecord, SizeRecord } from '../../game/scores/ranking.js';
import type { DailyStats, Stats } from '../../play/stats.js';
import type { Attachment } from '../../protocol/attachment.js';
import type { Message } from '../../protocol/reply.js';
import { stopwatch } from '../../text/duration.js';
import type { Translator } from '../../text/translator.js';
import { nameText } from '../escape.js';
import { playButton, yesterdayButton } from '../openers.js';
import { COLOURS, lines, notice, rows, withImage } from '../parts.js';
import { sizeText, stars } from '../phrases.js';

/** There are 24 sizes, the variants' included, for an embed's 25 fields. */
export function statsView(t: Translator, stats: Stats, display: Display): Message {
  const { sizes, otherWins, racesWon, rating, dailies, isOwn } = stats;
  const history = rating && historyPicture(t, rating);
  const attachment = display === 'picture' ? history : undefined;
  const isEmpty = sizes.length + otherWins + dailies.solved === 0 && !rating;
  const message = {
    embed: {
      title: t('stats-title'),
      color: COLOURS.plain,
      description: lines(
        `**${nameText(t, stats.name)}**`,
        rating
          ? t('stats-rating', { rating: rating.rating, best: rating.best, puzzles: rating.puzzles })
          : false,
        !attachment && (history?.description ?? false),
        !isEmpty && dailiesText(t, dailies),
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
  return attachment ? withImage(message, attachment) : message;
}

/** Nothing until there are two ratings to join. */
function historyPicture(
  t: Translator,
  { history: ratings, rating }: RatingRecord,
): Attachment | undefined {
  const [first, second] = ratings;
  if (first === undefined || second === undefined) return undefined;
  return {
    name: 'rating.png',
    description: t('stats-rating-course', { first, last: rating, puzzles: ratings.length }),
    content: { kind: 'rating', ratings },
  };
}

function dailiesText(t: Translator, dailies: DailyStats): string {
  const { streak, longestStreak, solved, perfect, near } = dailies;
  return lines(
    t('stats-daily-streak', { days: streak }),
    longestStreak > streak && t('stats-longest-streak', { days: longestStreak }),
    solved > 0 && t('stats-daily-results', { perfect, near, far: solved - perfect - near }),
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
