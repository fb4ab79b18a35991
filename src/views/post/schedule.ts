// What moderators are told of the daily post.
import {
  DAYS_BEFORE_QUIET,
  type PostSettings,
  type Schedule,
  type Scheduling,
} from '../../game/daily-post.js';
import type { PostingPermission } from '../../protocol/posting-rights.js';
import type { Message } from '../../protocol/reply.js';
import type { Translator } from '../../text/translator.js';
import { asText } from '../escape.js';
import { lines, notice } from '../parts.js';
import { clockTime, relativeTime, sentences } from '../phrases.js';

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

export function schedulingView(
  t: Translator,
  settings: PostSettings,
  outcome: Scheduling,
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
      ),
      kind === 'failed'
        ? t('schedule-today-failed')
        : t(`schedule-today-${kind}`, { channel: channelText(postedIn) }),
      t('schedule-next', { when: relativeTime(nextAt), time: clockTime(nextAt) }),
      t('schedule-quiet', { days: DAYS_BEFORE_QUIET }),
    ),
  );
}

export function unscheduledView(t: Translator, schedule: Schedule | undefined): Message {
  if (!schedule) return notice(t('unschedule-nothing'));
  return notice(t('unschedule-done', { channel: channelText(schedule.channelId) }));
}

/** Adds why the post stopped to an answer, which may itself have mended that. */
export function withStopWarning(
  t: Translator,
  message: Message,
  { channelId, problem }: Schedule,
  isStillStopped: boolean,
): Message {
  if (!problem) return message;
  const warning = sentences(
    t,
    t(`post-stopped-${problem}`, { channel: channelText(channelId) }),
    isStillStopped && t('post-stopped-remedy'),
  );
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
