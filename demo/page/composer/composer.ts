import { html, nothing, render } from 'lit';
import { live } from 'lit/directives/live.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { MAX_UPLOAD_BYTES, UPLOAD_TOO_LARGE } from '../../chat/api.js';
import { type Runnable, runnables, splitLine } from '../../discord/client/command-line.js';
import type { Choice } from '../../discord/interactions/answer.js';
import type { Chat } from '../chat.js';
import { advicePanel, LIST_ID, suggestionId } from './advice-panel.js';
import { ChosenFiles } from './chosen-files.js';
import { History } from './history.js';
import { type Advice, advise, type Suggestion } from './suggestions.js';

/** The text box, with its suggestions and its file picker. */
export class Composer {
  private readonly input = createRef<HTMLInputElement>();
  private readonly picker = createRef<HTMLInputElement>();
  private readonly files = new ChosenFiles();
  private readonly history = new History();
  private line = '';
  /** What the bot last suggested. */
  private choices: Choice[] = [];
  private problem: string | undefined;
  private isAdvising = false;
  /** Set only by the arrow keys, so that Enter otherwise sends the line. */
  private highlighted: number | undefined;

  constructor(
    private readonly root: HTMLElement,
    private readonly chat: Chat,
  ) {}

  focus(): void {
    this.input.value?.focus();
  }

  run(line: string): void {
    this.line = line;
    this.focus();
    void this.send();
  }

  draw(): void {
    const { highlighted } = this;
    const advice = this.advice();
    if (!this.chat.stillHolds(this.problem)) this.problem = undefined;
    const onSubmit = (event: Event): void => {
      event.preventDefault();
      void this.send();
    };
    const form = html`
      ${advicePanel(advice, this.chat.view?.locale, highlighted, (suggestion) => this.take(suggestion))}
      ${this.problem ? html`<p class="problem" role="alert">${this.problem}</p>` : nothing}
      <form @submit=${onSubmit}>
        <input ${ref(this.input)} type="text" role="combobox" aria-expanded=${advice.suggestions.length > 0}
          aria-label="Message" placeholder="Type / for commands"
          autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="send"
          aria-autocomplete="list" aria-controls=${LIST_ID}
          aria-activedescendant=${highlighted === undefined ? nothing : suggestionId(highlighted)}
          .value=${live(this.line)}
          @input=${() => this.edit(this.input.value?.value ?? '')}
          @keydown=${(event: KeyboardEvent) => this.onKey(event)}
          @click=${() => this.setAdvising(true)}
          @blur=${() => this.setAdvising(false)} />
        <button aria-label="Send">
          <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M3 21v-7l11-2-11-2V3l19 9z" /></svg>
        </button>
        <input ${ref(this.picker)} type="file" hidden @change=${() => this.attach()} />
      </form>`;
    render(form, this.root);
  }

  private get offered(): Runnable[] {
    return runnables(this.chat.view?.commands ?? []);
  }

  private advice(): Advice {
    const { view } = this.chat;
    if (!this.isAdvising || !view) return { suggestions: [] };
    return advise(this.line, this.offered, view, this.choices);
  }

  /** The last choices stay until the next come, so that the list does not flicker. */
  private async askBot(): Promise<void> {
    const { line } = this;
    const choices = await this.chat.suggest(line);
    if (line !== this.line) return;
    this.choices = choices;
    this.highlighted = undefined;
    this.draw();
  }

  private setAdvising(isAdvising: boolean): void {
    this.isAdvising = isAdvising;
    this.highlighted = undefined;
    if (this.advice().asksBot) void this.askBot();
    else this.choices = [];
    this.draw();
  }

  private edit(line: string): void {
    const hasGrown = line.length > this.line.length;
    this.line = line;
    this.problem = undefined;
    this.history.leave();
    this.setAdvising(true);
    const wantsFile = this.files.missing(line, this.offered)?.start === line.length;
    if (wantsFile && hasGrown) this.picker.value?.click();
  }

  private take({ line }: Suggestion): void {
    this.edit(line);
    // An input does not scroll to the caret when a script sets its value.
    this.input.value?.scrollTo({ left: this.input.value.scrollWidth });
  }

  private onKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'Escape') this.setAdvising(false);
    const { suggestions } = this.advice();
    const candidate = suggestions[this.highlighted ?? 0];
    if (!candidate) {
      this.recall(event);
      return;
    }

    const mustComplete = this.highlighted !== undefined || !splitLine(this.line, this.offered);
    if (event.key === 'ArrowDown') this.highlight((this.highlighted ?? -1) + 1, suggestions.length);
    else if (event.key === 'ArrowUp')
      this.highlight((this.highlighted ?? 0) - 1, suggestions.length);
    else if (event.key === 'Tab' && !event.shiftKey) this.take(candidate);
    else if (event.key === 'Enter' && mustComplete) this.take(candidate);
    else return;
    event.preventDefault();
  }

  private recall(event: KeyboardEvent): void {
    if (event.key === 'ArrowUp') this.line = this.history.older(this.line);
    else if (event.key === 'ArrowDown') this.line = this.history.newer(this.line);
    else return;
    event.preventDefault();
    this.explain(undefined);
  }

  private highlight(index: number, count: number): void {
    this.highlighted = (index + count) % count;
    this.draw();
    document.getElementById(suggestionId(this.highlighted))?.scrollIntoView({ block: 'nearest' });
  }

  private attach(): void {
    const picker = this.picker.value;
    const file = picker?.files?.[0];
    const option = this.files.missing(this.line, this.offered);
    // Otherwise the same file could not be chosen twice running.
    if (picker) picker.value = '';
    if (!file || !option) return;
    this.focus();
    if (file.size > MAX_UPLOAD_BYTES) this.explain(UPLOAD_TOO_LARGE);
    else this.edit(this.files.put(this.line, option, file));
  }

  private explain(problem: string | undefined): void {
    this.problem = problem;
    this.setAdvising(false);
  }

  private async send(): Promise<void> {
    const { line, offered } = this;
    if (line.trim() === '') return;
    if (this.files.missing(line, offered)) return this.picker.value?.click();
    this.history.add(line);
    this.line = '';
    this.explain(undefined);

    const problem = await this.chat.command(line, this.files.of(line, offered));
    // Meanwhile the member may have begun another line, which must not be overwritten.
    if (this.line === '') {
      if (problem) this.line = line;
      else this.files.clear();
    }
    if (problem) this.explain(problem);
  }
}
