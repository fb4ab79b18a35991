// Compares the stored places with the servers that the bot is in, and deletes those whose time is up.
import type { Logger } from 'pino';
import { NOTICE_DAYS, noticeAt, whyDue } from '../game/retention.js';
import type { Retention, StoredPlace } from '../store/places/retention.js';
import type { Shards } from '../store/shards.js';

/** Which servers Discord has told this process that the bot is in. It says nothing of other shards. */
export interface Membership {
  readonly shards: Shards;
  readonly applicationId: string;
  /** A server in an outage is among them. */
  readonly serverIds: Iterable<string>;
  /** Asked as late as possible, since the bot may be invited back meanwhile. */
  isIn(serverId: string): boolean;
}

interface Round {
  readonly retention: Retention;
  readonly membership: Membership;
  readonly now: number;
  readonly log: Logger;
}

const REASONS = { removed: 'it removed the bot', unused: 'it has not been used for a year' };

export async function reconcile(round: Round): Promise<void> {
  const { retention, membership, now } = round;
  const unrecorded = new Set(membership.serverIds);
  for await (const place of retention.placesOn(membership.shards)) {
    const hadThisBot = place.hasBot && place.applicationId === membership.applicationId;
    if (membership.isIn(place.id)) {
      if (hadThisBot) unrecorded.delete(place.id);
    } else if (hadThisBot) {
      await retention.serverLeft(place.id, now);
    } else if (place.hasBot) {
      // The bot runs under another application's token, so this is no removal.
      await retention.serverOutOfSight(place.id, now);
    } else {
      await expire(round, place);
    }
  }
  const joined = [...unrecorded].filter((id) => membership.isIn(id));
  await retention.serversJoined(joined, membership.applicationId);
}

async function expire(
  { retention, membership, now, log }: Round,
  place: StoredPlace,
): Promise<void> {
  const placeId = place.id;
  const reason = whyDue(place, now);
  if (!reason) {
    if (place.notice) await retention.setNotice(placeId, null);
    return;
  }

  const notice = noticeAt(place.notice, now);
  if (notice.days >= NOTICE_DAYS) {
    const isStillDue = (latest: StoredPlace): boolean =>
      !latest.hasBot && !membership.isIn(placeId) && whyDue(latest, now) !== undefined;
    if (await retention.deletePlace(placeId, isStillDue)) {
      log.info({ placeId }, `Deleted the data of ${placeId}: ${REASONS[reason]}`);
    }
  } else if (notice !== place.notice) {
    if (!place.notice) {
      log.warn(
        { placeId },
        `The data of ${placeId} is due for deletion: ${REASONS[reason]}. It goes once the bot has run on ${NOTICE_DAYS} more days, unless the bot is used or invited there.`,
      );
    }
    await retention.setNotice(placeId, notice);
  }
}
