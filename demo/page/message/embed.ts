import type { APIEmbed, APIEmbedField } from 'discord-api-types/v10';
import { html, nothing, type TemplateResult } from 'lit';
import type { Names } from '../../chat/api.js';
import { ownAddress, picture } from './files.js';
import { link, markdown, titleMarkdown } from './markdown.js';
import { formatTime } from './time.js';

const MAX_FIELDS_IN_ROW = 3;

/** Neighbouring inline fields share a row. */
function rowsOf(fields: readonly APIEmbedField[]): APIEmbedField[][] {
  const rows: APIEmbedField[][] = [];
  for (const field of fields) {
    const row = rows.at(-1);
    if (field.inline && row?.[0]?.inline && row.length < MAX_FIELDS_IN_ROW) row.push(field);
    else rows.push([field]);
  }
  return rows;
}

function fieldGrid(fields: readonly APIEmbedField[], names: Names): TemplateResult {
  const cells = rowsOf(fields).flatMap((row) =>
    row.map(
      ({ name, value }) => html`
        <discord-embed-field class="one-of-${row.length}">
          <div class="field-name">${titleMarkdown(name, names)}</div>
          ${markdown(value, names)}
        </discord-embed-field>`,
    ),
  );
  return html`<discord-embed-fields slot="fields">${cells}</discord-embed-fields>`;
}

/** The component's own title is plain text, while Discord's takes markdown. */
function heading(title: string, url: string | undefined, names: Names): TemplateResult {
  const text = titleMarkdown(title, names);
  return html`<h2 slot="description" class="embed-title">${url ? link(url, text) : text}</h2>`;
}

function body(description: string, names: Names): TemplateResult {
  return html`
    <discord-embed-description slot="description">
      ${markdown(description, names)}
    </discord-embed-description>`;
}

function footer({ footer, timestamp }: APIEmbed, { locale }: Names): unknown {
  const parts = [footer?.text, timestamp && formatTime(new Date(timestamp), 'f', locale)].filter(
    Boolean,
  );
  if (parts.length === 0) return nothing;
  return html`
    <discord-embed-footer slot="footer">
      <span class="text">${parts.join(' • ')}</span>
    </discord-embed-footer>`;
}

export function embed(it: APIEmbed, names: Names): TemplateResult {
  const colour = it.color ? `#${it.color.toString(16).padStart(6, '0')}` : undefined;
  return html`
    <discord-embed
      slot="embeds"
      ?pictured=${Boolean(it.image)}
      .color=${colour}
      .authorName=${it.author?.name}
      .thumbnail=${it.thumbnail && ownAddress(it.thumbnail.url)}
    >
      ${it.title ? heading(it.title, it.url, names) : nothing}
      ${it.description ? body(it.description, names) : nothing}
      ${it.fields?.length ? fieldGrid(it.fields, names) : nothing}
      ${it.image ? html`<div slot="fields" class="embed-picture">${picture(it.image)}</div>` : nothing}
      ${footer(it, names)}
    </discord-embed>`;
}
