import { AsyncDirective, directive } from 'lit/async-directive.js';

class Ticking extends AsyncDirective {
  private text = (): string => '';
  private timer: ReturnType<typeof setInterval> | undefined;

  render(text: () => string): string {
    this.text = text;
    if (this.isConnected) this.reconnected();
    return text();
  }

  protected override reconnected(): void {
    this.timer ??= setInterval(() => this.setValue(this.text()), 1000);
  }

  protected override disconnected(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }
}

/** Text that is worked out afresh every second, such as "in 45 seconds". */
export const ticking = directive(Ticking);
