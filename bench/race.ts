import { setTimeout as sleep } from 'node:timers/promises';
import type { APIMessage } from 'discord-api-types/v10';
import type { Member } from '../demo/discord/stand-in.js';
import { moveText } from '../src/game/notation.js';
import { bestMove } from '../src/solver/distance.js';
import { startContender } from './contender.js';
import { percentile, verdict } from './load.js';
import { positionOn, withEmbed } from './workloads.js';

const RACERS = 200;
const DEADLINE_MS = 3000;
const THINKING_MS = 1000;
const CARD_GAP_MS = 2000;

/** All press Race in the same instant, and then make about a move a second. */
export async function benchRace(): Promise<void> {
  const bot = await startContender('bot', true);
  const { discord } = bot;
  const racers = Array.from({ length: RACERS }, (_, index) =>
    discord.member({ name: `Racer ${index}` }),
  );
  const card = withEmbed((await racers[0]?.command('/hanoi race'))?.message);
  const latencies: number[] = [];

  async function race(member: Member): Promise<void> {
    const joined = await member.press(card, 'Race');
    latencies.push(joined.latencyMs);
    let board: APIMessage = withEmbed(await joined.nextFollowUp());
    for (let move = bestMove(positionOn(board)); move; move = bestMove(positionOn(board))) {
      await sleep(2 * THINKING_MS * Math.random());
      const answer = await member.press(board, moveText(move));
      latencies.push(answer.latencyMs);
      board = withEmbed(answer.message);
    }
  }
  const outcomes = await Promise.allSettled(racers.map(race));
  await sleep(2 * CARD_GAP_MS);

  const late =
    outcomes.filter(({ status }) => status === 'rejected').length +
    latencies.filter((ms) => ms > DEADLINE_MS).length;
  const times = discord.edits(card.id).map(({ realMs }) => realMs);
  const gap = Math.min(...times.slice(1).map((time, index) => time - (times[index] ?? 0)));
  const footer = discord.message(card.id)?.embeds[0]?.footer?.text ?? '';
  const ms = (share: number): string => percentile(latencies, share).toFixed(0);
  console.log(`A race of ${RACERS}, ${latencies.length} presses
  Late or lost            ${late} (none: ${verdict(late === 0)})
  p50, p99, worst, ms     ${ms(0.5)}, ${ms(0.99)}, ${ms(1)}
  Edits of the card       ${times.length}, at least ${gap.toFixed(0)} ms apart (${CARD_GAP_MS}: ${verdict(gap >= CARD_GAP_MS)})
  Its last state          ${footer.split('.')[0]} (${verdict(footer.includes(`${RACERS} finished`))})
  Peak memory, MB         ${(await bot.read()).peakRssMb.toFixed(0)}`);
  await bot.stop();
}
