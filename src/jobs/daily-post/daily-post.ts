// Sends the daily posts. Once sent, a post is a live card.

import type { Logger } from 'pino';
import {
  type DailyPosts,
  locationOf,
  type Post,
  type PostNews,
  type PostSettings,
  type Schedule,
  type Scheduling,
} from '../../cards/daily-post.js';
import { endOfDay } from '../../game/time/days.js';
import { localDate } from '../../game/time/timetable.js';
import type { CardFollower, CardSender, SendResult } from '../../protocol/card.js';
import type { Changed, PostChange, PostState, Posts } from '../../store/posts/posts.js';
import type { Shards } from '../../store/shards.js';
import type { Translator } from '../../text/translator.js';
import { postView, roleMention } from '../../views/post/post.js';
import { digestOf } from '../cards/edits.js';
import { onAnswered, onDue, onScheduled, problemOf } from './decisions.js';
import { Scheduler } from './scheduler.js';

interface Dependencies {
  readonly store: Posts;
  readonly sender: CardSender;
  readonly cards: Pick<CardFollower, 'wake'>;
  readonly log: Logger;
  readonly tickMs: number;
  now(): number;
  translatorFor(locale: string): Translator;
  connectedShards(): Shards;
  /** A server can install the commands alone, and members can bring them anywhere. */
  hasBot(serverId: string): boolean;
  inviteLink(): string;
}

export class DailyPostJob implements DailyPosts {
  readonly #dependencies: Dependencies;
  readonly #scheduler: Scheduler;

  constructor(dependencies: Dependencies) {
    this.#dependencies = dependencies;
    this.#scheduler = new Scheduler({ ...dependencies, onDue: (id) => this.#postIfDue(id) });
  }

  start(): void {
    this.#scheduler.start();
  }

  stop(): Promise<void> {
    return this.#scheduler.stop();
  }

  async schedule(settings: PostSettings): Promise<Scheduling> {
    const { serverId } = settings;
    const { hasBot, inviteLink } = this.#dependencies;
    if (!hasBot(serverId)) return { kind: 'bot-absent', inviteLink: inviteLink() };

    await this.#withdrawDeletedPost(settings);
    const { before, change, news } = await this.#change(serverId, (state, time) =>
      onScheduled(settings, state, time),
    );
    const post = change.sending ?? before.latest;
    if (!post) throw new Error('A new schedule has neither made a post nor found one');
    const stored = { postedIn: post.channelId, nextAt: endOfDay(post.day, settings) };
    if (!news) return { kind: post.messageId ? 'posted-earlier' : 'unsure', ...stored };

    // A channel that refuses the first post was a mistake, so the old schedule comes back.
    const result = await this.#send(post, news, { schedule: before.schedule ?? null });
    const problem = problemOf(result);
    if (problem) return { kind: problem };
    if (result.kind === 'sent') return { kind: 'posted', ...stored };
    return { kind: result.kind === 'unsure' ? 'unsure' : 'failed', ...stored };
  }

  async unschedule(serverId: string): Promise<Schedule | undefined> {
    const { before } = await this.#change(serverId, () => ({ schedule: null }));
    return before.schedule;
  }

  /** If today's post or its channel was deleted, the day counts as having had no post. */
  async #withdrawDeletedPost({ serverId, zone }: PostSettings): Promise<void> {
    const { store, sender, now } = this.#dependencies;
    const post = await store.latest(serverId);
    const location = post && locationOf(post);
    if (!location || post.day < localDate(now(), zone)) return;
    if (await sender.isDeleted(location, roleMention(post))) {
      await this.#change(serverId, () => ({ withdrawn: post }));
    }
  }

  async #postIfDue(serverId: string): Promise<void> {
    const { change, news } = await this.#change(serverId, onDue);
    if (change.sending && news) await this.#send(change.sending, news);
  }

  /** Sends a post, and stores what came of it. */
  async #send(post: Post, news: PostNews, ifRefused: PostChange = {}): Promise<SendResult> {
    const { sender, cards, log, translatorFor, now } = this.#dependencies;
    const { serverId } = post;
    const nonce = `${BigInt(serverId).toString(36)}-${post.madeAt.toString(36)}`;
    const message = postView(translatorFor(post.locale), post, news, now());
    const result = await sender.post(post.channelId, message, nonce);

    const problem = problemOf(result);
    const { change } = await this.#change(serverId, (state, time) => ({
      ...onAnswered(post, result, state, time),
      ...(problem && ifRefused),
      // A repeat may return the message as it was first sent.
      shown: post.tries === 1 ? digestOf(message) : null,
    }));
    if (change.confirmed) cards.wake();
    if (change.schedule?.dueAt === null) {
      log.info({ serverId, problem }, 'A server’s daily post has stopped');
    }
    return result;
  }

  async #change(
    serverId: string,
    decide: (state: PostState, now: number) => PostChange,
  ): Promise<Changed> {
    const { store, now } = this.#dependencies;
    const changed = await store.change(serverId, (state) => decide(state, now()));
    this.#scheduler.lookAt(changed.change.schedule?.dueAt ?? Infinity);
    return changed;
  }
}
