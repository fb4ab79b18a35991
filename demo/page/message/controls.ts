import {
  type APIButtonComponentWithCustomId,
  type APIButtonComponentWithURL,
  type APIComponentInMessageActionRow,
  type APIMessage,
  type APIMessageComponentEmoji,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
} from 'discord-api-types/v10';
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Press } from '../../chat/api.js';
import type { Chat } from '../chat.js';
import { selectMenu } from './menu.js';

interface Context {
  /** While a press waits for its answer, the message takes no other. */
  pending: Press | undefined;
  press(customId: string, values?: string[]): void;
}

type Labelled = { label?: string; emoji?: APIMessageComponentEmoji };

/** Beside a label the emoji is decoration, and no part of the button's name. */
function face({ label, emoji }: Labelled): TemplateResult {
  const icon = emoji ? html`<span aria-hidden=${Boolean(label)}>${emoji.name}</span>` : nothing;
  return html`${icon}${label ? html`<span>${label}</span>` : nothing}`;
}

function button(it: APIButtonComponentWithCustomId, { pending, press }: Context): TemplateResult {
  const isOff = it.disabled ?? false;
  const isLocked = isOff || pending !== undefined;
  // `disabled` would throw the focus out of the message, so it waits until the focus has left.
  const disable = (element: unknown): void => {
    if (element instanceof HTMLButtonElement) {
      element.disabled = isOff && element !== document.activeElement;
    }
  };
  return html`<button
    type="button"
    class="button ${ButtonStyle[it.style].toLowerCase()} ${isOff ? 'off' : ''}"
    aria-disabled=${isLocked}
    ?data-pressed=${pending?.customId === it.custom_id}
    ${ref(disable)}
    @blur=${({ target }: Event) => disable(target)}
    @click=${() => isLocked || press(it.custom_id)}
  >${face(it)}</button>`;
}

function linkButton(it: APIButtonComponentWithURL): TemplateResult {
  return html`<a class="button secondary ${it.disabled ? 'off' : ''}" target="_blank"
    rel="noopener noreferrer" href=${it.disabled ? nothing : it.url}
    >${face(it)}<span aria-hidden="true">↗</span></a>`;
}

function menu(it: APIStringSelectComponent, { pending, press }: Context): TemplateResult {
  const { custom_id, placeholder = 'Make a selection' } = it;
  const chosen =
    pending?.customId === custom_id
      ? pending.values?.[0]
      : it.options.find((option) => option.default)?.value;
  return selectMenu({
    placeholder,
    options: it.options,
    chosen,
    isLocked: Boolean(it.disabled || pending),
    choose: (value) => press(custom_id, [value]),
  });
}

function control(it: APIComponentInMessageActionRow, context: Context): unknown {
  if (it.type === ComponentType.StringSelect) return menu(it, context);
  if (it.type !== ComponentType.Button || it.style === ButtonStyle.Premium) return nothing;
  return it.style === ButtonStyle.Link ? linkButton(it) : button(it, context);
}

export function controls({ id, components = [] }: APIMessage, chat: Chat): unknown {
  if (components.length === 0) return nothing;
  const context: Context = {
    pending: chat.pending.get(id),
    press: (customId, values) => void chat.press({ messageId: id, customId, values }),
  };
  const rows = components
    .filter((row) => row.type === ComponentType.ActionRow)
    .map((row) => row.components.map((it) => control(it, context)))
    .map((row) => html`<discord-action-row>${row}</discord-action-row>`);
  return html`
    <discord-attachments slot="components" aria-busy=${context.pending !== undefined}>
      ${rows}
    </discord-attachments>`;
}
