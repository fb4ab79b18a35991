// The pieces that messages are made of, as plain API JSON.
import {
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APISelectMenuOption,
  type APIStringSelectComponent,
  type APITextInputComponent,
  ButtonStyle,
  ComponentType,
} from 'discord-api-types/v10';
import type { Attachment } from '../protocol/attachment.js';
import type { Message, Modal, Row } from '../protocol/reply.js';

export const COLOURS = {
  plain: 0x5865f2,
  good: 0x2fb380,
  careful: 0xe69f00,
  bad: 0xd9534f,
  over: 0x80848e,
} as const;

/** Phones wrap a code block at about this width. */
export const PHONE_COLUMNS = 28;

/** In a code block, a Chinese, Japanese or Korean character takes two columns. */
export function columnsOf(text: string): number {
  return text.length + (text.match(/[\u2e80-\ud7ff\uff00-\uff60]/g)?.length ?? 0);
}

export type Button = APIButtonComponentWithCustomId;

export function button(label: string, id: string, enabled = true): Button {
  const style = ButtonStyle.Secondary;
  return { type: ComponentType.Button, style, label, custom_id: id, disabled: !enabled };
}

export function primary(plain: Button): Button {
  return { ...plain, style: ButtonStyle.Primary };
}

export function danger(plain: Button): Button {
  return { ...plain, style: ButtonStyle.Danger };
}

export function menu(
  id: string,
  options: readonly APISelectMenuOption[],
  chosen: string | undefined,
  placeholder?: string,
): APIStringSelectComponent {
  return {
    type: ComponentType.StringSelect,
    custom_id: id,
    placeholder,
    options: options.map((option) => ({ ...option, default: option.value === chosen })),
  };
}

/** A row for each list. Controls that are `false` are left out, and so are empty rows. */
export function rows(...lists: (APIComponentInMessageActionRow | false)[][]): Row[] {
  return lists
    .map((list) => list.filter((control) => control !== false))
    .filter((components) => components.length > 0)
    .map((components) => ({ type: ComponentType.ActionRow, components }));
}

/** Lines that are `false` are left out. */
export function lines(...all: (string | false)[]): string {
  return all.filter((line) => line !== false).join('\n');
}

/** Only for the bot's own text. */
export function codeBlock(text: readonly string[]): string {
  return `\`\`\`\n${text.join('\n')}\n\`\`\``;
}

export function notice(content: string, ...buttons: (Button | false)[]): Message {
  return { content, rows: rows(buttons) };
}

/** Attaches a picture, and shows it in the embed. */
export function withImage(message: Message, attachment: Attachment): Message {
  const image = { url: `attachment://${attachment.name}`, description: attachment.description };
  return { ...message, embed: { ...message.embed, image }, attachment };
}

export function oneFieldModal(
  id: string,
  wording: { title: string; label: string; description: string },
  input: Pick<APITextInputComponent, 'style' | 'max_length' | 'placeholder'>,
): Modal {
  const { title, label, description } = wording;
  const component = { type: ComponentType.TextInput, custom_id: 'text', ...input } as const;
  return {
    custom_id: id,
    title,
    components: [{ type: ComponentType.Label, label, description, component }],
  };
}
