import { type APIMessage, InteractionType, MessageFlags } from 'discord-api-types/v10';
import { html, nothing, type TemplateResult } from 'lit';
import type { ChannelView, ShownMessage } from '../../chat/api.js';
import { displayName } from '../../discord/state/identity.js';
import { BOT_AVATAR, memberAvatar } from '../avatars.js';
import type { Chat } from '../chat.js';
import { elementIdOf } from '../scroll.js';
import { controls } from './controls.js';
import { embed } from './embed.js';
import { attachment } from './files.js';
import { markdown } from './markdown.js';
import { formatTime } from './time.js';

/** The line above a message that says whose command or press it answers. */
function cause({ interaction_metadata: source }: APIMessage, { members }: ChannelView): unknown {
  if (!source) return nothing;
  const author = displayName(source.user);
  const avatar = memberAvatar(source.user.id, members);
  return 'name' in source
    ? html`<discord-command slot="reply" lang="en" type="slash_command" .author=${author} .avatar=${avatar}
        .command=${String(source.name)}></discord-command>`
    : html`<discord-reply slot="reply" lang="en" .author=${author} .avatar=${avatar}
        >${source.type === InteractionType.ModalSubmit ? 'sent a form' : 'pressed a button'}</discord-reply>`;
}

function thinking(name: string): TemplateResult {
  return html`<span class="thinking" lang="en"><i></i><i></i><i></i> ${name} is thinking…</span>`;
}

function privacyNote(dismiss: () => void): TemplateResult {
  return html`
    <p slot="reactions" class="privacy-note" lang="en">
      Only you can see this • <button type="button" @click=${dismiss}>Dismiss message</button>
    </p>`;
}

function failureNote(reason: string): TemplateResult {
  return html`<p slot="reactions" class="problem" lang="en" role="alert">This interaction failed. ${reason}</p>`;
}

export function message(it: ShownMessage, view: ChannelView, chat: Chat): TemplateResult {
  const has = (flag: MessageFlags): boolean => ((it.flags ?? 0) & flag) !== 0;
  const author = displayName(it.author);
  const failure = chat.failures.get(it.id);
  // With a negative tabindex on a shadow host, Tab would skip everything inside the message.
  return html`
    <discord-message
      role="article"
      id=${elementIdOf(it)}
      tabindex="0"
      lang=${it.language}
      ?data-private=${has(MessageFlags.Ephemeral)}
      ?data-pinged=${it.mention_everyone || it.mention_roles.length > 0}
      .author=${author}
      .avatar=${BOT_AVATAR}
      .bot=${true}
      .timestamp=${formatTime(new Date(it.timestamp), 't', view.locale)}
    >
      ${cause(it, view)}
      ${has(MessageFlags.Loading) ? thinking(author) : nothing}
      ${it.content ? markdown(it.content, view) : nothing}
      ${it.attachments.map(attachment)}
      ${it.embeds.map((each) => embed(each, view))}
      ${controls(it, chat)}
      ${failure ? failureNote(failure) : nothing}
      ${has(MessageFlags.Ephemeral) ? privacyNote(() => chat.dismiss(it.id)) : nothing}
    </discord-message>`;
}
