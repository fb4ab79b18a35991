// What moderators are told of the daily post.
import {
  DAYS_BEFORE_QUIET,
  MAX_REFUSALS,
  type PostSettings,
  type Schedule,
  type Scheduling,
} from '../../cards/daily-post.js';
import type { PostingPermission } from '../../protocol/posting-rights.js';
import type { Message } from '../../protocol/reply.js';
import type { Translator } from '../../text/translator.js';
import { asText } from '../escape.js';
import { lines, notice } from '../parts.js';
import { relativeTime, sentences } from '../phrases.js';

export type ScheduleProblem =
  | { readonly kind: 'unknown-zone'; readonly typed: string; readonly likely: readonly string[] }
  | {
      readonly kind: 'missing-permissions';
      readonly channelId: string;
      readonly permissions: readonly PostingPermission[];
    }
  | { readonly kind: 'role-unmentionable'; readonly name: string }
  | { readonly kind: 'role-everyone' };

/** All of them at once, so that one more try is enough. */
export function notScheduledView(t: Translator, problems: readonly ScheduleProblem[]): Message {
  return refusal(t, ...problems.map((problem) => problemText(t, problem)));
}

/** `language` is named only if the moderator chose one. */
export function schedulingView(
  t: Translator,
  settings: PostSettings,
  outcome: Scheduling,
  language: string | undefined,
): Message {
  const { channelId, hour, zone, roleId } = settings;
  const channel = channelText(channelId);
  if (outcome.kind === 'bot-absent') {
    return refusal(t, t('schedule-bot-absent', { link: `<${outcome.inviteLink}>` }));
  }
  if (!('nextAt' in outcome)) return refusal(t, t(`schedule-${outcome.kind}`, { channel }));

  const { kind, postedIn, nextAt } = outcome;
  const time = `${String(hour).padStart(2, '0')}:00`;
  return notice(
    lines(
      sentences(
        t,
        t('schedule-done', { channel, time, zone: `\`${zone}\`` }),
        roleId !== null && t('schedule-pings', { role: `<@&${roleId}>` }),
        language !== undefined && t('schedule-language', { language }),
      ),
      sentences(
        t,
        kind === 'posted-earlier'
          ? t('schedule-today-posted-earlier', { channel: channelText(postedIn) })
          : t(`schedule-first-${kind}`),
        t('schedule-next-post', { when: relativeTime(nextAt) }),
      ),
      t('schedule-quiet', { days: DAYS_BEFORE_QUIET }),
    ),
  );
}

export function unscheduledView(t: Translator, schedule: Schedule | undefined): Message {
  if (!schedule) return notice(t('unschedule-nothing'));
  return notice(t('unschedule-done', { channel: channelText(schedule.channelId) }));
}

/** Puts the reason why the last post was refused above an answer. */
export function withPostWarning(t: Translator, message: Message, schedule: Schedule): Message {
  const { channelId, problem, dueAt } = schedule;
  if (!problem) return message;
  const channel = channelText(channelId);
  const warning =
    dueAt === null
      ? sentences(t, t(`post-stopped-${problem}`, { channel }), t('post-stopped-remedy'))
      : t('post-refused', { channel, days: MAX_REFUSALS });
  return { ...message, content: [warning, message.content].filter(Boolean).join('\n\n') };
}

function refusal(t: Translator, ...reasons: string[]): Message {
  return notice(lines(...reasons, t('schedule-nothing-stored')));
}

function problemText(t: Translator, problem: ScheduleProblem): string {
  switch (problem.kind) {
    case 'unknown-zone':
      return zoneProblemText(t, problem.typed, problem.likely);
    case 'missing-permissions':
      return t('schedule-missing-permissions', {
        channel: channelText(problem.channelId),
        count: problem.permissions.length,
        permissions: t.list(
          problem.permissions.map((name) => `**${t(`schedule-permission-${name}`)}**`),
        ),
      });
    case 'role-unmentionable':
      return t('schedule-role-unmentionable', { role: asText(problem.name) });
    case 'role-everyone':
      return t('schedule-role-everyone');
  }
}

function zoneProblemText(t: Translator, text: string, [zone, other]: readonly string[]): string {
  const typed = asText(text);
  if (zone && other) return t('schedule-ambiguous-zone', { typed, zone, other });
  return sentences(
    t,
    t('schedule-unknown-zone', { typed }),
    zone ? t('schedule-nearest-zone', { zone }) : t('schedule-zone-hint'),
  );
}

function channelText(channelId: string): string {
  return `<#${channelId}>`;
}
