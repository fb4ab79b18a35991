import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import type { Names } from '../../chat/api.js';
import {
  type Option,
  type Runnable,
  splitLine,
  type TypedLine,
  takesChannel,
} from '../../discord/client/command-line.js';
import type { Choice } from '../../discord/interactions/answer.js';

export interface Suggestion {
  label: string;
  detail: string;
  tag?: string;
  /** The whole line after this suggestion is accepted. */
  line: string;
}

export interface Advice {
  /** The command or option being typed. */
  hint?: { name: string; description: string };
  suggestions: Suggestion[];
  /** Whether the line ends in a value that the bot completes. */
  asksBot?: boolean;
}

function begins(text: string, start: string): boolean {
  return text.toLowerCase().startsWith(start.toLowerCase());
}

function commandSuggestions(line: string, offered: readonly Runnable[]): Suggestion[] {
  if (!line.startsWith('/')) return [];
  const typed = line.slice(1).replace(/\s+/g, ' ');
  return offered
    .filter(({ name }) => [name, ...name.split(' ')].some((part) => begins(part, typed)))
    .map(({ name, description }) => ({
      label: `/${name}`,
      detail: description,
      line: `/${name} `,
    }));
}

function optionSuggestions(line: string, fragment: string, split: TypedLine): Suggestion[] {
  const before = line.slice(0, line.length - fragment.length);
  return split.runnable.options
    .filter((option) => !split.typed.some((it) => it.option === option))
    .filter(({ name }) => begins(name, fragment))
    .map(({ name, description, required }) => ({
      label: name,
      detail: description,
      ...(required && { tag: 'required' }),
      line: `${before}${name}:`,
    }));
}

function valuesOf(option: Option, { members, channels, roles }: Names): string[] {
  if (option.type === OptionType.Boolean) return ['True', 'False'];
  if (option.type === OptionType.User) return members.map(({ name }) => `@${name}`);
  if (option.type === OptionType.Role) return roles.map(({ name }) => name.replace(/^@?/, '@'));
  if (option.type === OptionType.Channel) {
    return channels.filter(({ type }) => takesChannel(option, type)).map(({ name }) => `#${name}`);
  }
  return 'choices' in option ? (option.choices ?? []).map(({ name }) => name) : [];
}

/** What may come next at the end of a line. `choices` are the bot's, where it was asked. */
export function advise(
  line: string,
  offered: readonly Runnable[],
  names: Names,
  choices: readonly Choice[] = [],
): Advice {
  const split = splitLine(line, offered);
  const last = split?.typed.at(-1);
  if (!split || (!last && !split.stray && !line.endsWith(' '))) {
    return { suggestions: commandSuggestions(line.trimStart(), offered) };
  }
  const commandHint = { name: `/${split.runnable.name}`, description: split.runnable.description };
  if (!last) {
    const fragment = line.endsWith(split.stray) ? split.stray : line;
    return { hint: commandHint, suggestions: optionSuggestions(line, fragment, split) };
  }

  const typedValue = line.slice(last.start).trimStart();
  const completed = (label: string, value: unknown): Suggestion => ({
    label,
    detail: '',
    line: `${line.slice(0, last.start)}${value} `,
  });
  const nextWord = /\s(\S*)$/.exec(typedValue)?.[1];
  const options = nextWord === undefined ? [] : optionSuggestions(line, nextWord, split);
  if ('autocomplete' in last.option && last.option.autocomplete && options.length === 0) {
    const suggestions = choices.map(({ name, value }) => completed(name, value));
    return { hint: last.option, suggestions, asksBot: true };
  }
  const values = valuesOf(last.option, names)
    .filter((value) => begins(value, typedValue) || begins(value.replace(/^[@#]/, ''), typedValue))
    .map((value) => completed(value, value));
  if (values.length > 0 || options.length === 0) return { hint: last.option, suggestions: values };
  return { hint: commandHint, suggestions: options };
}
