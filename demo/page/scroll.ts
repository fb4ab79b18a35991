// Where the channel is scrolled to, and what has the focus, as messages come and change.
import { type APIMessage, MessageFlags } from 'discord-api-types/v10';
import type { ChannelView } from '../chat/api.js';
import { type Focus, focusAmong, nextFocus } from './focus.js';

/** The channel is laid out from the bottom: `scrollTop` is 0 at its end, and negative above. */
const END = 0;
const NEAR_END_PX = 4;

/** An edge of a message that is to stay where it is on the screen. */
interface Anchor {
  message: HTMLElement;
  edge: 'top' | 'bottom';
  position: number;
}

interface Before {
  anchor: Anchor | undefined;
  focus: Focus | undefined;
  isFollowing: boolean;
}

export function elementIdOf({ id }: APIMessage): string {
  return `message-${id}`;
}

function elementOf(message: APIMessage | undefined): HTMLElement | null {
  return message ? document.getElementById(elementIdOf(message)) : null;
}

/** An answer that replaces "thinking" counts as new. */
function keyOf({ id, flags = 0 as MessageFlags }: APIMessage): string {
  return `${id} ${flags & MessageFlags.Loading}`;
}

export class ChannelScroll {
  private shown = '';
  private seen = new Set<string>();
  private arrived: APIMessage[] = [];
  private before: Before | undefined;
  /** The message that a button opened. It gets the focus as soon as no modal is open. */
  private opened: APIMessage | undefined;

  constructor(
    private readonly channel: HTMLElement,
    private readonly newsButton: HTMLElement,
  ) {
    channel.addEventListener('scroll', () => {
      if (this.isAtEnd) newsButton.hidden = true;
    });
    newsButton.addEventListener('click', () => {
      channel.scrollTop = END;
      this.messages().at(-1)?.focus({ preventScroll: true });
    });
  }

  /** To be called just before the view is drawn. */
  prepare({ viewerId, channelId, messages }: ChannelView): void {
    // The components draw themselves a little later, but before the next frame.
    if (!this.before) requestAnimationFrame(() => this.settle(viewerId));
    if (this.shown === `${viewerId} ${channelId}`) {
      this.before ??= this.measure();
      this.arrived.push(...messages.filter((it) => !this.seen.has(keyOf(it))));
    } else {
      this.shown = `${viewerId} ${channelId}`;
      this.before = { anchor: undefined, focus: undefined, isFollowing: true };
      this.arrived = [];
      this.channel.scrollTop = END;
      this.newsButton.hidden = true;
    }
    this.seen = new Set(messages.map(keyOf));
  }

  private get isAtEnd(): boolean {
    return this.channel.scrollTop > END - NEAR_END_PX;
  }

  private messages(): HTMLElement[] {
    return [...this.channel.querySelectorAll<HTMLElement>('[role=article]')];
  }

  /** The edge's position within the channel, which scrolling does not change. */
  private positionOf(message: HTMLElement, edge: Anchor['edge']): number {
    return message.getBoundingClientRect()[edge] + this.channel.scrollTop;
  }

  /** Anchors the bottom of the focused message, so its buttons stay put; else the first one's top. */
  private measure(): Before {
    const { top, bottom } = this.channel.getBoundingClientRect();
    const isOnScreen = (element: Element): boolean => {
      const box = element.getBoundingClientRect();
      return box.bottom > top && box.top < bottom;
    };
    const messages = this.messages();
    const focus = focusAmong(messages);
    const isInUse = focus && isOnScreen(focus.element);
    const message = isInUse ? focus.message : messages.find(isOnScreen);
    const edge = isInUse ? 'bottom' : 'top';
    return {
      anchor: message && { message, edge, position: this.positionOf(message, edge) },
      focus,
      isFollowing: this.isAtEnd && !isInUse,
    };
  }

  private settle(viewerId: string): void {
    const { before } = this;
    const arrived = this.arrived.splice(0);
    this.before = undefined;
    const own = arrived.find((it) => it.interaction_metadata?.user.id === viewerId);
    if (own || before?.isFollowing) this.reveal(elementOf(own ?? arrived[0]));
    else {
      this.hold(before?.anchor);
      if (arrived.length > 0) this.newsButton.hidden = this.isAtEnd;
    }
    if (own && 'interacted_message_id' in (own.interaction_metadata ?? {})) this.opened = own;
    this.moveFocus(before?.focus);
  }

  /** Shows as much as fits, from the message's top. */
  private reveal(message: HTMLElement | null): void {
    if (!message) return;
    this.channel.scrollTop = END;
    const cutOff = this.channel.getBoundingClientRect().top - message.getBoundingClientRect().top;
    if (cutOff > 0) this.channel.scrollTop -= cutOff;
  }

  private hold(anchor: Anchor | undefined): void {
    if (!anchor?.message.isConnected) return;
    const moved = this.positionOf(anchor.message, anchor.edge) - anchor.position;
    if (Math.abs(moved) >= 0.5) this.channel.scrollTop += moved;
  }

  private moveFocus(previous: Focus | undefined): void {
    if (document.querySelector('dialog[open]')) return;
    const isTyping = document.activeElement instanceof HTMLInputElement;
    const opened = isTyping ? null : elementOf(this.opened);
    this.opened = undefined;
    const target = opened ?? (previous && nextFocus(previous, this.messages().at(-1)));
    target?.focus({ preventScroll: true });
  }
}
