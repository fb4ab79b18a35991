// The Discord components in use. Buttons, menus, modals, files and pictures are plain elements instead:
// the components' own cannot be disabled, worked by keyboard or given alt text.
import '@skyra/discord-components-core/discord-action-row.js';
import '@skyra/discord-components-core/discord-attachments.js';
import '@skyra/discord-components-core/discord-embed-description.js';
import '@skyra/discord-components-core/discord-embed-field.js';
import '@skyra/discord-components-core/discord-embed-fields.js';
import '@skyra/discord-components-core/discord-embed-footer.js';
import '@skyra/discord-components-core/discord-mention.js';
import '@skyra/discord-components-core/discord-messages.js';
import '@skyra/discord-components-core/discord-quote.js';
import '@skyra/discord-components-core/discord-reply.js';
import '@skyra/discord-components-core/discord-spoiler.js';
import '@skyra/discord-components-core/discord-time.js';
import { DiscordCommand } from '@skyra/discord-components-core/discord-command.js';
import { DiscordEmbed } from '@skyra/discord-components-core/discord-embed.js';
import { DiscordMessage } from '@skyra/discord-components-core/discord-message.js';
import { css } from 'lit';

// The components are made for wide pages, and no stylesheet of the page reaches inside them.
DiscordMessage.elementStyles.push(css`
  .discord-message-content { min-width: 0; }
  .discord-message-timestamp { color: var(--muted); }
  .discord-author-avatar { min-width: 0; flex: none; margin-right: var(--avatar-gap); }
  .discord-author-avatar img { width: var(--avatar); height: var(--avatar); cursor: auto; }
`);

DiscordCommand.elementStyles.push(css`
  .discord-slash-command-name > * { color: #c9cdfb; }
`);

DiscordEmbed.elementStyles.push(css`
  :host .discord-embed-root { flex: 1; grid-template-columns: minmax(0, 1fr); }
  :host .discord-embed-wrapper { max-width: min(516px, 100%); background: var(--surface); }
  :host([pictured]) .discord-embed-wrapper { width: min(430px, 100%); }
  :host .discord-embed-wrapper .discord-embed-grid { min-width: 0; padding: var(--embed-padding); }
`);
