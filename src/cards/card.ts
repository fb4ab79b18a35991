// A live card is a public message that follows private games: a race's card, or the daily post.

/** A card's id is one of these, followed by the id of its subject. */
export const CARD_PREFIXES = { race: 'race:', post: 'post:' } as const;

/** For how long posts and cards are remembered. A post looks back a month for the champion. */
export const CARD_DAYS_KEPT = 35;

/** An interaction's token, which can edit the card for 15 minutes without any permission. */
export interface CardToken {
  readonly token: string;
  /** `@original`, or the id of a follow-up. */
  readonly messageId: string;
  /** When its interaction was made. */
  readonly at: number;
}

export interface Card {
  readonly id: string;
  /** The newest token. */
  readonly token: CardToken | undefined;
  /** Where the message is. For a race's card, the first edit tells us. */
  readonly location: { readonly channelId: string; readonly messageId: string } | undefined;
  /** Whether the last edit through the channel worked. Undefined if none has been tried. */
  readonly channelWorks: boolean | undefined;
  /** A digest of what the message shows. Null if we do not know. */
  readonly shown: string | null;
  /** The route and digest of the last edit, if Discord refused it. */
  readonly refused: string | null;
  /** How many edits in a row have got no clear answer, counting the one under way. */
  readonly tries: number;
}

export function raceCardId(raceId: string): string {
  return CARD_PREFIXES.race + raceId;
}
