import { once } from 'node:events';
import { Client, Events, GatewayIntentBits } from 'discord.js';
import { onTestFinished } from 'vitest';
import { startStandIn } from '../../demo/discord/stand-in.js';

export const option = (type, name, extra = {}) => ({ type, name, description: name, ...extra });
export const button = (label, extra = {}) => ({
  type: 2,
  style: 2,
  label,
  custom_id: label,
  ...extra,
});
export const row = (...components) => ({ type: 1, components });

export const SHOP = {
  name: 'shop',
  description: 'A shop',
  options: [
    option(1, 'look'),
    option(1, 'order', {
      options: [
        option(4, 'count', { required: true, min_value: 1, max_value: 1000 }),
        option(10, 'weight', { required: false }),
        option(3, 'note', { max_length: 30 }),
        option(3, 'size', {
          choices: ['Small', 'Extra large'].map((name) => ({ name, value: name[0] })),
        }),
        option(5, 'gift'),
        option(6, 'for'),
        option(11, 'list'),
      ],
    }),
    option(1, 'announce', {
      options: [
        option(7, 'in', { channel_types: [0] }),
        option(8, 'to'),
        option(3, 'city', { autocomplete: true }),
      ],
    }),
  ],
};

export const FORM = {
  custom_id: 'form',
  title: 'A form',
  components: [
    {
      type: 18,
      label: 'Your word',
      component: { type: 4, custom_id: 'word', style: 1, min_length: 2, max_length: 10 },
    },
  ],
};

export const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

export async function standIn(options = {}) {
  const discord = await startStandIn(options);
  onTestFinished(() => discord.close());
  return discord;
}

export function clientFor(discord, options = {}) {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    rest: { api: discord.apiUrl },
    // Otherwise discord.js leaves five seconds between two logins.
    ws: { buildIdentifyThrottler: () => ({ waitForIdentify: async () => {} }) },
    ...options,
  });
  onTestFinished(() => client.destroy());
  return client;
}

/** A real discord.js bot that does whatever `handle` is at the time, and keeps what that throws. */
export async function tinyBot(discord, options = {}) {
  const client = clientFor(discord, options);
  const bot = { client, errors: [], handle: (interaction) => interaction.reply('Hello') };
  client.on(Events.InteractionCreate, async (interaction) => {
    try {
      await bot.handle(interaction);
    } catch (error) {
      bot.errors.push(error);
    }
  });
  await Promise.all([once(client, Events.ClientReady), client.login(discord.token)]);
  await client.rest.put(`/applications/${discord.applicationId}/commands`, { body: [SHOP] });
  return bot;
}

export async function shop(options = {}) {
  const discord = await standIn(options);
  return { discord, bot: await tinyBot(discord), amber: discord.member({ name: 'Amber' }) };
}
