// The real bot, with PostgreSQL behind a relay that delays every round trip.
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { APIMessage } from 'discord-api-types/v10';
import pg from 'pg';
import type { Member, StandIn } from '../demo/discord/stand-in.js';
import { press, run, textOf, towerMoves } from '../test/support/reading.js';
import { type Relay, startRelay } from '../test/support/relay.js';
import { startContender } from './contender.js';
import { againstLimit, timed } from './figures.js';

const OTHER_SERVER = '100000000000000002';
const CROWD = 50;
const MAX_ROUND_TRIPS_PER_WIN = 8;
const MOVES: string[] = towerMoves(3);

export async function benchDistant(): Promise<void> {
  const server = process.env.TEST_POSTGRES_URL;
  if (!server) return console.log('The distant database is skipped, without TEST_POSTGRES_URL');
  const admin = new pg.Pool({ connectionString: server });
  const name = `hanoi_bench_${randomBytes(8).toString('hex')}`;
  await admin.query(`create database ${name}`);
  const relay = await startRelay(Object.assign(new URL(server), { pathname: name }).href);
  try {
    const { discord, stop } = await startContender('bot', { env: { DATABASE_URL: relay.url } });
    await benchRushes(discord, relay);
    await benchCommands(discord.member({ name: 'Alone', guildId: OTHER_SERVER }), relay);
    await stop();
  } finally {
    relay.close();
    await admin.query(`drop database ${name} with (force)`).finally(() => admin.end());
  }
}

async function benchRushes(discord: StandIn, relay: Relay): Promise<void> {
  const crowd = Array.from({ length: CROWD }, () => discord.member({ name: 'Player' }));
  const bystander = discord.member({ name: 'Bystander', guildId: OTHER_SERVER });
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
    const [, besideMs] = await timed(() => lastMove(bystander, board));
    const [answers, ms] = await rush;
    const failed = answers.filter((answer) => !success.test(textOf(answer))).length;
    console.log(`  ${name}: failed ${againstLimit(failed, 0)}, the last after ${ms} ms`);
    console.log(`    a win in another server meanwhile took ${besideMs} ms`);
  }
}

async function benchCommands(member: Member, relay: Relay): Promise<void> {
  relay.delayMs = 0;
  const [nearly, fresh] = [await nearlyWon(member), await run(member, '/hanoi play')];
  const steps = new Map([
    ['a move', () => press(member, fresh, MOVES[0])],
    ['a win', () => lastMove(member, nearly)],
    ...['play', 'resume', 'daily', 'leaderboard', 'stats'].map(
      (line) => [line, () => run(member, `/hanoi ${line}`)] as const,
    ),
  ]);

  console.log('PostgreSQL 100 ms away');
  relay.delayMs = 100;
  for (const [name, act] of steps) {
    relay.roundTrips = 0;
    const [answer, ms] = await timed(act);
    if (/try again/.test(textOf(answer))) throw new Error(`${name} was refused`);
    // What is written once the answer has been delivered counts too.
    await sleep(500);
    const { roundTrips } = relay;
    const trips = name === 'a win' ? againstLimit(roundTrips, MAX_ROUND_TRIPS_PER_WIN) : roundTrips;
    console.log(`  ${name.padEnd(23)} ${String(ms).padStart(5)} ms, round trips: ${trips}`);
  }
}

async function nearlyWon(member: Member): Promise<APIMessage> {
  return press(member, await run(member, '/hanoi play'), ...MOVES.slice(0, -1));
}

function lastMove(member: Member, board: APIMessage | undefined): Promise<APIMessage> {
  return press(member, board, MOVES.at(-1));
}
