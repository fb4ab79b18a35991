// Whether and how to edit a card, and what to make of Discord's answer. Pure.
import { createHash } from 'node:crypto';
import type { Card, CardToken } from '../../cards/card.js';
import { MINUTE_MS } from '../../game/time/calendar.js';
import type { CardMessage, ChannelMessage, DrawnCard, SendResult } from '../../protocol/card.js';
import { TOKEN_LIFE_MS } from '../../protocol/limits.js';
import type { ReleasedCard } from '../../store/cards/cards.js';

/** A token's life, less the time that an edit may take. */
const TOKEN_USABLE_MS = TOKEN_LIFE_MS - 10_000;
/** Short enough for several tries within a token's life. */
const MAX_BACK_OFF_MS = 5 * MINUTE_MS;

export interface Edit {
  readonly route: CardToken | ChannelMessage;
  readonly message: CardMessage;
}

export function digestOf(message: CardMessage): string {
  return createHash('sha1').update(JSON.stringify(message)).digest('base64');
}

/**
 * The edit that the card needs, if any. A token is used while it lasts, because it needs no
 * permission and is exempt from Discord's global limit. After that, the edit goes through the channel.
 */
export function neededEdit(card: Card, drawn: DrawnCard, now: number): Edit | undefined {
  const token = liveToken(card, now);
  const location = card.location ?? drawn.location;
  const outlivesToken = token !== undefined && (drawn.changesAt ?? 0) >= token.at + TOKEN_USABLE_MS;
  // Such a card tries the channel early, while the token can still add the date if that fails.
  const triesChannel = outlivesToken && location !== undefined && card.channelWorks === undefined;
  const route = token && !triesChannel ? token : location;
  if (!route) return undefined;

  const isDated = outlivesToken && card.channelWorks === false;
  const edit = { route, message: (isDated && drawn.datedMessage) || drawn.message };
  const isNeeded = digestOf(edit.message) !== card.shown || triesChannel || !location;
  return isNeeded && signatureOf(edit) !== card.refused ? edit : undefined;
}

export function afterEdit(before: Card, edit: Edit, result: SendResult): Card {
  const isByToken = 'token' in edit.route;
  const card = isByToken ? before : { ...before, channelWorks: result.kind === 'sent' };
  switch (result.kind) {
    case 'sent': {
      const { location } = result;
      return { ...card, location, shown: digestOf(edit.message), refused: null, tries: 0 };
    }
    case 'gone':
    case 'refused':
      return isByToken && result.kind === 'gone'
        ? { ...card, token: undefined, tries: 0 }
        : { ...card, refused: signatureOf(edit), tries: 0 };
    case 'failed':
    case 'unsure':
      return { ...card, shown: null };
  }
}

/** How long to leave a card alone after an edit. The pause doubles with each failure in a row. */
export function pauseAfter({ tries }: Card, result: SendResult, gapMs: number): number {
  if (result.kind !== 'failed' && result.kind !== 'unsure') return gapMs;
  const backOffMs = gapMs * 2 ** Math.min(tries - 1, 20);
  return Math.max(Math.min(backOffMs, MAX_BACK_OFF_MS), result.retryAfterMs ?? 0);
}

/** A card is due again if it still needs an edit, when it changes, and when its token must be deleted. */
export function released(
  card: Card,
  drawn: DrawnCard | undefined,
  busyUntil: number,
): ReleasedCard {
  const token = drawn && liveToken(card, busyUntil);
  if (drawn && neededEdit(card, drawn, busyUntil)) {
    return { card: { ...card, token }, busyUntil, dueAt: busyUntil };
  }
  const next = Math.min(
    token ? token.at + TOKEN_USABLE_MS : Infinity,
    drawn?.changesAt ?? Infinity,
  );
  const dueAt = next === Infinity ? null : Math.max(next, busyUntil);
  return { card: { ...card, token, tries: 0 }, busyUntil, dueAt };
}

function liveToken({ token }: Card, now: number): CardToken | undefined {
  return token && now < token.at + TOKEN_USABLE_MS ? token : undefined;
}

/** What one route has refused may still pass by the other. */
function signatureOf({ route, message }: Edit): string {
  return `${'token' in route ? 'token' : 'channel'} ${digestOf(message)}`;
}
