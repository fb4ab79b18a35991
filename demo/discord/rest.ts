import type { APIUser, InteractionResponseType } from 'discord-api-types/v10';
import { type Context, Hono } from 'hono';
import { FILE_ROUTE, type FileHost } from './files.js';
import type { Gateway } from './gateway/gateway.js';
import type { Exchange } from './interactions/exchange.js';
import type { Interactions } from './interactions/interactions.js';
import type { Payload } from './payload.js';
import { Refusal } from './refusal.js';
import { APPLICATION_ID } from './state/identity.js';
import { asListed } from './state/localizations.js';
import { type Draft, isPrivate, isThinking } from './state/messages.js';
import type { Posts } from './state/posts.js';
import type { Registry } from './state/registry.js';
import { API_PREFIX, type Endpoint, type Traffic } from './traffic.js';

const LOGINS_RESET_AFTER_MS = 86_400_000;

interface RestContext {
  bot: APIUser;
  gateway: Gateway;
  gatewayUrl: string;
  host: FileHost;
  interactions: Interactions;
  registry: Registry;
  posts: Posts;
  traffic: Traffic;
  shards: number;
  interactionsEndpointUrl: string | null;
  acceptsToken(token: string): boolean;
  /** Throws once the global rate limit is passed. */
  countRequest(): void;
}

type Route = [method: string, path: string, endpoint: Endpoint];

function objectIn(json: unknown): object {
  if (typeof json === 'object' && json !== null && !Array.isArray(json)) return json;
  throw new Refusal('invalidBody', ['expected an object']);
}

function draftOf({ json, uploads }: Payload): Draft {
  return { body: objectIn(json ?? {}), uploads };
}

function messageId({ req }: Context): string {
  return req.param('message') ?? '';
}

/** A new application's install link, which lacks the `bot` scope. */
const DEFAULT_INSTALL = { scopes: ['applications.commands'], permissions: '0' };

function botRoutes(rest: RestContext): Route[] {
  const { bot, gateway, registry, posts } = rest;
  const application = (): object => ({
    id: APPLICATION_ID,
    name: bot.username,
    icon: null,
    description: '',
    bot,
    bot_public: true,
    bot_require_code_grant: false,
    flags: 0,
    interactions_endpoint_url: rest.interactionsEndpointUrl,
    integration_types_config: Object.fromEntries(
      registry.installs.map((type) => [type, { oauth2_install_params: DEFAULT_INSTALL }]),
    ),
  });
  const gatewayInfo: Endpoint = () => ({
    url: rest.gatewayUrl,
    shards: rest.shards,
    session_start_limit: {
      total: 1000,
      remaining: gateway.loginsRemaining,
      reset_after: LOGINS_RESET_AFTER_MS,
      // Lets several shards log in without discord.js's five seconds between them.
      max_concurrency: 16,
    },
  });
  const scope = ({ req }: Context): string | undefined => {
    const guildId = req.param('guild');
    if (req.param('app') !== APPLICATION_ID || (guildId && !gateway.hasGuild(guildId))) {
      throw new Refusal('missingAccess');
    }
    return guildId;
  };
  const listCommands: Endpoint = (context) => {
    const withTranslations = context.req.query('with_localizations') === 'true';
    return registry.list(scope(context)).map((it) => asListed(it, withTranslations));
  };
  const channel = ({ req }: Context): string => req.param('channel') ?? '';
  const routes: Route[] = [
    [
      'POST',
      '/channels/:channel/messages',
      (it, payload) => posts.create(channel(it), draftOf(payload)),
    ],
    [
      'PATCH',
      '/channels/:channel/messages/:message',
      (it, payload) => posts.edit(channel(it), messageId(it), draftOf(payload)),
    ],
    ['GET', '/gateway/bot', gatewayInfo],
    ['GET', '/users/:me{(?:@|%40)me}', () => bot],
    ['GET', '/applications/:me{(?:@|%40)me}', application],
    ['GET', '/oauth2/applications/:me{(?:@|%40)me}', application],
  ];
  for (const path of ['/applications/:app/commands', '/applications/:app/guilds/:guild/commands']) {
    routes.push(
      ['GET', path, listCommands],
      ['PUT', path, (context, { json }) => registry.overwrite(json, scope(context))],
    );
  }
  return routes.map(([method, path, endpoint]) => [
    method,
    path,
    (context, payload) => {
      const token = /^Bot (.+)$/.exec(context.req.header('authorization') ?? '')?.[1];
      if (token === undefined || !rest.acceptsToken(token)) throw new Refusal('unauthorized');
      rest.countRequest();
      return endpoint(context, payload);
    },
  ]);
}

function interactionRoutes({ interactions }: RestContext): Route[] {
  const callback: Endpoint = ({ req }, { json, uploads }) => {
    const exchange = interactions.find(req.param('token') ?? '');
    if (!exchange || exchange.id !== req.param('id')) throw new Refusal('unknownInteraction');
    const { type, data } = objectIn(json) as { type: InteractionResponseType; data?: unknown };
    const message = exchange.respond(type, draftOf({ json: data, uploads }));
    if (req.query('with_response') !== 'true') return undefined;
    const interaction = {
      id: exchange.id,
      type: exchange.action.type,
      response_message_id: message?.id,
      response_message_loading: message && isThinking(message),
      response_message_ephemeral: message && isPrivate(message),
    };
    return { interaction, resource: { type, message } };
  };
  const webhook = ({ req }: Context): Exchange => {
    const exchange = interactions.find(req.param('token') ?? '');
    if (!exchange || req.param('app') !== APPLICATION_ID) throw new Refusal('unknownWebhook');
    return exchange;
  };
  const messagePath = '/webhooks/:app/:token/messages/:message';
  return [
    ['POST', '/interactions/:id/:token/callback', callback],
    ['POST', '/webhooks/:app/:token', (it, payload) => webhook(it).followUp(draftOf(payload))],
    ['GET', messagePath, (it) => webhook(it).read(messageId(it))],
    ['PATCH', messagePath, (it, payload) => webhook(it).edit(messageId(it), draftOf(payload))],
    ['DELETE', messagePath, (it) => webhook(it).remove(messageId(it))],
  ];
}

export function restApp(rest: RestContext): Hono {
  const app = new Hono();
  for (const [method, path, endpoint] of [...interactionRoutes(rest), ...botRoutes(rest)]) {
    app.on(method, API_PREFIX + path, (context) => rest.traffic.handle(context, endpoint));
  }
  app.get(FILE_ROUTE, ({ req }) => rest.host.respond(req.param('id'), req.header('user-agent')));
  app.notFound((context) =>
    rest.traffic.handle(context, () => {
      throw new Refusal('unknownRoute');
    }),
  );
  return app;
}
