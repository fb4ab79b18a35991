import { serveStatic } from '@hono/node-server/serve-static';
import { type Context, Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { streamSSE } from 'hono/streaming';
import { FILE_ROUTE, type StoredFile } from '../discord/files.js';
import type { StandIn } from '../discord/stand-in.js';
import type { Channel } from '../discord/state/guilds.js';
import { listenOnLoopback } from '../loopback.js';
import type { ChannelView } from './api.js';
import { populate } from './community.js';
import { MessageLanguages, offeredLocales } from './languages.js';
import { memberRoutes } from './member-routes.js';
import type { Visitor } from './visitor.js';

export interface ChatOptions {
  discord: StandIn;
  /** 0 picks a free one. */
  port: number;
  /** Where the built page is. */
  pageFolder: string;
  /** Command lines for the empty channel to offer. */
  examples: readonly string[];
}

export interface Chat {
  url: string;
  close(): Promise<void>;
}

const ownOriginOnly = secureHeaders({
  strictTransportSecurity: false,
  // Under "no-referrer" some browsers post with "Origin: null", which would be refused.
  referrerPolicy: 'same-origin',
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    imgSrc: ["'self'", 'data:'],
    // The Discord components colour themselves through style attributes.
    styleSrcAttr: ["'unsafe-inline'"],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
  },
});

/** Tells the page only that something changed. The page then fetches the view for its member. */
function streamChanges(c: Context, discord: StandIn): Response {
  return streamSSE(c, async (stream) => {
    const announce = (): void => void stream.writeSSE({ data: 'changed' });
    const stop = discord.onChange(announce);
    announce();
    await new Promise<void>((resolve) => stream.onAbort(resolve));
    stop();
  });
}

function sendFile(c: Context, { bytes, attachment }: StoredFile): Response {
  return c.body(new Uint8Array(bytes), 200, {
    'Content-Type': attachment.content_type ?? 'application/octet-stream',
    // Forcing a download keeps a file from opening as a page of this origin. An <img> still shows it.
    'Content-Disposition': 'attachment',
    'Cache-Control': 'private, max-age=86400, immutable',
  });
}

/** Serves the chat page on 127.0.0.1. A busy port rejects with Node's EADDRINUSE error. */
export async function startChat(options: ChatOptions): Promise<Chat> {
  const { discord, port, pageFolder, examples } = options;
  const loopback = await listenOnLoopback(port);
  const visitors = populate(discord);
  const languages = new MessageLanguages(visitors);
  const stopFollowing = discord.onChange(() => languages.follow(discord.messages()));
  const viewOf = (visitor: Visitor, channel: Channel): ChannelView => ({
    viewerId: visitor.id,
    channelId: channel.id,
    locale: visitor.locale,
    locales: offeredLocales(discord),
    members: visitors.map(({ person }) => person),
    channels: discord.channels().map(({ id, name, type }) => ({ id, name, type })),
    roles: discord.roles(),
    commands: visitor.commands(channel),
    examples,
    messages: visitor.messages(channel).map((it) => ({ ...it, language: languages.of(it) })),
  });

  const app = new Hono().use(ownOriginOnly);
  for (const [member, visitor] of visitors.entries()) {
    for (const [index, channel] of discord.channels().entries()) {
      const routes = memberRoutes(visitor, channel, () => viewOf(visitor, channel));
      app.route(`/api/members/${member}/channels/${index}`, routes);
    }
  }
  app.get('/api/changes', (c) => streamChanges(c, discord));
  app.get(FILE_ROUTE, (c) => {
    const file = discord.download(c.req.param('id'));
    return file ? sendFile(c, file) : c.notFound();
  });
  app.get('*', serveStatic({ root: pageFolder }));

  loopback.serve(app);
  return {
    url: loopback.origin,
    close() {
      stopFollowing();
      return loopback.close();
    },
  };
}
