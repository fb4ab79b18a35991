// When to post, and what to make of Discord's answer: pure. Each decision is stored under the
// server's lock, and a post is stored before it is sent, so a crash can lose one but not double it.

import {
  type ChannelProblem,
  DAYS_BEFORE_QUIET,
  MAX_REFUSALS,
  type Post,
  type PostSettings,
  type Schedule,
} from '../../cards/daily-post.js';
import { HOUR_MS } from '../../game/time/calendar.js';
import { endOfDay } from '../../game/time/days.js';
import { hourOn, localDate, tomorrowsHour } from '../../game/time/timetable.js';
import type { SendResult } from '../../protocol/card.js';
import type { PostChange, PostState } from '../../store/posts/posts.js';

/** Discord remembers a nonce for "a few minutes", so a post is repeated only for two. */
export const REPEAT_WITHIN_MS = 120_000;
/** Longer than any sending takes. After this, another process may take the post over. */
const CLAIM_MS = 45_000;
const SHORTEST_PAUSE_MS = 20_000;
const LONGEST_PAUSE_MS = HOUR_MS;
const NO_PROBLEM = { problem: null, refusals: 0 };

/** A moderator has set a schedule. */
export function onScheduled(
  settings: PostSettings,
  { latest }: PostState,
  now: number,
): PostChange {
  const schedule = { ...settings, scheduledAt: now, dueAt: null, ...NO_PROBLEM };
  const owedAt = nextPostAt(schedule, latest, now);
  if (owedAt <= now) return send(schedule, newPost(schedule, now), now);
  return waitUntil(schedule, mayRepeat(latest, now) ? now + SHORTEST_PAUSE_MS : owedAt);
}

/** A schedule was found due, though another process may have posted since. */
export function onDue({ schedule, latest, playedOn = 0 }: PostState, now: number): PostChange {
  if (!schedule || schedule.dueAt === null || schedule.dueAt > now) return {};
  if (latest && mayRepeat(latest, now)) {
    return send(schedule, { ...latest, tries: latest.tries + 1 }, now);
  }
  const owedAt = nextPostAt(schedule, latest, now);
  if (owedAt > now) return waitUntil(schedule, owedAt);
  const activeOn = Math.max(playedOn, localDate(schedule.scheduledAt, schedule.zone));
  const isQuiet = localDate(now, schedule.zone) - activeOn > DAYS_BEFORE_QUIET;
  if (isQuiet) return waitUntil(schedule, tomorrowsHour(now, schedule));
  return send(schedule, newPost(schedule, now), now);
}

/** Discord has answered. The schedule may have been changed or deleted meanwhile. */
export function onAnswered(
  post: Post,
  result: SendResult,
  { schedule, latest }: PostState,
  now: number,
): PostChange {
  const outcome = outcomeOf(post, result, latest);
  if (!schedule || schedule.dueAt === null) return outcome;

  const problem = problemOf(result);
  if (problem && schedule.channelId === post.channelId) {
    return { ...outcome, schedule: afterRefusal(schedule, problem, now) };
  }
  if (outcome.confirmed) {
    const dueAt = nextPostAt(schedule, post, now);
    return { ...outcome, schedule: { ...schedule, ...NO_PROBLEM, dueAt } };
  }
  // Each pause is half as long as the post is late, so a long failure costs few requests.
  const lateMs = outcome.withdrawn ? now - nextPostAt(schedule, undefined, now) : 0;
  const pauseMs = Math.min(Math.max(Math.round(lateMs / 2), SHORTEST_PAUSE_MS), LONGEST_PAUSE_MS);
  const retryAfterMs = ('retryAfterMs' in result && result.retryAfterMs) || 0;
  return { ...outcome, ...waitUntil(schedule, now + Math.max(pauseMs, retryAfterMs)) };
}

export function problemOf({ kind }: SendResult): ChannelProblem | undefined {
  if (kind === 'gone') return 'channel-gone';
  return kind === 'refused' ? 'forbidden' : undefined;
}

function outcomeOf(post: Post, result: SendResult, latest: Post | undefined): PostChange {
  if (result.kind === 'sent') return { confirmed: { ...post, ...result.location } };
  // An earlier try, or another process's, may have landed even though this one did not.
  const isOnlyTry = latest?.madeAt === post.madeAt && latest.tries === 1;
  return result.kind !== 'unsure' && isOnlyTry ? { withdrawn: post } : {};
}

/** A missing permission may come back, but a deleted channel cannot. */
function afterRefusal(schedule: Schedule, problem: ChannelProblem, now: number): Schedule {
  const refusals = schedule.refusals + 1;
  const isStopped = problem === 'channel-gone' || refusals >= MAX_REFUSALS;
  return { ...schedule, problem, refusals, dueAt: isStopped ? null : tomorrowsHour(now, schedule) };
}

/** In the past if today's post is owed. Each puzzle has one post, however the hour or zone changes. */
function nextPostAt(schedule: Schedule, latest: Post | undefined, now: number): number {
  const { zone, scheduledAt } = schedule;
  const today = localDate(now, zone);
  if (latest && latest.day >= today) return endOfDay(latest.day, schedule);
  return localDate(scheduledAt, zone) === today ? scheduledAt : hourOn(today, schedule);
}

function mayRepeat(post: Post | undefined, now: number): boolean {
  return post?.messageId === null && now - post.madeAt < REPEAT_WITHIN_MS;
}

function newPost({ serverId, channelId, roleId, locale, zone }: Schedule, now: number): Post {
  const day = localDate(now, zone);
  return { serverId, channelId, roleId, locale, madeAt: now, day, messageId: null, tries: 1 };
}

function send(schedule: Schedule, post: Post, now: number): PostChange {
  return { ...waitUntil(schedule, now + CLAIM_MS), sending: post };
}

function waitUntil(schedule: Schedule, dueAt: number): PostChange {
  return { schedule: { ...schedule, dueAt } };
}
