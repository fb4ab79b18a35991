// Builds the bot from its parts, runs it, and stops the parts in order.

import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { GatewayDispatchEvents } from 'discord.js';
import type { Logger } from 'pino';
import { createCommands } from '../../commands/index.js';
import { Gateway } from '../bot/gateway/gateway.js';
import { Presence } from '../bot/gateway/presence.js';
import { GATEWAY_TIMING, type GatewayTiming } from '../bot/gateway/timing.js';
import { Dispatcher } from '../bot/interactions/dispatcher.js';
import { HeavyWork } from '../bot/interactions/heavy-work.js';
import { placeIdOf } from '../bot/interactions/request.js';
import { Router } from '../bot/interactions/router.js';
import { inviteLink } from '../bot/registration/links.js';
import { keepRegistered } from '../bot/registration/registrar.js';
import { Rest } from '../bot/rest/rest.js';
import { DEFAULT_TIMING, type Timing } from '../bot/rest/timing.js';
import type { Settings } from '../config.js';
import type { Random } from '../game/puzzles/starts.js';
import { Housekeeper } from '../jobs/housekeeper.js';
import { prepareFourPegs } from '../solver/four-pegs.js';
import { DatabaseUnavailable } from '../store/errors.js';
import { describeLocation } from '../store/location.js';
import { type Translator, translatorFor } from '../text/translator.js';
import { createQueues } from '../workers/queues.js';
import { createRenderer } from '../workers/renderer.js';
import { Workers } from '../workers/workers.js';
import { type AnnouncingTiming, announceOn } from './announcing.js';
import { openDatabase } from './database.js';
import { HttpServers, monitoringApp, publicApp } from './http.js';
import { LiveBoard } from './live-board.js';
import { warnOfMissingLocaleData } from './locale-data.js';
import { createMetrics } from './metrics.js';

export interface RunOptions {
  readonly log: Logger;
  /** For the start-up lines. By default they are printed at any level of `log` but `silent`. */
  readonly startLog?: Logger;
  /** Aborting it stops the bot. */
  readonly signal: AbortSignal;
  /** The clock of the scheduled jobs. An interaction brings its own time. */
  readonly now?: () => number;
  readonly random?: Random;
  /** The one address on which to serve the live board. By default, all. */
  readonly publicHost?: string;
  /** Tests shorten the waits. */
  readonly timing?: Partial<Timing & GatewayTiming & AnnouncingTiming>;
}

/**
 * Runs the bot until it is stopped, or rejects with a SetupProblem. All that can fail comes before
 * the login, so that a failing start spends none of Discord's daily logins.
 */
export async function runBot(settings: Settings, options: RunOptions): Promise<void> {
  const { log, startLog = atLeastInfo(log), now = Date.now, random = Math.random } = options;
  const {
    account,
    shards,
    serverId,
    locale: pinnedLocale,
    health,
    platformPort,
    publicUrl,
  } = settings;
  const timing = { ...DEFAULT_TIMING, ...GATEWAY_TIMING, ...options.timing };
  const translatorOf = (locale: string | null): Translator => translatorFor(pinnedLocale ?? locale);
  const stopping = new AbortController();
  const signal = AbortSignal.any([options.signal, stopping.signal]);

  const store = await openDatabase(settings.database);
  startLog.info(`Database: ${describeLocation(settings.database)}`);
  warnOfMissingLocaleData(pinnedLocale, startLog);
  const workers = new Workers(log);
  const render = createRenderer(workers);
  const rest = new Rest(account, timing);
  const gateway = new Gateway({ account, shards, rest: rest.bot, timing, log: startLog });
  const housekeeper = new Housekeeper(store.retention, now, log);
  const presence = new Presence(gateway, housekeeper);
  const announcing = announceOn(gateway, {
    presence,
    rest,
    store,
    log,
    timing,
    now,
    translatorFor: translatorOf,
  });
  const services = {
    store,
    cards: announcing.cards,
    random,
    now,
    translatorFor: translatorOf,
    newGameId: () => randomBytes(12).toString('base64url'),
  };
  const liveBoard =
    publicUrl === undefined ? undefined : new LiveBoard(publicUrl, { services, rest, render, log });
  const commands = createCommands({
    ...services,
    posts: announcing.posts,
    signIn: liveBoard?.signIn,
    checkFile: (file, task) => workers.checkFile(file, task),
    checkPaste: (text, task) => workers.checkPaste(text, task),
  });

  const metrics = health && createMetrics();
  const dispatcher = new Dispatcher({
    router: new Router(commands, translatorOf),
    heavyWork: new HeavyWork(createQueues(), timing),
    rest,
    render,
    timing,
    log,
    isDatabaseDown: (error) => error instanceof DatabaseUnavailable,
    onAnswered: (command, outcome, ms) => metrics?.observe(command, outcome, ms),
  });
  gateway.on(GatewayDispatchEvents.InteractionCreate, (interaction) => {
    dispatcher.take(interaction);
    const placeId = placeIdOf(interaction);
    if (placeId) housekeeper.placeUsed(placeId);
  });
  logFirstLogin(gateway, startLog);

  const http = new HttpServers();
  const checks = {
    gateway: async () => gateway.isConnected(),
    database: () => store.checkHealth(now()).then(() => true),
  };
  try {
    if (metrics) await http.serveMonitoring(monitoringApp(checks, metrics), health);
    if (liveBoard) {
      const address = { port: platformPort, host: options.publicHost };
      await http.serveLiveBoard(await liveBoard.mountOn(publicApp(checks)), address, startLog);
    } else if (platformPort !== undefined) {
      await http.servePublic(publicApp(checks), platformPort, startLog);
    }
    await gateway.planLogin(signal);
    // Built at its first use, the four-peg table would hold up every member.
    prepareFourPegs();
    signal.throwIfAborted();
    housekeeper.start(presence);
    const registration = { commands, serverId, pinnedLocale, rest: rest.bot, timing };
    await Promise.race([
      once(signal, 'abort'),
      keepRegistered(gateway, { ...registration, log: startLog, signal }),
      gateway.stayConnected(signal),
    ]);
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    stopping.abort();
    http.close();
    await gateway.close();
    await dispatcher.close();
    await Promise.all([announcing.stop(), liveBoard?.stop(), housekeeper.stop(), workers.close()]);
    await Promise.all([rest.close(), store.close()]);
  }
}

function atLeastInfo(log: Logger): Logger {
  const isKept = log.level === 'silent' || log.isLevelEnabled('info');
  return isKept ? log : log.child({}, { level: 'info' });
}

function logFirstLogin(gateway: Gateway, log: Logger): void {
  let hasLoggedIn = false;
  gateway.on(GatewayDispatchEvents.Ready, ({ user, application }) => {
    if (hasLoggedIn) return;
    hasLoggedIn = true;
    log.info(`Logged in as ${user.username}`);
    log.info(`Invite link: ${inviteLink(application.id)}`);
  });
}
