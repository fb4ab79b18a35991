import type { APIAttachment } from 'discord-api-types/v10';
import { html, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';

const MAX_WIDTH = 400;
const MAX_HEIGHT = 300;

type Picture = Pick<APIAttachment, 'url' | 'width' | 'height' | 'description'>;

/** The page's server has the stand-in's files under the same paths. Nothing else is fetched. */
export function ownAddress(url: string): string | undefined {
  return /^http:\/\/127\.0\.0\.1:\d+(\/attachments\/.+)/.exec(url)?.[1];
}

/** Sized beforehand, so that nothing moves when it loads. A browser shows the old one till then. */
export function picture({ url, width, height, description = 'Image' }: Picture): TemplateResult {
  const scale = Math.min(1, MAX_WIDTH / (width ?? 1), MAX_HEIGHT / (height ?? 1));
  const scaled = (length?: number | null): number | undefined =>
    length ? Math.round(length * scale) : undefined;
  return html`<img class="picture" src=${ifDefined(ownAddress(url))} alt=${description}
    width=${ifDefined(scaled(width))} height=${ifDefined(scaled(height))} />`;
}

function sizeText(bytes: number): string {
  if (bytes < 1024) return `${bytes} bytes`;
  const [divisor, unit] = bytes < 1024 ** 2 ? [1024, 'KB'] : [1024 ** 2, 'MB'];
  return `${Number((bytes / divisor).toFixed(2))} ${unit}`;
}

export function attachment(file: APIAttachment): TemplateResult {
  if (file.width) return html`<div slot="attachments" class="attached">${picture(file)}</div>`;
  return html`
    <a slot="attachments" class="file" href=${ifDefined(ownAddress(file.url))} download>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M5 20h14v-2H5zM19 9h-4V3H9v6H5l7 7z" /></svg>
      <span>${file.filename} <small lang="en">${sizeText(file.size)}</small></span>
    </a>`;
}
