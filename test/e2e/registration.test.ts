import { GatewayIntentBits, PermissionFlagsBits } from 'discord-api-types/v10';
import { expect, it } from 'vitest';
import { run, textOf } from '../support/reading.js';
import { OTHER_SERVER, SERVER, startWorld } from '../support/world.js';

const NEW_SERVER = '100000000000000777';
const puts = (discord) => discord.requests.filter(({ method }) => method === 'PUT');
const names = (list) => list.map(({ name }) => name);

it('logs in without privileged intents, and prints the invite link and the database', async () => {
  const { discord, logText, databaseUrl } = await startWorld();
  expect(discord.identifies).toEqual([{ intents: GatewayIntentBits.Guilds, shard: [0, 1] }]);
  expect(logText()).toContain(
    `client_id=${discord.applicationId}&scope=bot+applications.commands&permissions=52224`,
  );
  expect(logText()).toContain(databaseUrl.replace('file:', ''));
  expect(discord.commands()).toMatchObject([
    { name: 'hanoi', contexts: [0, 1] },
    {
      name: 'hanoi-admin',
      contexts: [0],
      default_member_permissions: String(PermissionFlagsBits.ManageGuild),
    },
  ]);
});

it.each([{}, { DISCORD_GUILD_ID: SERVER }])(
  'registers only when the commands changed, with %o',
  async (env) => {
    const { discord, restart } = await startWorld({ env });
    await restart();
    expect(puts(discord)).toHaveLength(1);

    const outdated = structuredClone(discord.commands(env.DISCORD_GUILD_ID));
    outdated[0].options[0].options[0].max_value = 64;
    discord.setCommands(outdated, env.DISCORD_GUILD_ID);
    await restart();
    expect(puts(discord)).toHaveLength(2);
  },
);

it('registers /hanoi for user installs for as long as the application allows them', async () => {
  const { discord, logText, restart } = await startWorld();
  const link = `client_id=${discord.applicationId}&integration_type=1&scope=applications.commands`;
  const reach = () => discord.commands().map((it) => [it.integration_types, it.contexts]);
  const inServers = [
    [[0], [0, 1]],
    [[0], [0]],
  ];
  expect(reach()).toEqual(inServers);
  expect(logText()).not.toContain(link);

  discord.allowUserInstalls(true);
  await restart();
  await restart();
  expect(reach()).toEqual([
    [
      [0, 1],
      [0, 1, 2],
    ],
    inServers[1],
  ]);
  expect(logText()).toContain(link);
  expect(puts(discord)).toHaveLength(2);
  for (const place of [{ groupDm: '100000000000000555' }, { guildId: NEW_SERVER }]) {
    const guest = discord.member({ name: 'Guest', install: 'user', ...place });
    expect(names(guest.commands())).toEqual(['hanoi']);
    expect(textOf(await run(guest, '/hanoi count disks:3'))).toContain('7 moves');
  }

  discord.allowUserInstalls(false);
  await restart();
  expect(reach()).toEqual(inServers);
});

it('offers no user install of commands that are in one server only', async () => {
  const { logText } = await startWorld({
    standIn: { userInstalls: true },
    env: { DISCORD_GUILD_ID: SERVER },
  });
  expect(logText()).not.toContain('integration_type=1');
});

it('keeps an Activity’s entry point', async () => {
  const { discord, restart } = await startWorld();
  discord.setCommands([{ type: 4, name: 'launch', description: 'Launch', handler: 2 }]);
  await restart();
  expect(names(discord.commands())).toEqual(['hanoi', 'hanoi-admin', 'launch']);
});

it('waits to be invited to its server', async () => {
  const { discord, logText } = await startWorld({
    env: { DISCORD_GUILD_ID: NEW_SERVER },
    awaitCommands: false,
  });
  await expect.poll(logText).toContain(`not yet in server ${NEW_SERVER}`);
  discord.addGuild(NEW_SERVER);
  await expect.poll(() => names(discord.commands(NEW_SERVER))).toEqual(['hanoi', 'hanoi-admin']);
  expect(discord.commands()).toEqual([]);
});

it('warns of leftovers in the other scope', async () => {
  const { logText, restart } = await startWorld();
  await restart({ DISCORD_GUILD_ID: OTHER_SERVER });
  await expect
    .poll(logText)
    .toMatch(/Leftover commands \(\/hanoi, \/hanoi-admin\) are registered globally/);
  await restart();
  await expect.poll(logText).toContain(`unregister ${OTHER_SERVER}`);
});

it('warns of an Interactions Endpoint URL', async () => {
  const { logText } = await startWorld({
    standIn: { interactionsEndpointUrl: 'https://example.invalid/' },
  });
  await expect.poll(logText).toContain('Interactions Endpoint URL');
});

it('takes as many shards as Discord recommends', async () => {
  const { discord } = await startWorld({ standIn: { shards: 2 } });
  await expect.poll(() => discord.connectedShards().sort()).toEqual([0, 1]);
  for (const guildId of [SERVER, OTHER_SERVER]) {
    expect(
      textOf(await run(discord.member({ name: 'Member', guildId }), '/hanoi count disks:3')),
    ).toContain('7 moves');
  }
});
