// The real bot, with PostgreSQL behind a relay that delays every round trip.
import { setTimeout as sleep } from 'node:timers/promises';
import type { APIMessage } from 'discord-api-types/v10';
import type { Member } from '../demo/discord/member.js';
import { type StandIn, startStandIn } from '../demo/discord/stand-in.js';
import { createLogger } from '../src/app/logger.js';
import { runBot } from '../src/app/run.js';
import { readSettings } from '../src/config.js';
import { press, run, textOf, towerMoves } from '../test/support/reading.js';
import { type Relay, startRelay } from '../test/support/relay.js';
import { withPostgres } from './databases.js';
import { verdict } from './load.js';

const [BUSY_SERVER, QUIET_SERVER] = ['100000000000000001', '100000000000000002'];
const CROWD = 50;
const MOST_ROUND_TRIPS = 8;
const MOVES: string[] = towerMoves(3);

export function benchDistant(): Promise<void> {
  return withPostgres(async ({ url }) => {
    const relay = await startRelay(url);
    const discord = await startStandIn({ guilds: [BUSY_SERVER, QUIET_SERVER] });
    const stopping = new AbortController();
    const log = await createLogger('warn');
    const running = runBot(
      readSettings({
        DISCORD_TOKEN: discord.token,
        DISCORD_API_URL: discord.apiUrl,
        DATABASE_URL: relay.url,
      }),
      { log, startLog: log, signal: stopping.signal },
    );
    try {
      while (discord.commands().length === 0) await Promise.race([running, sleep(10)]);
      await benchRushes(discord, relay);
      await benchCommands(discord.member({ name: 'Alone', guildId: QUIET_SERVER }), relay);
    } finally {
      stopping.abort();
      await running;
      await discord.close();
      relay.close();
    }
  });
}

async function benchRushes(discord: StandIn, relay: Relay): Promise<void> {
  const crowd = Array.from({ length: CROWD }, (_, index) =>
    discord.member({ name: `Player ${index}`, guildId: BUSY_SERVER }),
  );
  const bystander = discord.member({ name: 'Bystander', guildId: QUIET_SERVER });
  const boards = await Promise.all(crowd.map(nearlyWon));
  const rushes = [
    ['wins', /Solved/, (member: Member, index: number) => lastMove(member, boards[index])],
    ['dailies', /Moves: 0/, (member: Member) => run(member, '/hanoi daily')],
  ] as const;

  console.log(`PostgreSQL 20 ms away, ${CROWD} at once in one server`);
  for (const [name, success, act] of rushes) {
    relay.delayMs = 0;
    const board = await nearlyWon(bystander);
    relay.delayMs = 20;
    const rush = timed(() => Promise.all(crowd.map(act)));
    await sleep(300);
    const beside = await timed(() => lastMove(bystander, board));
    const { value: answers, ms } = await rush;
    const succeeded = answers.filter((answer) => success.test(textOf(answer))).length;
    console.log(
      `  ${name.padEnd(8)} ${succeeded} succeeded (all: ${verdict(succeeded === CROWD)}), the last after ${ms} ms; a win in another server meanwhile took ${beside.ms} ms`,
    );
  }
}

async function benchCommands(member: Member, relay: Relay): Promise<void> {
  relay.delayMs = 0;
  const [nearly, fresh] = [await nearlyWon(member), await run(member, '/hanoi play')];
  const steps = new Map([
    ['a move', () => press(member, fresh, MOVES[0])],
    ['a win', () => lastMove(member, nearly)],
    ...['play', 'resume', 'daily', 'leaderboard', 'leaderboard month:True', 'stats'].map(
      (line) => [line, () => run(member, `/hanoi ${line}`)] as const,
    ),
  ]);

  console.log('PostgreSQL 100 ms away');
  relay.delayMs = 100;
  for (const [name, act] of steps) {
    relay.roundTrips = 0;
    const { value, ms } = await timed(act);
    if (/try again/.test(textOf(value))) throw new Error(`${name} was refused`);
    // What is written once the answer has been delivered counts too.
    await sleep(500);
    const target = ` (at most ${MOST_ROUND_TRIPS}: ${verdict(relay.roundTrips <= MOST_ROUND_TRIPS)})`;
    console.log(
      `  ${name.padEnd(23)} ${String(ms).padStart(5)} ms, ${relay.roundTrips} round trips${name === 'a win' ? target : ''}`,
    );
  }
}

async function nearlyWon(member: Member): Promise<APIMessage> {
  return press(member, await run(member, '/hanoi play'), ...MOVES.slice(0, -1));
}

function lastMove(member: Member, board: APIMessage | undefined): Promise<APIMessage> {
  return press(member, board, MOVES.at(-1));
}

async function timed<Value>(act: () => Promise<Value>): Promise<{ value: Value; ms: number }> {
  const began = performance.now();
  const value = await act();
  return { value, ms: Math.round(performance.now() - began) };
}
