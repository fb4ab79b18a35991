// https://discord.com/developers/docs/resources/message#embed-object-embed-limits
// https://discord.com/developers/docs/components/reference
import { ButtonStyle, ComponentType, MessageFlags } from 'discord-api-types/v10';
import { z } from 'zod';
import { choice, describeIssues, faultsOf, repeated, visibleText } from './schema.js';

export const EMPTY_MESSAGE = 'the message is empty';
export const ATTACHMENT_SCHEME = 'attachment://';

const MAX_EMBED_TEXT = 6000;
const MAX_FILES = 10;
const SETTABLE_FLAGS =
  MessageFlags.Ephemeral | MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications;
const EMOJI_PATTERN = '^(?:\\p{RGI_Emoji}|\\p{Extended_Pictographic})$';
const UNICODE_EMOJI = new RegExp(EMOJI_PATTERN, 'v');

const customId = z.string().min(1).max(100);
const link = z
  .string()
  .max(2048)
  .regex(/^https?:\/\/\S+$/);
const pictureUrl = z
  .string()
  .max(2048)
  .regex(/^(https?|attachment):\/\/\S+$/);
const picture = z.object({ url: pictureUrl }).nullish();

const emoji = z
  .object({ id: z.string().nullish(), name: z.string().nullish() })
  .refine(({ id, name }) => id || UNICODE_EMOJI.test(name ?? ''), 'Invalid emoji')
  .nullish();

const embed = z.object({
  title: z.string().max(256).nullish(),
  description: z.string().max(4096).nullish(),
  url: link.nullish(),
  color: z.int().min(0).max(0xffffff).nullish(),
  timestamp: z.iso.datetime({ offset: true }).nullish(),
  author: z.object({ name: z.string().max(256), icon_url: pictureUrl.nullish() }).nullish(),
  footer: z.object({ text: z.string().max(2048), icon_url: pictureUrl.nullish() }).nullish(),
  image: picture,
  thumbnail: picture,
  fields: z
    .array(z.object({ name: visibleText(256), value: visibleText(1024) }))
    .max(25)
    .nullish(),
});

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
    label: z.string().max(80).nullish(),
    emoji,
    custom_id: customId.optional(),
    url: link.max(512).optional(),
    disabled: z.boolean().nullish(),
  })
  .refine((it) => it.label?.trim() || it.emoji, 'a button needs a label or an emoji')
  .refine(
    (it) => (it.style === ButtonStyle.Link ? it.url && !it.custom_id : it.custom_id && !it.url),
    'a link button needs a url, any other a custom_id, and none may have both',
  );

const select = z
  .object({
    type: z.literal(ComponentType.StringSelect),
    custom_id: customId,
    placeholder: z.string().max(150).nullish(),
    max_values: z.int().min(1).max(25).nullish(),
    options: z
      .array(
        z.object({
          label: visibleText(100),
          value: customId,
          description: z.string().max(100).nullish(),
          default: z.boolean().nullish(),
          emoji,
        }),
      )
      .min(1)
      .max(25),
  })
  .refine((it) => repeated(it.options.map(({ value }) => value)).length === 0, 'duplicate values')
  .refine(
    (it) => it.options.filter((option) => option.default).length <= (it.max_values ?? 1),
    'too many default options',
  );

const row = z
  .object({
    type: z.literal(ComponentType.ActionRow),
    components: z
      .array(z.discriminatedUnion('type', [button, select]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) =>
      components.length <= 1 || components.every(({ type }) => type === ComponentType.Button),
    'a select needs a row to itself',
  );

const mentionIds = z.array(z.string().regex(/^\d+$/)).max(100).nullish();

const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: mentionIds,
    roles: mentionIds,
  })
  .refine(
    (it) => !it.parse?.some((kind) => kind !== 'everyone' && it[kind]?.length),
    'a kind is either parsed or listed',
  );

const nonce = z.object({ nonce: z.union([z.string().max(25), z.int()]).nullish() });

const suggestions = z.object({ choices: z.array(choice).max(25) });

const message = z.object({
  allowed_mentions: allowedMentions.nullish(),
  content: z.string().max(2000).nullish(),
  embeds: z.array(embed).max(10).nullish(),
  components: z.array(row).max(5).nullish(),
  attachments: z.array(z.object({ description: z.string().max(1024).nullish() })).nullish(),
  flags: z
    .int()
    .refine((flags) => (flags & ~SETTABLE_FLAGS) === 0, 'a flag that the stand-in does not take')
    .nullish(),
});

