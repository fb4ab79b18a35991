// A message's select menu. A native <select> cannot show descriptions, and in most browsers an arrow
// key changes its value, which would send a choice to the bot.
// https://www.w3.org/WAI/ARIA/apg/patterns/combobox/examples/combobox-select-only/
import type { APISelectMenuOption } from 'discord-api-types/v10';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';

const LIST_MARGIN_PX = 12;

export interface Menu {
  placeholder: string;
  options: readonly APISelectMenuOption[];
  chosen: string | undefined;
  isLocked: boolean;
  choose(value: string): void;
}

interface OpenList {
  highlighted: number;
  side: 'above' | 'below';
  maxHeight: number;
}

function nameOf({ emoji, label }: APISelectMenuOption): string {
  return emoji ? `${emoji.name} ${label}` : label;
}

let menuCount = 0;

class SelectMenu extends LitElement {
  static override properties = { menu: { attribute: false }, list: { state: true } };
  declare menu: Menu;
  declare private list: OpenList | undefined;
  private readonly listId = `menu-${++menuCount}`;

  /** Without a shadow root, the page's styles and its handling of the focus apply here too. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const { list, listId } = this;
    const { placeholder, options, chosen, isLocked } = this.menu;
    const shown = options.find(({ value }) => value === chosen);
    return html`
      <div role="combobox" tabindex="0" aria-label=${placeholder} aria-disabled=${isLocked}
        aria-expanded=${list !== undefined} aria-controls=${list ? listId : nothing}
        aria-activedescendant=${list ? `${listId}-${list.highlighted}` : nothing}
        @click=${() => (list ? this.close() : this.open())}
        @keydown=${this.onKey} @blur=${this.close}>${shown ? nameOf(shown) : placeholder}</div>
      ${list ? this.renderList(list) : nothing}`;
  }

  protected override updated(): void {
    this.querySelector('.highlighted')?.scrollIntoView({ block: 'nearest' });
  }

  private renderList({ highlighted, side, maxHeight }: OpenList): TemplateResult {
    const rows = this.menu.options.map(
      (option, index) => html`
        <li id="${this.listId}-${index}" role="option" aria-selected=${option.value === this.menu.chosen}
          class=${index === highlighted ? 'highlighted' : ''} @click=${() => this.choose(index)}>
          ${nameOf(option)} ${option.description ? html`<small>${option.description}</small>` : nothing}
        </li>`,
    );
    // A click on the list must not take the focus from the menu, since that closes the list.
    const keepFocus = (event: Event): void => event.preventDefault();
    return html`<ul id=${this.listId} role="listbox" tabindex="-1" aria-label=${this.menu.placeholder}
      class=${side} style=${styleMap({ maxHeight: `${maxHeight}px` })} @mousedown=${keepFocus}>${rows}</ul>`;
  }

  /** Opens the list on the side where the channel has more room. */
  private open(): void {
    const { options, chosen, isLocked } = this.menu;
    const channel = this.closest('[role=log]')?.getBoundingClientRect();
    if (isLocked || !channel) return;
    const { top, bottom } = this.getBoundingClientRect();
    const [above, below] = [top - channel.top, channel.bottom - bottom];
    const chosenIndex = options.findIndex(({ value }) => value === chosen);
    this.list = {
      highlighted: Math.max(chosenIndex, 0),
      side: above > below ? 'above' : 'below',
      maxHeight: Math.max(above, below) - LIST_MARGIN_PX,
    };
  }

  private close(): void {
    this.list = undefined;
  }

  private choose(index: number): void {
    const option = this.menu.options[index];
    this.close();
    if (option && !this.menu.isLocked) this.menu.choose(option.value);
  }

  private onKey(event: KeyboardEvent): void {
    const { list } = this;
    const last = this.menu.options.length - 1;
    const at = list?.highlighted ?? 0;
    const targets: Record<string, number> = {
      ArrowUp: Math.max(at - 1, 0),
      ArrowDown: Math.min(at + 1, last),
      Home: 0,
      End: last,
    };
    const target = targets[event.key];
    if (event.key === 'Escape') this.close();
    if (target === undefined && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!list) this.open();
    else if (target === undefined) this.choose(at);
    else this.list = { ...list, highlighted: target };
  }
}

customElements.define('select-menu', SelectMenu);

export function selectMenu(menu: Menu): TemplateResult {
  return html`<select-menu .menu=${menu}></select-menu>`;
}
