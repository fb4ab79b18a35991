import {
  ApplicationCommandType,
  ApplicationCommandOptionType as OptionType,
} from 'discord-api-types/v10';
import type { Choice } from '../interactions/answer.js';
import { repeated } from '../schema.js';
import { displayName } from '../state/identity.js';
import { localized } from '../state/localizations.js';
import { InputError, type Option, type Runnable, splitLine, takesChannel } from './command-line.js';
import { type Mentionables, type OptionValue, resolve } from './resolved.js';

type Value = OptionValue['value'];

export interface CommandContext extends Mentionables {
  offered: readonly Runnable[];
}

const either = new Intl.ListFormat('en', { type: 'disjunction' });

function refuse(option: Option, advice: string): never {
  throw new InputError(`Option "${option.name}": ${advice}`);
}

function unknownCommand(line: string, offered: readonly Runnable[]): InputError {
  const [word = ''] = line.trim().split(/\s/);
  const siblings = offered.filter(({ command }) => `/${command.name}` === word);
  if (siblings.length > 0) {
    const names = siblings.map(({ name }) => name.slice(word.length));
    return new InputError(`${word} needs one of its subcommands: ${either.format(names)}.`);
  }
  const names = [...new Set(offered.map(({ command }) => `/${command.name}`))];
  if (names.length === 0) return new InputError('No commands are registered here.');
  return new InputError(`That is not a command here. Start with ${either.format(names)}.`);
}

function unknownOption(text: string, { name, options }: Runnable): InputError {
  if (options.length === 0) return new InputError(`/${name} takes no options.`);
  const names = either.format(options.map((option) => option.name));
  const typedName = /^([^\s:]+):/.exec(text)?.[1];
  return new InputError(
    typedName
      ? `/${name} has no option "${typedName}". Use ${names}.`
      : `Write each option of /${name} as name:value, where the name is ${names}.`,
  );
}

function readNumber(
  option: Option & { min_value?: number; max_value?: number },
  text: string,
): number {
  const whole = option.type === OptionType.Integer;
  const shape = whole ? /^[+-]?\d+$/ : /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
  if (/^[+-]?\d{1,3}(,\d{3})+$/.test(text)) {
    refuse(
      option,
      `drop the ${text.split(',').length > 2 ? 'commas' : 'comma'}: write ${text.replaceAll(',', '')}.`,
    );
  }
  if (!shape.test(text)) refuse(option, `input a valid ${whole ? 'integer' : 'number'}.`);
  const { min_value = Number.MIN_SAFE_INTEGER, max_value = Number.MAX_SAFE_INTEGER } = option;
  const value = Number(text);
  if (value >= min_value && value <= max_value) return value;
  const [low, high] = [min_value, max_value].map((bound) =>
    bound.toLocaleString('en-US', { maximumFractionDigits: 20 }),
  );
  return refuse(option, `enter a number between ${low} and ${high}.`);
}

function readUser(option: Option, text: string, users: CommandContext['users']): string {
  const name = text.replace(/^@/, '').toLowerCase();
  const user = [...users.values()].findLast(
    (it) => text === `<@${it.id}>` || [displayName(it).toLowerCase(), it.username].includes(name),
  );
  return user?.id ?? refuse(option, 'not a valid user.');
}

