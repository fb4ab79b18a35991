import { randomUUID } from 'node:crypto';
import {
  type APIApplicationCommand,
  type APIMessage,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import { InputError } from '../discord/client/command-line.js';
import type { Upload } from '../discord/files.js';
import type { Answer, Modal } from '../discord/interactions/answer.js';
import type { Member, StandIn } from '../discord/stand-in.js';
import type { Channel } from '../discord/state/guilds.js';
import { inLocale } from '../discord/state/localizations.js';
import { isPrivate, isVisibleTo } from '../discord/state/messages.js';
import { grants } from '../discord/state/permissions.js';
import { DEFAULT_LOCALE, type Outcome, type Person, type Press, type Submission } from './api.js';

/** A demo member, with what Discord's client would remember for them. */
export class Visitor {
  readonly id: string;
  locale = DEFAULT_LOCALE;
  /** The locales in which this member has run commands. */
  readonly commandLocales = new Set<string>();
  private readonly dismissed = new Set<string>();
  // The page never says that a modal was cancelled, so the oldest are forgotten.
  private readonly modals = new LRUCache<string, Modal>({ max: 20 });

  constructor(
    private readonly discord: StandIn,
    private readonly name: string,
    private readonly permissions: bigint,
  ) {
    this.id = discord.member({ name }).id;
  }

  get person(): Person {
    const { id, name, permissions } = this;
    return { id, name, managesServer: grants(permissions, PermissionFlagsBits.ManageGuild) };
  }

  commands(channel: Channel): APIApplicationCommand[] {
    return this.in(channel)
      .commands()
      .filter((it) => grants(this.permissions, BigInt(it.default_member_permissions ?? 0)))
      .map((it) => inLocale(it, this.locale));
  }

  messages(channel: Channel): APIMessage[] {
    return this.discord.messages(channel.id).filter((message) => this.sees(message));
  }

  async command(channel: Channel, line: string, files: Record<string, Upload>): Promise<Outcome> {
    this.commandLocales.add(this.locale);
    return this.outcomeOf(await this.in(channel).command(line, { files }));
  }

  async suggest(channel: Channel, line: string): Promise<Outcome> {
    return { choices: await this.in(channel).suggest(line) };
  }

  async press(channel: Channel, { messageId, customId, values }: Press): Promise<Outcome> {
    const message = this.message(messageId);
    return this.outcomeOf(
      await this.in(channel).pressId(message, customId, values, { until: 'acknowledged' }),
    );
  }

  async submit(channel: Channel, { modalId, texts }: Submission): Promise<Outcome> {
    const modal = this.modals.get(modalId);
    if (!modal) throw new InputError('This form has expired. Close it and open it again.');
    const answer = await this.in(channel).submit(modal, texts);
    this.modals.delete(modalId);
    return this.outcomeOf(answer);
  }

  dismiss(messageId: string): Outcome {
    if (!isPrivate(this.message(messageId))) {
      throw new InputError('Only a private message can be dismissed.');
    }
    this.dismissed.add(messageId);
    return {};
  }

  private in(channel: Channel): Member {
    const { id, name, permissions, locale } = this;
    return this.discord.member({ id, name, permissions, locale, channel });
  }

  private sees(message: APIMessage): boolean {
    return isVisibleTo(message, this.id) && !this.dismissed.has(message.id);
  }

  private message(id: string): APIMessage {
    const message = this.discord.message(id);
    if (message && this.sees(message)) return message;
    throw new InputError('That message is no longer here.');
  }

  private outcomeOf({ modal }: Answer): Outcome {
    if (!modal) return {};
    const id = randomUUID();
    this.modals.set(id, modal);
    return { opened: { id, modal } };
  }
}
