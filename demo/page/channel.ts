import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { ChannelView } from '../chat/api.js';
import { runnables, splitLine } from '../discord/client/command-line.js';
import type { Chat } from './chat.js';
import { message } from './message/message.js';

type Run = (line: string) => void;

function welcome(
  { examples, commands, channels, channelId }: ChannelView,
  run: Run,
): TemplateResult {
  const offered = runnables(commands);
  const possible = examples.filter((line) => splitLine(line, offered));
  return html`
    <section class="welcome">
      <div class="welcome-icon" aria-hidden="true">#</div>
      <h2>Welcome to #${channels.find(({ id }) => id === channelId)?.name}!</h2>
      <p>The real bot is running on this computer. Type <kbd>/</kbd> for its commands, or try one:</p>
      ${possible.map(
        (line) => html`<button type="button" @click=${() => run(line)}>${line}</button>`,
      )}
    </section>`;
}

export function channel(view: ChannelView, chat: Chat, run: Run): TemplateResult {
  // Keyed, so that a changed message keeps its elements, and with them focus and picture.
  const messages = repeat(
    view.messages,
    ({ id }) => id,
    (it) =>
      guard(
        [JSON.stringify(it), chat.pending.get(it.id), chat.failures.get(it.id), view.locale],
        () => message(it, view, chat),
      ),
  );
  return html`
    <discord-messages no-background>
      ${view.messages.length === 0 ? welcome(view, run) : messages}
    </discord-messages>`;
}
