// A visit is a member's time on the live board. It begins with a press of `Open board` in Discord.
import type { Player } from '../game/game.js';
import { HOUR_MS, MINUTE_MS } from '../game/time/calendar.js';

export const LINK_MS = 10 * MINUTE_MS;
export const VISIT_MS = 12 * HOUR_MS;
/** A further link ends the member's oldest. */
export const MAX_VISITS_PER_MEMBER = 20;

/** What was known at that press. */
export interface Visit {
  readonly caller: Player;
  readonly gameId: string;
  readonly locale: string;
  readonly placeId: string | null;
  readonly isInServer: boolean;
  readonly isForcedPrivate: boolean;
  /** These three describe the pressed message, so that it can be redrawn even before a login. */
  readonly applicationId: string;
  readonly isPrivate: boolean;
  readonly canAttach: boolean;
}
