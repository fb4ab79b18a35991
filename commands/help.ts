import { type Command, onPress, type Subcommand, subcommand } from '../src/protocol/command.js';
import { helpId } from '../src/protocol/ids/lists.js';
import { privately, turnTo } from '../src/protocol/reply.js';
import { deadButtonView } from '../src/views/errors.js';
import { HELP_TOPICS, helpView } from '../src/views/lessons/help.js';
import { always } from './shared/options.js';

/** `commands` is a function because the list includes this command, and so does not exist yet. */
export function help(commands: () => readonly Command[]): Subcommand {
  return subcommand({
    name: 'help',
    description: 'command-help',
    options: {},
    isPrivate: always,
    run: (_, { t }) => privately(helpView(t, 'basics', commands())),
    presses: [
      onPress(helpId, (_, press) => {
        const topic = HELP_TOPICS.find((known) => known === press.value);
        return topic
          ? turnTo(helpView(press.t, topic, commands()), press)
          : privately(deadButtonView(press.t));
      }),
    ],
  });
}
