// Very many servers whose daily post is due at the same moment, while a member plays on.
import { setTimeout as sleep } from 'node:timers/promises';
import { Guilds } from '../demo/discord/state/guilds.js';
import { DAY_MS, dayOf } from '../src/game/calendar.js';
import { withPatientEngine } from '../src/store/engines/connect.js';
import type { Location } from '../src/store/location.js';
import { migrate } from '../src/store/migrate.js';
import { leaderboardName } from '../src/store/rankings/standings.js';
import type { Sql } from '../src/store/schema.js';
import { startContender } from './contender.js';
import { withPostgres, withSqlite } from './databases.js';
import { percentile, verdict } from './load.js';
import { openSession, SEEN_MOVE, type Session } from './workloads.js';

const SERVERS = Number(process.env.BENCH_SERVERS ?? 10_000);
const PLAYERS = 5;
const DAYS_PLAYED = 5;
const GLOBAL_LIMIT = 50;
/** What the posts may add to the slowest hundredth of a member's moves. */
const DELAY_MS = 50;
const MOVE_EVERY_MS = 20;
/** Time to log in, to join the servers, and to time moves while nothing else happens. */
const LEAD_MS = 12_000 + 2 * SERVERS;
/** Far longer than the posts should take. */
const PATIENCE_MS = 30_000 + 100 * SERVERS;

const SERVER_IDS = Array.from({ length: SERVERS }, (_, index) =>
  String(1_200_000_000_000_000_000n + (BigInt(index) << 22n)),
);

export async function benchPost(): Promise<void> {
  await withSqlite((location) => benchOn('SQLite', location));
  await withPostgres((location) => benchOn('PostgreSQL', location));
}

async function benchOn(name: string, location: Location): Promise<void> {
  await migrate(location);
  await withPatientEngine(location, async ({ sql }) => {
    await sql.transaction().execute(fill);
    const dueAt = Date.now() + LEAD_MS;
    await sql.updateTable('schedules').set({ due_at: dueAt }).execute();

    const DATABASE_URL = location.kind === 'sqlite' ? `file:${location.path}` : location.url;
    const bot = await startContender('bot', false, { DATABASE_URL });
    for (const id of SERVER_IDS) {
      bot.discord.addGuild(id);
      bot.discord.generalChannel(id);
    }
    const newSession = (): Promise<Session> =>
      openSession(bot.discord.member({ name: 'Player' }), SEEN_MOVE);
    const session = await newSession();
    await moveUntil(session, dueAt - 4000);
    const before = await moveUntil(session, dueAt);
    await bot.read();

    const during: number[] = [];
    const confirmed = sql.selectFrom('posts').where('message_id', 'is not', null);
    const count = confirmed.select(sql.fn.countAll<number>().as('posts'));
    while ((await count.executeTakeFirstOrThrow()).posts < SERVERS) {
      if (Date.now() > dueAt + PATIENCE_MS) throw new Error('Not every post was made');
      // One game would reach its limit of moves.
      during.push(...(await moveUntil(await newSession(), Date.now() + 1000)));
    }
    const { longestPauseMs, peakRssMb } = await bot.read();
    const refused = bot.discord.rejections.length;
    await bot.stop();

    const arrivals = (await confirmed.select('message_id').execute())
      .map(({ message_id }) => timeOf(message_id ?? ''))
      .toSorted((a, b) => a - b);
    const busiest = mostInASecond(arrivals);
    const seconds = ((arrivals.at(-1) ?? dueAt) - dueAt) / 1000;
    const delay = percentile(during, 0.99) - percentile(before, 0.99);
    console.log(`The daily post on ${name}: ${SERVERS.toLocaleString('en')} servers due at once`);
    console.log(
      `  ${arrivals.length} posts in ${seconds.toFixed(0)} s, at most ${busiest} in a second, ${refused} refused (under ${GLOBAL_LIMIT}, and none: ${verdict(busiest < GLOBAL_LIMIT && refused === 0)})`,
    );
    console.log(`  A move before:    ${latencyText(before)}`);
    console.log(
      `  A move meanwhile: ${latencyText(during)} (p99 within ${DELAY_MS} ms of that: ${verdict(delay < DELAY_MS)})`,
    );
    console.log(
      `  Longest pause ${longestPauseMs.toFixed(0)} ms, peak memory ${peakRssMb.toFixed(0)} MB`,
    );
  });
}

/** Each server has a schedule that is owed today's post, and players to tell of. */
async function fill(sql: Sql): Promise<void> {
  const now = Date.now();
  const guilds = new Guilds(() => '');
  const userIds = Array.from({ length: PLAYERS }, (_, index) => `110000000000000000${index}`);
  const boards = Array.from({ length: DAYS_PLAYED }, (_, ago) =>
    leaderboardName({ kind: 'daily', day: dayOf(now) - ago }),
  );
  const score = { moves: 22, fewest: 20, duration_ms: 60_000, finished_at: now };
  for (const server_id of SERVER_IDS) {
    const players = userIds.map((user_id) => ({ server_id, user_id }));
    const channel_id = guilds.standardChannel(server_id).id;
    await sql
      .insertInto('schedules')
      .values({
        server_id,
        channel_id,
        locale: 'en-US',
        hour: 0,
        zone: 'UTC',
        scheduled_at: now - DAY_MS,
      })
      .execute();
    await sql
      .insertInto('names')
      .values(players.map((player) => ({ ...player, name: 'Player' })))
      .execute();
    const standings = players.flatMap((player) =>
      boards.map((board) => ({ ...player, ...score, board, season: 0, hidden: 0 as const })),
    );
    await sql.insertInto('standings').values(standings).execute();
  }
}

async function moveUntil(session: Session, time: number): Promise<number[]> {
  const latencies: number[] = [];
  while (Date.now() < time) {
    latencies.push(await session.step());
    await sleep(MOVE_EVERY_MS);
  }
  return latencies;
}

/** In milliseconds since 1970. */
function timeOf(snowflake: string): number {
  return Number(BigInt(snowflake) >> 22n) + Date.UTC(2015, 0);
}

function mostInASecond(sortedTimes: readonly number[]): number {
  let most = 0;
  for (const [index, time] of sortedTimes.entries()) {
    while ((sortedTimes[index + most] ?? Number.POSITIVE_INFINITY) < time + 1000) most++;
  }
  return most;
}

function latencyText(latencies: readonly number[]): string {
  const at = (share: number): string => `${percentile(latencies, share).toFixed(1)} ms`;
  return `p50 ${at(0.5)}, p99 ${at(0.99)}, slowest ${at(1)}`;
}
