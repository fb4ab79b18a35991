// An option is declared once: that gives Discord its definition and the handler its type.

import {
  type APIApplicationCommandBasicOption,
  type APIAttachment,
  type APIInteractionDataResolved,
  type APIInteractionDataResolvedChannel,
  type APIRole,
  ChannelType,
  ApplicationCommandOptionType as Type,
} from 'discord-api-types/v10';
import type { PlainKey } from '../text/translator.js';

export const INVALID: unique symbol = Symbol('invalid option');

/** What Discord is told of an option, less its name and description. */
export type Definition = {
  [Kind in APIApplicationCommandBasicOption as Kind['type']]: Omit<Kind, 'name' | 'description'>;
}[APIApplicationCommandBasicOption['type']];

export interface Option<Value> {
  readonly description: PlainKey;
  readonly definition: Definition;
  /** Discord checks options too, but against whatever was last registered. */
  read(given: unknown, resolved: APIInteractionDataResolved): Value | typeof INVALID;
  /** For autocomplete. It cannot be deferred, so it does no I/O. */
  suggest?(typed: string): readonly string[];
}

export type Options = Readonly<Record<string, Option<unknown>>>;
export type ValuesOf<Declared extends Options> = {
  readonly [Name in keyof Declared]: Declared[Name] extends Option<infer Value> ? Value : never;
};

export interface Range {
  readonly min: number;
  readonly max: number;
}

export type ChosenChannel = APIInteractionDataResolvedChannel & {
  readonly app_permissions?: string;
};

export interface Person {
  readonly id: string;
  readonly name: string;
}

export function integer(description: PlainKey, range: Range): Option<number> {
  return numeric(Type.Integer, description, range, Number.isInteger);
}

export function decimal(description: PlainKey, range: Range): Option<number> {
  return numeric(Type.Number, description, range, Number.isFinite);
}

function numeric(
  type: Type.Integer | Type.Number,
  description: PlainKey,
  { min, max }: Range,
  isOfType: (value: number) => boolean,
): Option<number> {
  return {
    description,
    definition: { type, required: true, min_value: min, max_value: max } as Definition,
    read: (given) =>
      typeof given === 'number' && isOfType(given) && given >= min && given <= max
        ? given
        : INVALID,
  };
}

export function text(description: PlainKey, longest: number): Option<string> {
  return {
    description,
    definition: {
      type: Type.String,
      required: true,
      max_length: longest,
    } as Definition,
    read: (given) => (typeof given === 'string' && given.length <= longest ? given : INVALID),
  };
}

export function choice<const Value extends string>(
  description: PlainKey,
  values: readonly Value[],
  nameOf: (value: Value) => string = String,
): Option<Value> {
  const choices = values.map((value) => ({ name: nameOf(value), value }));
  return {
    description,
    definition: { type: Type.String, required: true, choices } as Definition,
    read: (given) => values.find((value) => value === given) ?? INVALID,
  };
}

export function flag(description: PlainKey): Option<boolean> {
  return {
    description,
    definition: { type: Type.Boolean, required: true },
    read: (given) => (typeof given === 'boolean' ? given : INVALID),
  };
}

export function person(description: PlainKey): Option<Person> {
  return {
    description,
    definition: { type: Type.User, required: true },
    read(given, { users, members }) {
      const user = users?.[String(given)];
      if (!user) return INVALID;
      return { id: user.id, name: members?.[user.id]?.nick ?? user.global_name ?? user.username };
    },
  };
}

/** A channel in which messages can be posted, with what the bot may do there. */
export function channel(description: PlainKey): Option<ChosenChannel> {
  const channel_types = [
    ChannelType.GuildText,
    ChannelType.GuildAnnouncement,
    ChannelType.PublicThread,
    ChannelType.AnnouncementThread,
  ];
  return {
    description,
    definition: { type: Type.Channel, required: true, channel_types } as Definition,
    read: (given, { channels }) => channels?.[String(given)] ?? INVALID,
  };
}

export function role(description: PlainKey): Option<APIRole> {
  return {
    description,
    definition: { type: Type.Role, required: true },
    read: (given, { roles }) => roles?.[String(given)] ?? INVALID,
  };
}

export function file(description: PlainKey): Option<APIAttachment> {
  return {
    description,
    definition: { type: Type.Attachment, required: true },
    read: (given, { attachments }) => attachments?.[String(given)] ?? INVALID,
  };
}

/** Discord offers the suggestions while a member types, but lets any text through. */
export function suggesting(
  option: Option<string>,
  suggest: (typed: string) => readonly string[],
): Option<string> {
  const definition = { ...option.definition, autocomplete: true } as Definition;
  return { ...option, definition, suggest };
}

export function optional<Value>(option: Option<Value>): Option<Value | undefined> {
  return withDefault<Value | undefined>(option, undefined);
}

export function withDefault<Value>(option: Option<Value>, value: NoInfer<Value>): Option<Value> {
  return {
    ...option,
    definition: { ...option.definition, required: false },
    read: (given, resolved) => (given === undefined ? value : option.read(given, resolved)),
  };
}
