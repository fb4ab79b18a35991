import type { PlainKey, Translator } from '../text/translator.js';
import type { IdFormat } from './ids/format.js';
import type { Options, Person, ValuesOf } from './options.js';
import type { Reply } from './reply.js';

/** What a handler knows of any interaction. */
export interface Request {
  readonly caller: Person;
  /** In the caller's language. */
  readonly t: Translator;
  /** The server, or else the group DM, whose leaderboards and games these are. None in the bot's DM. */
  readonly placeId: string | null;
  readonly isInServer: boolean;
  /** Discord shows every answer to the caller alone, as it may where a server lacks the bot. */
  readonly isForcedPrivate: boolean;
  readonly applicationId: string;
  /** A snowflake, the same in every process that receives this interaction. */
  readonly interactionId: string;
  /** When Discord received it. Every process shares this clock. */
  readonly at: number;
  readonly canAttach: boolean;
  readonly attachmentBytes: number;
  readonly managesServer: boolean;
}

/** A button, a menu or a submitted modal. */
export interface Press extends Request {
  /** Whether the message answered this caller. */
  readonly isOwner: boolean;
  readonly isPrivate: boolean;
  /** The pressed message. None for a modal that a command opened. */
  readonly messageId: string | undefined;
  /** A menu's choice, or the text in a modal's one field. */
  readonly value: string;
}

type Answer = Reply | Promise<Reply>;

export interface Subcommand<Declared extends Options = Options> {
  readonly name: string;
  readonly description: PlainKey;
  readonly options: Declared;
  /** A slow answer is deferred, which fixes its privacy before the handler has finished. */
  isPrivate(options: ValuesOf<Declared>): boolean;
  run(options: ValuesOf<Declared>, request: Request): Answer;
  readonly presses?: readonly PressHandler[];
}

export interface PressHandler {
  readonly name: string;
  /** The handler's work for this id, unless the id cannot be read. */
  accept(customId: string): ((press: Press) => Answer) | undefined;
}

export interface Command {
  readonly name: string;
  readonly description: PlainKey;
  /** Offered only in servers, and only to members with Manage Server. */
  readonly isForModerators: boolean;
  readonly subcommands: readonly Subcommand[];
  /** Buttons that belong to no one subcommand. */
  readonly presses?: readonly PressHandler[];
}

/** Infers the handler's option types from the declared options. */
export function subcommand<Declared extends Options>(definition: Subcommand<Declared>): Subcommand {
  return definition;
}

export function onPress<Role extends string, Fields>(
  format: IdFormat<Role, Fields>,
  handle: (id: Fields & { readonly role: Role }, press: Press) => Answer,
): PressHandler {
  return {
    name: format.handler,
    accept(customId) {
      const id = format.read(customId);
      return id && ((press) => handle(id, press));
    },
  };
}
