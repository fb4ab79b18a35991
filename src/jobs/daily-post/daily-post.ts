// Sends the daily posts, and has them redrawn.
import type { Logger } from 'pino';
import type { ChannelPoster, PostResult } from '../../bot/cards/channel-poster.js';
import {
  type DailyPosts,
  type Post,
  type PostNews,
  type PostSettings,
  postCardId,
  type Schedule,
  type Scheduling,
} from '../../game/daily-post.js';
import { tomorrowsHour } from '../../game/timetable.js';
import type { CardFollower } from '../../protocol/card.js';
import type { Changed, OwnShards, PostChange, PostState, Posts } from '../../store/posts/posts.js';
import type { Translator } from '../../text/translator.js';
import { postView } from '../../views/post/post.js';
import { onAnswered, onDue, onScheduled } from './decisions.js';
import { Redraws } from './redraws.js';
import { Scheduler } from './scheduler.js';

interface Parts {
  readonly store: Posts;
  readonly poster: Pick<ChannelPoster, 'post'>;
  readonly cards: CardFollower;
  readonly log: Logger;
  readonly tickMs: number;
  now(): number;
  translatorFor(locale: string): Translator;
  connectedShards(): OwnShards;
  /** A server can install the commands alone, and members can bring them anywhere. */
  hasBot(serverId: string): boolean;
  inviteLink(): string;
}

export class DailyPostJob implements DailyPosts {
  readonly #parts: Parts;
  readonly #scheduler: Scheduler;
  readonly #redraws: Redraws;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#redraws = new Redraws(parts);
    this.#scheduler = new Scheduler({ ...parts, attend: (serverId) => this.#attend(serverId) });
  }

  start(): void {
    this.#scheduler.start();
  }

  async stop(): Promise<void> {
    await Promise.all([this.#scheduler.stop(), this.#redraws.stop()]);
  }

  async schedule(settings: PostSettings): Promise<Scheduling> {
    const { serverId } = settings;
    const { hasBot, inviteLink, now } = this.#parts;
    if (!hasBot(serverId)) return { kind: 'bot-absent', inviteLink: inviteLink() };

    const { before, change, news } = await this.#change(serverId, (state, time) =>
      onScheduled(settings, state, time),
    );
    const nextAt = tomorrowsHour(now(), settings);
    const post = change.sending ?? before.latest;
    if (!post) throw new Error('A new schedule has neither made a post nor found one');
    const stored = { postedIn: post.channelId, nextAt };
    if (!news) return { kind: post.messageId ? 'posted-earlier' : 'unsure', ...stored };

    const result = await this.#send(post, news);
    await this.#change(serverId, (state, time) => {
      const answered = onAnswered(post, result, state, time);
      // A channel that refuses the first post is a mistake, which must not cost the old schedule.
      const isRefused = answered.schedule?.problem;
      return isRefused ? { ...answered, schedule: before.schedule ?? null } : answered;
    });
    const { kind } = result;
    return kind === 'channel-gone' || kind === 'forbidden' ? { kind } : { kind, ...stored };
  }

  async unschedule(serverId: string): Promise<Schedule | undefined> {
    const { before } = await this.#parts.store.change(serverId, () => ({ schedule: null }));
    return before.schedule;
  }

  solved(gameId: string): void {
    this.#redraws.solved(gameId);
  }

  changed(serverId: string): void {
    this.#redraws.changed(serverId);
  }

  async #attend(serverId: string): Promise<void> {
    const { change, news } = await this.#change(serverId, onDue);
    const post = change.sending;
    if (!post || !news) return;
    const result = await this.#send(post, news);
    const answered = await this.#change(serverId, (state, time) =>
      onAnswered(post, result, state, time),
    );
    const problem = answered.change.schedule?.problem;
    if (problem) this.#parts.log.info({ serverId, problem }, 'A server’s daily post has stopped');
    // A repeat returns the message as it was first sent.
    if (post.tries > 1 && result.kind === 'posted') this.#parts.cards.changed(postCardId(post));
  }

  #send(post: Post, news: PostNews): Promise<PostResult> {
    const { poster, translatorFor, now } = this.#parts;
    const { serverId, madeAt, channelId, roleId, locale } = post;
    const nonce = `${BigInt(serverId).toString(36)}-${madeAt.toString(36)}`;
    const message = postView(translatorFor(locale), post, news, now());
    return poster.post({ channelId, message, nonce, roleId });
  }

  async #change(
    serverId: string,
    decide: (state: PostState, now: number) => PostChange,
  ): Promise<Changed> {
    const { store, now } = this.#parts;
    const changed = await store.change(serverId, (state) => decide(state, now()));
    this.#scheduler.lookAt(changed.change.schedule?.dueAt ?? Number.POSITIVE_INFINITY);
    return changed;
  }
}
