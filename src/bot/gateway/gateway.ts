import { EventEmitter } from 'node:events';
import {
  type APIGatewayBotInfo,
  type Client,
  GatewayDispatchEvents as Dispatch,
  Events,
  type GatewayDispatchPayload,
  type REST,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import { createClient } from './client.js';
import { type Account, type Shards, shardsFrom } from './login.js';
import { nextLoginAt, sleepUntil } from './login-budget.js';
import { reportOutages } from './outages.js';
import { closeProblem, connectionProblem } from './problems.js';
import { untilAnswered } from './retry.js';
import type { GatewayTiming } from './timing.js';

const EVENTS = [
  Dispatch.Ready,
  Dispatch.Resumed,
  Dispatch.GuildCreate,
  Dispatch.GuildDelete,
  Dispatch.InteractionCreate,
] as const;

type DataOf<Event> = Extract<GatewayDispatchPayload, { t: Event }>['d'];

interface Options {
  readonly account: Account;
  /** Without these, it runs as many shards as Discord advises. */
  readonly shards: Shards | undefined;
  readonly rest: REST;
  readonly timing: GatewayTiming;
  readonly log: Logger;
}

/** This process's connections to Discord, which reconnect by themselves. */
export class Gateway {
  /** Why a connection last failed, if discord.js has said and none has been made since. */
  failure: string | undefined;
  readonly #account: Account;
  readonly #rest: REST;
  readonly #timing: GatewayTiming;
  readonly #log: Logger;
  readonly #events = new EventEmitter();
  readonly #connected = new Set<number>();
  #shards: Shards | undefined;
  #client: Client | undefined;

  constructor({ account, shards, rest, timing, log }: Options) {
    this.#rest = rest;
    this.#timing = timing;
    this.#account = account;
    this.#shards = shards;
    this.#log = log;
    this.on(Dispatch.Ready, (_, shardId) => this.#opened(shardId));
    this.on(Dispatch.Resumed, (_, shardId) => this.#opened(shardId));
  }

  get shards(): Shards {
    return this.#shards ?? shardsFrom(1);
  }

  connectedShards(): number[] {
    return [...this.#connected];
  }

  isConnected(): boolean {
    return this.#connected.size === this.shards.ids.length;
  }

  /** Hands over Discord's JSON at once. discord.js's own events wait until every shard is ready. */
  on<Event extends (typeof EVENTS)[number]>(
    event: Event,
    listener: (data: DataOf<Event>, shardId: number) => void,
  ): void {
    this.#events.on(event, listener);
  }

  /** Asks Discord how many shards it wants, and waits if logins are running short. */
  async planLogin(signal: AbortSignal): Promise<void> {
    const ask = (): Promise<unknown> => this.#rest.get(Routes.gatewayBot(), { signal });
    const info = (await this.#untilAnswered(ask, signal)) as APIGatewayBotInfo;
    this.#shards ??= shardsFrom(info.shards);
    const needed = this.#shards.ids.length;
    await sleepUntil(nextLoginAt(info.session_start_limit, needed, this.#log), signal);
  }

  /** Logs in. It rejects with a SetupProblem when the bot cannot stay connected, and never resolves. */
  stayConnected(signal: AbortSignal): Promise<never> {
    const { outageCheckMs } = this.#timing;
    return new Promise((_, reject) => {
      // A client cannot be used again after a failed login.
      const logIn = (): Promise<string> => {
        this.#client = this.#createClient();
        this.#client.on(Events.ShardDisconnect, ({ code }) => reject(closeProblem(code)));
        return this.#client.login(this.#account.token);
      };
      reportOutages(this, { account: this.#account, log: this.#log, signal, outageCheckMs });
      this.#untilAnswered(logIn, signal).catch(reject);
    });
  }

  async close(): Promise<void> {
    await this.#client?.destroy();
  }

  #untilAnswered<Answer>(request: () => Promise<Answer>, signal: AbortSignal): Promise<Answer> {
    const { firstPauseMs } = this.#timing;
    return untilAnswered(request, { firstPauseMs, log: this.#log, signal }).catch(
      (error: unknown) => Promise.reject(connectionProblem(error, this.#account)),
    );
  }

  #createClient(): Client {
    const client = createClient(this.#account, this.shards, this.#log);
    for (const event of EVENTS) {
      client.ws.on(event, (data, shardId) => this.#events.emit(event, data, shardId));
    }
    return client
      .on(Events.ShardReconnecting, (shard) => {
        this.#connected.delete(shard);
        this.#log.debug({ shard }, 'Reconnecting');
      })
      .on(Events.ShardError, (error) => {
        this.failure = String(error);
      })
      .on(Events.Error, (err) => this.#log.error({ err }, 'discord.js failed'));
  }

  #opened(shardId: number): void {
    this.#connected.add(shardId);
    this.failure = undefined;
  }
}
