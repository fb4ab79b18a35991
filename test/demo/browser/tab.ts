import type { Locator, Page } from 'playwright-core';

/** The chat page, worked as a member would: by names and roles. */
export class Tab {
  readonly box: Locator;
  readonly suggestions: Locator;
  readonly log: Locator;
  readonly messages: Locator;
  readonly last: Locator;

  constructor(readonly page: Page) {
    this.box = page.getByRole('combobox', { name: 'Message' });
    this.suggestions = page.getByRole('listbox').getByRole('option');
    this.log = page.getByRole('log');
    this.messages = page.getByRole('article');
    this.last = this.messages.last();
  }

  async enter(line: string): Promise<void> {
    await this.box.fill(line);
    await this.box.press('Enter');
  }

  /** Resolves with the new message that `action` brings. */
  async answerTo(action: () => Promise<unknown>): Promise<Locator> {
    const next = this.messages.nth(await this.messages.count());
    await action();
    // By its id, since another member sees it at another position.
    return this.page.locator(`#${await next.getAttribute('id')}`);
  }

  command(line: string): Promise<Locator> {
    return this.answerTo(() => this.enter(line));
  }

  button(label: string, message = this.last): Locator {
    return message.getByRole('button', { name: label, exact: true });
  }

  /** Presses the buttons in order, and waits for each answer. */
  async press(message: Locator, ...labels: string[]): Promise<void> {
    for (const label of labels) {
      await this.button(label, message).click();
      await message.locator('[aria-busy=true]').waitFor({ state: 'detached' });
    }
  }

  /** Like `press`, for long runs: within the page, without the pointer's checks and waits. */
  async pressQuickly(message: Locator, ...labels: string[]): Promise<void> {
    await message.evaluate(async (element, all) => {
      for (const label of all) {
        const button = [...element.querySelectorAll('button')].find(
          (it) => it.textContent === label,
        );
        if (!button || button.disabled) throw new Error(`"${label}" cannot be pressed.`);
        button.focus();
        button.click();
        while (element.querySelector('[aria-busy=true]')) {
          await new Promise((resolve) => setTimeout(resolve, 5));
        }
      }
    }, labels);
  }

  async submit(text: string): Promise<void> {
    const dialog = this.page.getByRole('dialog');
    await dialog.getByRole('textbox').fill(text);
    await dialog.getByRole('button', { name: 'Submit' }).click();
    await dialog.waitFor({ state: 'detached' });
  }

  /** Types a line that ends in a file option, and gives the picker a text, or so many bytes. */
  async attach(line: string, name: string, content: string | number): Promise<void> {
    const picker = this.page.waitForEvent('filechooser');
    await this.box.fill(line);
    // Made in the page, since sending it megabytes takes seconds.
    await (await picker).element().evaluate(
      (input: HTMLInputElement, file) => {
        const part = typeof file.content === 'string' ? file.content : new Uint8Array(file.content);
        const chosen = new DataTransfer();
        chosen.items.add(new File([part], file.name));
        input.files = chosen.files;
        input.dispatchEvent(new Event('change'));
      },
      { name, content },
    );
  }

  async actAs(name: string): Promise<void> {
    await this.page.getByRole('button', { name }).click();
    await this.page.getByRole('button', { name, pressed: true }).waitFor();
  }

  async goTo(channel: string): Promise<void> {
    await this.changeView(() => this.page.getByLabel('Channel').selectOption(`# ${channel}`));
  }

  /** Takes a language's name or its locale. */
  async speak(language: string): Promise<void> {
    await this.changeView(() => this.page.getByLabel('Language').selectOption(language));
  }

  /** The page scrolls and moves the focus in the frame after a change. */
  async settled(): Promise<void> {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  private async changeView(action: () => Promise<unknown>): Promise<void> {
    const fetched = this.page.waitForResponse('**/view');
    await action();
    await (await fetched).finished();
    await this.settled();
  }

  /** How many pixels the channel would have to be scrolled sideways. */
  overflow(): Promise<number> {
    return this.page
      .locator('html, [role=log]')
      .evaluateAll((all) => Math.max(...all.map((it) => it.scrollWidth - it.clientWidth)));
  }
}
