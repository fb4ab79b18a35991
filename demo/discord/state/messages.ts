import {
  type APIEmbed,
  type APIEmbedImage,
  type APIMessage,
  type APIMessageTopLevelComponent,
  type APIUser,
  ComponentType,
  EmbedType,
  MessageFlags,
  MessageType,
  type RESTPatchAPIWebhookWithTokenMessageJSONBody,
  type RESTPostAPIChannelMessageJSONBody,
} from 'discord-api-types/v10';
import type { FileHost, StoredFile, Upload } from '../files.js';
import { ATTACHMENT_SCHEME, EMPTY_MESSAGE, messageFaults } from '../limits.js';
import { Refusal, refuseFaults } from '../refusal.js';
import { timestampOf } from '../snowflake.js';
import type { Channel, Guilds } from './guilds.js';
import { type Ping, pingsOf } from './mentions.js';

export type MessageBody = RESTPatchAPIWebhookWithTokenMessageJSONBody &
  Pick<RESTPostAPIChannelMessageJSONBody, 'nonce' | 'enforce_nonce'>;

/** What one request says about a message. Uploads are keyed by the `n` of their `files[n]`. */
export interface Draft {
  body: MessageBody;
  uploads: ReadonlyMap<string, Upload>;
}

export interface Edit {
  /** As the edit left it. */
  message: APIMessage;
  /** By the stand-in's clock. */
  at: number;
  /** By `performance.now()`. */
  realMs: number;
}

interface MessagesContext {
  host: FileHost;
  guilds: Guilds;
  keepHistory: boolean;
  now(): number;
  changed(): void;
}

export function blankMessage(id: string, channel: Channel, author: APIUser): APIMessage {
  return {
    id,
    type: MessageType.Default,
    channel_id: channel.id,
    author,
    timestamp: timestampOf(id),
    edited_timestamp: null,
    flags: 0 as MessageFlags,
    content: '',
    embeds: [],
    components: [],
    attachments: [],
    mentions: [],
    mention_roles: [],
    mention_everyone: false,
    pinned: false,
    tts: false,
  };
}

export function isPrivate({ flags }: { flags?: number | null | undefined }): boolean {
  return ((flags ?? 0) & MessageFlags.Ephemeral) !== 0;
}

export function isThinking({ flags = 0 as MessageFlags }: APIMessage): boolean {
  return (flags & MessageFlags.Loading) !== 0;
}

export function isVisibleTo(message: APIMessage, userId: string): boolean {
  return !isPrivate(message) || message.interaction_metadata?.user.id === userId;
}

function linkPicture(picture: APIEmbedImage, files: readonly StoredFile[]): APIEmbedImage {
  const file = files.findLast(({ name }) => picture.url === ATTACHMENT_SCHEME + name);
  if (!file) return picture;
  const { url, proxy_url, width, height, description } = file.attachment;
  const size = width && height ? { width, height } : {};
  return { url, proxy_url, ...size, ...(description && { description }) };
}

function linkEmbed(embed: APIEmbed, files: readonly StoredFile[]): APIEmbed {
  return {
    ...embed,
    type: EmbedType.Rich,
    ...(embed.fields && { fields: embed.fields.map((field) => ({ inline: false, ...field })) }),
    ...(embed.image && { image: linkPicture(embed.image, files) }),
    ...(embed.thumbnail && { thumbnail: linkPicture(embed.thumbnail, files) }),
  };
}

/** Discord numbers every component, and says how many choices a menu takes. */
function withDefaults(rows: readonly APIMessageTopLevelComponent[]): APIMessageTopLevelComponent[] {
  let id = 0;
  return rows.map((row) => {
    if (row.type !== ComponentType.ActionRow) return row;
    const rowId = ++id;
    const components = row.components.map((control) => ({
      id: ++id,
      ...(control.type !== ComponentType.Button && { min_values: 1, max_values: 1 }),
      ...control,
    }));
    return { id: rowId, ...row, components };
  });
}

/** The bot's messages. A change makes a new snapshot and leaves earlier ones as they were. */
export class Messages {
  readonly pings: Ping[] = [];
  private readonly editsById = new Map<string, Edit[]>();
  private readonly latest = new Map<string, APIMessage>();
  private readonly deleted = new Set<string>();
  private readonly filesBySnapshot = new WeakMap<APIMessage, StoredFile[]>();

