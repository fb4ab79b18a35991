// The bot's CPU for each answer, as a multiple of the floor's.
import PQueue from 'p-queue';
import type { CommandDefinition } from '../demo/discord/state/registry.js';
import { type Contender, startContender } from './contender.js';
import { againstLimit, MAX_PEAK_MB, scaled } from './figures.js';
import type { Constant } from './floor.js';
import { openSession, openSessions, WORKLOADS, type Workload } from './workloads.js';

/** In each round, so many new members each take so many steps. */
type Plan = Readonly<Record<'members' | 'steps' | 'warmUpRounds', number>>;

const AT_ONCE = 8;
/** The two alternate, so that a change in the machine's load affects both. */
const ROUNDS = scaled(6);

export function benchRatios(): Promise<void> {
  return compareWithFloor(WORKLOADS, { members: 100, steps: 15, warmUpRounds: scaled(4) });
}

export async function compareWithFloor(workloads: readonly Workload[], plan: Plan): Promise<void> {
  console.log('CPU for each answer, ms: the bot / the floor = their ratio');
  const sampler = await startContender('bot', { keepHistory: true });
  for (const workload of workloads) {
    const [bot, floor] = await Promise.all([startContender('bot'), startContender('floor')]);
    floor.discord.setCommands(bot.discord.commands() as CommandDefinition[]);
    await floor.read(await sampleOf(sampler, workload));
    for (let round = 0; round < plan.warmUpRounds; round++) {
      for (const contender of [bot, floor]) await cpuPerStep(contender, workload, plan);
    }
    let [botMs, floorMs] = [0, 0];
    for (let round = 0; round < ROUNDS; round++) {
      botMs += (await cpuPerStep(bot, workload, plan)) / ROUNDS;
      floorMs += (await cpuPerStep(floor, workload, plan)) / ROUNDS;
    }
    const ratio = againstLimit(botMs / floorMs, workload.maxRatio, 2);
    console.log(
      `  ${workload.name.padEnd(30)}${botMs.toFixed(2)} / ${floorMs.toFixed(2)} = ${ratio}`,
    );
    console.log(`    peak memory, MB: ${againstLimit((await bot.read()).peakRssMb, MAX_PEAK_MB)}`);
    await Promise.all([bot.stop(), floor.stop()]);
  }
  await sampler.stop();
}

/** A real answer of the bot's, for the floor to repeat. */
async function sampleOf({ discord }: Contender, workload: Workload): Promise<Constant> {
  const session = await openSession(discord, workload);
  await session.step();
  const sent = discord.requests.at(-1)?.body as { data: Constant['message'] };
  const { content, embeds, components } = sent.data;
  return { message: { content, embeds, components }, files: discord.files(session.message()) };
}

async function cpuPerStep(
  contender: Contender,
  workload: Workload,
  { members, steps }: Plan,
): Promise<number> {
  const sessions = await openSessions(contender.discord, workload, members);
  const queue = new PQueue({ concurrency: AT_ONCE });
  const before = await contender.read();
  for (let step = 0; step < steps; step++) await queue.addAll(sessions.map(({ step }) => step));
  return ((await contender.read()).cpuMs - before.cpuMs) / (steps * members);
}
