import { html, nothing, type TemplateResult } from 'lit';
import type { Advice, Suggestion } from './suggestions.js';

export const LIST_ID = 'suggestions';

export function suggestionId(index: number): string {
  return `suggestion-${index}`;
}

export function advicePanel(
  { hint, suggestions }: Advice,
  locale: string | undefined,
  highlighted: number | undefined,
  take: (suggestion: Suggestion) => void,
): TemplateResult {
  const rows = suggestions.map(
    (it, index) => html`
      <li id=${suggestionId(index)} role="option" aria-selected=${index === highlighted}
        @click=${() => take(it)}>
        <b>${it.label}</b> ${it.tag ? html`<i lang="en">${it.tag}</i>` : nothing} <span>${it.detail}</span>
      </li>`,
  );
  // The text box keeps the focus when a suggestion is clicked.
  const keepFocus = (event: Event): void => event.preventDefault();
  return html`
    <div class="advice" lang=${locale ?? nothing} ?hidden=${!hint && rows.length === 0} @mousedown=${keepFocus}>
      <ul id=${LIST_ID} role="listbox" aria-label="Suggestions"
        ?hidden=${rows.length === 0}>${rows}</ul>
      ${hint ? html`<p><b>${hint.name}</b> <span>${hint.description}</span></p>` : nothing}
    </div>`;
}