  constructor(private readonly context: MessagesContext) {}

  all(): APIMessage[] {
    return [...this.latest.values()];
  }

  get(id: string): APIMessage | undefined {
    return this.latest.get(id);
  }

  edits(id: string): Edit[] {
    return this.editsById.get(id) ?? [];
  }

  /** The latest version of a message. When no history is kept, that is the snapshot itself. */
  current(snapshot: APIMessage): APIMessage {
    if (this.deleted.has(snapshot.id)) throw new Refusal('unknownMessage');
    return this.latest.get(snapshot.id) ?? snapshot;
  }

  files(message: APIMessage): StoredFile[] {
    return this.filesBySnapshot.get(message) ?? [];
  }

  delete(id: string): void {
    this.deleted.add(id);
    this.latest.delete(id);
    this.context.changed();
  }

  post(message: APIMessage): APIMessage {
    const { keepHistory, now, changed } = this.context;
    const { id } = message;
    if (this.latest.has(id)) {
      this.editsById.set(id, [
        ...this.edits(id),
        { message, at: now(), realMs: performance.now() },
      ]);
    }
    if (keepHistory) this.latest.set(id, message);
    changed();
    return message;
  }

  /** Writes a new message, and records the pings that its mentions are allowed to make. */
  create(blank: APIMessage, draft: Draft, channel: Channel): APIMessage {
    const message = this.write(blank, draft);
    const pings = pingsOf(message, draft.body.allowed_mentions, channel, this.context.guilds);
    message.mention_roles = pings.filter(({ kind }) => kind === 'role').map(({ id }) => id);
    message.mention_everyone = pings.some(({ kind }) => kind === 'everyone');
    if (this.context.keepHistory) this.pings.push(...pings);
    return message;
  }

  /** Posts `base` with the draft laid over it: what the draft omits stays. */
  write(base: APIMessage, draft: Draft): APIMessage {
    const {
      content = base.content,
      embeds = base.embeds,
      components = base.components,
    } = draft.body;
    const files = this.filesAfter(base, draft);
    const faults = messageFaults(
      { ...draft.body, content, embeds, components },
      files.map(({ name }) => name),
    );
    if (faults.includes(EMPTY_MESSAGE)) throw new Refusal('emptyMessage');
    refuseFaults(faults);

    const linked = (embeds ?? []).map((embed) => linkEmbed(embed, files));
    const embedded = linked.flatMap(({ image, thumbnail }) => [image?.url, thumbnail?.url]);
    const message: APIMessage = {
      ...base,
      content: content?.trim() ?? '',
      embeds: linked,
      components: withDefaults(components ?? []),
      // Discord does not list a file that an embed shows.
      attachments: files.map((it) => it.attachment).filter(({ url }) => !embedded.includes(url)),
      flags: (base.flags ?? 0) & ~MessageFlags.Loading,
    };
    this.filesBySnapshot.set(message, files);
    if (this.context.keepHistory) for (const file of files) this.context.host.serve(file);
    return this.post(message);
  }

  private filesAfter(base: APIMessage, { body, uploads }: Draft): StoredFile[] {
    const earlier = this.files(base);
    if (body.attachments && !Array.isArray(body.attachments)) {
      throw new Refusal('invalidBody', ['attachments: not a list']);
    }
    const listed = new Map(body.attachments?.map((entry) => [String(entry.id), entry]));
    refuseFaults(
      [...listed.keys()]
        .filter((id) => !uploads.has(id) && !earlier.some(({ attachment }) => attachment.id === id))
        .map((id) => `attachments: ${id} is neither an upload nor a file of this message`),
    );
    const kept = earlier.filter(({ attachment }) => !body.attachments || listed.has(attachment.id));
    const added = [...uploads].map(([id, { name, bytes }]) => {
      const entry = listed.get(id);
      return this.context.host.describe({
        name: entry?.filename ?? name,
        description: entry?.description,
        bytes,
      });
    });
    return [...kept, ...added];
  }
}
