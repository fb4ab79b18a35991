// The daily post. Of its own puzzle it shows neither the start, the goal nor anybody's moves.

import type { Post, PostNews } from '../../cards/daily-post.js';
import { monthOf, startOfDay, startOfMonth } from '../../game/time/calendar.js';
import { endOfDay, todayIn } from '../../game/time/days.js';
import type { CardMessage } from '../../protocol/card.js';
import { postId } from '../../protocol/ids/post.js';
import type { Message } from '../../protocol/reply.js';
import type { Translator } from '../../text/translator.js';
import { standingText } from '../community/leaderboard.js';
import { nameText } from '../escape.js';
import { dailyLeaderboardButton, warmUpButton } from '../openers.js';
import { button, COLOURS, lines, notice, primary, rows } from '../parts.js';
import { difficultyText, relativeTime } from '../phrases.js';

export function postView(t: Translator, post: Post, news: PostNews, now: number): CardMessage {
  const { madeAt, day } = post;
  const month = monthOf(startOfDay(day));
  const nextAt = endOfDay(day, news.calendar);
  const isToday = day >= todayIn(news.calendar, now);
  const sections = [
    news.hasOwnGoal ? lines(t('post-task'), difficultyText(t, day)) : t('post-task-tower'),
    lines(
      t('post-attempt'),
      isToday ? t('post-next', { when: relativeTime(nextAt) }) : t('post-newer-puzzle'),
    ),
    solversText(t, news, isToday),
    yesterdayText(t, news, isToday ? t('post-yesterday') : `**${t.date(startOfDay(day - 1))}**`),
    championText(t, month - 1, news),
    leadersText(t, month, news),
  ];
  return {
    ...roleMention(post),
    embed: {
      title: t('post-title', { date: t.date(startOfDay(day)) }),
      color: COLOURS.plain,
      description: sections.filter(Boolean).join('\n\n'),
    },
    rows: rows([
      primary(button(t('daily-start-button'), postId.write('start', { madeAt, day }))),
      warmUpButton(t),
      dailyLeaderboardButton(t('post-leaderboard-button'), 'span', day),
    ]),
  };
}

/** The post's content, which never changes. A mention in an embed would ping nobody. */
export function roleMention({ roleId }: Post): CardMessage {
  return { content: roleId ? `<@&${roleId}>` : '', roleId };
}

/** Goes with the board that the button of an earlier day's post has opened. */
export function oldPostNote(t: Translator, day: number): Message {
  return notice(t('post-was-earlier', { date: t.date(startOfDay(day)) }));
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
