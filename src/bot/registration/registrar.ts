import {
  ApplicationIntegrationType,
  DiscordAPIError,
  GatewayDispatchEvents,
  type GatewayReadyDispatchData,
  type REST,
  RESTJSONErrorCodes,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Command } from '../../protocol/command.js';
import type { Gateway } from '../gateway/gateway.js';
import { isTokenRejected, tokenProblem } from '../gateway/problems.js';
import { untilAnswered } from '../gateway/retry.js';
import type { GatewayTiming } from '../gateway/timing.js';
import { causeOf } from '../rest/failures.js';
import { CommandList, isNotInServer, ownApplication } from './command-list.js';
import { definitionsOf, type Reach } from './definitions.js';
import { descriptionsFor, untranslated } from './descriptions.js';
import { userInstallLink } from './links.js';
import { warnOfLeftovers, warnOfPortalSettings } from './warnings.js';

interface Options {
  readonly rest: REST;
  readonly commands: readonly Command[];
  /** Register in this server only. */
  readonly serverId: string | undefined;
  readonly pinnedLocale: string | undefined;
  readonly timing: GatewayTiming;
  readonly log: Logger;
  readonly signal: AbortSignal;
}

/**
 * Registers the commands once shard 0 has logged in, and keeps trying until they are in or the
 * signal aborts. Rejects with a SetupProblem if Discord rejects the token.
 */
export function keepRegistered(gateway: Gateway, options: Options): Promise<never> {
  return new Promise((_, reject) => {
    let hasStarted = false;
    gateway.on(GatewayDispatchEvents.Ready, (ready, shardId) => {
      if (shardId !== 0 || hasStarted) return;
      hasStarted = true;
      new Registrar(ready, options, () => reject(tokenProblem())).start(gateway);
    });
  });
}

class Registrar {
  readonly #applicationId: string;
  /** Those of shard 0, at login. */
  readonly #servers: readonly string[];
  readonly #options: Options;
  readonly #onTokenRejected: () => void;
  /** Attempts run one at a time, so an invitation during one is neither missed nor doubled. */
  #queue = Promise.resolve();
  #retry: NodeJS.Timeout | undefined;
  #hasAskedForInvite = false;

  constructor(ready: GatewayReadyDispatchData, options: Options, onTokenRejected: () => void) {
    this.#applicationId = ready.application.id;
    this.#servers = ready.guilds.map(({ id }) => id);
    this.#options = options;
    this.#onTokenRejected = onTokenRejected;
  }

  start(gateway: Gateway): void {
    const { serverId, signal } = this.#options;
    this.#queue = this.#attempt().then(() => this.#warnOfSetup());

    // A server that removes the bot drops its commands, so each invitation registers them again.
    // For a server that the bot is in at login, the first GUILD_CREATE is no invitation.
    let isFromLogin = this.#servers.some((id) => id === serverId);
    gateway.on(GatewayDispatchEvents.GuildCreate, ({ id }) => {
      if (id !== serverId) return;
      if (!isFromLogin) this.#enqueue();
      isFromLogin = false;
    });
    signal.addEventListener('abort', () => clearTimeout(this.#retry));
  }

  #enqueue(): void {
    this.#queue = this.#queue.then(() => this.#attempt());
  }

  async #attempt(): Promise<void> {
    const { log, signal, timing } = this.#options;
    clearTimeout(this.#retry);
    try {
      const { firstPauseMs } = timing;
      await untilAnswered(() => this.#register(), { log, signal, firstPauseMs });
    } catch (error) {
      if (signal.aborted) return;
      if (isTokenRejected(error)) return this.#onTokenRejected();
      this.#explain(error);
      this.#retry = setTimeout(() => this.#enqueue(), timing.registerAgainMs);
    }
  }

  async #register(): Promise<void> {
    const { serverId, log } = this.#options;
    const reach = await this.#allowedReach();
    const changed = await this.#replaceCommands(reach);
    if (reach === 'any-chat') {
      log.info(`User install link, for any chat: ${userInstallLink(this.#applicationId)}`);
    }
    const where = serverId ? `in server ${serverId}` : 'globally';
    log.info(
      changed
        ? `Registered the commands ${where}`
        : `The commands are registered ${where}, unchanged`,
    );
  }

  async #allowedReach(): Promise<Reach> {
    if (this.#options.serverId) return 'one-server';
    const { integration_types_config: installs } = await ownApplication(this.#options.rest);
    return ApplicationIntegrationType.UserInstall in (installs ?? {}) ? 'any-chat' : 'servers';
  }

  /** One bad translation makes Discord refuse the whole list, and English beats no commands. */
  async #replaceCommands(reach: Reach): Promise<boolean> {
    const { commands, serverId, pinnedLocale, log } = this.#options;
    const list = this.#listIn(serverId);
    const translated = await descriptionsFor(commands, pinnedLocale);
    try {
      return await list.replace(definitionsOf(commands, reach, translated));
    } catch (error) {
      if (!isInvalidBody(error)) throw error;
      const changed = await list.replace(definitionsOf(commands, reach, untranslated));
      log.warn(
        `Discord refused the commands’ translated descriptions, so they are registered in English only. Answers are still translated. Please report this: ${causeOf(error)}`,
      );
      return changed;
    }
  }

  #explain(error: unknown): void {
    const { serverId, log } = this.#options;
    if (!serverId || !isNotInServer(error)) {
      log.warn(`The commands could not be registered. Trying again in a minute: ${causeOf(error)}`);
    } else if (!this.#hasAskedForInvite) {
      this.#hasAskedForInvite = true;
      log.warn(
        `The bot is not yet in server ${serverId} (DISCORD_GUILD_ID). Open the invite link: the commands are registered once it has joined.`,
      );
    }
  }

  async #warnOfSetup(): Promise<void> {
    const { rest, serverId, log, signal } = this.#options;
    if (signal.aborted) return;
    const skip = (err: unknown): void => log.debug({ err }, 'A start-up check was skipped');
    const scope = { serverId, servers: this.#servers };
    await warnOfPortalSettings(rest, log).catch(skip);
    await warnOfLeftovers((id) => this.#listIn(id), scope, log).catch(skip);
  }

  #listIn(serverId: string | undefined): CommandList {
    return new CommandList(this.#options.rest, this.#applicationId, serverId);
  }
}

function isInvalidBody(error: unknown): boolean {
  return (
    error instanceof DiscordAPIError &&
    error.code === RESTJSONErrorCodes.InvalidFormBodyOrContentType
  );
}
