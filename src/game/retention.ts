// For how long data is kept.

import { DAY_MS, dayOf } from './time/calendar.js';
import { oldestOpenDay } from './time/days.js';

const DAYS_AFTER_REMOVAL = 30;
const DAYS_WITHOUT_USE = 365;
/** Data that is due for deletion is kept until the bot has run on this many more days. */
export const NOTICE_DAYS = 7;

/** A place that the bot is not in. A server that has the bot never expires. */
export interface IdlePlace {
  /** When the bot was found to have been removed, if it was. */
  readonly removedAt: number | null;
  readonly usedOn: number | null;
}

/** The days on which the bot has run since a place fell due, and the latest of them. */
export interface Notice {
  readonly days: number;
  readonly countedOn: number;
}

/** Members with their own install can play on after a removal, and that delays the deletion. */
export function whyDue(
  { removedAt, usedOn }: IdlePlace,
  now: number,
): 'removed' | 'unused' | undefined {
  const idleDays = usedOn === null ? undefined : dayOf(now) - usedOn;
  if (removedAt === null) return (idleDays ?? 0) > DAYS_WITHOUT_USE ? 'unused' : undefined;
  const daysGone = (now - removedAt) / DAY_MS;
  return Math.min(daysGone, idleDays ?? daysGone) >= DAYS_AFTER_REMOVAL ? 'removed' : undefined;
}

/** A jump of the clock, or a long time offline, counts as one day. */
export function noticeAt(notice: Notice | null, now: number): Notice {
  const today = dayOf(now);
  if (notice?.countedOn === today) return notice;
  return { days: notice ? notice.days + 1 : 0, countedOn: today };
}

/** What is older than these is deleted, wherever it is. */
interface Cutoffs {
  /** For games and races in which nobody moved. */
  readonly unplayedAt: number;
  readonly sharedVerdictAt: number;
  /** For the hashes that keep forgotten players from a second attempt. */
  readonly spentDailyDay: number;
}

export function cutoffsAt(now: number): Cutoffs {
  return {
    unplayedAt: now - 7 * DAY_MS,
    sharedVerdictAt: now - 30 * DAY_MS,
    spentDailyDay: oldestOpenDay(dayOf(now)),
  };
}
