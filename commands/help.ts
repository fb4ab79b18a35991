import { DEFAULT_STYLE } from '../src/buttons/ui.js';
import { type Command, onPress, type Subcommand, subcommand } from '../src/protocol/command.js';
import { helpId } from '../src/protocol/ids/lists.js';
import { privately, showPage } from '../src/protocol/reply.js';
import { deadButtonView } from '../src/views/errors.js';
import { HELP_TOPICS, helpView } from '../src/views/lessons/help.js';
import { displayFor } from './shared/display.js';
import { always } from './shared/options.js';
import type { Services } from './shared/services.js';

/** `commands` is a function because the list includes this command, and so does not exist yet. */
export function help(services: Services, commands: () => readonly Command[]): Subcommand {
  return subcommand({
    name: 'help',
    description: 'command-help',
    options: {},
    isPrivate: always,
    run: (_, { t }) => privately(helpView(t, 'basics', commands(), DEFAULT_STYLE.display)),
    presses: [
      onPress(helpId, async (_, press) => {
        const topic = HELP_TOPICS.find((known) => known === press.value);
        if (!topic) return privately(deadButtonView(press.t));
        const display = await displayFor(services, press);
        return showPage(helpView(press.t, topic, commands(), display), press);
      }),
    ],
  });
}
