import {
  type APILabelComponent,
  type APITextInputComponent,
  ComponentType,
  TextInputStyle,
} from 'discord-api-types/v10';
import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import type { ChannelView, Names, OpenModal } from '../chat/api.js';
import type { Chat } from './chat.js';
import { markdown } from './message/markdown.js';

const MAX_TEXT_LENGTH = 4000;

function textInput(input: APITextInputComponent, id: string): TemplateResult {
  const { custom_id, required = true, min_length, max_length = MAX_TEXT_LENGTH } = input;
  const { placeholder, value = '' } = input;
  return input.style === TextInputStyle.Paragraph
    ? html`<textarea id=${id} name=${custom_id} aria-describedby="${id}-about" rows="8"
        ?required=${required} minlength=${ifDefined(min_length)} maxlength=${max_length}
        placeholder=${ifDefined(placeholder)} spellcheck="false" .value=${value}></textarea>`
    : html`<input id=${id} name=${custom_id} aria-describedby="${id}-about" autocomplete="off"
        ?required=${required} minlength=${ifDefined(min_length)} maxlength=${max_length}
        placeholder=${ifDefined(placeholder)} .value=${value} />`;
}

function field({ label, description, component }: APILabelComponent, id: string): TemplateResult {
  return html`
    <div class="field">
      <label for=${id}>${label}</label>
      <p id="${id}-about">${description}</p>
      ${component.type === ComponentType.TextInput ? textInput(component, id) : nothing}
    </div>`;
}

function show(dialog: Element | undefined): void {
  // A ref is called before its element is in the page.
  if (dialog instanceof HTMLDialogElement) queueMicrotask(() => dialog.showModal());
}

async function submit(form: HTMLFormElement, modalId: string, chat: Chat): Promise<void> {
  if (form.ariaBusy === 'true') return;
  form.ariaBusy = 'true';
  const texts = [...new FormData(form)].map(([name, text]) => [name, String(text)]);
  const isTaken = await chat.submit(modalId, Object.fromEntries(texts));
  form.ariaBusy = 'false';
  if (isTaken) form.closest('dialog')?.close();
}

function dialog({ id, modal }: OpenModal, names: Names, chat: Chat): TemplateResult {
  const parts = modal.components.map((part, index) => {
    if (part.type === ComponentType.Label) return field(part, `field-${index}`);
    return 'content' in part ? html`<div>${markdown(part.content, names)}</div>` : nothing;
  });
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    void submit(event.target as HTMLFormElement, id, chat);
  };
  const cancel = ({ target }: Event): void => (target as Element).closest('dialog')?.close();
  return html`
    <dialog lang=${names.locale} aria-labelledby="modal-title" ${ref(show)} @close=${() => chat.forgetModal(id)}>
      <form @submit=${onSubmit}>
        <h2 id="modal-title">${modal.title}</h2>
        ${parts}
        <p class="problem" role="alert" lang="en">${chat.failures.get(id) ?? nothing}</p>
        <div class="actions" lang="en">
          <button type="button" class="button secondary" @click=${cancel}>Cancel</button>
          <button class="button primary">Submit</button>
        </div>
      </form>
    </dialog>`;
}

export function modal(view: ChannelView, chat: Chat): unknown {
  return chat.modal ? keyed(chat.modal.id, dialog(chat.modal, view, chat)) : nothing;
}
