// The daily post: the types that its store, job, views and commands share.

import type { MonthStanding, Standing } from '../game/scores/ranking.js';
import type { Calendar } from '../game/time/days.js';
import { CARD_PREFIXES, type Card } from './card.js';

/** The post pauses after so many days in which nobody in the server has played the daily. */
export const DAYS_BEFORE_QUIET = 7;
/** A schedule stops once Discord has refused so many days' posts in a row. */
export const MAX_REFUSALS = 7;

/** Where a post goes, whom it pings, and in which language. */
export interface Audience {
  readonly serverId: string;
  readonly channelId: string;
  readonly roleId: string | null;
  readonly locale: string;
}

/** What a moderator chooses. */
export interface PostSettings extends Audience {
  readonly hour: number;
  readonly zone: string;
}

export type ChannelProblem = 'channel-gone' | 'forbidden';

export interface Schedule extends PostSettings {
  readonly scheduledAt: number;
  /** When to look at it next. Null once a problem has stopped it. */
  readonly dueAt: number | null;
  /** Why the last post was refused, and how many in a row were. */
  readonly problem: ChannelProblem | null;
  readonly refusals: number;
}

export interface PostKey {
  readonly serverId: string;
  /** When it was first sent. */
  readonly madeAt: number;
}

export interface Post extends Audience, PostKey {
  /** The day of its puzzle: the server's date when it was made. */
  readonly day: number;
  /** None until Discord confirms it. The message may be there all the same. */
  readonly messageId: string | null;
  readonly tries: number;
}

/** Those who began a puzzle on its day, and how many of them solved it while it counted. */
export interface Turnout {
  readonly players: number;
  readonly solvers: number;
}

/** The server's results that a post shows. */
export interface PostNews {
  readonly calendar: Calendar;
  /** False for a day that an earlier release gave a puzzle towards a tower. */
  readonly hasOwnGoal: boolean;
  /** The best few of the post's day, by name alone. */
  readonly solverNames: readonly string[];
  readonly solvers: number;
  readonly yesterday: Turnout & { readonly podium: readonly Standing[] };
  readonly leaders: readonly MonthStanding[];
  /** The winner of the previous month. Only one post names them. */
  readonly champion: MonthStanding | undefined;
}

export type Scheduling =
  /** Nothing was stored. */
  | { readonly kind: ChannelProblem }
  | { readonly kind: 'bot-absent'; readonly inviteLink: string }
  /** The schedule is stored, and the kind says what became of today's post. */
  | {
      readonly kind: 'posted' | 'posted-earlier' | 'unsure' | 'failed';
      /** The id of that post's channel. */
      readonly postedIn: string;
      readonly nextAt: number;
    };

/** What handlers ask of the daily post. */
export interface DailyPosts {
  /** Replaces the server's schedule, and posts at once unless today has had its post. */
  schedule(settings: PostSettings): Promise<Scheduling>;
  /** The schedule that there was, if any. */
  unschedule(serverId: string): Promise<Schedule | undefined>;
}

export function postCardId({ serverId, madeAt }: PostKey): string {
  return `${CARD_PREFIXES.post}${serverId}:${madeAt}`;
}

export function postKeyOf(cardId: string): PostKey {
  const [, serverId = '', madeAt] = cardId.split(':');
  return { serverId, madeAt: Number(madeAt) };
}

export function locationOf({ channelId, messageId }: Post): Card['location'] {
  return messageId === null ? undefined : { channelId, messageId };
}
