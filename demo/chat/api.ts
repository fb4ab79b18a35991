// What the page and its server say to each other. The page uses this too, so it imports no Node.js.
import type { APIApplicationCommand, APIMessage, ChannelType } from 'discord-api-types/v10';
import type { Choice, Modal } from '../discord/interactions/answer.js';

/** Above Discord's usual 10 MiB, so that a bot's own refusal of a large file can be tried. */
const MAX_UPLOAD_MIB = 12;
export const MAX_UPLOAD_BYTES = MAX_UPLOAD_MIB * 1024 * 1024;
export const UPLOAD_TOO_LARGE = `This preview takes files of up to ${MAX_UPLOAD_MIB} MiB.`;

/** The form field of a command's line. Files go by their options' names, which have no capitals. */
export const LINE_FIELD = 'Line';

export const DEFAULT_LOCALE = 'en-US';

export interface Named {
  id: string;
  name: string;
}

export interface Person extends Named {
  managesServer: boolean;
}

/** What a mention or an option can name, and the locale in which times are written. */
export interface Names {
  members: Person[];
  channels: (Named & { type: ChannelType })[];
  roles: Named[];
  locale: string;
}

export interface ShownMessage extends APIMessage {
  /** Empty where it cannot be known. */
  language: string;
}

/** A channel as one member sees it. */
export interface ChannelView extends Names {
  viewerId: string;
  channelId: string;
  /** The locales that a member can choose from. */
  locales: string[];
  commands: APIApplicationCommand[];
  examples: readonly string[];
  messages: ShownMessage[];
}

export interface Press {
  messageId: string;
  customId: string;
  /** What was chosen, if the control is a menu. */
  values?: string[] | undefined;
}

export interface Submission {
  modalId: string;
  /** By the `custom_id` of their inputs. */
  texts: Record<string, string>;
}

export interface OpenModal {
  id: string;
  modal: Modal;
}

/** What came of a member's action, apart from changes to the channel. */
export interface Outcome {
  opened?: OpenModal;
  choices?: Choice[];
  problem?: string;
}
