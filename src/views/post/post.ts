// The daily post. Of its own puzzle it shows neither the start nor anybody's moves.
import { dayOf, monthOf, startOfDay, startOfMonth } from '../../game/calendar.js';
import { DAILY_SIZE } from '../../game/daily.js';
import type { Post, PostKey, PostNews } from '../../game/daily-post.js';
import type { CardMessage } from '../../protocol/card.js';
import { leaderboardId } from '../../protocol/ids/community.js';
import { postId } from '../../protocol/ids/post.js';
import type { Message } from '../../protocol/reply.js';
import type { Translator } from '../../text/translator.js';
import { standingText } from '../community/leaderboard.js';
import { nameText } from '../escape.js';
import { button, COLOURS, lines, notice, primary, rows } from '../parts.js';
import { relativeTime } from '../phrases.js';

export function postView(t: Translator, post: Post, news: PostNews, now: number): CardMessage {
  const { madeAt } = post;
  const day = dayOf(madeAt);
  const nextAt = startOfDay(day + 1);
  const isToday = now < nextAt;
  const sections = [
    lines(
      t('post-attempt'),
      isToday ? t('post-next', { when: relativeTime(nextAt) }) : t('post-newer-puzzle'),
    ),
    solversText(t, news, isToday),
    yesterdayText(t, news, isToday ? t('post-yesterday') : `**${t.date(startOfDay(day - 1))}**`),
    championText(t, monthOf(madeAt) - 1, news),
    leadersText(t, monthOf(madeAt), news),
  ];
  // `open` would answer in the channel, once for each member who presses.
  const leaderboard = leaderboardId.write('span', { ...DAILY_SIZE, span: 'day', day, page: 0 });
  return {
    ...roleMention(post),
    embed: {
      title: t('post-title', { date: t.date(madeAt) }),
      color: COLOURS.plain,
      description: sections.filter(Boolean).join('\n\n'),
    },
    rows: rows([
      primary(button(t('daily-start-button'), postId.write('start', { madeAt }))),
      button(t('post-leaderboard-button'), leaderboard),
    ]),
  };
}

/** The post's content, which never changes. A mention in an embed would ping nobody. */
export function roleMention({ roleId }: Post): CardMessage {
  return { content: roleId ? `<@&${roleId}>` : '', roleId };
}

/** Goes with the board that the button of an earlier day's post has opened. */
export function oldPostNote(t: Translator, { madeAt }: PostKey): Message {
  return notice(t('post-was-earlier', { date: t.date(madeAt) }));
}

function championText(t: Translator, month: number, { champion }: PostNews): string | false {
  if (!champion) return false;
  return t('post-champion', {
    name: nameText(t, champion.name),
    month: t.month(startOfMonth(month)),
    points: champion.points,
  });
}

function yesterdayText(t: Translator, { yesterday }: PostNews, heading: string): string | false {
  const { podium, players, solvers } = yesterday;
  if (players === 0) return false;
  return lines(
    `${heading} · ${t('post-solved-of', { solvers, players })}`,
    ...podium.map((row) => standingText(t, row)),
  );
}

function leadersText(t: Translator, month: number, { leaders }: PostNews): string | false {
  if (leaders.length === 0) return false;
  return lines(
    t('post-leaders', { month: t.month(startOfMonth(month)) }),
    ...leaders.map((row) => standingText(t, row)),
  );
}

function solversText(t: Translator, news: PostNews, isToday: boolean): string | false {
  const { solvers, solverNames } = news;
  if (solvers === 0) return isToday && t('post-no-solvers');
  const names = t.list(solverNames.map((name) => nameText(t, name)));
  const others = solvers - solverNames.length;
  return lines(
    t(isToday ? 'post-solvers' : 'post-past-solvers', { solvers }),
    others > 0 ? t('post-names-and-others', { names, others }) : names,
  );
}