const textInput = z
  .object({
    type: z.literal(ComponentType.TextInput),
    custom_id: customId,
    style: z.int().min(1).max(2),
    label: z.null('inside a Label, the input has no label of its own').optional(),
    min_length: z.int().min(0).max(4000).nullish(),
    max_length: z.int().min(1).max(4000).nullish(),
    placeholder: z.string().max(100).nullish(),
    value: z.string().max(4000).nullish(),
    disabled: z.literal(false).nullish(),
  })
  .refine((it) => (it.min_length ?? 0) <= (it.max_length ?? 4000), 'min_length is over max_length')
  .refine((it) => (it.value ?? '').length <= (it.max_length ?? 4000), 'value is over max_length');

const label = z.object({
  type: z.literal(ComponentType.Label),
  label: visibleText(45),
  description: z.string().max(100).nullish(),
  component: textInput,
});

const textDisplay = z.object({
  type: z.literal(ComponentType.TextDisplay),
  content: visibleText(4000),
});

const modal = z.object({
  custom_id: customId,
  title: visibleText(45),
  components: z
    .array(z.discriminatedUnion('type', [label, textDisplay]))
    .min(1)
    .max(5),
});

type Embed = z.infer<typeof embed>;

function textLength({ title, description, author, footer, fields }: Embed): number {
  const fieldTexts = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return [title, description, author?.name, footer?.text, ...fieldTexts].join('').length;
}

function pictureFaults(it: Embed, fileNames: readonly string[]): string[] {
  const urls = [it.image?.url, it.thumbnail?.url, it.author?.icon_url, it.footer?.icon_url];
  return urls.flatMap((url) => {
    if (!url?.startsWith(ATTACHMENT_SCHEME)) return [];
    if (!fileNames.includes(url.slice(ATTACHMENT_SCHEME.length))) {
      return [`${url} names no file of this message`];
    }
    return /\.(png|jpe?g|webp|gif)$/i.test(url) ? [] : [`${url} is not a picture`];
  });
}

function embedFaults(embeds: readonly Embed[], fileNames: readonly string[]): string[] {
  const faults: string[] = [];
  let total = 0;
  for (const [index, it] of embeds.entries()) {
    const length = textLength(it);
    total += length;
    if (length === 0 && !it.image && !it.thumbnail) faults.push(`embeds.${index} is empty`);
    faults.push(...pictureFaults(it, fileNames));
  }
  if (total > MAX_EMBED_TEXT) {
    faults.push(`the embeds hold ${total} characters, over ${MAX_EMBED_TEXT}`);
  }
  return faults;
}

function duplicateIdFaults(ids: readonly (string | undefined)[]): string[] {
  return repeated(ids.filter((id) => id !== undefined)).map((id) => `duplicate custom_id ${id}`);
}

/** Why Discord would refuse this whole message, sent with these files. Empty if it would not. */
export function messageFaults(body: unknown, fileNames: readonly string[] = []): string[] {
  const parsed = message.safeParse(body);
  if (!parsed.success) return describeIssues(parsed.error);

  const embeds = parsed.data.embeds ?? [];
  const controls = (parsed.data.components ?? []).flatMap(({ components }) => components);
  if (!parsed.data.content?.trim() && embeds.length + controls.length + fileNames.length === 0) {
    return [EMPTY_MESSAGE];
  }
  return [
    ...embedFaults(embeds, fileNames),
    ...duplicateIdFaults(controls.map((control) => control.custom_id)),
    ...(fileNames.length > MAX_FILES ? [`more than ${MAX_FILES} files`] : []),
  ];
}

export function nonceFaults(body: unknown): string[] {
  return faultsOf(nonce, body);
}

export function suggestionFaults(body: unknown): string[] {
  return faultsOf(suggestions, body);
}

export function modalFaults(body: unknown): string[] {
  const parsed = modal.safeParse(body);
  if (!parsed.success) return describeIssues(parsed.error);
  return duplicateIdFaults(
    parsed.data.components.map((it) => ('component' in it ? it.component.custom_id : undefined)),
  );
}
