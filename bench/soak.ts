// A steady mixed load that does not wait for answers, as Discord does not.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Contender, startContender } from './contender.js';
import { againstLimit, MAX_PEAK_MB, scaled, spread } from './figures.js';
import { largestList, printedList } from './lists.js';
import { COUNT, FRESH_MOVE, openSessions, PAGE, type Workload, withEmbed } from './workloads.js';

const PER_SECOND = 200;
const SECONDS = scaled(60);

type Step = () => Promise<number>;

export async function benchSoak(): Promise<void> {
  const bot = await startContender('bot');
  const stepAt = await mixFor(bot);
  const latencies: number[] = [];
  const failures: unknown[] = [];
  const pending: Promise<unknown>[] = [];
  const readings = [];

  const began = performance.now();
  for (let index = 0; index < PER_SECOND * SECONDS; index++) {
    const wait = began + (1000 * index) / PER_SECOND - performance.now();
    if (wait > 0) await sleep(wait);
    const answered = stepAt(index)().then((ms) => latencies.push(ms));
    pending.push(answered.catch((error) => failures.push(error)));
    if (index % (10 * PER_SECOND) === 0) readings.push(bot.read());
  }
  const seconds = (performance.now() - began) / 1000;
  await Promise.all(pending);
  const memory = (await Promise.all(readings)).map(({ rssMb }) => rssMb.toFixed(0));
  const { peakRssMb } = await bot.read().finally(bot.stop);

  console.log(`${pending.length} interactions in ${seconds.toFixed(1)} s, with GIFs and checks
  late, lost or refused: ${againstLimit(failures.length, 0)} ${failures[0] ?? ''}
  first response, ms: ${spread(latencies)}
  memory every 10 s, MB: ${memory.join(', ')}; peak ${againstLimit(peakRssMb, MAX_PEAK_MB)}`);
}

/**
 * Half are moves with new pictures, and most of the rest pages and counts. Every second has a new
 * GIF of 255 moves and a checked file. Every 20 seconds that file is of the largest size allowed.
 */
async function mixFor(bot: Contender): Promise<(index: number) => Step> {
  const rotating = async (workload: Workload): Promise<Step> => {
    const idle = await openSessions(bot.discord, workload, 400);
    return async () => {
      const session = idle.shift();
      if (!session) throw new Error('Every member is still waiting');
      return session.step().finally(() => idle.push(session));
    };
  };
  const [move, page, count] = [
    await rotating(FRESH_MOVE),
    await rotating(PAGE),
    await rotating(COUNT),
  ];
  const ask =
    (line: string, bytes?: Uint8Array): Step =>
    async () => {
      const member = bot.discord.member({ name: 'Student' });
      const files = bytes && { file: { name: 'moves.txt', bytes } };
      const answer = await member.command(line, { files });
      const title = withEmbed(answer.message).embeds[0]?.title;
      if (bytes && !title?.startsWith('Optimal')) throw new Error(`Wrong verdict: ${title}`);
      return answer.latencyMs;
    };
  const usualCheck = ask('/hanoi check disks:10', printedList(10));
  const largestCheck = ask('/hanoi check disks:16', largestList());
  const usual = [move, page, move, count, move, page, move, count, move, ask('/hanoi leaderboard')];

  return (index) => {
    const second = Math.floor(index / PER_SECOND);
    if (index % PER_SECOND === 0) return ask(`/hanoi watch disks:8 pace:${1 / (1 + second / 50)}`);
    if (index % PER_SECOND === PER_SECOND / 2) return second % 20 === 5 ? largestCheck : usualCheck;
    return usual[index % usual.length] ?? move;
  };
}
