// The floor: an ordinary discord.js bot that answers everything with one constant message.
import { type BaseMessageOptions, Client, Events, GatewayIntentBits, Options } from 'discord.js';

export interface Constant {
  readonly message: Pick<BaseMessageOptions, 'content' | 'embeds' | 'components'>;
  readonly files: readonly { name: string; description?: string | undefined; bytes: Uint8Array }[];
}

const api = process.env.DISCORD_API_URL;
if (!api) throw new Error('The floor runs only against the stand-in');

let constant: BaseMessageOptions = {};
process.on('message', (given: Constant | string) => {
  if (typeof given === 'string') return;
  const files = given.files.map(({ name, description, bytes }) => ({
    name,
    description,
    attachment: Buffer.from(bytes),
  }));
  constant = { ...given.message, files, allowedMentions: { parse: [] } };
});

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api },
  makeCache: Options.cacheWithLimits({ GuildMemberManager: 0, MessageManager: 0, UserManager: 0 }),
});
client.on(Events.InteractionCreate, (interaction) => {
  if (interaction.isButton()) void interaction.update(constant);
  else if (interaction.isChatInputCommand()) void interaction.reply(constant);
});
client.on(Events.ClientReady, () => console.log('Logged in'));
await client.login();
