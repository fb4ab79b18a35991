import {
  type APIApplicationCommand,
  type APIComponentInMessageActionRow,
  type APIMessage,
  type APITextInputComponent,
  type APIUser,
  ApplicationCommandType,
  ComponentType,
  InteractionType,
} from 'discord-api-types/v10';
import type { FileHost, Upload } from '../files.js';
import type { Answer, Choice, Modal } from '../interactions/answer.js';
import type { Action } from '../interactions/exchange.js';
import type { Interactions } from '../interactions/interactions.js';
import type { Guilds } from '../state/guilds.js';
import { APPLICATION_ID, displayName } from '../state/identity.js';
import { isVisibleTo } from '../state/messages.js';
import type { Registry } from '../state/registry.js';
import { type CommandContext, readCommand, readUnfinished } from './command-input.js';
import { InputError, runnables } from './command-line.js';
import type { Seat } from './seat.js';

export interface MemberContext {
  interactions: Interactions;
  registry: Registry;
  host: FileHost;
  guilds: Guilds;
  users: ReadonlyMap<string, APIUser>;
}

type Waiting = Pick<Action, 'until'>;

const modalSources = new WeakMap<Modal, APIMessage>();

function controlsOf(message: APIMessage): APIComponentInMessageActionRow[] {
  return (message.components ?? []).flatMap((row) =>
    row.type === ComponentType.ActionRow ? row.components : [],
  );
}

function filledInput(input: APITextInputComponent, value: string): object {
  const { type, custom_id, required = true, min_length = 0, max_length = 4000 } = input;
  if (value === '' && required) throw new InputError('This field is required.');
  if (value !== '' && (value.length < min_length || value.length > max_length)) {
    throw new InputError(`Enter between ${min_length || 1} and ${max_length} characters.`);
  }
  return { type, custom_id, value };
}

/** A person at Discord's client. Each action resolves with the bot's answer. */
export class Member {
  readonly id: string;
  readonly name: string;

  constructor(
    private readonly context: MemberContext,
    readonly seat: Seat,
  ) {
    this.id = seat.user.id;
    this.name = displayName(seat.user);
  }

  /** The slash commands on offer where this member is. */
  commands(): APIApplicationCommand[] {
    return this.context.registry.offered(this.seat);
  }

  async command(line: string, extras: { files?: Record<string, Upload> } = {}): Promise<Answer> {
    const { name, data } = readCommand(line, this.commandContext(extras.files));
    const type = InteractionType.ApplicationCommand;
    return this.context.interactions.start(this.seat, { type, data, commandName: name });
  }

  /** What autocomplete offers for the option in which the line ends. */
  async suggest(line: string): Promise<Choice[]> {
    const { choices = [] } = await this.context.interactions.start(this.seat, {
      type: InteractionType.ApplicationCommandAutocomplete,
      data: readUnfinished(line, this.commandContext()),
    });
    return choices;
  }

  /** Sends API options as they are, as a client with an outdated list of commands might. */
  rawCommand(name: string, options: readonly object[] = []): Promise<Answer> {
    const known = this.commands().find((it) => it.name === name);
    return this.context.interactions.start(this.seat, {
      type: InteractionType.ApplicationCommand,
      data: {
        id: known?.id ?? APPLICATION_ID,
        name,
        type: ApplicationCommandType.ChatInput,
        options,
      },
      commandName: name,
    });
  }

  async press(message: APIMessage, label: string, waiting: Waiting = {}): Promise<Answer> {
    const buttons = controlsOf(message).flatMap((it) =>
      it.type === ComponentType.Button && 'custom_id' in it ? [it] : [],
    );
    const labels = buttons.map((it) => it.label ?? it.emoji?.name);
    const button = buttons[labels.indexOf(label)];
    if (!button) throw new InputError(`No button "${label}" among: ${labels.join(', ')}.`);
    this.requireUsable(message, button, label);
    return this.pressId(message, button.custom_id, undefined, waiting);
  }

  async choose(message: APIMessage, label: string): Promise<Answer> {
    for (const menu of controlsOf(message)) {
      if (menu.type !== ComponentType.StringSelect) continue;
      const option = menu.options.find((it) => it.label === label);
      if (!option) continue;
      this.requireUsable(message, menu, label);
      return this.pressId(message, menu.custom_id, [option.value]);
    }
    throw new InputError(`No menu offers "${label}".`);
  }

  /** Sends any id unchecked: as a button's, or with `values` as a menu's. */
  async pressId(
    message: APIMessage,
    customId: string,
    values?: string[],
    { until }: Waiting = {},
  ): Promise<Answer> {
    const component_type = values ? ComponentType.StringSelect : ComponentType.Button;
    const answer = await this.context.interactions.start(this.seat, {
      type: InteractionType.MessageComponent,
      data: { custom_id: customId, component_type, values },
      message,
      until,
    });
    if (answer.modal) modalSources.set(answer.modal, message);
    return answer;
  }

  async submit(modal: Modal, texts: string | Record<string, string>): Promise<Answer> {
    const components = modal.components.map((part) => {
      if (part.type !== ComponentType.Label || part.component.type !== ComponentType.TextInput) {
        return { type: part.type };
      }
      const text = typeof texts === 'string' ? texts : texts[part.component.custom_id];
      const component = filledInput(part.component, text ?? part.component.value ?? '');
      return { type: part.type, component };
    });
    return this.context.interactions.start(this.seat, {
      type: InteractionType.ModalSubmit,
      data: { custom_id: modal.custom_id, components },
      message: modalSources.get(modal),
    });
  }

  private commandContext(files: Record<string, Upload> = {}): CommandContext {
    const { host, users, guilds } = this.context;
    const { seat } = this;
    return {
      seat,
      offered: runnables(this.commands()),
      users,
      channels: () => guilds.channels(seat.guildId),
      roles: () => guilds.roles(seat.guildId),
      attachments: new Map(
        Object.entries(files).map(([option, file]) => [option, host.serve(host.describe(file))]),
      ),
    };
  }

  private requireUsable(message: APIMessage, control: { disabled?: boolean }, label: string): void {
    if (!isVisibleTo(message, this.id)) {
      throw new InputError(`${this.name} cannot see someone else's private message.`);
    }
    if (control.disabled) throw new InputError(`"${label}" is disabled.`);
  }
}
