import type { CommandDefinition } from '../demo/discord/state/registry.js';
import { type Contender, startContender } from './contender.js';
import type { Constant } from './floor.js';
import { openSessions, percentile, Tally, verdict } from './load.js';
import { WORKLOADS, type Workload } from './workloads.js';

const SESSIONS = 100;
const WARM_UP_LAPS = 60;
const LAPS = 15;
/** The two take turns, so that a change in the machine's mood meets both. */
const ROUNDS = 6;

export async function benchRatios(): Promise<void> {
  console.log('The bot / the floor = their ratio');
  const sampler = await startContender('bot', true);
  for (const workload of WORKLOADS) {
    const [bot, floor] = await Promise.all([startContender('bot'), startContender('floor')]);
    floor.discord.setCommands(bot.discord.commands() as CommandDefinition[]);
    await floor.read(await sampleOf(sampler, workload));
    report(workload, ...(await race(bot, floor, workload)));
    await Promise.all([bot.stop(), floor.stop()]);
  }
  await sampler.stop();
}

/** A real answer of the bot's, for the floor to repeat. */
async function sampleOf(sampler: Contender, workload: Workload): Promise<Constant> {
  const [session] = await openSessions(sampler, workload, 1);
  if (!session) throw new Error('No session');
  await session.step();
  const sent = sampler.discord.requests.at(-1)?.body as { data: Constant['message'] };
  const { content, embeds, components } = sent.data;
  const files = sampler.discord
    .files(session.message())
    .map(({ name, description, bytes }) => ({ name, description, bytes }));
  return { message: { content, embeds, components }, files };
}

async function race(bot: Contender, floor: Contender, workload: Workload): Promise<[Tally, Tally]> {
  const tallies: [Tally, Tally] = [new Tally(), new Tally()];
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [contender, tally] of [
      [bot, tallies[0]],
      [floor, tallies[1]],
    ] as const) {
      const sessions = await openSessions(contender, workload, SESSIONS);
      if (round === 0) await new Tally().add(contender, sessions, WARM_UP_LAPS);
      else await tally.add(contender, sessions, LAPS);
    }
  }
  return tallies;
}

function report({ name, target }: Workload, bot: Tally, floor: Tally): void {
  const pair = (measure: (tally: Tally) => number, digits: number): string =>
    `${measure(bot).toFixed(digits)} / ${measure(floor).toFixed(digits)} = ${(measure(bot) / measure(floor)).toFixed(2)}`;
  console.log(`${name}
  CPU, ms each   ${pair((tally) => tally.cpuEach, 2)} (at most ${target}: ${verdict(bot.cpuEach <= target * floor.cpuEach)})
  a second       ${pair((tally) => tally.perSecond, 0)}
  p50, ms        ${pair((tally) => percentile(tally.latencies, 0.5), 1)}
  p99, ms        ${pair((tally) => percentile(tally.latencies, 0.99), 1)}
  memory, MB     ${pair((tally) => tally.rssMb, 0)}`);
}
