// https://discord.com/developers/docs/resources/message#create-message
import {
  type APIMessage,
  type APIUser,
  ChannelType,
  PermissionFlagsBits as Permission,
} from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import { nonceFaults } from '../limits.js';
import { Refusal, refuseFaults } from '../refusal.js';
import type { NextId } from '../snowflake.js';
import { type Channel, type Guilds, isThread } from './guilds.js';
import { blankMessage, type Draft, isPrivate, type Messages } from './messages.js';
import { grants } from './permissions.js';

/** Discord says only "a few minutes". */
const NONCE_LIFE_MS = 3 * 60_000;
const WITHOUT_MESSAGES = [
  ChannelType.GuildCategory,
  ChannelType.GuildForum,
  ChannelType.GuildMedia,
];

interface PostsContext {
  bot: APIUser;
  guilds: Guilds;
  messages: Messages;
  nextId: NextId;
  now(): number;
  hasBot(guildId: string): boolean;
}

function permissionsFor(channel: Channel, { body, uploads }: Draft): bigint {
  return (
    (isThread(channel) ? Permission.SendMessagesInThreads : Permission.SendMessages) |
    (body.embeds?.length ? Permission.EmbedLinks : 0n) |
    (uploads.size > 0 ? Permission.AttachFiles : 0n)
  );
}

/** Messages that the bot sends with its own token, outside any interaction. */
export class Posts {
  private readonly byNonce = new LRUCache<string, { message: APIMessage; at: number }>({
    max: 20_000,
  });

  constructor(private readonly context: PostsContext) {}

  create(channelId: string, draft: Draft): APIMessage {
    const { bot, messages, nextId, now } = this.context;
    const channel = this.open(channelId);
    if (!grants(channel.appPermissions, permissionsFor(channel, draft))) {
      throw new Refusal('forbiddenInChannel');
    }
    refuseFaults(nonceFaults(draft.body));
    if (isPrivate(draft.body)) throw new Refusal('invalidBody', ['a post cannot be private']);

    const { nonce, enforce_nonce } = draft.body;
    const first = enforce_nonce && nonce != null && this.byNonce.get(String(nonce));
    if (first && now() - first.at < NONCE_LIFE_MS) return first.message;
    const message = messages.create(blankMessage(nextId(), channel, bot), draft, channel);
    if (nonce != null) this.byNonce.set(String(nonce), { message, at: now() });
    return message;
  }

  edit(channelId: string, messageId: string, draft: Draft): APIMessage {
    const { messages } = this.context;
    const channel = this.open(channelId);
    const message = messages.get(messageId);
    if (message?.channel_id !== channel.id || isPrivate(message)) {
      throw new Refusal('unknownMessage');
    }
    if (draft.uploads.size > 0 && !grants(channel.appPermissions, Permission.AttachFiles)) {
      throw new Refusal('forbiddenInChannel');
    }
    return messages.write(message, draft);
  }

  private open(channelId: string): Channel {
    const channel = this.context.guilds.channel(channelId);
    if (!channel?.guildId) throw new Refusal('unknownChannel');
    const isVisible = grants(channel.appPermissions, Permission.ViewChannel);
    if (!isVisible || !this.context.hasBot(channel.guildId)) throw new Refusal('missingAccess');
    if (WITHOUT_MESSAGES.includes(channel.type)) throw new Refusal('notTextChannel');
    if (channel.locked) throw new Refusal('lockedThread');
    if (channel.archived) throw new Refusal('archivedThread');
    return channel;
  }
}
