// https://discord.com/developers/docs/interactions/application-commands#application-command-object
import {
  ApplicationCommandType,
  ChannelType,
  ApplicationCommandOptionType as OptionType,
} from 'discord-api-types/v10';
import { z } from 'zod';
import { choice, describeIssues, repeated, translations, visibleText } from './schema.js';

const MAX_COMMAND_TEXT = 8000;
const SUGGESTING_TYPES = [OptionType.String, OptionType.Integer, OptionType.Number];

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}]{1,32}$/u)
  .refine((text) => text === text.toLowerCase(), 'must be lower case');
const bound = z.number().min(Number.MIN_SAFE_INTEGER).max(Number.MAX_SAFE_INTEGER).nullish();

const option = z.object({
  type: z.enum(OptionType),
  name,
  name_localizations: translations(name),
  description: visibleText(100),
  description_localizations: translations(visibleText(100)),
  channel_types: z.array(z.enum(ChannelType)).nullish(),
  required: z.boolean().nullish(),
  autocomplete: z.boolean().nullish(),
  min_value: bound,
  max_value: bound,
  min_length: z.int().min(0).max(6000).nullish(),
  max_length: z.int().min(1).max(6000).nullish(),
  choices: z.array(choice).max(25).nullish(),
  get options() {
    return z.array(option).max(25).nullish();
  },
});

const command = z.object({
  type: z.enum(ApplicationCommandType).default(ApplicationCommandType.ChatInput),
  name: visibleText(32),
  name_localizations: translations(visibleText(32)),
  description: z.string().max(100).nullish(),
  description_localizations: translations(visibleText(100)),
  options: z.array(option).max(25).nullish(),
  default_member_permissions: z.string().regex(/^\d+$/).nullish(),
  contexts: z.array(z.int().min(0).max(2)).min(1).nullish(),
  integration_types: z.array(z.int().min(0).max(1)).min(1).nullish(),
});

type Option = z.infer<typeof option>;
type Command = z.infer<typeof command>;

function isBranch({ type }: Option): boolean {
  return type === OptionType.Subcommand || type === OptionType.SubcommandGroup;
}

function fitsType(value: string | number, type: OptionType): boolean {
  if (type === OptionType.Integer) return Number.isInteger(value);
  if (type === OptionType.Number) return typeof value === 'number';
  return type === OptionType.String && typeof value === 'string';
}

function optionFaults(it: Option, parentPath: string): string[] {
  const path = `${parentPath} ${it.name}`;
  const children = it.options ?? [];
  const values = [...(it.choices ?? []).map(({ value }) => value), it.min_value, it.max_value];
  const rules: [broken: unknown, fault: string][] = [
    [values.some((value) => value != null && !fitsType(value, it.type)), 'a value of another type'],
    [(it.min_value ?? -Infinity) > (it.max_value ?? Infinity), 'min_value is over max_value'],
    [it.autocomplete && it.choices?.length, 'both choices and autocomplete'],
    [it.autocomplete && !SUGGESTING_TYPES.includes(it.type), 'autocomplete on this type'],
    [it.channel_types && it.type !== OptionType.Channel, 'channel_types on this type'],
    [isBranch(it) && it.required, 'a subcommand cannot be required'],
    [!isBranch(it) && children.length > 0, 'only subcommands have options'],
    [it.type === OptionType.Subcommand && children.some(isBranch), 'nested subcommands'],
    [
      it.type === OptionType.SubcommandGroup &&
        children.some(({ type }) => type !== OptionType.Subcommand),
      'a group holds only subcommands',
    ],
  ];
  const own = rules.filter(([broken]) => broken).map(([, fault]) => `${path}: ${fault}`);
  return [...own, ...listFaults(children, path)];
}

function listFaults(options: readonly Option[], path: string): string[] {
  const faults = repeated(options.map((it) => it.name)).map((it) => `${path}: two of ${it}`);
  if (options.some(isBranch) && !options.every(isBranch)) {
    faults.push(`${path}: subcommands beside other options`);
  }
  if (options.some((it, index) => it.required && index > 0 && !options[index - 1]?.required)) {
    faults.push(`${path}: required options must come first`);
  }
  return [...faults, ...options.flatMap((it) => optionFaults(it, path))];
}

/** Of a text and its translations, only the longest counts towards the total. */
function longest(text: string, others: Record<string, string> | null | undefined): string {
  return Object.values(others ?? {}).reduce((a, b) => (b.length > a.length ? b : a), text);
}

function textOf(it: Command | Option): string {
  const choices = 'choices' in it ? (it.choices ?? []) : [];
  return [
    longest(it.name, it.name_localizations),
    longest(it.description ?? '', it.description_localizations),
    ...choices.map(
      ({ name, name_localizations, value }) => longest(name, name_localizations) + value,
    ),
    ...(it.options ?? []).map(textOf),
  ].join('');
}

function definitionFaults(it: Command): string[] {
  if (it.type !== ApplicationCommandType.ChatInput) return [];
  const faults = listFaults(it.options ?? [], it.name);
  if (!name.safeParse(it.name).success) faults.push(`${it.name}: not a valid command name`);
  if (!it.description?.trim()) faults.push(`${it.name}: no description`);
  if (textOf(it).length > MAX_COMMAND_TEXT) {
    faults.push(`${it.name}: over ${MAX_COMMAND_TEXT} characters in all`);
  }
  return faults;
}

/** Why Discord would refuse this list of commands. Empty if it would not. */
export function commandFaults(body: unknown): string[] {
  const parsed = z.array(command).max(100).safeParse(body);
  if (!parsed.success) return describeIssues(parsed.error);
  const twins = repeated(parsed.data.map((it) => `${it.name} (type ${it.type})`));
  return [...twins.map((twin) => `two of ${twin}`), ...parsed.data.flatMap(definitionFaults)];
}
