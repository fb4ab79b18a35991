// A dispatcher behind the real client, with handlers that each test writes.
import { Client, GatewayDispatchEvents } from 'discord.js';
import { expect, onTestFinished } from 'vitest';
import { Dispatcher } from '../../../src/bot/interactions/dispatcher.js';
import { HeavyWork } from '../../../src/bot/interactions/heavy-work.js';
import { Router } from '../../../src/bot/interactions/router.js';
import { Rest } from '../../../src/bot/rest/rest.js';
import { DEFAULT_TIMING } from '../../../src/bot/rest/timing.js';
import { post } from '../../../src/protocol/reply.js';
import { translatorFor } from '../../../src/text/translator.js';
import { button, notice } from '../../../src/views/parts.js';
import { createQueues, QUEUE_LIMITS } from '../../../src/workers/queues.js';
import { testLogger } from '../../support/log.js';
import { isPrivate } from '../../support/reading.js';
import { startDiscord } from '../../support/world.js';

export const CALLBACK = /\/callback$/;
export const EDIT = /\/messages\//;
export const FOLLOW_UP = /^\/webhooks\/\d+\/[^/]+$/;

export const seen = (message) => [message.content, isPrivate(message)];

/** A promise that the test settles. */
export function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

export function withFile(content, name = 'file.txt') {
  return { content: 'here', attachment: { name, content } };
}

export async function keptLog() {
  const { log, logs } = await testLogger();
  const warnings = () => logs.filter(({ level }) => level >= 40).map(({ msg }) => msg);
  return { log, logs, warnings };
}

/** `/test NAME` and the id `1:NAME` both run `handlers[NAME]`. Only `private` is declared private. */
export async function startDispatcher(
  handlers,
  { timing = {}, limits = {}, options = {}, standIn = {}, render = plainRender } = {},
) {
  const world = await startDiscord(standIn);
  const { discord, one } = world;
  const all = Object.entries({
    button: () => post(notice('before', button('Press', 'id')), false),
    ...handlers,
  });
  const description = 'command-hanoi';
  const command = {
    name: 'test',
    description,
    subcommands: all.map(([name, run]) => {
      return { name, description, options, isPrivate: () => name === 'private', run };
    }),
    presses: all.map(([name, handle]) => ({ name, accept: () => handle })),
  };
  const kept = await keptLog();
  const outcomes = [];
  const allTiming = { ...DEFAULT_TIMING, retryPauseMs: 1, ...timing };
  const rest = new Rest(discord, allTiming);
  const dispatcher = new Dispatcher({
    router: new Router([command], translatorFor),
    heavyWork: new HeavyWork(createQueues({ ...QUEUE_LIMITS, ...limits }), allTiming),
    rest,
    timing: allTiming,
    log: kept.log,
    render,
    isDatabaseDown: () => false,
    onAnswered: (name, outcome) => name !== 'test button' && outcomes.push(outcome),
  });
  const client = new Client({ intents: [], rest: { api: discord.apiUrl } });
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (raw) => dispatcher.take(raw));
  onTestFinished(async () => {
    await client.destroy();
    await dispatcher.close();
    await rest.close();
  });
  await client.login(discord.token);
  discord.setCommands([
    {
      name: 'test',
      description,
      options: all.map(([name]) => ({
        type: 1,
        name,
        description,
        options: Object.entries(options).map(([name, { definition }]) => {
          return { ...definition, name, description };
        }),
      })),
    },
  ]);
  const { message } = await one.command('/test button');
  await expect.poll(() => discord.requests.at(-1)?.status).toBe(204);
  discord.requests.length = 0;
  return {
    ...world,
    ...kept,
    dispatcher,
    rest,
    outcomes,
    /** A public message to press. */
    message,
    sent: (route) => discord.requests.filter(({ path }) => route.test(path)),
    settled: (...wanted) => expect.poll(() => outcomes, { interval: 5 }).toEqual(wanted),
  };
}

async function plainRender({ pieces = ['picture'] }) {
  return Buffer.from([...pieces].join(''));
}
