import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { z } from 'zod';
import { InputError } from '../discord/client/command-line.js';
import type { Upload } from '../discord/files.js';
import { NoResponseError } from '../discord/interactions/answer.js';
import type { Channel } from '../discord/state/guilds.js';
import {
  type ChannelView,
  LINE_FIELD,
  MAX_UPLOAD_BYTES,
  type Outcome,
  UPLOAD_TOO_LARGE,
} from './api.js';
import type { Visitor } from './visitor.js';

const ROOM_AROUND_FILES = 64 * 1024;

const dismissal = z.object({ messageId: z.string() });
const press = dismissal.extend({ customId: z.string(), values: z.array(z.string()).optional() });
const unfinished = z.object({ line: z.string() });
const language = z.object({ locale: z.string() });
const submission = z.object({ modalId: z.string(), texts: z.record(z.string(), z.string()) });

function unreadable(): never {
  throw new InputError('That request cannot be read. Reload the page.');
}

async function readJson<T>({ req }: Context, shape: z.ZodType<T>): Promise<T> {
  return shape.safeParse(await req.json().catch(unreadable)).data ?? unreadable();
}

async function readCommand({ req }: Context): Promise<[string, Record<string, Upload>]> {
  const { [LINE_FIELD]: line, ...fields } = await req.parseBody().catch(unreadable);
  if (typeof line !== 'string') unreadable();
  const files: Record<string, Upload> = {};
  for (const [option, file] of Object.entries(fields)) {
    if (typeof file === 'string') unreadable();
    files[option] = { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  }
  return [line, files];
}

/** What one member can see and do in one channel. */
export function memberRoutes(visitor: Visitor, channel: Channel, view: () => ChannelView): Hono {
  const speak = ({ locale }: z.infer<typeof language>): Outcome => {
    if (!view().locales.includes(locale)) unreadable();
    visitor.locale = locale;
    return {};
  };
  return new Hono()
    .use(
      bodyLimit({
        maxSize: MAX_UPLOAD_BYTES + ROOM_AROUND_FILES,
        onError: (c) => c.json<Outcome>({ problem: UPLOAD_TOO_LARGE }, 413),
      }),
    )
    .get('/view', (c) => c.json(view()))
    .post('/command', async (c) =>
      c.json(await visitor.command(channel, ...(await readCommand(c)))),
    )
    .post('/press', async (c) => c.json(await visitor.press(channel, await readJson(c, press))))
    .post('/submit', async (c) =>
      c.json(await visitor.submit(channel, await readJson(c, submission))),
    )
    .post('/suggest', async (c) =>
      c.json(await visitor.suggest(channel, (await readJson(c, unfinished)).line)),
    )
    .post('/language', async (c) => c.json(speak(await readJson(c, language))))
    .post('/dismiss', async (c) =>
      c.json(visitor.dismiss((await readJson(c, dismissal)).messageId)),
    )
    .onError((error, c) => {
      if (error instanceof InputError) return c.json<Outcome>({ problem: error.message }, 400);
      if (error instanceof NoResponseError) return c.json<Outcome>({ problem: error.message }, 504);
      throw error;
    });
}
