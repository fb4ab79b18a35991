import type { ChannelView, OpenModal, Outcome, Press } from '../chat/api.js';
import type { Choice } from '../discord/interactions/answer.js';
import { FIRST_SEAT, putInAddress, type Seat, seatInAddress } from './address.js';
import { fetchView, send, sendCommand, UNREACHABLE } from './client.js';

/** What the page knows, and what a member can do there. */
export class Chat {
  view: ChannelView | undefined;
  isConnected = true;
  modal: OpenModal | undefined;
  /** By message: the press that waits for the bot's answer. */
  readonly pending = new Map<string, Press>();
  /** By message or modal: why its latest use failed. */
  readonly failures = new Map<string, string>();
  private seat = seatInAddress();
  private lastRefresh: Promise<void> = Promise.resolve();

  constructor(private readonly redraw: () => void) {}

  /** Loads run one after another, so that an older view never replaces a newer one. */
  refresh(): Promise<void> {
    this.lastRefresh = this.lastRefresh.then(() => this.load()).catch(reportError);
    return this.lastRefresh;
  }

  switchTo(change: Partial<Seat>): Promise<void> {
    this.seat = { ...this.seat, ...change };
    putInAddress(this.seat);
    this.failures.clear();
    return this.refresh();
  }

  async speak(locale: string): Promise<void> {
    await this.act((seat) => send(seat, 'language', { locale }));
  }

  /** Whether a problem is still worth showing: a lost connection may have come back. */
  stillHolds(problem: string | undefined): problem is string {
    return problem !== undefined && (problem !== UNREACHABLE || !this.isConnected);
  }

  async suggest(line: string): Promise<Choice[]> {
    return (await send(this.seat, 'suggest', { line })).choices ?? [];
  }

  /** Resolves with the problem, if there was one. */
  command(line: string, files: ReadonlyMap<string, File>): Promise<string | undefined> {
    return this.act((seat) => sendCommand(seat, line, files));
  }

  async press(press: Press): Promise<void> {
    const { messageId } = press;
    this.failures.delete(messageId);
    this.pending.set(messageId, press);
    this.redraw();
    const problem = await this.act((seat) => send(seat, 'press', press));
    if (problem) this.failures.set(messageId, problem);
    this.pending.delete(messageId);
    this.redraw();
  }

  /** Resolves with whether the form was accepted. */
  async submit(modalId: string, texts: Record<string, string>): Promise<boolean> {
    const problem = await this.act((seat) => send(seat, 'submit', { modalId, texts }));
    if (problem) this.failures.set(modalId, problem);
    this.redraw();
    return problem === undefined;
  }

  forgetModal(modalId: string): void {
    if (this.modal?.id === modalId) this.modal = undefined;
    this.redraw();
  }

  async dismiss(messageId: string): Promise<void> {
    await this.act((seat) => send(seat, 'dismiss', { messageId }));
  }

  private async load(): Promise<void> {
    const view = await fetchView(this.seat);
    if (view === 'unknown seat' && this.seat !== FIRST_SEAT) {
      this.seat = FIRST_SEAT;
      return this.load();
    }
    this.isConnected = typeof view === 'object';
    if (typeof view === 'object') this.view = view;
    for (const [id, problem] of this.failures) {
      if (!this.stillHolds(problem)) this.failures.delete(id);
    }
    this.redraw();
  }

  /** Resolves only after the answer is drawn, so that the next press uses the new buttons. */
  private async act(request: (seat: Seat) => Promise<Outcome>): Promise<string | undefined> {
    const { seat } = this;
    const { opened, problem } = await request(seat);
    if (opened && seat === this.seat) this.modal = opened;
    await this.refresh();
    return problem;
  }
}
