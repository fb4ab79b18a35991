// The chat page uses this too, so it imports nothing of Node.js.
import {
  type APIApplicationCommand,
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOption,
  type ChannelType,
  ApplicationCommandOptionType as OptionType,
} from 'discord-api-types/v10';

/** What Discord's own client would not let a member do. The message is for that member. */
export class InputError extends Error {}

export type Option = APIApplicationCommandBasicOption;

/** Something that can be run: a subcommand, or a command that has none. */
export interface Runnable {
  command: APIApplicationCommand;
  /** Such as `hanoi count`. */
  name: string;
  description: string;
  options: Option[];
}

export interface TypedOption {
  option: Option;
  text: string;
  /** Where its value begins in the line. */
  start: number;
}

export interface TypedLine {
  runnable: Runnable;
  /** What stands between the command's name and its first option. */
  stray: string;
  typed: TypedOption[];
}

function isOption(option: APIApplicationCommandOption): option is Option {
  return option.type !== OptionType.Subcommand && option.type !== OptionType.SubcommandGroup;
}

export function takesChannel(option: Option, type: ChannelType): boolean {
  if (option.type !== OptionType.Channel) return false;
  return option.channel_types?.some((it) => it === type) ?? true;
}

export function runnables(commands: readonly APIApplicationCommand[]): Runnable[] {
  type Node = { description: string; options?: APIApplicationCommandOption[] };
  const below = (command: APIApplicationCommand, name: string, node: Node): Runnable[] => {
    const { description, options = [] } = node;
    if (options.every(isOption)) return [{ command, name, description, options }];
    return options.flatMap((branch) => below(command, `${name} ${branch.name}`, branch));
  };
  return commands.flatMap((command) => below(command, command.name, command));
}

/** Only the command's own option names divide the line, so values may hold spaces and colons. */
export function splitLine(line: string, offered: readonly Runnable[]): TypedLine | undefined {
  for (const runnable of offered) {
    const head = new RegExp(`^\\s*/${runnable.name.replaceAll(' ', '\\s+')}(?=\\s|$)`, 'i').exec(
      line,
    );
    if (!head) continue;
    const marks = [...line.matchAll(/(?<=\s)([^\s:]+):/g)].flatMap((match) => {
      const option = runnable.options.find(({ name }) => name === match[1]);
      return option ? [{ option, index: match.index, start: match.index + match[0].length }] : [];
    });
    return {
      runnable,
      stray: line.slice(head[0].length, marks[0]?.index).trim(),
      typed: marks.map(({ option, start }, position) => ({
        option,
        start,
        text: line.slice(start, marks[position + 1]?.index).trim(),
      })),
    };
  }
  return undefined;
}