/** Takes a name, with or without its sign, or a mention such as `<#123>`. */
function findNamed<T extends { id: string; name: string }>(
  all: readonly T[],
  text: string,
  sign: '#' | '@&',
): T | undefined {
  const bare = (name: string): string => name.replace(/^[#@]/, '').toLowerCase();
  return all.find(({ id, name }) => text === `<${sign}${id}>` || bare(text) === bare(name));
}

function readChoice(option: Option, choices: Choice[], text: string, locale: string): Value {
  const shown = (it: Choice): string => localized(it.name, it.name_localizations, locale);
  const choice = choices.find((it) =>
    [it.name, shown(it)].some((name) => name.toLowerCase() === text.toLowerCase()),
  );
  const names = either.format(choices.map(shown));
  return choice?.value ?? refuse(option, `not a valid choice. Pick ${names}.`);
}

function readValue(option: Option, text: string, context: CommandContext): Value {
  const { seat, users, attachments } = context;
  if (option.type === OptionType.Attachment) {
    return attachments.get(option.name)?.id ?? refuse(option, 'attach a file.');
  }
  if (text === '') refuse(option, 'specify a value.');
  if ('choices' in option && option.choices) {
    return readChoice(option, option.choices, text, seat.locale);
  }
  switch (option.type) {
    case OptionType.Integer:
    case OptionType.Number:
      return readNumber(option, text);
    case OptionType.Boolean:
      if (!/^(true|false)$/i.test(text)) refuse(option, 'not a valid choice. Pick True or False.');
      return text.toLowerCase() === 'true';
    case OptionType.User:
      return readUser(option, text, users);
    case OptionType.Channel: {
      const offered = context.channels().filter(({ type }) => takesChannel(option, type));
      return findNamed(offered, text, '#')?.id ?? refuse(option, 'not a valid channel.');
    }
    case OptionType.Role:
      return findNamed(context.roles(), text, '@&')?.id ?? refuse(option, 'not a valid role.');
    case OptionType.String: {
      const { min_length = 0, max_length = 6000 } = option;
      if (text.length >= min_length && text.length <= max_length) return text;
      return refuse(option, `enter between ${min_length || 1} and ${max_length} characters.`);
    }
    default:
      return refuse(option, `the stand-in has no options of type ${OptionType[option.type]}.`);
  }
}

function nest([branch, ...deeper]: readonly string[], options: object[]): object[] {
  if (branch === undefined) return options;
  const type = deeper.length > 0 ? OptionType.SubcommandGroup : OptionType.Subcommand;
  return [{ type, name: branch, options: nest(deeper, options) }];
}

function readTexts(line: string, context: CommandContext): [Runnable, Map<Option, string>] {
  const split = splitLine(line, context.offered);
  if (!split) throw unknownCommand(line, context.offered);
  const { runnable, stray, typed } = split;
  if (stray) throw unknownOption(stray, runnable);
  for (const option of repeated(typed.map((it) => it.option))) refuse(option, 'give it only once.');
  for (const { option, text } of typed) {
    const freeText = option.type === OptionType.String && !option.choices;
    const swallowed = freeText ? undefined : /\s([a-z_-]+:)/i.exec(text)?.[1];
    if (swallowed) throw unknownOption(swallowed, runnable);
  }

  const texts = new Map(typed.map(({ option, text }) => [option, text]));
  for (const name of context.attachments.keys()) {
    const option = runnable.options.find((it) => it.name === name);
    if (option?.type !== OptionType.Attachment) throw unknownOption(`${name}:`, runnable);
    texts.set(option, '');
  }
  return [runnable, texts];
}

function optionValue(option: Option, text: string, context: CommandContext): OptionValue {
  return { type: option.type, name: option.name, value: readValue(option, text, context) };
}

function dataOf(
  { command, name }: Runnable,
  values: OptionValue[],
  context: CommandContext,
): object {
  return {
    id: command.id,
    name: command.name,
    type: ApplicationCommandType.ChatInput,
    guild_id: command.guild_id,
    options: nest(name.split(' ').slice(1), values),
    resolved: resolve(values, context),
  };
}

/** Turns a typed line into an interaction's data, with the checks that Discord's client makes. */
export function readCommand(line: string, context: CommandContext): { name: string; data: object } {
  const [runnable, texts] = readTexts(line, context);
  const values = [...texts].map(([option, text]) => optionValue(option, text, context));
  for (const option of runnable.options) {
    if (option.required && !texts.has(option)) refuse(option, 'this option is required.');
  }
  return { name: runnable.name, data: dataOf(runnable, values, context) };
}

/** The data of an autocomplete for the line's last option. Other options are included only if valid. */
export function readUnfinished(line: string, context: CommandContext): object {
  const [runnable, texts] = readTexts(line, context);
  const typed = [...texts];
  const [option, value = ''] = typed.pop() ?? [];
  if (!option || !('autocomplete' in option && option.autocomplete)) {
    throw new InputError('The line does not end in an option with autocomplete.');
  }
  const valid = typed.flatMap(([other, text]) => {
    try {
      return [optionValue(other, text, context)];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
  const focused = { type: option.type, name: option.name, value, focused: true };
  return dataOf(runnable, [...valid, focused], context);
}
