// Wires what the bot says without being asked: the live cards and the daily post.

import { GatewayDispatchEvents } from 'discord.js';
import type { Logger } from 'pino';
import { DiscordCardSender, REQUESTS_PER_SECOND } from '../bot/card-sender.js';
import type { Gateway } from '../bot/gateway/gateway.js';
import type { Presence } from '../bot/gateway/presence.js';
import { inviteLink } from '../bot/registration/links.js';
import type { Rest } from '../bot/rest/rest.js';
import type { DailyPosts } from '../cards/daily-post.js';
import { cardDrawer } from '../jobs/cards/draw.js';
import { CARD_EDIT_GAP_MS, LiveCards } from '../jobs/cards/live-cards.js';
import { DailyPostJob } from '../jobs/daily-post/daily-post.js';
import { POST_TICK_MS } from '../jobs/daily-post/scheduler.js';
import type { CardFollower } from '../protocol/card.js';
import type { Store } from '../store/store.js';
import type { Translator } from '../text/translator.js';

export interface AnnouncingTiming {
  /** The least time between two edits of one card. */
  readonly cardEditGapMs: number;
  /** How often the clock is read for daily posts that are due. */
  readonly postTickMs: number;
}

interface Dependencies {
  readonly rest: Rest;
  readonly presence: Presence;
  readonly store: Store;
  readonly log: Logger;
  readonly timing: Partial<AnnouncingTiming> | undefined;
  now(): number;
  translatorFor(locale: string | null): Translator;
}

export interface Announcing {
  readonly cards: CardFollower;
  readonly posts: DailyPosts;
  stop(): Promise<void>;
}

/** Begins once the gateway has logged in, which tells the application's id. */
export function announceOn(gateway: Gateway, dependencies: Dependencies): Announcing {
  const { rest, presence, store, log, now, timing, translatorFor } = dependencies;
  let applicationId = '';
  // Processes share Discord's global limit as they share the shards.
  const requestsPerSecond =
    (REQUESTS_PER_SECOND * gateway.shards.ids.length) / gateway.shards.count;
  const sender = new DiscordCardSender({
    rest,
    log,
    requestsPerSecond,
    applicationId: () => applicationId,
  });
  const draw = cardDrawer(store, translatorFor);
  const gapMs = timing?.cardEditGapMs ?? CARD_EDIT_GAP_MS;
  const cards = new LiveCards({ store: store.cards, sender, draw, log, gapMs, now });
  const posts = new DailyPostJob({
    store: store.posts,
    sender,
    cards,
    log,
    tickMs: timing?.postTickMs ?? POST_TICK_MS,
    now,
    translatorFor,
    connectedShards: () => ({ ids: gateway.connectedShards(), count: gateway.shards.count }),
    hasBot: (serverId) => presence.isIn(serverId),
    inviteLink: () => inviteLink(applicationId),
  });

  gateway.on(GatewayDispatchEvents.Ready, ({ application }) => {
    if (applicationId) return;
    applicationId = application.id;
    cards.start();
    posts.start();
  });
  return {
    cards,
    posts,
    async stop() {
      await Promise.all([cards.stop(), posts.stop()]);
    },
  };
}
