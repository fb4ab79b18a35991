// Presses in Discord while the live board is busy: with players, and then with strangers.
import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import { request } from 'undici';
import type { StandIn } from '../demo/discord/stand-in.js';
import { freePort } from '../src/cli/free-port.js';
import { buttonsOf, run } from '../test/support/reading.js';
import { startContender } from './contender.js';
import { againstLimit, MAX_PEAK_MB, scaled, spread, timed } from './figures.js';
import { moveTimesUntil } from './workloads.js';

const PLAYERS = 500;
const MOVE_EVERY_MS = 1000 / 3;
const SECONDS = scaled(30);
/** Each sends its next request as soon as the last is answered. */
const STRANGERS = 50;

interface Answer {
  readonly status: number;
  readonly token: string;
  readonly gameId: string;
  readonly game: { readonly version: number };
}
type Post = (route: string, body: object) => Promise<Answer>;

export async function benchPlayers(): Promise<void> {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const bot = await startContender('bot', { env: { PORT: String(port), PUBLIC_URL: origin } });
  const pressesDuring = async (load: Promise<unknown>): Promise<string> =>
    `presses in Discord, ms: ${spread(await moveTimesUntil(bot.discord, load))}`;
  console.log(`A quiet live board\n  ${await pressesDuring(sleep(5000))}`);

  const signIns = Array.from({ length: PLAYERS }, (_, n) => () => signIn(bot.discord, origin, n));
  const pages = await new PQueue({ concurrency: 8, interval: 1000, intervalCap: 200 }).addAll(
    signIns,
  );
  const latencies: number[] = [];
  const before = await bot.read();
  const playing = timed(() => Promise.all(pages.map((page) => play(page, latencies))));
  const presses = await pressesDuring(playing);
  const [losses, ms] = await playing;
  const cpuMs = ((await bot.read()).cpuMs - before.cpuMs) / latencies.length;
  const lost = losses.reduce((sum, each) => sum + each);
  console.log(`${PLAYERS} players, ${Math.round((1000 * latencies.length) / ms)} moves a second, ${cpuMs.toFixed(2)} ms of CPU each
  ${presses}
  moves on the page, ms: ${spread(latencies)}; lost: ${againstLimit(lost, 0)}`);

  const statuses: Record<number, number> = {};
  const end = performance.now() + 1000 * SECONDS;
  const strangers = Array.from({ length: STRANGERS }, async (_, n) => {
    const post = poster(`${origin}/board/api/`, PLAYERS + n);
    while (performance.now() < end) {
      const { status } = await post('visit', { code: 'unknown' });
      statuses[status] = (statuses[status] ?? 0) + 1;
    }
  });
  const flooded = await pressesDuring(Promise.all(strangers));
  console.log(`${STRANGERS} strangers for ${SECONDS} s\n  ${flooded}\n  statuses:`, statuses);
  const { peakRssMb } = await bot.read().finally(bot.stop);
  console.log(`Peak memory, MB: ${againstLimit(peakRssMb, MAX_PEAK_MB)}`);
}

/** Each client has an address of its own, as a proxy would report it. */
function poster(base: string, client: number, token = ''): Post {
  const address = `2001:db8::${client.toString(16)}`;
  const headers = { authorization: `Bearer ${token}`, 'x-forwarded-for': address };
  return async (route, json) => {
    const options = { method: 'POST', headers, body: JSON.stringify(json) } as const;
    const { statusCode: status, body } = await request(base + route, options);
    return { ...((await body.json()) as Answer), status };
  };
}

async function signIn(discord: StandIn, origin: string, client: number): Promise<Post> {
  const member = discord.member({ name: 'Player' });
  const pressed = await member.press(await run(member, '/hanoi play disks:10'), 'Open board');
  const code = new URL(buttonsOf(await pressed.nextFollowUp())[0].url).hash.slice(1);
  const { token, gameId } = await poster(`${origin}/board/api/`, client)('visit', { code });
  return poster(`${origin}/board/api/games/${gameId}/`, client, token);
}

/** Moves disk 1 back and forth. Returns how many of the moves the server does not have. */
async function play(post: Post, latencies: number[]): Promise<number> {
  await sleep(Math.random() * MOVE_EVERY_MS);
  const first = (await post('open', {})).game.version;
  const began = performance.now();
  const total = Math.round((1000 * SECONDS) / MOVE_EVERY_MS);
  for (let sent = 0; sent < total; ) {
    await sleep(Math.max(0, began + sent * MOVE_EVERY_MS - performance.now()));
    // Like the page, it sends in one batch all that was played while it waited for an answer.
    const played = Math.min(total, Math.floor((performance.now() - began) / MOVE_EVERY_MS) + 1);
    const moves = Array.from({ length: Math.max(1, played - sent) }, (_, n) => ({
      from: (sent + n) % 2,
      to: (sent + n + 1) % 2,
    }));
    const [, ms] = await timed(() => post('moves', { version: first + sent, moves }));
    latencies.push(...moves.map(() => ms));
    sent += moves.length;
  }
  return first + total - (await post('open', {})).game.version;
}
