// Wires what the bot says without being asked: the live cards and the daily post.

import { GatewayDispatchEvents } from 'discord.js';
import type { Logger } from 'pino';
import { CardEditor } from '../bot/cards/card-editor.js';
import { ChannelPoster, REQUESTS_A_SECOND } from '../bot/cards/channel-poster.js';
import type { Gateway } from '../bot/gateway/gateway.js';
import type { Presence } from '../bot/gateway/presence.js';
import { inviteLink } from '../bot/registration/links.js';
import type { Rest } from '../bot/rest/rest.js';
import type { Timing } from '../bot/rest/timing.js';
import type { DailyPosts } from '../game/daily-post.js';
import { postCards } from '../jobs/daily-post/card.js';
import { DailyPostJob } from '../jobs/daily-post/daily-post.js';
import { POST_TICK_MS } from '../jobs/daily-post/scheduler.js';
import { CARD_EDIT_GAP_MS, LiveCards } from '../jobs/live-cards.js';
import { raceCards } from '../jobs/race-card.js';
import type { Renderer } from '../protocol/attachment.js';
import type { CardFollower } from '../protocol/card.js';
import type { Store } from '../store/store.js';
import type { Translator } from '../text/translator.js';

export interface AnnouncingTiming {
  /** The least time between two edits of one card. */
  readonly cardEditGapMs: number;
  /** How often the clock is read for daily posts that are due, and for how long wins are gathered. */
  readonly postTickMs: number;
}

interface Parts {
  readonly rest: Rest;
  readonly presence: Presence;
  readonly store: Store;
  readonly render: Renderer;
  readonly log: Logger;
  readonly timing: Partial<Timing & AnnouncingTiming> | undefined;
  now(): number;
  translatorFor(locale: string | null): Translator;
}

export interface Announcing {
  readonly cards: CardFollower;
  readonly posts: DailyPosts;
  stop(): Promise<void>;
}

/** Begins once the gateway has logged in, which tells the application's id. */
export function announceOn(gateway: Gateway, parts: Parts): Announcing {
  const { presence, store, log, now, timing, translatorFor } = parts;
  let applicationId: string | undefined;
  // Processes share Discord's global limit as they share the shards.
  const share = gateway.shards.ids.length / gateway.shards.count;
  const poster = new ChannelPoster({ ...parts, requestsASecond: REQUESTS_A_SECOND * share });
  const editor = new CardEditor({ ...parts, poster, applicationId: () => applicationId });
  const gapMs = timing?.cardEditGapMs ?? CARD_EDIT_GAP_MS;
  const cards = new LiveCards({ store: store.cards, editor, log, gapMs, now });
  const posts = new DailyPostJob({
    store: store.posts,
    poster,
    cards,
    log,
    tickMs: timing?.postTickMs ?? POST_TICK_MS,
    now,
    translatorFor,
    connectedShards: () => ({ ids: gateway.connectedShards(), count: gateway.shards.count }),
    hasBot: (serverId) => presence.isIn(serverId),
    inviteLink: () => inviteLink(applicationId ?? ''),
  });

  gateway.on(GatewayDispatchEvents.Ready, ({ application }) => {
    if (applicationId) return;
    applicationId = application.id;
    cards.start([raceCards(store.races, translatorFor), postCards(store.posts, translatorFor)]);
    posts.start();
  });
  return {
    cards,
    posts,
    async stop() {
      // An edit through a closed poster would fail, and use up the card's one retry.
      await cards.stopEditing();
      // Closing the poster cuts a post's repeats short. The next start takes them up.
      await Promise.all([posts.stop(), poster.close()]);
      await cards.stop();
    },
  };
}
