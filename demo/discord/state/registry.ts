import {
  type APIApplicationCommand,
  type APIApplicationCommandOption,
  ApplicationCommandType,
  ApplicationIntegrationType,
  type RESTPostAPIApplicationCommandsJSONBody,
} from 'discord-api-types/v10';
import type { Seat } from '../client/seat.js';
import { commandFaults } from '../command-limits.js';
import { Refusal, refuseFaults } from '../refusal.js';
import type { NextId } from '../snowflake.js';
import { APPLICATION_ID } from './identity.js';
import { withoutEqualTranslations } from './localizations.js';

export type CommandDefinition = RESTPostAPIApplicationCommandsJSONBody & {
  options?: APIApplicationCommandOption[] | undefined;
};

function isEntryPoint({ type }: { type?: ApplicationCommandType | undefined }): boolean {
  return type === ApplicationCommandType.PrimaryEntryPoint;
}

/** Discord leaves false flags and empty lists out of the options it returns. */
function withoutDefaults(option: APIApplicationCommandOption): APIApplicationCommandOption {
  const entries = Object.entries(option)
    .filter(([, value]) => value !== false && value !== null)
    .filter(([, value]) => !Array.isArray(value) || value.length > 0)
    .map(([key, value]) => [key, key === 'options' ? value.map(withoutDefaults) : value]);
  return Object.fromEntries(entries);
}

/** The application's commands: one global list, and one for each guild. */
export class Registry {
  /** The kinds of install that the application allows. */
  installs = [ApplicationIntegrationType.GuildInstall];
  private readonly lists = new Map<string | undefined, APIApplicationCommand[]>();

  constructor(
    private readonly nextId: NextId,
    private readonly changed: () => void,
  ) {}

  allowUserInstalls(allow: boolean): void {
    const { GuildInstall, UserInstall } = ApplicationIntegrationType;
    this.installs = allow ? [GuildInstall, UserInstall] : [GuildInstall];
  }

  list(guildId?: string): APIApplicationCommand[] {
    return this.lists.get(guildId) ?? [];
  }

  /** The slash commands that a member is offered where they are. */
  offered({ guildId, context, installs }: Seat): APIApplicationCommand[] {
    const global = this.list()
      .filter(({ contexts }) => contexts?.includes(context) ?? true)
      .filter(({ integration_types }) => integration_types?.some((it) => installs.includes(it)));
    const isInstalled = guildId && installs.includes(ApplicationIntegrationType.GuildInstall);
    return [...(isInstalled ? this.list(guildId) : []), ...global].filter(
      ({ type }) => type === ApplicationCommandType.ChatInput,
    );
  }

  /** The bot's bulk overwrite. */
  overwrite(body: unknown, guildId?: string): APIApplicationCommand[] {
    refuseFaults(commandFaults(body));
    const definitions = body as CommandDefinition[];
    refuseFaults(
      definitions
        .filter(({ integration_types }) =>
          integration_types?.some((it) => !this.installs.includes(it)),
        )
        .map(({ name }) => `${name}: an integration type that the application does not allow`),
    );
    if (this.list(guildId).some(isEntryPoint) && !definitions.some(isEntryPoint)) {
      throw new Refusal('entryPointRemoved');
    }
    this.set(definitions, guildId);
    return this.list(guildId);
  }

  set(definitions: readonly CommandDefinition[], guildId?: string): void {
    this.lists.set(
      guildId,
      definitions.map((definition) => withoutEqualTranslations(this.complete(definition, guildId))),
    );
    this.changed();
  }

  private complete(definition: CommandDefinition, guildId?: string): APIApplicationCommand {
    const { options, contexts, integration_types, ...given } = definition;
    const type = given.type ?? ApplicationCommandType.ChatInput;
    const earlier = this.list(guildId).find((it) => it.name === given.name && it.type === type);
    const globalOnly = {
      dm_permission: true,
      contexts: contexts ?? null,
      integration_types: integration_types ?? this.installs,
    };
    return {
      description: '',
      default_member_permissions: null,
      nsfw: false,
      ...given,
      type,
      id: earlier?.id ?? this.nextId(),
      application_id: APPLICATION_ID,
      version: this.nextId(),
      ...(options?.length && { options: options.map(withoutDefaults) }),
      ...(guildId === undefined ? globalOnly : { guild_id: guildId }),
    };
  }
}
