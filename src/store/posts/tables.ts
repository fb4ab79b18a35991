import type { Audience, Post, Schedule } from '../../cards/daily-post.js';
import type { PrimaryKeys } from '../columns.js';

interface AudienceColumns {
  server_id: string;
  channel_id: string;
  role_id: string | null;
  locale: string;
}

export interface ScheduleRow extends AudienceColumns {
  hour: number;
  zone: string;
  scheduled_at: number;
  due_at: number | null;
  problem: Schedule['problem'];
  refusals: number;
}

/** Written before the post is sent. It outlasts its schedule, so that a new one cannot double it. */
export interface PostRow extends AudienceColumns {
  made_at: number;
  day: number;
  message_id: string | null;
  tries: number;
}

export interface PostTables {
  schedules: ScheduleRow;
  posts: PostRow;
}

export const POST_KEYS: PrimaryKeys<PostTables> = {
  schedules: ['server_id'],
  posts: ['server_id', 'made_at'],
};

export function scheduleRow(schedule: Schedule): ScheduleRow {
  const { hour, zone, scheduledAt, dueAt, problem, refusals } = schedule;
  return {
    ...columnsOf(schedule),
    hour,
    zone,
    scheduled_at: scheduledAt,
    due_at: dueAt,
    problem,
    refusals,
  };
}

export function scheduleOf(row: ScheduleRow): Schedule {
  const { hour, zone, scheduled_at, due_at, problem, refusals } = row;
  return {
    ...audienceOf(row),
    hour,
    zone,
    scheduledAt: scheduled_at,
    dueAt: due_at,
    problem,
    refusals,
  };
}

export function postRow(post: Post): PostRow {
  const { madeAt, day, messageId, tries } = post;
  return { ...columnsOf(post), made_at: madeAt, day, message_id: messageId, tries };
}

export function postOf(row: PostRow): Post {
  return {
    ...audienceOf(row),
    madeAt: row.made_at,
    day: row.day,
    messageId: row.message_id,
    tries: row.tries,
  };
}

function columnsOf({ serverId, channelId, roleId, locale }: Audience): AudienceColumns {
  return { server_id: serverId, channel_id: channelId, role_id: roleId, locale };
}

function audienceOf({ server_id, channel_id, role_id, locale }: AudienceColumns): Audience {
  return { serverId: server_id, channelId: channel_id, roleId: role_id, locale };
}
