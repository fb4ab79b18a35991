import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { ChannelView } from '../chat/api.js';
import { memberAvatar } from './avatars.js';
import type { Chat } from './chat.js';
import { UNREACHABLE } from './client.js';

function menuOf({ target }: Event): HTMLSelectElement {
  return target as HTMLSelectElement;
}

/** In the language itself, and with its region only where another locale shares the language. */
function languageName(locale: string, all: readonly string[]): string {
  const languageOf = (it: string): string => new Intl.Locale(it).language;
  const isShared = all.some((it) => it !== locale && languageOf(it) === languageOf(locale));
  const names = new Intl.DisplayNames(locale, { type: 'language', languageDisplay: 'standard' });
  const name = names.of(isShared ? locale : languageOf(locale)) ?? locale;
  return name.charAt(0).toLocaleUpperCase(locale) + name.slice(1);
}

function channelMenu({ channels, channelId }: ChannelView, chat: Chat): TemplateResult {
  const options = channels.map(
    ({ id, name }) => html`<option .selected=${live(id === channelId)}># ${name}</option>`,
  );
  const choose = (event: Event): unknown => chat.switchTo({ channel: menuOf(event).selectedIndex });
  return html`<select class="channels" aria-label="Channel" @change=${choose}>${options}</select>`;
}

function languageMenu({ locales, locale }: ChannelView, chat: Chat): TemplateResult {
  const options = locales.map(
    (it) => html`<option value=${it} lang=${it} .selected=${live(it === locale)}
      >${languageName(it, locales)}</option>`,
  );
  const choose = (event: Event): unknown => chat.speak(menuOf(event).value);
  return html`<select class="languages" aria-label="Language" title="This member’s language"
    @change=${choose}>${options}</select>`;
}

function memberSwitch({ members, viewerId }: ChannelView, chat: Chat): TemplateResult {
  const buttons = members.map(
    ({ id, name, managesServer }, member) => html`
      <button
        type="button"
        aria-pressed=${id === viewerId}
        title=${managesServer ? 'Has Manage Server' : 'An ordinary member'}
        @click=${() => chat.switchTo({ member })}
      >
        <img src=${memberAvatar(id, members)} alt="" />${name}
      </button>`,
  );
  return html`<div class="members" role="group" aria-label="Act as">${buttons}</div>`;
}

export function header(view: ChannelView, chat: Chat): TemplateResult {
  return html`
    ${channelMenu(view, chat)}
    <div class="notice"><h1>Local preview</h1> <span>Nothing here reaches Discord.</span></div>
    ${languageMenu(view, chat)}
    ${memberSwitch(view, chat)}
    ${chat.isConnected ? nothing : html`<p class="offline" role="alert">${UNREACHABLE}</p>`}`;
}
